"""The terminal's rows for what a bug report said."""

from __future__ import annotations

from wheelbisect.model.reported import Reported


def rows(reported: Reported) -> list[tuple[str, str]]:
    """Pairs of a label and plain text."""
    if not reported.error:
        return []
    said = "the run gave this error" if reported.reproduced else reported.difference or "no run gave it"
    return [("reported", f"{reported.error}\n{said}")]
