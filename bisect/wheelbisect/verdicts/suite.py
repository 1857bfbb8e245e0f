"""A suite of tests, in which each failing test is a failure of its own."""

from __future__ import annotations

import math
import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.suite import FailedTest, Tests
from wheelbisect.verdicts.failure import Failure
from wheelbisect.verdicts.verdict import PASS, Label, Runs

_LEAST_SECONDS = 60
_SLOWER = 5  # times the good side's own time, beyond which a run counts as hung
_NAMED = 5
_EXPLANATION = re.compile(r" \+ +(?:where|and) ")  # what pytest adds to a failed assertion


def set_aside(good: Run) -> tuple[str, ...]:
    """The tests that fail on the good side too."""
    return tuple(good.tests.failed) if good.tests else ()


def broken(good: Run, run: Run) -> tuple[str, ...]:
    """The tests that fail in a run, and passed on the good side."""
    if not (good.tests and run.tests):
        return ()
    passed = set(good.tests.passed)
    return tuple(test for test in run.tests.failed if test in passed or _has_passed(good.tests, test))


def time_limit(good: Run) -> float:
    """In whole minutes, so that a slightly different time still finds the stored results."""
    seconds = _SLOWER * (good.duration + good.startup)
    return _LEAST_SECONDS * max(math.ceil(seconds / _LEAST_SECONDS), 1)


def ran_through(run: Run) -> bool:
    """Whether it took as long as the command does where it works."""
    if not (run.tests and _is_whole(run)):
        return run.outcome is Outcome.PASS
    were_collected = all("::" in test for test in run.tests.failed)
    return were_collected and len(run.tests.failed) < len(run.tests.passed)


def listed(tests: Sequence[str]) -> str:
    """
    >>> listed(["a", "b"]), listed("abcdefg")
    ('a, b', 'a, b, c, d, e and 2 more')
    """
    return ", ".join(tests[:_NAMED]) + (f" and {len(tests) - _NAMED} more" if len(tests) > _NAMED else "")


@dataclass(frozen=True)
class Focus:
    """Which of a suite's tests tell the two ends apart."""

    aside: tuple[str, ...] = ()
    matter: tuple[str, ...] = ()  # empty where no test can be named, as when pytest crashes
    good: Run | None = None

    @classmethod
    def of(cls, old: Run, new: Run, pattern: str | None = None) -> Focus:
        """What broke comes before what was fixed. With a pattern, only the tests that fail that way."""
        for good, bad in ((old, new), (new, old)):
            failed = bad.tests.failed if bad.tests and bad.outcome.is_failure else {}
            matter = [test for test in broken(good, bad) if test in failed]
            matter = [test for test in matter if re.search(pattern or "", f"{test} {failed[test].message}")]
            if matter or (_is_whole(good) and not _is_whole(bad)):
                return cls(set_aside(good), tuple(matter), good)
        return cls(good=next((run for run in (old, new) if run.outcome is Outcome.PASS), None))

    def view(self, run: Run) -> Run:
        """The run as if the suite held only the tests that matter."""
        tests = run.tests
        if not tests or not (self.aside or self.matter):
            return run
        if self.matter:
            failed = {test: found for test in self.matter if (found := _failure(tests, test))}
        else:
            failed = {test: failure for test, failure in tests.failed.items() if test not in self.aside}
        if failed and (tests.finished or self.matter):
            return _failing(run, replace(tests, failed=failed))
        if all(_has_passed(tests, test) for test in self.matter) and (self.matter or tests.finished):
            by_tests = self.matter or tests.failed
            return _blank(run, Outcome.PASS, replace(tests, failed={})) if by_tests else run
        if not tests.finished:
            return run
        unrun = [test for test in self.matter if not _has_passed(tests, test)]
        return replace(_blank(run, Outcome.SKIP, tests), message=f"not run here: {listed(unrun)}")


@dataclass(frozen=True)
class Suite(Failure):
    """For runs that a `Focus` has viewed. The label of a failing one is its tests, each with its error."""

    def label(self, runs: Runs) -> Label | None:
        failed = {(test, one.root) for run in runs if run.tests for test, one in run.tests.failed.items()}
        label = super().label(runs)
        if label in (PASS, None) or not failed or self.match or self.any_failure:
            return label
        return frozenset(failed)

    def details(self, runs: Runs) -> tuple[Hashable, ...]:
        return () if isinstance(self.label(runs), frozenset) else super().details(runs)

    def main_edge(self, seen: Mapping[int, Runs]) -> tuple[int, int] | None:
        """Of several tests, the one that broke first, or was fixed last."""
        labels = self.judged(seen)
        order = list(labels) if labels and labels[min(labels)] == PASS else list(labels)[::-1]
        final = labels[order[-1]] if order else None
        if not isinstance(final, frozenset) or labels[order[0]] != PASS:
            return super().main_edge(seen)

        def shows_it(at: int) -> bool:
            label = labels[at]
            return isinstance(label, frozenset) and bool(label & final)

        last_pass = max(step for step, at in enumerate(order) if labels[at] == PASS)
        first_bad = next(at for at in order[last_pass:] if shows_it(at))
        return min(order[last_pass], first_bad), max(order[last_pass], first_bad)


def _is_whole(run: Run) -> bool:
    return bool(run.tests and run.tests.finished and run.tests.passed)


def _within(test: str, group: str) -> bool:
    return test == group or test.startswith((f"{group}::", f"{group}/"))


def _has_passed(tests: Tests, test: str) -> bool:
    """For a file that could not be collected elsewhere: whether any of its tests has."""
    return test not in tests.failed and any(_within(one, test) for one in tests.passed)


def _failure(tests: Tests, test: str) -> FailedTest | None:
    """Its own, or that of the file that holds it."""
    groups = (failure for name, failure in tests.failed.items() if _within(test, name))
    return tests.failed.get(test) or next(groups, None)


def _blank(run: Run, outcome: Outcome, tests: Tests) -> Run:
    blank = Run(outcome, output=run.output, duration=run.duration, startup=run.startup, tests=tests)
    return replace(blank, setup=run.setup, cached=run.cached)


def _failing(run: Run, tests: Tests) -> Run:
    (test, first), *others = tests.failed.items()
    more = f" (and {len(others)} more {'test' if len(others) == 1 else 'tests'})" if others else ""
    said = _EXPLANATION.split(first.message)[0]
    # The run's traceback is that of its first failure, which may be one that is set aside.
    frames = run.frames if run.tests and next(iter(run.tests.failed)) == test else ()
    return replace(
        _blank(run, Outcome.FAIL, tests),
        message=f"{test}: {said}{more}",
        signature=first.signature,
        detail="\n".join(f"{name}: {failure.message}" for name, failure in tests.failed.items()),
        frames=frames,
        site=test,
        root=first.root,
    )
