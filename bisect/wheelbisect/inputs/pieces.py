"""Which of a report's blocks are its program. The rest are quotations, output or fragments."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Sequence

from wheelbisect.inputs import blocks, names, pasted, script, sessions
from wheelbisect.inputs.blocks import Block
from wheelbisect.inputs.sessions import Example

Piece = tuple[Example, ...]  # a block of code, or one session

_FILE = re.compile(
    r"(?<![\w/.])(\w[\w-]*\.[a-z]{2,4})\W*(?:(?:file|contains|is|looks like|this|with)\W*){0,3}$"
)


def take(block: Block) -> tuple[list[Piece], str]:
    """A block's code, and the rest of its text."""
    if blocks.has_prompts(block.text):
        found, rest = sessions.parse(block.text)
        # Prompts are often used for only the last lines, under plain code.
        above = block.text[: next(sessions.PROMPT.finditer(block.text)).start()]
        start = [(Example(blocks.code_in(above)[0]),)] if block.may_be_python else []
        return [*start, *map(tuple, found)], rest
    if not block.may_be_python:
        return [], block.text
    code, rest = blocks.code_in(block.text)
    code = _without_output(code)
    if all(map(blocks.is_value, script.tree_of(code).body)):
        return [], block.text
    acts = [line for line in code.splitlines() if line.strip() and not line.startswith(("import ", "from "))]
    if acts and all(len(line) < 60 and sessions.ASKS_VERSION.search(line) for line in acts):
        return [], rest  # how an issue template asks for a dump of versions
    return [(Example(code),)], "\n".join([*pasted.comments(code), rest])


def file_name(lead: str, block: Block) -> str | None:
    """The file that a block is, by the line that leads into it or by a comment at its top."""
    comment = re.match(r"# *(?:file: *)?(\w+\.py)\n", block.text, re.IGNORECASE)
    named = comment or _FILE.search(lead[-200:])
    return named[1] if named and not block.is_prose and not block.is_shell else None


def as_module(piece: Piece, module: str) -> Piece:
    """A report's own module becomes a part of the one script, which answers to its name."""
    return (*piece, Example(f"import sys\nsys.modules[{module!r}] = sys.modules[__name__]"))


def as_data(name: str, text: str) -> Piece:
    return (Example(f"with open({name!r}, 'w') as _file:\n    _file.write({text!r})"),)


def undefined(piece: Piece, packages: Collection[str]) -> list[str]:
    """The names without which it cannot run, and for which there is no usual import."""
    code = sessions.as_written(piece)
    used = None if "import *" in code else _names(code)
    return sorted(name for name in used.needed if not names.usual_line(name, packages)) if used else []


def runnable(pieces: Sequence[Piece], packages: Collection[str]) -> list[Piece]:
    """Those that need nothing but the ones before them, with the imports that they leave out."""
    chosen: list[Piece] = []
    defined: set[str] = set()
    seen: set[str] = set()
    for piece in pieces:
        code = sessions.as_written(piece)
        used = _names(code)
        # The same lines again show what another version does.
        if not used or not code.strip() or {one.source for one in piece} <= seen:
            continue
        if set(undefined(piece, packages)) - defined and not any("import *" in source for source in seen):
            continue
        usual = {
            name: line for name in sorted(used.wanted - defined) if (line := names.usual_line(name, packages))
        }
        chosen.append((*map(Example, usual.values()), *piece))
        defined |= {*used.defined, *usual}
        seen |= {one.source for one in piece}
    return chosen if any(map(has_imports, chosen)) else []


def has_imports(piece: Piece) -> bool:
    return re.search(r"^\s*(from \S+ )?import ", sessions.as_written(piece), re.MULTILINE) is not None


def only_import(pieces: Sequence[Piece]) -> bool:
    statements = (node for piece in pieces for one in piece for node in script.tree_of(one.source).body)
    return all(isinstance(node, ast.Import | ast.ImportFrom) for node in statements)


def _names(code: str) -> names.Names | None:
    return names.of(re.sub(r"(?m)^from __future__ .*", "", code))


def _without_output(code: str) -> str:
    """Without the last lines, where they are output that parses, such as `array([1, 2])`."""
    whole = _names(code)
    unknown = set(undefined((Example(code),), ()))
    statements = script.tree_of(code).body
    while whole and len(statements) > 1 and not isinstance(statements[-2], ast.Import | ast.ImportFrom):
        last = statements.pop()
        used = {node.id for node in ast.walk(last) if isinstance(node, ast.Name)}
        is_call = isinstance(last, ast.Expr) and isinstance(getattr(last.value, "func", None), ast.Name)
        if (
            last.col_offset
            or used & whole.defined
            or not (used & unknown and (is_call or blocks.is_value(last)))
        ):
            break
        code = "\n".join(code.split("\n")[: last.lineno - 1]).rstrip()
    return code
