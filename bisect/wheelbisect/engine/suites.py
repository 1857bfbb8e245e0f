"""Judging a test suite test by test, for `bisect`, `upgrade` and `bounds`."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from wheelbisect.engine.verdicts import BUG, PASS, Failure, Label, Runs
from wheelbisect.model.run import UNEXPECTED_PASS, Outcome, Reason, Run, Tests
from wheelbisect.model.text import listed

# `upgrade` and `bounds` also run their whole answer, so an edge needs fewer runs than in a bisection.
_PASSING_RUNS = 2
_SLOWER = 5  # times the good side's own time, beyond which a run counts as hung
_EXPLANATION = re.compile(r" \+ +(?:where|and) ")  # what pytest adds to a failed assertion
WHOLE = ""  # stands as the test where none can be named: the command is no suite, or it crashed
NOT_RUN = "not run"  # stands as the error of a test that was expected to run, and did not


class Fault(NamedTuple):
    """One failure: a test, and the type of its error."""

    test: str
    root: str


Faults = frozenset[Fault]


@dataclass(frozen=True)
class Suite(Failure):
    """Labels a point by its failing tests, without those that are set aside or flaky."""

    aside: frozenset[str] = frozenset()  # tests that fail on the good side too
    wavering: frozenset[str] = frozenset()  # tests that fail in some runs of one point, and not in all
    at_stake: frozenset[str] = frozenset()  # if all of these waver, that is the bug, and they count
    expected: frozenset[str] = frozenset()  # tests that count as failing unless they run
    sought: Faults = frozenset()  # empty: any
    others: Faults = frozenset()  # known to have another cause
    of_project: bool = False  # `upgrade` or `bounds` asks, and names the tests to run by itself

    @classmethod
    def between(cls, plain: Failure, good: Run, bad: Run) -> Suite | None:
        """Seek the tests that broke from one run to the other. Return None if the first is not the better."""
        failed = bad.tests.failed if bad.tests else {}
        broke = broken_tests(good, bad)
        matching = [test for test in broke if re.search(plain.asked or "", f"{test} {failed[test].message}")]
        if not (good.tests and (matching or (is_whole(good) and not is_whole(bad)))):
            return None
        return cls(
            **{field.name: getattr(plain, field.name) for field in fields(plain)},
            aside=frozenset([*good.tests.failed, *broke]).difference(matching),
            sought=frozenset(Fault(test, failed[test].root) for test in matching),
        )

    @property
    def flaky(self) -> frozenset[str]:
        """The tests that are set aside because they waver."""
        flaky = self.wavering - self.aside - {WHOLE}
        return flaky - self.at_stake if self.at_stake - self.aside <= self.wavering else flaky

    @property
    def objection(self) -> str | None:
        return super().objection if self.asked else None

    def calibrated(self, old: Runs, new: Runs, everything: Collection[Runs]) -> Failure:
        if self.of_project:
            return replace(self, wavering=self.wavering.union(*map(wavering, everything)))
        return super().calibrated(old, new, everything)

    def faults(self, runs: Runs) -> Faults:
        """Collect the failures that count in any of the runs."""
        ignored, found = self.aside | self.flaky, set[Fault]()
        for run in filter(_has_run, runs):
            counted = {fault for fault in faults_of(run) if not _is_among(fault.test, ignored)}
            found |= counted or self._unrun(run)
        return frozenset(found)

    def details(self, runs: Runs) -> tuple[Hashable, ...]:
        """Tell points apart by their failing tests, so that each is traced to its own release."""
        tests = frozenset(fault.test for fault in self.faults(runs) - self.others)
        return (tests,) if self.of_project or any(tests) else super().details(runs)

    def confirmations(self, before: Runs, after: Runs) -> int:
        return _PASSING_RUNS if self.of_project else super().confirmations(before, after)

    def main_edge(self, seen: Mapping[int, Runs]) -> tuple[int, int] | None:
        """Pick the edge of the test that broke first, or was fixed last."""
        labels = self.judged(seen)
        order = list(labels)
        if order and labels[order[-1]] == PASS:
            order.reverse()
        passes = [step for step, at in enumerate(order) if labels[at] == PASS]
        if not passes or passes[-1] == len(order) - 1:
            return super().main_edge(seen)
        good, *failing = order[passes[-1] :]
        final = labels[order[-1]]
        bad = next(at for at in failing if self.any_failure or _overlap(labels[at], final))
        return min(good, bad), max(good, bad)

    def view(self, run: Run, ignores_status: bool = False) -> Run:
        """Return a run as if it had only the tests that count. Those that are sought hide all others."""
        if not (tests := run.tests):
            return run
        counted = {fault.test for fault in self.faults([run])} - {WHOLE}
        sought = counted & {fault.test for fault in self.sought}
        kept = replace(tests, failed={k: v for k, v in tests.failed.items() if k in (sought or counted)})
        if sought or (counted and tests.finished):
            return _failing(run, kept)
        if not tests.finished:
            return replace(run, tests=kept)
        if self.sought and not any(_has_passed(tests, *fault) for fault in self.sought):
            unrun = sorted(fault.test for fault in self.sought)
            return replace(_blank(run, Outcome.SKIP, kept), message=f"not run here: {listed(unrun)}")
        return _blank(run, Outcome.PASS, kept) if tests.failed or ignores_status else run

    def _label(self, run: Run) -> Label | None:
        if not _has_run(run):
            return None
        if not (faults := self.faults([run]) - self.others):
            return None if skips(run, self.sought) else PASS
        if not (self.held or any(fault.test for fault in faults)):
            return super()._label(run)  # a crash or a missing API is judged as in a script
        shown = faults & (self.sought or faults)
        if shown and (self.any_failure or (self.match and run.says(self.match))):
            return BUG
        return shown or faults

    def _unrun(self, run: Run) -> set[Fault]:
        """Find the expected tests that were skipped or are gone. Parameters may be renamed, though."""
        tests = run.tests or Tests()
        missing = self.expected.difference(tests.passed, tests.failed, self.flaky)
        functions = {test.partition("[")[0] for test in (*tests.passed, *tests.failed) if missing}
        gone = (test for test in missing if test in tests.skipped or test.partition("[")[0] not in functions)
        return {Fault(test, NOT_RUN) for test in gone}


# The verdict of `upgrade` and `bounds`.
EVERY_TEST = Suite(any_failure=True, held=True, of_project=True)


def wavering(runs: Runs) -> frozenset[str]:
    """Find the tests that fail in some runs of one trial and not in all."""
    counts = _failure_counts(runs)
    return frozenset(test for test, count in counts.items() if count < sum(map(_has_run, runs)))


def repeated(runs: Runs) -> frozenset[str]:
    """Find the tests that fail in two of the runs or more."""
    return frozenset(test for test, count in _failure_counts(runs).items() if count > 1)


def skips(run: Run, faults: Collection[Fault]) -> bool:
    """Tell whether a run skipped all of these tests, so that its pass says nothing about them."""
    tests = run.tests
    return bool(tests and faults and all(tests.skips(*fault) for fault in faults))


def fault_message(runs: Runs, fault: Fault) -> str:
    """Return the error of one failure."""
    if fault.root == NOT_RUN:
        return f"{fault.test} does not run"
    run = next(run for run in runs if fault in faults_of(run))
    text = run.tests.failed[fault.test].message if run.tests and fault.test else run.message
    return _EXPLANATION.split(text)[0]


def signatures(runs: Runs) -> set[tuple[str, str]]:
    """Collect each failing test with the wording of its error."""
    return {
        (fault.test, run.tests.failed[fault.test].signature if run.tests and fault.test else run.signature)
        for run in runs
        for fault in faults_of(run)
    }


def time_limit(good: Run) -> float:
    """Derive a timeout from a good run, in whole minutes so that stored results are still found."""
    return 60 * max(math.ceil(_SLOWER * (good.duration + good.startup) / 60), 1)


def _has_run(run: Run) -> bool:
    return run.outcome not in (Outcome.SKIP, Outcome.UNAVAILABLE) or run.reason == Reason.IMPORT


def faults_of(run: Run) -> set[Fault]:
    """Collect all failures of one run, whether they count or not."""
    if run.outcome is Outcome.PASS or not _has_run(run):
        return set()
    faults = {Fault(test, failure.root) for test, failure in (run.tests or Tests()).failed.items()}
    if run.outcome in (Outcome.CRASH, Outcome.TIMEOUT) or not faults:
        faults.add(Fault(WHOLE, run.root))
    return faults


def _failure_counts(runs: Runs) -> Counter[str]:
    return Counter(fault.test for run in runs for fault in faults_of(run))


def _overlap(label: Label, other: Label) -> bool:
    if isinstance(label, frozenset) and isinstance(other, frozenset):
        return bool(label & other)
    return label == other


def is_whole(run: Run) -> bool:
    """Tell whether a suite ran to its end, and some test passed."""
    return bool(run.tests and run.tests.finished and run.tests.passed)


def _is_among(test: str, groups: Iterable[str]) -> bool:
    """Tell whether a test is one of these, or lies in a file or folder among them."""
    return any(test == group or test.startswith((f"{group}::", f"{group}/")) for group in groups if group)


def _has_passed(tests: Tests, test: str, root: str) -> bool:
    """Tell whether a test, or any test of a file, did what it should, given how it fails elsewhere."""
    if root == UNEXPECTED_PASS:
        return test in tests.xfailed
    if test in tests.failed:
        return False
    return test in tests.passed or any(_is_among(one, [test]) for one in tests.passed)


def broken_tests(good: Run, bad: Run) -> list[str]:
    """List the tests that fail in one run and passed in the other."""
    if not (good.tests and bad.tests and bad.outcome.is_failure):
        return []
    return [test for test, failure in bad.tests.failed.items() if _has_passed(good.tests, test, failure.root)]


def _blank(run: Run, outcome: Outcome, tests: Tests) -> Run:
    blank = Run(outcome, output=run.output, duration=run.duration, startup=run.startup, tests=tests)
    return replace(blank, setup=run.setup, cached=run.cached)


def _failing(run: Run, tests: Tests) -> Run:
    (test, first), *others = tests.failed.items()
    more = f" (and {len(others)} more {'test' if len(others) == 1 else 'tests'})" if others else ""
    return replace(
        _blank(run, Outcome.FAIL, tests),
        message=f"{test}: {_EXPLANATION.split(first.message)[0]}{more}",
        signature=first.signature,
        detail="\n".join(f"{name}: {failure.message}" for name, failure in tests.failed.items()),
        # The run's traceback is that of its first failure, which may be one that is set aside.
        frames=run.frames if run.tests and next(iter(run.tests.failed)) == test else (),
        site=test,
        root=first.root,
    )
