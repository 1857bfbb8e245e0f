"""From runs to the labels that the search compares."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wheelbisect.core.model import Outcome, Run
from wheelbisect.core.signature import same_failure

PASS = "pass"
BUG = "bug"


@dataclass(frozen=True)
class Judge:
    """Labels a run `pass`, `bug`, with another failure's signature, or None if it says nothing."""

    ends: tuple[Run, ...] = ()  # the failures at the ends, which define what is being looked for
    match: str | None = None
    any_failure: bool = False

    @classmethod
    def from_ends(cls, old: Run, new: Run, match: str | None, any_failure: bool) -> Judge:
        """A missing API or a broken import is the bug only where no end shows an ordinary failure.

        A newer end that cannot import, after an older one that fails, is not a fix and not the bug.
        """
        failing = [run for run in (old, new) if run.outcome.is_failure]
        lacking = [run for run in (old, new) if _lacks(run)]
        if len(lacking) == 2 and not match:
            lacking = []  # with no healthy end, nothing says that this is a change in the package
        return cls(tuple(failing or lacking), match, any_failure)

    def label(self, run: Run) -> str | None:
        if run.outcome is Outcome.PASS:
            return PASS
        if not run.outcome.is_failure and not _lacks(run):
            return None
        if self.match and matches(self.match, run):
            return BUG
        like = [end for end in self.ends if same_failure(end.signature, run.signature)]
        if _lacks(run) and not self.match and self.any_failure:
            return BUG if any(end.outcome is run.outcome for end in self.ends) else None
        if _lacks(run) and (self.match or not like):
            return None
        if self.any_failure and not self.match:
            return BUG
        return like[0].signature if like else run.signature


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
