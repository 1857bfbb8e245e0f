"""The matrix and the list of builds, as text."""

from __future__ import annotations

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence

from wheelbisect.cli.progress import paint, plain
from wheelbisect.model import story
from wheelbisect.model.run import Outcome
from wheelbisect.model.untyped import Json
from wheelbisect.report.cells import KINDS

SYMBOLS = {outcome.value: KINDS[outcome][0] for outcome in Outcome}
_REASONS = 10


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip() for row in rows
    ]


def matrix(document: Json) -> str:
    """A row for each build and a numbered column for each repro, then what each number stands for."""
    cells = document["cells"]
    repros = list(dict.fromkeys(cell["repro"] for cell in cells))
    rows: dict[tuple[str, str, str], dict[str, Json]] = defaultdict(dict)
    for cell in cells:
        rows[cell["package"], cell["version"], _axes(cell)][cell["repro"]] = cell
    labels = [(*key[:2], _python(row), re.sub(r"^python=\S+ ?", "", key[2])) for key, row in rows.items()]
    head, *names = columns([("", "", "Python", ""), *labels])
    width, step = max(map(len, (head, *names))), len(str(len(repros))) + 2
    lines = [head.ljust(width) + "".join(f"{number:>{step}}" for number in range(1, len(repros) + 1))]
    for name, row in zip(names, rows.values(), strict=True):
        outcomes = [row[repro]["outcome"] if repro in row else "" for repro in repros]
        lines.append(
            name.ljust(width)
            + "".join(paint(SYMBOLS.get(o, "").rjust(step), o, sys.stdout) for o in outcomes)
        )
    counts = Counter(cell["outcome"] for cell in cells)
    lines += [
        "",
        "  ".join(f"{symbol} {name} {counts[name]}" for name, symbol in SYMBOLS.items() if counts[name]),
        "",
    ]
    legend = [(f"{n:>{step - 2}}", plain(repro), _story(cells, repro)) for n, repro in enumerate(repros, 1)]
    lines += columns(legend)
    reasons = {
        f"{cell['package']} {cell['version']} {_axes(cell)}".strip(): cell["message"]
        for cell in cells
        if cell["outcome"] == "unavailable"
    }
    if reasons:
        lines += ["", *(f"? {build}: {plain(why, 200)}" for build, why in list(reasons.items())[:_REASONS])]
    if len(reasons) > _REASONS:
        lines.append(f"? and {len(reasons) - _REASONS} more, in the report")
    return "\n".join(lines)


def _axes(cell: Json) -> str:
    return " ".join(f"{name}={value}" for name, value in cell["axes"].items())


def _python(row: dict[str, Json]) -> str:
    return "/".join(sorted({cell["python"] for cell in row.values() if cell["python"]}))


def _story(cells: Sequence[Json], repro: str) -> str:
    """Of the first package that fails, named unless it is the first and the others add nothing."""
    points: dict[str, list[story.Point]] = defaultdict(list)
    for cell in cells:
        if cell["repro"] == repro:
            points[cell["package"]].append(
                story.Point(cell["version"], Outcome(cell["outcome"]), cell["signature"], cell["expected"])
            )
    if any(len({point.version for point in found}) < len(found) for found in points.values()):
        return ""  # several cells for one build are no history
    failing = [name for name, found in points.items() if any(point.outcome.is_failure for point in found)]
    package = next(iter(failing or points))
    passing = [name for name, found in points.items() if any(p.outcome is Outcome.PASS for p in found)]
    named = package != next(iter(points)) or (passing and package not in passing)
    return story.tell(points[package]).text + (f" ({package})" if named else "")
