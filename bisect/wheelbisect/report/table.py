"""The cells as CSV, one to a row."""

from __future__ import annotations

import re

import pandas as pd

from wheelbisect.report.layout import Layout
from wheelbisect.report.text import printable

COLUMNS = [
    *("repro", "package", "version", "python", "outcome", "message", "axes", "date", "signature"),
    *("expected", "reason", "duration", "device", "conflicts", "command"),
]

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\n]")


def render(layout: Layout) -> str:
    rows = [
        {
            **entry.cell,
            "axes": " ".join(map("=".join, entry.axes)),
            "date": layout.environments.get(entry.cell.get("environment") or "", {}).get("date"),
            "conflicts": " ".join(other["outcome"] for other in entry.cell.get("conflicts") or ()),
        }
        for entry in layout.entries
    ]
    frame = pd.DataFrame(rows, columns=COLUMNS, dtype=object)
    return frame.map(_inert).to_csv(index=False, lineterminator="\n")


def _inert(value: object) -> object:
    """A leading apostrophe makes a spreadsheet show a formula instead of running it."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _FORMULA.match(text) else text
