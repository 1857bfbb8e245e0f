"""The Python interface. Results are the same JSON-ready dictionaries that `--json` prints.

from wheelbisect.api import Options
from wheelbisect.api import bisect

result = bisect("simple_bind", "1.4.1", "1.5.0")
print(result["status"], result["after"])
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from wheelbisect.app import bisection
from wheelbisect.app import matrix as matrices
from wheelbisect.app.lab import Lab
from wheelbisect.config.options import Options
from wheelbisect.model.errors import BisectError, SourceError, UsageError
from wheelbisect.model.events import Events
from wheelbisect.model.untyped import Json
from wheelbisect.report import publish

__all__ = ["BisectError", "Events", "Options", "SourceError", "UsageError", "bisect", "matrix"]


def bisect(
    repro: str | os.PathLike[str],
    old: str | None = None,
    new: str | None = None,
    options: Options | None = None,
    events: Events | None = None,
) -> Json:
    """Where between `old` and `new` the outcome changes; without them, every change."""
    with Lab(options or Options(), events or Events()) as lab:
        return bisection.bisect(lab, os.fspath(repro), old, new)


def matrix(
    repros: Sequence[str | os.PathLike[str]] = (),
    options: Options | None = None,
    events: Events | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Json:
    """Every repro on every build. With `out`, the report is written to that folder."""
    with Lab(options or Options(), events or Events()) as lab:
        document = matrices.matrix(lab, [os.fspath(repro) for repro in repros])
    if out is not None and (note := publish.write(document, Path(out)).note):
        lab.events.note(note)
    return document
