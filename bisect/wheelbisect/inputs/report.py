"""A bug report, a console session or a notebook: its code, and what it says around the code."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from wheelbisect.inputs import blocks, mentions, names, pasted, pip_lines, script, sessions, tracebacks
from wheelbisect.inputs.blocks import Block
from wheelbisect.inputs.mentions import Mention
from wheelbisect.inputs.sessions import Check, Example
from wheelbisect.inputs.tracebacks import Traceback
from wheelbisect.model.errors import UsageError

Piece = tuple[Example, ...]  # a block of code, or one session

_ASIDE = re.compile(
    r"work[- ]?around|(?:propos|suggest|possibl)\w* (?:a )?(?:fix|solution|patch)|(?:\bthe |\ba |^\W*)fix\b",
    re.I,
)
_PYTHON_PATH = re.compile(r"[/\\]python(3)\.?(\d{1,2})[/\\]", re.IGNORECASE)
_MAX_BLOCKS = 200


@dataclass(frozen=True)
class Report:
    pieces: tuple[Piece, ...]
    title: str = ""
    mentions: tuple[Mention, ...] = ()
    requirements: tuple[str, ...] = ()  # of its pip lines
    traceback: Traceback | None = None
    words: frozenset[str] = frozenset()  # of everything but its code, in lower case
    is_notebook: bool = False

    @property
    def python(self) -> str | None:
        """The one that it was seen on."""
        # "It works on Python 3.8" is a contrast, unless it goes on "with toy 1.0".
        is_contrast = not any(one.role == "good" and one.name != "python" for one in self.mentions)
        named = [one for one in self.mentions if one.name == "python"]
        named = [one for one in named if not (one.role == "good" and is_contrast)]
        named.sort(key=lambda one: ["bad", None, "good"].index(one.role))
        return next((one.version for one in named if re.match(r"[23]\.\d", one.version)), None)

    @property
    def readings(self) -> list[str]:
        """The ways to make a repro of it, the likeliest first. Each is what follows `::` in an argument."""
        examples = [one for piece in self.pieces for one in piece]
        raised = [one.raised for one in examples if one.raised]
        if not raised and not any(one.output for one in examples):
            checks = [Check.ERRORS]
        elif (
            raised
            and not self.mentions
            and not self.is_notebook
            and not any(one.has_frames for one in raised)
        ):
            checks = [Check.OUTPUT, Check.ERRORS]  # written like a doctest
        elif self.traceback or self.is_notebook:
            checks = [Check.ERRORS, Check.OUTPUT]
        else:
            checks = [Check.OUTPUT]
        checks += [Check.BUG] if Check.OUTPUT in checks and not self.traceback else []
        whole = [at for at, piece in enumerate(self.pieces, 1) if _stands_alone(piece)]
        return [*checks, *(f"block{at}" for at in whole if len(self.pieces) > 1)]

    def examples(self, reading: str) -> list[Example]:
        chosen = [self.pieces[int(reading[5:]) - 1]] if reading.startswith("block") else self.pieces
        return [one for piece in chosen for one in piece]

    def script(self, reading: str) -> str:
        check = Check(self.readings[0] if reading.startswith("block") else reading)
        return sessions.as_script(self.examples(reading), check)


def read(text: str, name: str) -> Report:
    parts = blocks.split(text)
    if len(parts) > _MAX_BLOCKS * 2:
        raise UsageError(
            f"{name} is over the limit of {_MAX_BLOCKS} blocks", "Cut it down to the one report."
        )
    # A session without fences has indented lines, which are no blocks of their own.
    if "```" not in text and any(part.is_prose and blocks.has_prompts(part.text) for part in parts):
        parts = [Block(text, is_prose=True)]
    pieces: list[Piece] = []
    asides: list[Piece] = []
    said: list[str] = []
    for part in parts:
        lead = said[-1].strip().rpartition("\n")[2] if said else ""
        found, rest = _take_code(part)
        (asides if _ASIDE.search(lead) else pieces).extend(found)
        said.append(pasted.with_plain_spaces(rest))
    heading = re.search(r"\A\s*(?:#+|Title:|Subject:) +(.+)", text)
    report = describe(said, [one for piece in pieces for one in piece], heading[1].strip() if heading else "")
    known = {one.name.replace("-", "_") for one in report.mentions if one.name}
    known |= {re.split(r"[^\w-]", one)[0].replace("-", "_") for one in report.requirements}
    chosen = _runnable(pieces, known) or _runnable(asides, known)
    if not _does_something(chosen):
        chosen = _runnable([(Example(blocks.unfenced(text)),)] if "```" not in text else [], known) or chosen
    if not chosen or (not _does_something(chosen) and pasted.lost_line_breaks(text)):
        raise _no_code(text, name, pieces, parts)
    return replace(report, pieces=tuple(chosen))


def describe(said: Sequence[str], examples: Sequence[Example], title: str) -> Report:
    """All that the texts around some code tell."""
    text = "\n".join(said)
    recorded = [one.raised for one in examples if one.raised]
    pasted_errors = filter(None, map(tracebacks.find, said))
    traceback = next(iter([*recorded[-1:], *pasted_errors]), None) or tracebacks.quoted(text)
    found = mentions.find(text)
    found += [Mention("python", f"{a}.{b}", listed=True) for a, b in _PYTHON_PATH.findall(text)[:1]]
    words = frozenset(re.findall(r"[a-z][\w-]*", text.lower()))
    return Report((), title, tuple(found), tuple(pip_lines.requirements(text)), traceback, words)


def lost_line_breaks(name: str) -> UsageError:
    hint = "Put each statement on a line of its own, or copy the report from its tracker."
    return UsageError(f"the code in {name} has lost its line breaks", hint)


def _take_code(block: Block) -> tuple[list[Piece], str]:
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
    statements = script.tree_of(code).body
    if all(map(blocks.is_value, statements)):
        return [], block.text
    return [(Example(code),)], "\n".join([*pasted.comments(code), rest])


def _without_output(code: str) -> str:
    """Without the last lines, where they are output that parses, such as `array([1, 2])`."""
    whole = names.of(code)
    unknown = {name for name in whole.needed if not names.usual_line(name, ())} if whole else set()
    statements = script.tree_of(code).body
    while len(statements) > 1 and statements[-1].col_offset == 0 and "import *" not in code:
        last = statements[-1]
        shown = last.value if isinstance(last, ast.Expr) else last
        head = shown.func if isinstance(shown, ast.Call) else shown
        is_output = isinstance(head, ast.Name) or blocks.is_value(last)
        if not is_output or not script.words(head) & unknown:
            break
        code = "\n".join(code.split("\n")[: statements.pop().lineno - 1]).rstrip()
    return code


def _runnable(pieces: Sequence[Piece], packages: Collection[str]) -> list[Piece]:
    """Those that need nothing but each other. The rest are quotations, output or fragments."""
    chosen: list[Piece] = []
    defined: set[str] = set()
    seen: set[str] = set()
    for piece in pieces:
        code = sessions.as_written(piece)
        used = names.of(re.sub(r"(?m)^from __future__ .*", "", code))
        # The same lines again show what another version does.
        if not used or not code.strip() or {one.source for one in piece} <= seen:
            continue
        lines = {name: names.usual_line(name, packages) for name in sorted(used.wanted - defined)}
        has_star = any("import *" in source for source in (code, *seen))
        if not has_star and any(lines[name] is None for name in used.needed - defined):
            continue
        chosen.append((*(Example(line) for line in lines.values() if line), *piece))
        defined |= used.defined | {name for name, line in lines.items() if line}
        seen |= {one.source for one in piece}
    return chosen if any(re.search(r"\bimport\b", sessions.as_written(piece)) for piece in chosen) else []


def _does_something(pieces: Sequence[Piece]) -> bool:
    statements = (node for piece in pieces for one in piece for node in script.tree_of(one.source).body)
    return any(not isinstance(node, ast.Import | ast.ImportFrom) for node in statements)


def _stands_alone(piece: Piece) -> bool:
    return _runnable([piece], ()) == [piece]


def _no_code(text: str, name: str, pieces: Sequence[Piece], parts: Sequence[Block]) -> UsageError:
    if pasted.lost_line_breaks(text):
        return lost_line_breaks(name)
    for piece in pieces:
        used = names.of(sessions.as_written(piece))
        if lacking := used and sorted(one for one in used.needed if not names.usual_line(one, ())):
            return UsageError(
                f"the code in {name} uses {', '.join(lacking)} without defining it",
                "Add the missing imports or values to the report's code.",
            )
    written = [sessions.as_written(piece) for piece in pieces]
    written += [part.text for part in parts if part.may_be_python and re.search(r"\bimport \w", part.text)]
    for code in written:
        try:
            script.tree_of(code)
        except SyntaxError as error:
            line = (error.text or "").strip()[:80]
            return UsageError(
                f"the code in {name} is not valid Python: {error.msg} in {line!r}", "Correct it there."
            )
    return UsageError(
        f"{name} holds no Python code to run",
        "Put the code and its imports between lines of ```. Shell blocks never run: give those after --.",
    )
