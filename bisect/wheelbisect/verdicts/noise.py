"""What in a script's output says nothing about the build, as learnt from repeats of one build."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

GAP = "<...>"
_NUMBER = r"[-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?"
_CLOCK = r"(?:\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d:\d\d(?:[.,]\d+)?"
_TOKEN = re.compile(rf"{_CLOCK}|{_NUMBER}(?![\w-])|[\w-]+|\s+|.")
_ALWAYS = {
    "addresses": re.compile(r"(?<=\bat )0x[0-9a-fA-F]{6,}"),
    "temporary paths": re.compile(r"<(?:tmp|scratch)>[^\s'\"]*"),
    "the environment's paths": re.compile(r"<(?:env|python)>(?:/lib|/bin)?(?:/python3[\d.]*)?"),
}


@dataclass(frozen=True)
class _Shape:
    """A line with gaps where repeats differed."""

    shown: str
    pattern: str
    line: int | None  # a shape without a word of its own could fit anything, so it holds for one line


@dataclass(frozen=True)
class Noise:
    shapes: tuple[_Shape, ...] = ()  # the most general first
    unordered: bool = False

    def cleaned(self, lines: Sequence[str]) -> tuple[str, ...]:
        masked = [self._masked(number, line) for number, line in enumerate(lines)]
        return tuple(sorted(masked) if self.unordered else masked)

    @property
    def described(self) -> list[str]:
        order = ["the order of lines"] if self.unordered else []
        return [*dict.fromkeys(shape.shown for shape in self.shapes), *order]

    def _masked(self, number: int, line: str) -> str:
        fits = (shape for shape in self.shapes if shape.line in (None, number))
        return next((shape.shown for shape in fits if re.fullmatch(shape.pattern, line)), line)


@functools.lru_cache(maxsize=4096)
def lines_of(text: str, version: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines without what is never the build's doing, and the kinds of thing that were taken out."""
    patterns = dict(_ALWAYS)
    # A version like 1.0 is also a number, so it counts only beside a word that says what it is.
    named = (
        "" if version.count(".") > 1 else r"(?:(?<=[Vv]ersion[ =])|(?<=[Vv]ersion: )|(?<=__[ =])|(?<=__: ))"
    )
    if version:
        patterns["the package's own version"] = re.compile(rf"{named}(?<![\d.]){re.escape(version)}(?!\.?\d)")
    found = []
    for kind, pattern in patterns.items():
        text, count = pattern.subn(GAP, text)
        found += [kind] if count else []
    return tuple(text.splitlines()), tuple(found)


def learn(builds: Collection[Sequence[Sequence[str]]]) -> Noise:
    """`builds` holds, for each build, the lines of each of its repeats.

    >>> noise = learn([[["total 5", "took 0.12 s"], ["total 5", "took 0.3 s"]]])
    >>> noise.cleaned(["total 6", "took 7 s"])
    ('total 6', 'took <...> s')
    """
    shapes: set[_Shape] = set()
    unordered = False
    for repeats in builds:
        distinct = set(map(tuple, repeats))
        if len(distinct) > 1 and len({tuple(sorted(lines)) for lines in distinct}) == 1:
            unordered = True
        elif len({len(lines) for lines in distinct}) == 1:
            shapes.update(_shapes(distinct))
    general_first = sorted(shapes, key=lambda one: (len(one.shown.replace(GAP, "")), one.shown, one.pattern))
    return Noise(tuple(general_first), unordered)


def _shapes(repeats: Collection[Sequence[str]]) -> Iterator[_Shape]:
    for number, variants in enumerate(zip(*repeats, strict=True)):
        if len(set(variants)) > 1:
            parts = _parts([_TOKEN.findall(line) for line in variants])
            shown = "".join(text for text, _ in parts)
            has_words = re.search(r"[^\W\d]{2}", shown)
            yield _Shape(shown, "".join(pattern for _, pattern in parts), None if has_words else number)


def _parts(variants: Sequence[list[str]]) -> list[tuple[str, str]]:
    """Pieces of a line, each as it is shown and as a pattern."""
    if len({len(tokens) for tokens in variants}) == 1:
        return [_part(set(column)) for column in zip(*variants, strict=True)]
    head = _common_start(variants)
    tail = _common_start([tokens[len(head) :][::-1] for tokens in variants])[::-1]
    return [_part({"".join(head)}), (GAP, ".*"), _part({"".join(tail)})]


def _common_start(variants: Sequence[list[str]]) -> list[str]:
    alike = itertools.takewhile(lambda column: len(set(column)) == 1, zip(*variants, strict=False))
    return [column[0] for column in alike]


def _part(tokens: set[str]) -> tuple[str, str]:
    if len(tokens) == 1:
        (token,) = tokens
        return token, re.escape(token)
    kinds = (kind for kind in (_CLOCK, _NUMBER, r"[\w-]+") if all(re.fullmatch(kind, t) for t in tokens))
    # Atomic, so that a long line of gaps cannot make the match slow.
    return GAP, f"(?>{next(kinds, _TOKEN.pattern)})"
