"""What changed since an earlier report."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from wheelbisect.model.results import Cell, Results
from wheelbisect.model.run import Outcome
from wheelbisect.report.cells import agree, build_name
from wheelbisect.report.merge import distinct
from wheelbisect.report.text import count, one_line


@dataclass(frozen=True)
class Change:
    text: str
    new_failure: bool = False


def compare(baseline: Results, current: Results) -> list[Change]:
    """What differs from the baseline, new failures first."""
    return sorted(_changes(baseline, current), key=lambda change: not change.new_failure)


def _changes(baseline: Results, current: Results) -> Iterator[Change]:
    unmatched = {cell.identity: cell for cell in distinct(baseline.cells)}
    for cell in distinct(current.cells):
        old = unmatched.pop(cell.identity, None)
        if not (old and agree(old, cell)):
            yield _change(old.outcome if old else None, cell)
    if unmatched:
        yield Change(f"Not run this time: {count(len(unmatched), 'cell')} of the baseline")


def _change(was: Outcome | None, cell: Cell) -> Change:
    now = f"a different {was}" if was is cell.outcome else cell.outcome
    text = f"{cell.repro} on {build_name(cell)}: {was or 'not in the baseline'} -> {now}"
    if cell.message and cell.outcome is not Outcome.PASS:
        text += f": {one_line(cell.message, 160)}"
    stopped_importing = (
        was is Outcome.PASS and cell.outcome is Outcome.UNAVAILABLE and cell.reason == "import"
    )
    started_failing = cell.outcome.is_failure and not (was and was.is_failure)
    return Change(one_line(text, 1000), stopped_importing or started_failing)
