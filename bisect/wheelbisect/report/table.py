"""The cells as CSV, one to a row."""

from __future__ import annotations

import re

import pandas as pd

from wheelbisect.model.results import SAVED_BY, in_order
from wheelbisect.report.layout import Layout
from wheelbisect.report.text import printable
from wheelbisect.report.tracks import Entry

COLUMNS = [
    *("repro", "package", "version", "python", "outcome", "message", "axes", "date", "signature"),
    *("expected", "reason", "duration", "device", "conflicts", "command"),
    *("metric", "unit", "value", "low", "high", "group", "fails_alone"),
]

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\n]")


def render(layout: Layout) -> str:
    frame = pd.DataFrame([_row(entry) for entry in layout.entries], columns=COLUMNS, dtype=object)
    return frame.map(_inert).to_csv(index=False, lineterminator="\n")


def _row(entry: Entry) -> dict[str, object]:
    cell = entry.cell
    return {
        **vars(cell),
        **(vars(cell.measure) if cell.measure else {}),
        "axes": " ".join(map("=".join, in_order(cell.axes.items()))),
        "date": entry.point.day,
        "conflicts": " ".join(other.outcome for other in cell.conflicts or ()),
        "fails_alone": entry.kind == "own" if SAVED_BY in cell.axes else None,
    }


def _inert(value: object) -> object:
    """A leading apostrophe makes a spreadsheet show a formula instead of running it."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _FORMULA.match(text) else text
