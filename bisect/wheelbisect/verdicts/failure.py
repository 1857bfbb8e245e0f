"""The default verdict: the change is a failure that comes or goes."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wheelbisect.model.run import Outcome, Run, combine
from wheelbisect.model.signature import same_failure
from wheelbisect.verdicts.verdict import PASS, Label

BUG = "bug"


@dataclass(frozen=True)
class Failure:
    """Labels a point `pass`, with the failure that it shows, or None if it says nothing about the bug."""

    asked: str | None = None  # --match
    any_failure: bool = False
    expect: str | None = None  # from the repro's header
    old: Run = field(default=Run(Outcome.PASS))
    new: Run = field(default=Run(Outcome.PASS))

    def calibrated(self, old: Sequence[Run], new: Sequence[Run]) -> Failure:
        return replace(self, old=combine(old), new=combine(new))

    @property
    def objection(self) -> str | None:
        labels = self._label(self.old), self._label(self.new)
        unmatched = self.asked and BUG not in labels and None not in labels
        return "Neither end's failure matches --match." if unmatched else None

    @property
    def remarks(self) -> Sequence[str]:
        if self.expect and self._failing and not self._is_expected and not self.asked:
            return [f"This is not the failure that the repro's header expects ({self.expect})."]
        return []

    def label(self, runs: Sequence[Run]) -> Label | None:
        """One failure outweighs any number of passes."""
        labels = [label for run in runs if (label := self._label(run))]
        return next((label for label in labels if label != PASS), PASS if labels else None)

    def wavers(self, runs: Sequence[Run]) -> bool:
        labels = set(map(self._label, runs)) - {None}
        return PASS in labels and len(labels) > 1

    @functools.cached_property
    def match(self) -> str | None:
        """The header's pattern acts as --match if an end fails that way."""
        return self.asked or (self.expect if self._is_expected and not self.any_failure else None)

    @property
    def _failing(self) -> list[Run]:
        return [run for run in (self.old, self.new) if run.outcome.is_failure]

    @property
    def _is_expected(self) -> bool:
        return any(self.expect and matches(self.expect, run) for run in self._failing)

    def _label(self, run: Run) -> str | None:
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


def _lacks(run: Run) -> bool:
    return run.outcome is Outcome.ABSENT or run.reason == "import"
