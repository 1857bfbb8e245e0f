"""Python source, without running it: its syntax, its imports, the files it uses, and repairs for pasting."""

from __future__ import annotations

import ast
import fnmatch
import re
import sys
import textwrap
import threading
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path

from wheelbisect.inputs import config
from wheelbisect.model import pythons
from wheelbisect.model.errors import UsageError
from wheelbisect.system.files import walk

MAX_SCRIPT_BYTES = 1024 * 1024
# Python's parser fails at random when two threads are in it, on some releases of 3.11 and 3.12.
PARSING = threading.RLock()
_MAX_FILES = 5000
# The standard modules that came or went between Python 3.6 and 3.15, and that this Python may not list.
_OTHER_PYTHONS = """
    aifc annotationlib asynchat asyncore audioop binhex cgi cgitb chunk compression crypt distutils
    dummy_threading formatter fpectl imghdr imp lib2to3 macpath mailcap msilib nis nntplib ossaudiodev
    parser pipes profiling smtpd sndhdr spwd sunau symbol telnetlib uu xdrlib _dummy_thread
"""
_STANDARD = sys.stdlib_module_names.union(_OTHER_PYTHONS.split())
# What code may import or call that came after Python 3.6, by the minor version that brought it.
_ADDED = {
    7: "contextvars dataclasses __future__.annotations asyncio.run",
    8: "importlib.metadata functools.cached_property typing.Final typing.Literal typing.Protocol "
    "typing.TypedDict typing.get_args typing.get_origin",
    9: "graphlib zoneinfo functools.cache typing.Annotated",
    10: "itertools.pairwise typing.Concatenate typing.ParamSpec typing.TypeAlias typing.TypeGuard",
    11: "tomllib datetime.UTC enum.StrEnum typing.Never typing.NotRequired typing.Required typing.Self "
    "typing.TypeVarTuple typing.Unpack typing.assert_type typing.reveal_type",
    12: "typing.override",
}
_GENERICS = {"dict", "frozenset", "list", "set", "tuple", "type"}
_LISTS_FOLDER = re.compile(r"""\b(listdir|scandir|iterdir|walk)\(|glob\(["']\*["']""")
_CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)")
_PLACEHOLDER = re.compile(r"%[-#0-9.]*[a-z]|\{[^{}]*\}")
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"), "")
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_STRING_OR_COMMENT = re.compile(
    r"""#.*|"{3}(?:\\[\s\S]|[^\\])*?"{3}|'{3}(?:\\[\s\S]|[^\\])*?'{3}"""
    r"""|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'"""
)
_PRINT = re.compile(r"(?:^[ \t]*|[:;][ \t]*)print\b(?![ \t]*[(=.,)])[ \t]*", re.MULTILINE)
_EXCEPT = re.compile(r"^([ \t]*except[ \t]+(?:[\w.]+|\([^()\n]*\))),[ \t]*([a-z_]\w*[ \t]*:)", re.MULTILINE)
_STATEMENT = re.compile(r"\bimport \w|\b\w+ ?= ?\w[\w.]*[(\[]|\b\w+\.\w+\(|\bprint ?\(|\bdef \w+\(|\bassert ")


def read(path: Path) -> str:
    """Return a script's text, in whichever encoding it was saved."""
    if path.stat().st_size > MAX_SCRIPT_BYTES:
        hint = "Move its data to a file beside it."
        raise UsageError(f"{path} is over the limit of 1 MiB for a script", hint)
    return text_of(path.read_bytes())


def text_of(data: bytes) -> str:
    """Decode a script, heeding its `coding:` line."""
    declared = _CODING.match(data[:1000].decode("latin-1"))
    # It is written out again as UTF-8, so what it says about its encoding no longer holds.
    return _CODING.sub(r"\1utf-8", config.decode(data, declared[2] if declared else "utf-8"))


