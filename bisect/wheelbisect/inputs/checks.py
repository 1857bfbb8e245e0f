"""Whether running a file as a script would run its checks. If not, it would pass on every build."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from wheelbisect.inputs import script

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_RUNNERS = {"TextTestRunner", "TestProgram", "runmodule", "run_module_suite", "run_tests"}
_HAVE_MAIN = {"unittest", "absltest", "test", "nose", "nose2", "pytest"}
_QUIET_FLAGS = {"-q", "-v", "-vv", "-s", "-x"}
# The marks and fixtures that only a plugin gives a meaning to.
_PLUGIN_MARKS = {"asyncio": "pytest-asyncio", "anyio": "anyio", "trio": "pytest-trio"}
_PLUGIN_FIXTURES = {
    "aiohttp_client": "pytest-aiohttp",
    "benchmark": "pytest-benchmark",
    "freezer": "pytest-freezer",
    "httpserver": "pytest-httpserver",
    "httpx_mock": "pytest-httpx",
    "mocker": "pytest-mock",
    "requests_mock": "requests-mock",
}


def needs_pytest(tree: ast.Module) -> bool:
    """Whether it defines tests that nothing in it runs.

    >>> needs_pytest(ast.parse("async def test_a(): app.main()"))
    True
    >>> needs_pytest(ast.parse("def test_a(): pass\\ndef main(): test_a()\\nmain()"))
    False
    """
    definitions = {node.name: node for node in tree.body if isinstance(node, _Definition)}
    tests = {name for name, node in definitions.items() if _is_test(node, definitions)}
    if not tests:
        return False
    guarded = [
        node for node in tree.body if isinstance(node, ast.If) and "__name__" in script.words(node.test)
    ]
    reached = _reached([node for node in tree.body if not isinstance(node, _Definition)], definitions)
    if tests & {node.id for node in reached if isinstance(node, ast.Name)}:
        return False
    # pytest imports the file, which runs all but the guarded part.
    left_out = _reached(guarded, definitions)
    if any(map(_is_plain_pytest_call, left_out)):
        return True  # whose result the script may well drop
    has_own_checks = any(isinstance(node, ast.Assert | ast.Raise) for node in left_out)
    return not has_own_checks and not any(_starts_a_runner(node, tree) for node in reached)


def never_called(tree: ast.Module) -> list[str]:
    """Its functions and classes, if defining them is all that it does."""
    names = [node.name for node in tree.body if isinstance(node, _Definition)]
    return names if all(map(_is_idle, tree.body)) else []


def plugins(tree: ast.Module) -> list[str]:
    """The pytest plugins that a file of tests uses without importing them."""
    nodes = list(ast.walk(tree))
    marks = {n.attr for n in nodes if isinstance(n, ast.Attribute) and "mark" in script.words(n.value)}
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)]
    fixtures = {argument.arg for node in functions for argument in node.args.args}
    fixtures -= {node.name for node in functions}
    found = [name for mark, name in _PLUGIN_MARKS.items() if mark in marks]
    return found + [name for fixture, name in _PLUGIN_FIXTURES.items() if fixture in fixtures]


def _is_test(node: _Definition, definitions: dict[str, _Definition]) -> bool:
    if not isinstance(node, ast.ClassDef):
        return node.name.startswith("test")
    bases = {word for base in node.bases for word in script.words(base)}
    family = [node, *(definitions[name] for name in bases if name in definitions)]
    has_tests = any(isinstance(m, _Definition) and m.name.startswith("test") for c in family for m in c.body)
    return has_tests and (
        node.name.startswith("Test") or any("Test" in name for name in bases | _bases(family))
    )


def _bases(classes: Iterable[_Definition]) -> set[str]:
    written = (base for node in classes if isinstance(node, ast.ClassDef) for base in node.bases)
    return {word for base in written for word in script.words(base)}


def _reached(statements: Iterable[ast.stmt], definitions: dict[str, _Definition]) -> list[ast.AST]:
    """The nodes of these statements, and of the file's own functions that they lead to."""
    left = dict(definitions)
    nodes = [node for statement in statements for node in ast.walk(statement)]
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in left:
            nodes.extend(ast.walk(left.pop(node.id)))
    return nodes


def _starts_a_runner(node: ast.AST, tree: ast.Module) -> bool:
    if not isinstance(node, ast.Call):
        return False
    called = script.words(node.func)
    for one in ast.walk(tree):
        if isinstance(one, ast.Import | ast.ImportFrom):
            used = [alias.name for alias in one.names if (alias.asname or alias.name) in called]
            called.update(used, [one.module or ""] if used and isinstance(one, ast.ImportFrom) else [])
    return bool(called & _RUNNERS) or ("main" in called and bool(called & _HAVE_MAIN))


def _is_plain_pytest_call(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or script.words(node.func) != {"pytest", "main"}:
        return False
    return all(one.value in _QUIET_FLAGS for one in ast.walk(node) if isinstance(one, ast.Constant))


def _is_idle(node: ast.stmt) -> bool:
    # A decorator, a base class or a default value runs the package's code, and may be the whole repro.
    if isinstance(node, ast.ClassDef):
        return not (node.bases or node.keywords or node.decorator_list) and all(map(_is_idle, node.body))
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        evaluated = (one for part in (node.args, node.returns) if part for one in ast.walk(part))
        return not node.decorator_list and not any(isinstance(one, ast.Call) for one in evaluated)
    if isinstance(node, ast.Assign | ast.Expr):
        return not script.words(node.value)
    return isinstance(node, ast.Import | ast.ImportFrom | ast.Pass)
