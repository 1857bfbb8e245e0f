"""The only thing that runs trials for a search. It keeps the samples, their labels, and the record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wheelbisect.model.errors import UnavailableError
from wheelbisect.model.events import Events
from wheelbisect.model.run import Outcome, Run, combine
from wheelbisect.runner.runner import Runner
from wheelbisect.search import noisy
from wheelbisect.search.axis import Point
from wheelbisect.verdicts.verdict import PASS, Label, Verdict

Points = Sequence[Point[object]]
# The reason of a run that never was, because its point could not be made into a trial.
UNMADE = "build"


@dataclass(frozen=True)
class Sample:
    point: Point[object]
    run: Run
    role: str


class Prober:
    def __init__(
        self, runner: Runner, verdict: Verdict, events: Events, repeat: int = 1, flaky: bool = False
    ) -> None:
        self.runner = runner
        self.verdict = verdict
        self.events = events
        self.repeat = repeat
        self.flaky = flaky
        self.confidence = noisy.CONFIDENCE  # what each search by probability must reach
        self.runs: dict[Point[object], list[Run]] = {}
        self.record: list[Sample] = []
        self.notes: list[str] = []

    def follow(self, choose: Callable[[], Points], role: str) -> None:
        """The loop of every search: run what a strategy chooses, until it chooses nothing."""
        while points := choose():
            known = all(point in self.runs for point in points)
            self._sample(points, role, times=1 if known else self.repeat)

    def visit(self, points: Points, role: str) -> None:
        """Run those that have not been run."""
        self.follow(lambda: [point for point in points if point not in self.runs], role)

    def start(self, old: Point[object], new: Point[object]) -> None:
        """Run both ends, and let them define the change."""
        self.visit([old, new], "end")
        self.provoke(old, new)
        self.calibrate(old, new)

    def calibrate(self, old: Point[object], new: Point[object]) -> None:
        self.verdict = self.verdict.calibrated(self.runs[old], self.runs[new])
        for remark in self.verdict.remarks:
            self.note(remark)

    def provoke(self, *ends: Point[object]) -> None:
        """With a flaky bug, run the ends until one shows it."""

        def choose() -> Points:
            hidden = self.flaky and all(self.result(end).outcome is Outcome.PASS for end in ends)
            return ends if hidden and len(self.runs[ends[0]]) < noisy.END_RUNS else ()

        self.follow(choose, "end")

    def trust(self, point: Point[object], role: str) -> Label | None:
        """The point's label. With a flaky bug, it passes only after enough passes to be sure."""
        self.visit([point], role)
        needed = noisy.runs_to_trust(*self._rate()) if self.flaky else 0
        self.follow(lambda: self._short_of(needed, self._passing([point])), role)
        return self.label(point)

    def confirm(self, sides: Points, role: str = "confirm", most_runs: int = 0) -> bool:
        """Run the sides of an edge again. False if they do not hold, as when the bug turns out to be flaky.

        A flaky bug passes by luck, so a run that `most_runs` leaves to spare goes to the side that passed.
        """
        ran = [side for side in sides if self.result(side).reason != UNMADE]
        self.follow(lambda: self._short_of(2, ran), role)
        if len(self.record) < most_runs:
            self._sample(self._passing(ran), role, times=1)
        if not self.is_steady(ran):
            return False
        # One failure could be the machine's, so a flaky bug has to show a second time.
        self.follow(lambda: self._short_of(noisy.END_RUNS, self._seen_once(ran)), role)
        return not self._seen_once(ran)

    def is_steady(self, points: Points) -> bool:
        """False the first time that runs of one point contradict each other. The search then turns flaky."""
        unsteady = [point for point in points if self.wavers(point)]
        if self.flaky or not unsteady:
            return True
        self.flaky = True
        said = f"Runs of {unsteady[0].name} contradict each other, so the flaky bug is sought by probability."
        self.events.note(said)
        self.note(said)
        return False

    def result(self, point: Point[object]) -> Run:
        return combine(self.runs[point])

    def label(self, point: Point[object]) -> Label | None:
        return self.verdict.label(self.runs.get(point, ()))

    def labels(self, points: Points) -> dict[int, Label | None]:
        """By position, of those that have been run."""
        return {at: self.label(point) for at, point in enumerate(points) if point in self.runs}

    def wavers(self, point: Point[object]) -> bool:
        return self.verdict.wavers(self.runs.get(point, ()))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def _short_of(self, count: int, points: Points) -> Points:
        return [point for point in points if len(self.runs[point]) < count]

    def _passing(self, points: Points) -> Points:
        return [point for point in points if self.label(point) == PASS]

    def _seen_once(self, points: Points) -> Points:
        def failures(point: Point[object]) -> int:
            return sum(run.outcome.is_failure for run in self.runs[point])

        return [point for point in points if self.wavers(point) and failures(point) == 1]

    def _rate(self) -> tuple[int, int]:
        """How often the bug showed, and how often it did not, on the points that have it."""
        affected = [point for point in self.runs if self.label(point) not in (PASS, None)]
        runs = [run for point in affected for run in self.runs[point]]
        passed = sum(run.outcome is Outcome.PASS for run in runs)
        return len(runs) - passed, passed

    def _sample(self, points: Points, role: str, times: int) -> None:
        def run(point: Point[object]) -> list[Run]:
            return self._run(point, times)

        results = self.runner.threads.map(run, points) if len(points) > 1 else map(run, points)
        for point, runs in zip(points, results, strict=True):
            self.runs.setdefault(point, []).extend(runs)
            self.record += [Sample(point, run, role) for run in runs]

    def _run(self, point: Point[object], times: int) -> list[Run]:
        try:
            trial = point.trial()
        except UnavailableError as error:
            return [Run(Outcome.UNAVAILABLE, error.message, reason=UNMADE)]
        done = len(self.runs.get(point, ()))
        runs = []
        for number in range(done, done + times):
            runs.append(run := self.runner.run(trial, number))
            self.events.cell(point.title, run)
            if run.outcome is Outcome.UNAVAILABLE and run.reason != "import":
                break
        return runs
