"""The verdict for a project's command: which of its tests fail, beyond those that say nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from wheelbisect.model.run import Outcome, Run
from wheelbisect.verdicts.failure import BUG, Failure
from wheelbisect.verdicts.verdict import PASS, Label, Runs

# Stands as the test where none can be named: the command is no suite, or it crashed.
WHOLE = ""


class Fault(NamedTuple):
    test: str
    root: str  # the error's type


@dataclass(frozen=True)
class Faults(Failure):
    """A test that both passes and fails in one environment is set aside as soon as that is seen."""

    aside: frozenset[str] = frozenset()  # tests that fail on the good side too
    wavering: frozenset[str] = frozenset()
    at_stake: frozenset[str] = frozenset()  # if all of these waver, that is the bug, and they count
    sought: frozenset[Fault] = frozenset()  # empty: any
    others: frozenset[Fault] = frozenset()  # known to have another cause
    most_confirmations: int | None = None

    def calibrated(self, old: Runs, new: Runs, everything: Collection[Runs]) -> Faults:
        return replace(self, wavering=self.wavering.union(*map(wavering, everything)))

    @property
    def objection(self) -> None:
        return None

    @property
    def flaky(self) -> frozenset[str]:
        """The tests that are set aside because they waver."""
        is_the_bug = self.at_stake and self.at_stake - self.aside <= self.wavering
        return self.wavering - self.aside - {WHOLE} - (self.at_stake if is_the_bug else frozenset())

    def faults(self, runs: Runs) -> frozenset[Fault] | None:
        """Of any of the runs. None if none of them ran the command."""
        ran = [found for run in runs if (found := _faults(run)) is not None]
        ignored = self.aside | self.flaky
        counted = (fault for found in ran for fault in found if not _is_among(fault.test, ignored))
        return frozenset(counted) if ran else None

    def details(self, runs: Runs) -> tuple[Hashable, ...]:
        return ()

    def differ(self, before: Runs, after: Runs) -> bool | None:
        if self.most_confirmations and min(len(before), len(after)) >= self.most_confirmations:
            return self.label(before) != self.label(after)
        return super().differ(before, after)

    def _label(self, run: Run) -> Label | None:
        if (faults := self.faults([run])) is None:
            return None
        if not (faults := faults - self.others):
            return None if skips(run, self.sought) else PASS
        return BUG if faults & self.sought or not self.sought else "another failure"


def wavering(runs: Runs) -> frozenset[str]:
    """The tests that fail in some of these runs of one trial, and not in all."""
    failing = [
        frozenset(fault.test for fault in found) for run in runs if (found := _faults(run)) is not None
    ]
    return frozenset.union(*failing) - frozenset.intersection(*failing) if failing else frozenset()


def repeated(runs: Runs) -> frozenset[str]:
    """The tests that fail in two of the runs or more."""
    counts = Counter(test for run in runs for test in {fault.test for fault in _faults(run) or ()})
    return frozenset(test for test, count in counts.items() if count > 1)


def skips(run: Run, faults: Collection[Fault]) -> bool:
    """Whether it skipped all of those tests, so that its pass says nothing about them."""
    tests = run.tests
    return bool(tests and faults and all(_is_among(fault.test, tests.skipped) for fault in faults))


def message(runs: Runs, fault: Fault) -> str:
    run = next(run for run in runs if fault in (_faults(run) or ()))
    text = run.tests.failed[fault.test].message if run.tests and fault.test else run.message
    return text.partition(" +  where ")[0]  # pytest's account of each value in an assertion


def signatures(runs: Runs) -> set[tuple[str, str]]:
    """Each failure with its wording, which is finer than a fault."""
    return {
        (fault.test, run.tests.failed[fault.test].signature if run.tests and fault.test else run.signature)
        for run in runs
        for fault in _faults(run) or ()
    }


def _faults(run: Run) -> frozenset[Fault] | None:
    if run.outcome is Outcome.PASS:
        return frozenset()
    if not (run.outcome.is_failure or run.outcome is Outcome.ABSENT or run.reason == "import"):
        return None
    failed = run.tests.failed if run.tests else {}
    faults = frozenset(Fault(test, failure.root) for test, failure in failed.items())
    stopped = run.outcome in (Outcome.CRASH, Outcome.TIMEOUT)
    return faults | {Fault(WHOLE, run.root)} if stopped or not faults else faults


def _is_among(test: str, groups: Iterable[str]) -> bool:
    """A file that could not be collected stands for all of its tests."""
    return any(test == group or test.startswith((f"{group}::", f"{group}/")) for group in groups if group)
