"""Compare lines of code by what they say, not by how they are laid out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

# The contents of a string, or else a comment or spacing.
_STRING_OR_LAYOUT = re.compile(r"""(?:\b[uU])?(?:"([^"\n]*)"|'([^'\n]*)')|(?<!\S)(?:#(?![a-z])|// ).*|\s+""")
_TRAILING_COMMA = re.compile(r",(?=[)\]}]|$)")
_TOKEN = re.compile(r"\w+|[^\w\s\"'(),]")
MAX_WRAPPED = 12  # lines of one statement
ALIKE = 0.6


def essence(code: str) -> str:
    """What is left of some code without its spacing, quoting, line breaks and comments.

    >>> essence("fail( u'no # way', x)  # why"), essence('fail(\\n  "no # way",\\n  x,\\n)')
    ("fail('no # way',x)", "fail('no # way',x)")
    """
    return _TRAILING_COMMA.sub("", _STRING_OR_LAYOUT.sub(_without_layout, code))


def _without_layout(match: re.Match[str]) -> str:
    return f"'{match[match.lastindex]}'" if match.lastindex else ""


def statements(lines: Sequence[str]) -> Iterator[tuple[range, str]]:
    """The indexes and essence of each line, and of each run of lines that open brackets hold together."""
    depths = [sum(map(line.count, "([{")) - sum(map(line.count, ")]}")) for line in lines]
    for start, line in enumerate(lines):
        yield range(start, start + 1), essence(line)
        if depths[start] <= 0 or line.rstrip().endswith(") {"):
            continue
        still_open = accumulate(depths[start : start + MAX_WRAPPED])
        if length := next((n for n, depth in enumerate(still_open, 1) if depth <= 0), 0):
            wrapped = list(lines[start : start + length])
            if line.endswith(" (") and wrapped[-1].lstrip().startswith(")"):
                # These brackets are only there to allow the line breaks.
                wrapped[0], wrapped[-1] = line[:-1], wrapped[-1].lstrip()[1:]
            yield range(start, start + length), essence("\n".join(wrapped))


def forms(lines: Sequence[str], index: int) -> frozenset[str]:
    """The essence of one line, and of the wrapped statements that it is part of."""
    low = max(0, index - MAX_WRAPPED)
    near = statements(lines[low : index + MAX_WRAPPED])
    return frozenset(text for where, text in near if index - low in where and text)


def net(added: str, removed: str) -> Counter[str]:
    """How many more times each statement stands in the added lines than in the removed ones."""
    counts = Counter(text for _, text in statements(added.split("\n")))
    counts.subtract(text for _, text in statements(removed.split("\n")))
    return counts


def is_restyled(added: str, removed: str) -> bool:
    """Whether lines were only reformatted. One that moved, or was only indented, may well act otherwise.

    >>> is_restyled('f("a")  # why', "f('a')"), is_restyled("    f('a')", "f('a')")
    (True, False)
    """
    new, old = ({line.strip() for line in text.split("\n")} - {""} for text in (added, removed))
    return bool(new or old) and new.isdisjoint(old) and essence(added) == essence(removed)


def likeness(one: str, other: str) -> float:
    """
    >>> likeness("if size > limit:", "if size >= limit:") > ALIKE > likeness("if size > limit:", "size = 0")
    True
    """
    return SequenceMatcher(None, _TOKEN.findall(one), _TOKEN.findall(other), autojunk=False).ratio()
