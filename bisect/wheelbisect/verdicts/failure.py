"""From runs to the labels that the search compares."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.signature import same_failure

PASS = "pass"
BUG = "bug"


@dataclass(frozen=True)
class Judge:
    """Labels a run `pass`, with the failure that it shows, or None if it says nothing about the bug."""

    old: Run
    new: Run
    match: str | None = None
    any_failure: bool = False

    def label(self, run: Run) -> str | None:
        if run.outcome is Outcome.PASS:
            return PASS
        if not run.outcome.is_failure and not _lacks(run):
            return None
        if self.match and matches(self.match, run):
            return BUG
        if _lacks(run):
            return None if self.match else self._lacking(run)
        if self.any_failure and not self.match:
            return BUG
        like = (end.signature for end in (self.new, self.old) if same_failure(end.signature, run.signature))
        return next(like, run.signature)

    def _lacking(self, run: Run) -> str | None:
        """A missing API or a broken import counts only where that is how the failing end fails."""
        outcomes = {self.old.outcome, self.new.outcome}
        end = self.old if _lacks(self.old) else self.new
        if outcomes != {Outcome.PASS, run.outcome} or not _lacks(end):
            return None
        # Before an API arrived, builds lack it in more ways than one.
        arriving = run.outcome is Outcome.ABSENT and end is self.old
        if arriving or self.any_failure or same_failure(end.signature, run.signature):
            return BUG if self.any_failure else end.signature
        return run.signature if run.outcome is Outcome.ABSENT else None


def matches(pattern: str, run: Run) -> bool:
    return any(re.search(pattern, text) for text in (run.message, run.detail, run.output))


def combine(runs: Sequence[Run]) -> Run:
    """One result for the repeats of a cell: `flaky` where they disagree."""
    if len(runs) == 1:
        return runs[0]
    failures = [run for run in runs if run.outcome.is_failure]
    passes = [run for run in runs if run.outcome is Outcome.PASS]
    counts = Counter(run.outcome.value for run in runs)
    shown = replace((failures or passes or runs)[0], counts=dict(counts), cached=all(r.cached for r in runs))
    return replace(shown, outcome=Outcome.FLAKY) if failures and passes else shown


def _lacks(run: Run) -> bool:
    return run.outcome is Outcome.ABSENT or run.reason == "import"