def tree_of(text: str, minor: int | None = None) -> ast.Module:
    """Parse code with the grammar of Python 3.`minor`. Every kind of failure is a SyntaxError."""
    try:
        with PARSING, warnings.catch_warnings(action="ignore"):
            return ast.parse(text, feature_version=(3, minor) if minor else None)
    except (RecursionError, MemoryError):
        raise SyntaxError("an expression is too long or too deeply nested for Python's parser") from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None


def tree_or_none(text: str, minor: int | None = None) -> ast.Module | None:
    """Parse code, or return None if it is not valid Python."""
    try:
        return tree_of(text, minor)
    except SyntaxError:
        return None


def parses(text: str) -> bool:
    """Tell whether a text is valid Python."""
    return tree_or_none(text) is not None


def is_notebook(text: str) -> bool:
    """Tell whether a text begins as a Jupyter notebook does."""
    return re.match(r'\s*\{\s*"(cells|nbformat|metadata)"', text) is not None


def only_imports(tree: ast.Module) -> bool:
    """Tell whether code does nothing but import."""
    return all(map(is_import, tree.body))


def is_import(node: ast.AST) -> bool:
    """Tell whether a node is an import statement."""
    return isinstance(node, ast.Import | ast.ImportFrom)


def is_standard(module: str) -> bool:
    """Tell whether a module is in the standard library of any Python from 3.6 on."""
    return module.partition(".")[0] in _STANDARD


def imports(tree: ast.Module) -> list[str]:
    """List what code imports from outside the standard library. `from a import b` gives `a.b`."""
    names = dict.fromkeys(_imported(tree))
    return [name for name in names if not name.startswith(".") and not is_standard(name)]


def optional_imports(tree: ast.Module) -> set[str]:
    """Find the imports that code can do without: those under `except ImportError`, or for a type checker."""
    guarded: list[ast.stmt] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Try):
            caught = {name for handler in node.handlers if handler.type for name in words(handler.type)}
            if caught & {"ImportError", "ModuleNotFoundError"}:
                guarded.append(node)
        elif isinstance(node, ast.If) and "TYPE_CHECKING" in words(node.test):
            guarded += node.body
    return set(imports(ast.Module(guarded, [])))


def words(node: ast.AST) -> set[str]:
    """Collect the names and attributes in a piece of code."""
    nodes = list(ast.walk(node))
    names = {inner.id for inner in nodes if isinstance(inner, ast.Name)}
    return names | {inner.attr for inner in nodes if isinstance(inner, ast.Attribute)}


def oldest_python(text: str) -> int:
    """Return the first minor version of Python 3 that can run code, by its syntax, imports and types.

    >>> [oldest_python(code) for code in ("x = 1", "x: dict[str, str] = {}", "def f(x: int | None): pass")]
    [6, 9, 10]
    """
    if not (tree := tree_or_none(text)):
        return sys.version_info.minor + 1
    # An import under `try` or `if` may well have a fallback.
    used = {f"{name}." for name in _imported(ast.Module([*filter(is_import, tree.body)], []))}
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    used |= {f"{node.value.id}.{node.attr}." for node in attributes if isinstance(node.value, ast.Name)}
    needs = [pythons.OLDEST, *_needs_of_types(tree, is_lazy="__future__.annotations." in used)]
    for minor, added in _ADDED.items():
        needs += [minor for name in added.split() if any(dotted.startswith(f"{name}.") for dotted in used)]
    if re.search(r"""\b[fF][rR]?["'].*\{[^{}]*[^=!<>]=\s*(![rsa])?(:[^{}]*)?\}""", text):
        needs.append(8)  # f"{x=}", which feature_version lets through
    known = range(max(needs), sys.version_info.minor)
    return next((minor for minor in known if tree_or_none(text, minor)), max(*needs, sys.version_info.minor))


def _needs_of_types(tree: ast.Module, is_lazy: bool) -> Iterator[int]:
    """Yield 9 for each `list[int]` and 10 for each `int | None` that Python evaluates."""
    nodes = list(ast.walk(tree))
    annotations = filter(
        None, (getattr(n, field, None) for n in nodes for field in ("annotation", "returns"))
    )
    annotated = {inner for annotation in annotations for inner in ast.walk(annotation)}
    shadowed = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    shadowed |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in (node for node in nodes if not (is_lazy and node in annotated)):
        match node:
            case ast.Subscript(ast.Name(name)) if name in _GENERICS - shadowed:
                yield 9
            case ast.BinOp(op=ast.BitOr()) if node in annotated:
                yield 10
            case ast.BinOp(_, ast.BitOr(), ast.Constant(None)):
                yield 10


