"""Finding a repro, and reading its header."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

from packaging.utils import canonicalize_name

from wheelbisect.config import profile, tables
from wheelbisect.inputs import script
from wheelbisect.model import pythons
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UsageError, did_you_mean
from wheelbisect.system.files import sha256_of, stamp_of

NEEDS = ("gpu", "no-gpu", "cuda")
KEYS = {
    "package": str,
    "title": str,
    "url": str,
    "expect": str,
    "needs": list,
    "timeout": float,
    "tests-import": bool,
    "exchange": bool,
}
# Larger files are linked into the scratch folder instead of copied, and known by size and time.
LARGE_BYTES = 64 * 1024 * 1024
_HEADER = re.compile(r"^# /// script[ \t]*\n((?:#(?:[ \t].*)?\n)*?)# ///[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Repro:
    name: str
    argument: str  # how to name it on a command line
    root: Path
    script: str  # relative to the root, like `files`
    text: str
    node: str | None = None  # for a pytest test: what follows the file's name in its id
    files: dict[str, str] = field(default_factory=dict)  # all that it is made of, with digests
    imports: tuple[str, ...] = ()  # neither standard nor beside it
    dependencies: tuple[str, ...] = ()
    requires_python: str = ""
    package: str | None = None
    title: str = ""
    url: str | None = None
    expect: str | None = None
    needs: tuple[str, ...] = ()
    timeout: float | None = None
    tests_import: bool = False
    exchange: bool = False  # it defines save(folder) and load(folder)
    command: tuple[str, ...] = ()  # run in place of the script, in a copy of the root

    @property
    def key(self) -> str:
        return digest(self.script, self.node, self.files, self.command)


def known() -> dict[str, Path]:
    """Repros by name: those under ./repros/, then the bundled ones."""
    found: dict[str, Path] = {}
    for folder in profile.folders():
        for path in (*sorted(folder.glob("*.py")), *sorted(folder.glob("*/*.py"))):
            if not path.name.startswith(("_", ".")):
                found.setdefault(path.stem, path)
    return found


def find(argument: str) -> Repro:
    """By path, pytest node id or name."""
    location, separator, node = argument.partition("::")
    path = Path(location).expanduser()
    if not path.is_file():
        names = known()
        wanted = location.lower().replace("-", "_").removesuffix(".py")
        named = [file for name, file in names.items() if name.lower().replace("-", "_") == wanted]
        if not named:
            if path.is_dir():
                raise UsageError(f"{location} is a folder", "Name a script in it.")
            nearby = [str(file) for file in script.visible(path.parent) if file.suffix == ".py"]
            hint = did_you_mean(location, [*names, *nearby])
            raise UsageError(
                f"no repro called {location}", hint or f"Give a path, or one of {', '.join(names)}."
            )
        path = named[0]
    try:
        return _load(path.resolve(), argument, node if separator else None)
    except OSError as error:
        raise UsageError(
            f"cannot read {error.filename}: {error.strerror}", "Check its permissions."
        ) from None


def _load(path: Path, argument: str, node: str | None) -> Repro:
    text = script.read(path)
    header, own = _header(text, path)
    tree = _tree(text, path, header.get("requires-python", ""))
    if node is None and _only_defines_tests(tree):
        node = ""  # as a script it would do nothing, and so pass everywhere
    root, scripts = (path.parent, [path]) if node is None else _pytest_files(path)
    files = script.companions(root, scripts, all_data=node is not None)
    local = {Path(part).stem for file in files if file != path for part in file.relative_to(root).parts}
    beside = {file for file in files if file.suffix == ".py" and file != path and file.parent == path.parent}
    helpers = sorted(beside.intersection(script.companions(root, scripts, by_stem=False))) if beside else []
    names = [name for one in (tree, *map(_helper_tree, helpers)) for name in script.imports(one)]
    floor = script.oldest_python(text)
    requires = [header.get("requires-python", ""), f">=3.{floor}" if floor > pythons.OLDEST else ""]
    return Repro(
        name=path.stem + (f"::{node}" if node else ""),
        argument=argument,
        root=root,
        script=str(path.relative_to(root)),
        text=text,
        node=node,
        files={str(file.relative_to(root)): _fingerprint(file) for file in files},
        imports=tuple(name for name in dict.fromkeys(names) if name not in local),
        dependencies=(*header.get("dependencies", ()), *(["pytest"] if node is not None else [])),
        requires_python=",".join(filter(None, requires)),
        package=canonicalize_name(own["package"]) if "package" in own else None,
        title=own.get("title") or (ast.get_docstring(tree) or "").partition("\n")[0],
        url=own.get("url"),
        expect=own.get("expect"),
        needs=tuple(own.get("needs", ())),
        timeout=own.get("timeout"),
        tests_import=own.get("tests-import", False),
        exchange=own.get("exchange", False),
    )


def _header(text: str, path: Path) -> tuple[tables.Table, tables.Table]:
    where = f"the header of {path}"
    match = _HEADER.search(text)
    if not match:
        if re.search(r"^# /// script[ \t]*$", text, re.MULTILINE):
            raise UsageError(
                f"{where} is not closed", "Start each of its lines with '# ', and end it with '# ///'."
            )
        return {}, {}
    body = "\n" * text.count("\n", 0, match.start(1)) + re.sub(r"(?m)^#[ \t]?", "", match[1])
    kinds = {"dependencies": list, "requires-python": str, "tool": dict}
    header = tables.checked(tables.parse(body, where), kinds, where)
    tools = {name.lower(): table for name, table in header.get("tool", {}).items()}
    for name in tools.keys() - {"bisect"}:
        if name == "wheelbisect" or did_you_mean(name, ["bisect"]):
            raise UsageError(f"unknown table [tool.{name}] in {where}", "Did you mean [tool.bisect]?")
    own = tables.checked(tools.get("bisect", {}), KEYS, where)
    header["dependencies"] = [tables.requirement(one, where) for one in header.get("dependencies", [])]
    header["requires-python"] = str(tables.specifier(header.get("requires-python", ""), where))
    tables.pattern(own.get("expect", ""), where)
    own["needs"] = [re.sub("[ _]", "-", need.lower()) for need in own.get("needs", [])]
    for need in set(own["needs"]) - set(NEEDS):
        raise UsageError(f"unknown need {need!r} in {where}", f"The needs are {', '.join(NEEDS)}.")
    return header, own


def _tree(text: str, path: Path, requires_python: str) -> ast.Module:
    try:
        return script.tree_of(text)
    except (SyntaxError, ValueError) as error:
        if requires_python and not pythons.allows(requires_python, pythons.RUNNING):
            return ast.Module([], [])  # written for a newer Python than the one that runs the tool
        hint = "Correct it. If it needs a newer Python, say so with requires-python in its header."
        raise UsageError(f"{path} is not valid Python: {error}", hint) from None


def _helper_tree(path: Path) -> ast.Module:
    try:
        return script.tree_of(script.read(path))
    except (SyntaxError, ValueError, UsageError):
        return ast.Module([], [])


def _only_defines_tests(tree: ast.Module) -> bool:
    tests = {
        node.name
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name.lower().startswith("test")
    }
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    runs = any(isinstance(node, ast.If) and "__main__" in ast.dump(node.test) for node in tree.body)
    runs = runs or any(isinstance(node, ast.Attribute) and node.attr == "main" for node in ast.walk(tree))
    return bool(tests) and not runs and not tests & used


def _pytest_files(path: Path) -> tuple[Path, list[Path]]:
    """The folder that holds the test's package and its conftest.py files, and those files."""
    root, files = path.parent, [path]
    for folder in path.parents:
        beside = [file for name in ("__init__.py", "conftest.py") if (file := folder / name).is_file()]
        files += beside
        if (folder / "__init__.py") in beside:
            root = folder.parent
        elif beside:
            root = folder
        if root != folder.parent and Path.cwd() not in folder.parents:
            break
    return root, [file for file in files if root in file.parents]


def _fingerprint(file: Path) -> str:
    return stamp_of(file) if file.stat().st_size > LARGE_BYTES else sha256_of(file)
