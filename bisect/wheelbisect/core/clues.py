"""What a failure and its repro say about where to look: places, names and the message.

Only the repro's code is read. Its comments and docstrings are left out, so that a ranking never rests on
a report's number or on the author's own guess.
"""

from __future__ import annotations

import ast
import re
import string
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wheelbisect.core.model import Run

_NATIVE_PLACE = re.compile(
    r"([\w./+-]+\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|cuh|rs|go|pyx|f90))(?::|\(|\"?, line )(\d+)"
)
_NATIVE_FRAME = re.compile(r"^\s*(?:\[bt\]|frame #\d|#\d+\s|\d+:\s).*", re.M)
_NATIVE_CALL = re.compile(r"((?:\w+::)*\w+)(?:\((?!\+)|\+0x)")
_DUMPED_FRAME = re.compile(r'File "[^"]*-packages/([^"]+)", line (\d+) in (\S+)')
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SEPARATE = str.maketrans({**dict.fromkeys(string.punctuation, " "), "_": None})
# Words of any error message or any script.
_EMPTY = re.compile(
    "the|and|for|not|has|are|was|with|from|that|this|got|expected|must|should|can|cannot|but|when|than|"
    "error|check|failed|bug|self|none|true|false|object|attribute|line|file|main|init|call|module|"
    "traceback|most|recent|last|stack|trace"
)
MAX_PLACES = 10


@dataclass(frozen=True)
class Place:
    """A line that the failure went through."""

    file: str
    line: int
    function: str = ""
    source: str = ""


@dataclass(frozen=True)
class Name:
    text: str
    origin: str  # "the repro" or "the failure"
    weight: float


@dataclass(frozen=True)
class Clues:
    places: tuple[Place, ...]  # innermost first
    native_calls: tuple[str, ...]  # innermost first, as "Class::method" or "function"
    message: str  # empty when the repro wrote it
    names: dict[str, Name]  # by `key`
    modules: frozenset[str]  # what the package is probably imported as


def key(name: str) -> str:
    """One spelling for `BatchNorm` and `batch_norm`."""
    return name.lower().replace("_", "")


def keys_in(text: str) -> set[str]:
    """
    >>> sorted(keys_in("max_pool(x.Size)"))
    ['maxpool', 'size', 'x']
    """
    return set(text.lower().translate(_SEPARATE).split())


def words(text: str) -> list[str]:
    """
    >>> words("HTTPAdapter.max_retries")
    ['http', 'adapter', 'max', 'retries']
    """
    return [word.lower() for word in _WORD.findall(text)]


def is_telling(name: str) -> bool:
    return len(name) > 2 and not _EMPTY.fullmatch(name)


def gather(package: str, repro_text: str, failures: Iterable[Run]) -> Clues:
    places: list[Place] = []
    calls: list[str] = []
    messages = []
    modules, used = _read_repro(package, repro_text)
    found = [Name(text, "the repro", weight) for text, weight in used]
    for run in failures:
        # A process that dies leaves its last words in the output only.
        text = f"{run.message}\n{run.detail}\n{'' if run.frames else run.output}"
        calls += [call for line in _NATIVE_FRAME.findall(text) if (call := _native_call(line))]
        prose = _NATIVE_FRAME.sub("", text)
        places += [Place(file, int(line)) for file, line in _NATIVE_PLACE.findall(prose)]
        places += [Place(f.file, f.line, f.function, f.source) for f in run.frames[::-1] if not f.in_repro]
        places += [Place(file, int(line), name) for file, line, name in _DUMPED_FRAME.findall(prose)]
        checks = [line for line in prose.splitlines() if _NATIVE_PLACE.search(line)]
        message = _NATIVE_PLACE.sub("", "\n".join(dict.fromkeys([run.message, *checks[:3]])))[:2000]
        message = re.sub(r"^[\w.]*(?:Error|Exception|Exit)\b:?", "", message).strip()
        if places:
            messages.append(message)
        found += [Name(word, "the failure", 0.7 if places else 0.4) for word in _IDENTIFIER.findall(message)]
    names = {key(name.text): name for name in sorted(found, key=lambda name: name.weight)}
    skipped = {key(module) for module in modules}
    return Clues(
        places=tuple({(place.file, place.line): place for place in places}.values())[:MAX_PLACES],
        native_calls=tuple(dict.fromkeys(calls))[:MAX_PLACES],
        message="\n".join(messages),
        names={k: name for k, name in names.items() if is_telling(k) and k not in skipped},
        modules=frozenset(modules),
    )


def phrases(message: str) -> list[str]:
    """The stretches of a message that are likely to stand in the source as they are, longest first.

    >>> phrases("bad shape: axis 3 must be in range for 'conv1'")
    ['must be in range for']
    """
    parts = re.split(r"""(?<!\w)'[^']*'|"[^"]*"|\S*\d\S*|[^\w\s',-]|\n""", message)
    kept = {part.strip(" ,-") for part in parts}
    return sorted((part for part in kept if len(part) >= 12 and " " in part), key=lambda p: (-len(p), p))


def _native_call(line: str) -> str | None:
    match = _NATIVE_CALL.search(line.partition(".so(")[2] or line)
    if not match or match[1].startswith("std::") or match[1] == "so":
        return None
    parts = match[1].split("::")
    if mangled := re.match(r"_ZN?K?(\d.*)", parts[0]):
        parts, rest = [], mangled[1]
        while length := re.match(r"\d+", rest):
            end = length.end() + int(length[0])
            parts.append(rest[length.end() : end])
            rest = rest[end:]
    # A scope in lower case is taken for a namespace, which a definition does not repeat.
    return "::".join(parts[-2:] if len(parts) > 1 and parts[-2][:1].isupper() else parts[-1:])


def _read_repro(package: str, text: str) -> tuple[set[str], list[tuple[str, float]]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, ValueError):
        code = re.sub(r'(?s)""".*?"""|#[^\n]*', "", text)
        return set(), [(name, 0.7) for name in _IDENTIFIER.findall(code)]
    imports = list(_imports(tree))
    outside = {path[0] for _, path in imports} - sys.stdlib_module_names - {"pytest"}
    flat = "".join(words(package))
    own = {module for module in outside if key(module) in flat or flat in key(module)} or outside
    foreign = {alias for alias, path in imports if path[0] not in own}
    used = [(part, 1.0) for _, path in imports if path[0] in own for part in path[1:]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and _root(node) not in foreign:
            used.append((node.attr, 1.0))
        elif isinstance(node, ast.Call) and _root(node.func) not in foreign:
            used += [(keyword.arg, 0.8) for keyword in node.keywords if keyword.arg]
            for value in (*node.args, *(keyword.value for keyword in node.keywords)):
                if isinstance(value, ast.Constant) and str(value.value).isidentifier():
                    used.append((str(value.value), 0.5))
        elif isinstance(node, ast.Attribute) and node.attr[:1].isupper():
            used.append((node.attr, 0.5))  # another library's type, which the package may be handed
    return own, used


def _imports(tree: ast.AST) -> Iterator[tuple[str, list[str]]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((a.asname or a.name.split(".")[0], a.name.split(".")) for a in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from ((a.asname or a.name, [*node.module.split("."), a.name]) for a in node.names)


def _root(node: ast.expr) -> str | None:
    while isinstance(node, ast.Attribute | ast.Call | ast.Subscript):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None