def files_used(
    root: Path, scripts: Mapping[Path, str], all_data: bool = False, by_stem: bool = True, exact: bool = False
) -> list[Path]:
    """List the scripts, given with their texts, and the files that they or their helpers import or name.

    This errs on the side of too many, at the cost of a re-run: a folder that is named comes whole.
    `all_data` adds every data file beside a script. `by_stem` takes the string "a" to name a.py, as
    `import_module` would. `exact` takes only what is named in full, and neither a dotfile nor a folder
    of the home folder.
    """
    found = set(scripts)
    queue = list(scripts)
    while queue:
        script = queue.pop()
        try:
            text = scripts[script] if script in scripts else read(script)
            tree = tree_of(text)
        except (SyntaxError, UsageError):
            continue
        strings = _strings(tree)
        modules = {part for name in _imported(tree) for part in name.split(".")}
        named = modules | strings
        takes_all_data = all_data or bool(_LISTS_FOLDER.search(text))
        for entry in (entry for folder in {root, script.parent} for entry in visible(folder)):
            if _is_code(entry):
                is_used = (
                    entry.stem in modules or entry.name in strings or (by_stem and entry.stem in strings)
                )
            elif exact:
                is_used = entry.name in named and (entry.is_file() or entry.parent != Path.home())
            elif takes_all_data and entry.parent == script.parent and entry.is_file():
                is_used = True
            else:
                is_used = entry.name in named or _may_name(entry.name, strings)
            if not is_used:
                continue
            for file in _files(entry):
                if file in found or (exact and _is_private(file.relative_to(root))):
                    continue
                found.add(file)
                if file.suffix == ".py":
                    queue.append(file)
                if len(found) > _MAX_FILES:
                    problem = f"{script.name} uses over {_MAX_FILES} files beside it, counting {entry.name}"
                    hint = "Move it to a folder of its own, or name that data by full path."
                    raise UsageError(problem, hint)
    return sorted(found)


def visible(folder: Path) -> list[Path]:
    """List a folder without `.git` and `__pycache__`. One that cannot be read is empty."""
    try:
        return [entry for entry in folder.iterdir() if entry.name not in ("__pycache__", ".git")]
    except OSError:
        return []


def _is_code(entry: Path) -> bool:
    return entry.suffix == ".py" or (entry / "__init__.py").is_file()


def _is_private(file: Path) -> bool:
    return any(part.startswith((".", "wheelbisect.d")) for part in file.parts)


def _files(entry: Path) -> Iterator[Path]:
    if entry.is_file():
        yield entry
    elif not (entry / "pyvenv.cfg").exists():
        yield from (Path(item.path) for item in walk(entry, skip="__pycache__") if item.is_file())


