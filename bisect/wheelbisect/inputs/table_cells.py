"""A Markdown table's cells, each with the headings of its column and its row."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass

_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_MAX_COLUMNS = 20


@dataclass(frozen=True)
class Cell:
    text: str
    heading: str
    row: tuple[str, ...]


def take(text: str) -> tuple[list[Cell], str]:
    r"""The cells of every table, and the text around the tables.

    >>> take("So:\n| a | b |\n|---|---|\n| 1 | 2 |")[0][1]
    Cell(text='2', heading='b', row=('1', '2'))
    """
    cells: list[Cell] = []
    rest: list[str] = []
    for has_bars, group in itertools.groupby(text.splitlines(), lambda line: "|" in line):
        lines = list(group)
        if not (has_bars and len(lines) > 2 and _RULE.fullmatch(lines[1])):
            rest += lines
            continue
        headings = _row(lines[0])
        for row in map(_row, lines[2:]):
            cells += [Cell(cell, heading, row) for cell, heading in zip(row, headings, strict=False)]
    return cells, "\n".join(rest)


def _row(line: str) -> tuple[str, ...]:
    cells = line.strip().removeprefix("|").removesuffix("|").split("|")[:_MAX_COLUMNS]
    return tuple(cell.strip(" *`")[:200] for cell in cells)
