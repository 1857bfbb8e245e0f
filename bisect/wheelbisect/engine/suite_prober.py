"""Running a test suite for a search: its time limit, and which of its tests are run."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wheelbisect.engine.prober import Point, Points, Prober, Sides
from wheelbisect.engine.suites import WHOLE, Faults, Suite, broken_tests, faults_of, is_whole, time_limit
from wheelbisect.engine.verdicts import PASS, Failure, Label
from wheelbisect.execution.trial import Trial
from wheelbisect.model.errors import UsageError
from wheelbisect.model.run import Outcome, Run, Tests
from wheelbisect.model.text import listed

_FAILING_RUNS = 3  # of an edge in `upgrade` and `bounds`
_SECOND_LOOK = 1000  # added to a run's number, so that its repeat is stored apart from the others


class SuiteProber(Prober):
    """Runs a command, limits its time, and keeps track of which of its tests count."""

    sets_limit = True  # unless the user gave one
    limit: float | None = None  # seconds for a run, once a good one has been timed
    # The rest serves a bisection, where the two ends decide which tests are run.
    _good: Run | None = None
    _has_met = False
    _only: tuple[str, ...] = ()
    _role = ""
    _misled = False  # the chosen tests passed where the whole command fails
    _ran_whole: frozenset[str] = frozenset()  # by the keys of their plans

    @property
    def runs_ahead(self) -> bool:
        """Whether a trial can start before it is asked for, which a limit or a choice of tests rules out."""
        return not (type(self.verdict) is Failure or self._good or (self.limit and self.sets_limit))

    @property
    def tests(self) -> Suite:
        """What is known of the tests so far: which are sought, set aside or flaky."""
        assert isinstance(self.verdict, Suite)
        return self.verdict

    def faults(self, point: Point[object]) -> Faults:
        """Collect the failures that count at a point."""
        return self.tests.faults(self.runs.get(point, ()))

    def passes(self, point: Point[object], role: str) -> bool:
        """Run a point, and tell whether it passes."""
        return self.trust(point, role) == PASS

    def insist(self, point: Point[object], role: str, label: Label, runs: int) -> None:
        """Run a point again for as long as it has a label, up to a number of runs in all."""
        self.follow(lambda: [point] * (self.label(point) == label and len(self.runs[point]) < runs), role)

    def take_time_of(self, point: Point[object]) -> None:
        """Set the time limit from a point, if it got through its tests so that its time is typical."""
        run = self.result(point)
        tests = run.tests or Tests()
        were_collected = is_whole(run) and all("::" in test for test in tests.failed)
        if run.outcome is Outcome.PASS or (were_collected and len(tests.failed) < len(tests.passed)):
            self.limit = time_limit(run)

    def set_baseline(self, good: Point[object]) -> None:
        """Take the time limit from a point that was run, and set aside the tests that fail there."""
        self._require_program(good)
        run = self.result(good)
        self.limit = time_limit(run)
        failed = run.tests.failed if run.tests and run.tests.passed else ()
        self.verdict = replace(self.tests, aside=frozenset(failed))

    @contextlib.contextmanager
    def seeking(self, sought: Faults, ignored: Faults) -> Iterator[None]:
        """In the block, only `sought` failures are the bug, and `ignored` ones count as passes."""
        self.verdict = replace(self.tests, sought=sought, others=ignored)
        try:
            yield
        finally:
            self.verdict = replace(self.tests, sought=frozenset(), others=frozenset())

    def start(self, old: Point[object], new: Point[object]) -> None:
        if type(plain := self.verdict) is Failure and not self._has_met:
            self._has_met = True
            self.runner.prepare([new.trial()])
            self.visit([old], "end")
            self.take_time_of(old)  # so that a hang at the new end is cut short
            self.visit([new], "end")
            self._require_program(old, new)
            self._focus(plain, old, new)
        super().start(old, new)

    def confirm(self, edges: Sequence[Sides], role: str = "confirm", is_answer: bool = False) -> bool:
        if isinstance(self.verdict, Suite) and self.verdict.of_project:
            failing = [side for edge in edges for side in edge if self.label(side) != PASS]
            self.follow(lambda: [side for side in failing if len(self.runs[side]) < _FAILING_RUNS], role)
        chosen = self._only
        return super().confirm(edges, role, is_answer) and self._only == chosen

    def sample(self, points: Points, role: str, times: int) -> None:
        self._role = role
        super().sample(points, role, times)
        if self._misled and self._only:
            self._only = ()
            passed = [p for p, runs in self.runs.items() if any(r.outcome is Outcome.PASS for r in runs)]
            self.runs |= {point: [] for point in passed}
            self.record = [sample for sample in self.record if sample.point not in passed]
            super().sample(passed, role, 1)

    def run_once(self, trial: Trial, number: int) -> Run:
        """Run only the chosen tests, but all of them for a hold, and once for each side of an answer."""
        is_first_check = self._role == "confirm" and trial.plan.key not in self._ran_whole
        if self._only and self._role != "hold" and not is_first_check:
            # A few tests may miss a threshold of coverage.
            return self.tests.view(self._run_tests(trial, number, self._only), ignores_status=True)
        self._ran_whole |= {trial.plan.key}
        run = self._run_tests(trial, number)
        if not self._good:
            return run
        failing = {fault.test for fault in self.tests.faults([run])} - {WHOLE}
        is_sought = any(fault.test in failing for fault in self.tests.sought)
        if failing and self.tests.sought and not is_sought:
            self._look_again(trial, number, failing)
        run = self._view(run)
        self._misled |= run.outcome.is_failure and not is_sought
        return run

    def _run_tests(self, trial: Trial, number: int, only: tuple[str, ...] = ()) -> Run:
        if self.limit and self.sets_limit:
            trial = replace(trial, limits=replace(trial.limits, timeout=self.limit))
        return super().run_once(replace(trial, only=only or trial.only), number)

    def _view(self, run: Run) -> Run:
        assert self._good
        return self.tests.view(run, ignores_status=self._good.outcome is not Outcome.PASS)

    def _require_program(self, *ends: Point[object]) -> None:
        if all(self.result(end).no_program for end in ends):
            raise UsageError(self.result(ends[-1]).message, "Add the package that provides it with --with.")

    def _focus(self, plain: Failure, old: Point[object], new: Point[object]) -> None:
        """Judge by the tests that broke between the ends, or else by those that were fixed."""
        for good, bad in ((old, new), (new, old)):
            if suite := Suite.between(plain, self.result(good), self.result(bad)):
                break
        else:
            self.take_time_of(old if self.result(old).outcome is Outcome.PASS else new)
            return
        self.limit = time_limit(baseline := self.result(good))
        if not (baseline.tests and (suite.aside or suite.sought)):
            return
        self.verdict, self._good, self.uncounted = suite, baseline, tuple(sorted(suite.aside))
        if always := list(baseline.tests.failed):
            self.events.note(said := f"Set aside, because they fail on {good.name}: {listed(always)}.")
            self.note(said)
        if unmatched := sorted(suite.aside.difference(always)):
            self.note(f"Set aside, because their errors do not match: {listed(unmatched)}.")
        sought = {fault.test for fault in suite.sought}
        if sought and not self.flaky and not sought.issuperset(baseline.tests.passed):
            self._choose(sought, good, bad)
        self.runs = {point: list(map(self._view, runs)) for point, runs in self.runs.items()}
        self.record = [replace(sample, run=self._view(sample.run)) for sample in self.record]

    def _choose(self, tests: set[str], good: Point[object], bad: Point[object]) -> None:
        """Run only these tests from now on, if they behave by themselves as they do in the suite."""
        only = tuple(sorted(tests))
        runs = self.runner.threads.map(lambda end: self._run_tests(end.trial(), 0, only), [good, bad])
        alone = set(broken_tests(*runs))
        if alone and alone < tests:
            self._look_again(bad.trial(), 0, tests - alone)
        if alone == tests - self.tests.flaky:
            self._only = tuple(sorted(alone))
        else:
            self.note("The failing tests behave otherwise by themselves, so the whole command ran each time.")

    def _look_again(self, trial: Trial, number: int, failing: set[str]) -> None:
        """Repeat a run, and set aside those of its failing tests that do not fail again."""
        again = self._run_tests(trial, number + _SECOND_LOOK)
        flaky = sorted(failing - {fault.test for fault in faults_of(again)})
        if flaky and is_whole(again):
            self.verdict = replace(self.tests, wavering=self.tests.wavering.union(flaky))
            self.note(f"Set aside, as they fail only sometimes: {listed(flaky)}.")