def _imported(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _strings(tree: ast.Module) -> set[str]:
    """Collect every string that could be a file's name, a part of one, or a pattern for some."""
    texts = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    parts = (part for text in texts if "\n" not in text and len(text) < 256 for part in text.split("/"))
    return {_PLACEHOLDER.sub("*", part) for part in parts if part}


def _may_name(name: str, strings: set[str]) -> bool:
    """Tell whether one of the strings is the start or the end of a file's name, or a pattern for it."""
    return any(
        (len(text) >= 3 and (name.startswith(text) or name.endswith(text)) and "." in name)
        or ("*" in text and text.strip("* ") and fnmatch.fnmatchcase(name, text))
        for text in strings
        if text != ".*"  # a regular expression, which as a pattern would take in .nox and .tox
    )


def with_plain_spaces(text: str) -> str:
    """Replace the no-break and invisible spaces that web pages and mail put in."""
    return text.translate(_SPACES | _INVISIBLE)


def masked(text: str) -> str:
    """Overwrite each string in code with quotes and each comment with hashes, keeping all positions."""
    return _STRING_OR_COMMENT.sub(lambda match: ("#" if match[0][0] == "#" else '"') * len(match[0]), text)


def comments(text: str) -> list[str]:
    """List the comments in code, which need not be valid Python."""
    return [match[0].lstrip("# ") for match in _STRING_OR_COMMENT.finditer(text) if match[0][0] == "#"]


def mended(text: str) -> str:
    """Repair the usual slips of pasting if that makes a text valid Python 3, and else return it as it came.

    >>> print(mended("  if x:\\n  \\u00a0\\u00a0print 'a', x  # why"))
    if x:
      print('a', x)  # why
    """
    attempt = text
    for repair in (_fix_spaces, textwrap.dedent, _fix_first_line, _fix_python_2, _fix_quotes):
        # `print >>file, text` parses, and only fails when it runs.
        if parses(attempt) and not re.search(r"\bprint *>>", masked(attempt)):
            return attempt
        attempt = repair(attempt)
    return attempt if parses(attempt) else text


def lost_line_breaks(text: str) -> bool:
    """Tell whether a line holds what were several lines of code, from an import on.

    After a comment the rest of such a line is valid Python, which does nothing.

    >>> lost_line_breaks("import toy # a gear x = toy.make(2) print(x.size)")
    True
    >>> lost_line_breaks("import toy  # toy.make(2) raises"), lost_line_breaks("import toy; toy.a(); toy.b()")
    (False, False)
    """
    lines = [line[:4000] for line in text.splitlines() if re.search(r"(?:\b|\\n)import \w", line[:4000])]
    for line in lines:
        code = line[line.index("import ") :]
        if parses(code.rstrip("'\" ")) and "#" not in code:
            continue  # a whole program on one line, as `python -c` takes it
        hidden = " ".join(comments(code))
        statements = hidden if parses(line.strip(" `")) else code
        if len(_STATEMENT.findall(statements)) >= (1 if len(hidden) > 100 else 2):
            return True
    return False


def _fix_spaces(text: str) -> str:
    if " " not in text:
        return with_plain_spaces(text)
    # Inside a string, an odd space may be the very thing that shows the bug.
    pairs = zip(text, masked(text), strict=True)
    return "".join(char if mask == '"' else with_plain_spaces(char) for char, mask in pairs)


def _fix_first_line(text: str) -> str:
    """Align the first line with the rest: a selection often starts at its first letter."""
    first, newline, rest = text.lstrip("\n").partition("\n")
    if first[:1].isspace():
        return f"{first.lstrip()}{newline}{rest}"
    opens = masked(first).rstrip("# ").endswith((":", "(", "[", "{", ",", "\\"))
    return text if opens else f"{first}{newline}{textwrap.dedent(rest)}"


def _fix_quotes(text: str) -> str:
    return text.translate(_QUOTES)


def _fix_python_2(text: str) -> str:
    mask = masked(text)
    parts, done = [], 0
    for match in _PRINT.finditer(mask):
        if match.end() < done:
            continue
        end = _statement_end(mask, match.end())
        arguments = text[match.end() : end]
        options = []
        if arguments.endswith(","):
            options.append('end=" "')
        if redirected := re.match(r">>\s*([^,]+),?\s*", arguments):
            arguments = arguments[redirected.end() :]
            options.append(f"file={redirected[1]}")
        inside = ", ".join(filter(None, [arguments.removesuffix(","), *options]))
        parts += [text[done : match.end()].rstrip(" \t"), f"({inside})"]
        done = max(end, match.end())
    return _EXCEPT.sub(r"\1 as \2", "".join([*parts, text[done:]]))


def _statement_end(mask: str, start: int) -> int:
    depth, at = 0, start
    while at < len(mask) and (depth > 0 or mask[at] not in "\n;#" or mask[at - 1] == "\\"):
        depth += (mask[at] in "([{") - (mask[at] in ")]}")
        at += 1
    return start + len(mask[start:at].rstrip())
