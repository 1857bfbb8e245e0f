"""The terminal's rows for what a bug report said."""

from __future__ import annotations

from wheelbisect.model.reported import Reported


def rows(reported: Reported) -> list[tuple[str, str]]:
    """Pairs of a label and plain text."""
    if not reported.error:
        return []
    if reported.reproduced:
        return [("report", "its error was reproduced")]
    return [
        ("report", f"its error was not reproduced: {reported.difference}"),
        ("", f"it has {reported.error}"),
    ]
