"""The commands that write a report."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from pathlib import Path

from wheelbisect.cli import tables
from wheelbisect.cli.call import Call
from wheelbisect.cli.progress import plain
from wheelbisect.commands import matrix as matrices
from wheelbisect.commands import records
from wheelbisect.model.errors import UsageError
from wheelbisect.model.untyped import Json
from wheelbisect.report import document as documents
from wheelbisect.report import publish


def matrix(call: Call) -> int:
    baseline, out = _destination(call)
    with call.workspace() as space:
        document = matrices.matrix(space, call.arguments.repros)
    return _publish(call, document, baseline, out, lambda: f"\n{tables.matrix(document)}\n\n")


def report(call: Call) -> int:
    baseline, out = _destination(call)
    if call.arguments.files:
        document = documents.merge([documents.load(file) for file in call.arguments.files])
    else:
        with call.workspace() as space:
            document = records.stored(space)
        if not (document["cells"] or document["bisections"]):
            raise UsageError(
                "the cache holds no results", "Run `bisect matrix` first, or name a results.json."
            )
    return _publish(call, document, baseline, out, str)


def _destination(call: Call) -> tuple[Json | None, Path]:
    """Checked first, so that a mistake in either does not cost a run."""
    out = call.arguments.out or Path(call.project.get("out", "reports"))
    nearest = next(folder for folder in (out.absolute(), *out.absolute().parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise UsageError(f"cannot write the report to {out}", "Give --out a folder that you may write to.")
    return documents.load(call.arguments.baseline) if call.arguments.baseline else None, out


def _publish(call: Call, document: Json, baseline: Json | None, out: Path, table: Callable[[], str]) -> int:
    written = publish.write(document, out, replace=call.arguments.replace)
    if written.note:
        print(written.note, file=sys.stderr)
    changes = documents.compare(baseline, document) if baseline else []
    listed = [plain(change.text) for change in changes] or (
        ["Nothing changed since the baseline."] if baseline else []
    )
    extra = {"changes": [{"text": c.text, "new_failure": c.new_failure} for c in changes]} if baseline else {}
    call.show(document | extra, lambda: table() + "\n".join([*listed, f"Report: {written.index}"]))
    return int(any(change.new_failure for change in changes))
