"""The only thing that runs trials for a search. It keeps the samples, their labels, and the record."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, TypeVar

from wheelbisect.engine import noisy
from wheelbisect.engine.boundary import Edge
from wheelbisect.engine.verdicts import PASS, Comparison, Label, Verdict, seconds
from wheelbisect.execution.runner import Runner
from wheelbisect.execution.trial import Trial
from wheelbisect.model import pythons
from wheelbisect.model.data import OPTIONAL, keyed
from wheelbisect.model.errors import UnavailableError, UsageError
from wheelbisect.model.run import Events, Outcome, Reason, Run, combine

Status = Literal["exact", "range", "no-change", "untestable"]

# With fewer jobs, one probe runs at a time, and the spare core starts on the likelier next one.
MANY_JOBS = 4
# What one more environment adds to a round: its share of the installer's time, and its download.
_INSTALL_SECONDS = 0.1
_BYTES_A_SECOND = 20e6
# A repeat that overlaps another needs an environment of its own, which pays only for a run this slow.
_SLOW_SECONDS = 1


@dataclass(frozen=True)
class Step:
    """One run, as an answer lists it."""

    version: str = ""
    outcome: Outcome = Outcome.UNAVAILABLE
    cached: bool = False
    role: str = "probe"
    date: str | None = None
    message: str = ""
    swapped: str | None = field(default=None, metadata={**OPTIONAL, **keyed("with")})


P = TypeVar("P", covariant=True)


@dataclass(frozen=True)
class Point(Generic[P]):
    """One place where a trial can be run: a build, a day, a commit, or a build with something swapped."""

    name: str
    value: P = field(compare=False)
    # Made when it is needed, since a commit has to be built first. It may raise UnavailableError.
    trial: Callable[[], Trial] = field(compare=False)
    day: str | None = field(default=None, compare=False)
    swapped: str = ""
    state: str = ""  # tells apart two points that read the same
    yanked: bool = field(default=False, compare=False)
    compiles: bool = field(default=False, compare=False)  # native code, so it is run only if it has to be

    @property
    def title(self) -> str:
        return f"{self.name} with {self.swapped}" if self.swapped else self.name

    @property
    def fetch_seconds(self) -> float:
        """A guess at what getting its build adds to a round."""
        plan = self.trial().plan
        file = plan.pythons and pythons.best_file(plan.build, plan.pythons[0])
        return _INSTALL_SECONDS + ((file and file.size) or 0) / _BYTES_A_SECOND


@dataclass(frozen=True)
class Axis(Generic[P]):
    """The points of a search, in order."""

    points: Sequence[Point[P]]
    weights: Sequence[float] | None = None  # how likely the change is to lie just before each point
    # For points that are dear to make: two that were run already, and that the ends should behave like.
    # An end is then run only if the answer names it, and the search stops at its first exact edge.
    stand_ins: tuple[Point[object], Point[object]] | None = None


@dataclass(frozen=True)
class Found(Generic[P]):
    """The result of a search: its main edge, if any, and every change that it met."""

    points: Sequence[Point[P]]
    edge: Edge | None = None
    transitions: Sequence[tuple[Point[P], Point[P]]] = ()
    confidence: float = 1.0
    gradual: bool = False

    @property
    def before(self) -> Point[P]:
        assert self.edge
        return self.points[self.edge.before]

    @property
    def after(self) -> Point[P]:
        assert self.edge
        return self.points[self.edge.after]

    @property
    def between(self) -> Sequence[Point[P]]:
        return self.points[self.edge.before + 1 : self.edge.after] if self.edge else ()


Points = Sequence[Point[object]]
Sides = tuple[Point[object], Point[object]]


@dataclass(frozen=True)
class Sample:
    """One run, with its point and the reason why it was made."""

    point: Point[object]
    run: Run
    role: str


class Prober:
    """Runs the points that a search chooses, keeps their runs, and labels them with a verdict."""

    def __init__(
        self, runner: Runner, verdict: Verdict, events: Events, repeat: int = 1, flaky: bool = False
    ) -> None:
        self.runner = runner
        self.verdict = verdict
        self.events = events
        self.repeat = repeat
        self.flaky = flaky
        # What each search by probability must reach.
        self.confidence = noisy.CONFIDENCE if flaky else noisy.UNASKED_CONFIDENCE
        self.has_hooks: Callable[[Run], bool] = lambda run: False
        self.trusts_hooks = True
        self.runs: dict[Point[object], list[Run]] = {}
        self.record: list[Sample] = []
        self.notes: list[str] = []
        self.uncounted: tuple[str, ...] = ()  # tests that are set aside, so that a pass may fail them
        self.searching: Points = ()  # the axis of the latest search for the answer
        self._ends: Points = ()
        self._rounds = itertools.count(1)

    @property
    def runs_ahead(self) -> bool:
        """Whether a point's trial is run unchanged, so that it can start before it is asked for."""
        return True

    def follow(self, choose: Callable[[], Points], role: str) -> None:
        """Run the points that `choose` returns, again and again until it returns none."""
        while points := choose():
            known = all(point in self.runs for point in points)
            self.sample(points, role, times=1 if known or self.verdict.measures else self.repeat)
            while unsure := [point for point in points if self.verdict.is_unsure(self.runs[point])]:
                self.sample(unsure, role, times=1)
            for point in points if self.verdict.measures and not known else ():
                self._show(point, replace(self.result(point), message=self.verdict.brief(self.runs[point])))

    def visit(self, points: Points, role: str) -> None:
        """Run each point that has not been run yet."""
        self.follow(lambda: [point for point in points if point not in self.runs], role)

    def can_run_in_parallel(self, seen: Points) -> bool:
        """Tell from the points run so far whether runs can overlap.

        A run that times out beside others has to be repeated alone, and overlap spoils a measurement.
        """
        hangs = any(self.result(point).outcome is Outcome.TIMEOUT for point in seen)
        return not (hangs or self.verdict.measures)

    def anticipate(self, points: Points, every: bool = False) -> None:
        """Start likely next points on idle cores. Nothing is recorded until a search asks for them."""
        new = [point for point in points if point not in self.runs]
        trials = (replace(point.trial(), observe=self.verdict.observe) for point in new)
        self.runner.prepare(trials, and_run=self.runs_ahead and self.trusts_hooks, every=every)

    def start(self, old: Point[object], new: Point[object]) -> None:
        """Run both ends, and let them define the change."""
        self.calibrate(old, new)
        self.visit([old, new], "end")
        self.provoke(old, new)

    def calibrate(self, *ends: Point[object]) -> None:
        """Update the verdict from the runs so far. `ends` replaces the two points that define the change."""
        self._ends = ends or self._ends
        old, new = (self.runs.get(end, ()) for end in self._ends) if self._ends else ((), ())
        self.verdict = self.verdict.calibrated(old, new, self.runs.values())

    @contextlib.contextmanager
    def between(self, before: Point[object], after: Point[object]) -> Iterator[None]:
        """Let two other points define the change within the block."""
        ends = self._ends
        self.calibrate(before, after)
        yield
        self.calibrate(*ends)

    def provoke(self, *ends: Point[object]) -> None:
        """Run the ends until one shows the bug, if the bug is flaky."""

        def choose() -> Points:
            hidden = self.flaky and all(self.result(end).outcome is Outcome.PASS for end in ends)
            return ends if hidden and len(self.runs[ends[0]]) < noisy.END_RUNS else ()

        self.follow(choose, "end")

    def trust(self, point: Point[object], role: str) -> Label | None:
        """Run a point and return its label. With a flaky bug, a pass is repeated until it is sure."""
        self.visit([point], role)
        needed = noisy.runs_to_trust(*self._rate(), self.confidence) if self.flaky else 0
        self.follow(lambda: self._short_of(needed, self._passing([point])), role)
        return self.label(point)

    def confirm(self, edges: Sequence[Sides], role: str = "confirm", is_answer: bool = False) -> bool:
        """Run the sides of each edge until the verdict is sure. False unless they all hold."""

        def choose() -> Points:
            undecided = [edge for edge in edges if self.differ(*edge) is None]
            return list(dict.fromkeys(side for edge in undecided for side in self._behind(edge)))

        sides = list(dict.fromkeys(side for edge in edges for side in edge))
        if choose():
            titles = [side.title for side in sides]
            likely = f"Likely answer, still unconfirmed: the change is from {' to '.join(titles)}."
            self.events.note(likely if is_answer else f"confirming {', '.join(titles)}")
            if len(edges) == 1 and self._repeats_overlap(sides):
                runs = [self.runs[side] for side in edges[0]]
                self.sample(sides, role, self.verdict.confirmations(*runs) - min(map(len, runs)))
        self.follow(choose, role)
        if not self.is_steady(sides):
            return False
        # One failure could be the machine's, so a flaky bug has to show a second time.
        self.follow(lambda: self._short_of(noisy.END_RUNS, self._seen_once(sides)), role)
        return not self._seen_once(sides) and all(self.differ(*edge) for edge in edges)

    def distrust_hooks(self) -> None:
        """Forget all runs, and run without the profile's hooks from now on."""
        self.trusts_hooks = False
        self.runs.clear()

    def differ(self, before: Point[object], after: Point[object]) -> bool | None:
        """Tell whether two points behave differently. None means that more runs are needed."""
        return self.verdict.differ(self.runs[before], self.runs[after])

    def is_steady(self, points: Points) -> bool:
        """Return False the first time that a point's runs disagree. The bug then counts as flaky."""
        unsteady = [point for point in points if self.wavers(point)]
        if self.flaky or not unsteady:
            return True
        self.flaky = True
        said = f"Runs of {unsteady[0].name} contradict each other, so the flaky bug is sought by probability."
        self.events.note(said)
        self.note(said)
        return False

    def result(self, point: Point[object]) -> Run:
        """Combine all runs of a point into one."""
        return combine(self.runs[point])

    def label(self, point: Point[object]) -> Label | None:
        """Return how a point behaves, or None if it was not run or says nothing."""
        return self.verdict.label(self.runs.get(point, ()))

    def labels(self, points: Points) -> dict[int, Label | None]:
        """Return the labels of the points that were run, by position."""
        return {at: self.verdict.label(runs) for at, runs in self.seen(points).items()}

    def seen(self, points: Points) -> dict[int, list[Run]]:
        """Return the runs of the points that were run, by position."""
        return {at: self.runs[point] for at, point in enumerate(points) if point in self.runs}

    def wavers(self, point: Point[object]) -> bool:
        """Tell whether a point's runs contradict each other."""
        return self.verdict.wavers(self.runs.get(point, ()))

    def note(self, text: str) -> None:
        """Add a note to the answer, once."""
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
        """Count how often the bug showed, and how often it did not, on the points that have it."""
        affected = [point for point in self.runs if self.label(point) not in (PASS, None)]
        runs = [run for point in affected for run in self.runs[point]]
        passed = sum(run.outcome is Outcome.PASS for run in runs)
        return len(runs) - passed, passed

    def _behind(self, edge: Sides) -> Points:
        """Pick the side of an edge that has fewer runs, or both for a measurement."""
        fewest = min(len(self.runs[side]) for side in edge)
        return [side for side in edge if self.verdict.measures or len(self.runs[side]) == fewest]

    def _repeats_overlap(self, points: Points) -> bool:
        """Tell whether further runs of these points are best made all at once."""
        if self.runner.threads.jobs < MANY_JOBS or not all(point in self.runs for point in points):
            return False
        slow = all(seconds(self.runs[point]) >= _SLOW_SECONDS > point.fetch_seconds for point in points)
        return slow and self.runs_ahead and self.can_run_in_parallel(points)

    def sample(self, points: Points, role: str, times: int) -> None:
        """Run one round of points. Subclasses extend this and `run_once`; searches call `follow`."""
        turn = 0
        if self.verdict.measures:
            # The order alternates, so that neither going first nor a drift favours one of them.
            turn = next(self._rounds)
            points = list(dict.fromkeys([*self._ends[:1], *points]))[:: 1 if turn % 2 else -1]
        firsts = {point: len(self.runs.get(point, ())) for point in points}
        tasks = [(point, range(first, first + times)) for point, first in firsts.items()]
        if times > 1 and self._repeats_overlap(points):
            tasks = [(point, range(n, n + 1)) for point, numbers in tasks for n in numbers]
        if compiled := [point.name for point in points if point.compiles and not firsts[point]]:
            self.events.note(
                f"There is no wheel of {', '.join(compiled)}, and the answer needs it: "
                "compiling its source, which can take minutes."
            )
        results: list[list[Run]] = [[] for _ in tasks]

        def work(at: int) -> None:
            results[at] = self._run(*tasks[at])

        try:
            together = len(tasks) > 1 and not turn
            list((self.runner.threads.map if together else map)(work, range(len(tasks))))
        finally:  # a command that is stopped still tells what it has seen
            for (point, _), runs in zip(tasks, results, strict=True):
                for run in runs:
                    kept = replace(run, round=turn) if turn else run
                    self.runs.setdefault(point, []).append(kept)
                    self.record.append(Sample(point, kept, role))
            self.calibrate()

    def _run(self, point: Point[object], numbers: range) -> list[Run]:
        try:
            trial = replace(point.trial(), observe=self.verdict.observe)
        except UnavailableError as error:
            return [Run(Outcome.UNAVAILABLE, error.message, reason=Reason.BUILD)]
        runs = []
        for number in numbers:
            runs.append(run := self.run_once(trial, number))
            if not self.verdict.measures:
                self._show(point, run)
            if run.outcome is Outcome.UNAVAILABLE and run.reason != Reason.IMPORT:
                break
        return runs

    def run_once(self, trial: Trial, number: int) -> Run:
        """Run a trial once. `number` counts its repeats."""
        if self.trusts_hooks:
            return self.runner.run(trial, number)
        plain = self.runner.run(replace(trial, hooks=False), number)
        # An error that the repro never reads still counts, and only a hook can see it.
        hooked = self.runner.run(trial, number) if plain.outcome is Outcome.PASS else plain
        return hooked if hooked.unread else plain

    def _show(self, point: Point[object], run: Run) -> None:
        if point.swapped and run.reason == Reason.RESOLVE:
            # Most mixes of two environments are ruled out by their requirements, and that is no fault.
            run = replace(run, outcome=Outcome.SKIP, message="their requirements rule out this mix")
        self.events.cell(point.title, run)


def hold_without_hooks(prober: Prober, points: Points) -> bool:
    """Run each point without its profile's hooks. If an outcome changes, drop all runs and return False."""
    if not prober.trusts_hooks or prober.flaky or prober.verdict.observe:
        return True
    unhooked = {point: _plain(point) for point in points if prober.has_hooks(prober.result(point))}
    prober.visit(list(unhooked.values()), "plain")
    for point, plain_point in unhooked.items():
        hooked, plain = prober.result(point), prober.result(plain_point)
        if (hooked.outcome is Outcome.PASS) == (plain.outcome is Outcome.PASS):
            continue
        if hooked.unread:
            prober.note(
                f"On {point.name} the repro exits 0 in plain Python, because it never reads the error. "
                "The profile's hook reads it, and it counts."
            )
            continue
        prober.note(
            f"On {point.name} the outcome is {hooked.outcome} with the profile's hooks, and {plain.outcome} "
            "in plain Python. The hooks are not the package's fault, so the answer is that of plain Python."
        )
        prober.distrust_hooks()
        return False
    return True


def _plain(point: Point[object]) -> Point[object]:
    return replace(point, trial=lambda: replace(point.trial(), hooks=False), swapped="no hooks")


def choose_comparison(kind: str, match: str | None = None) -> Comparison:
    """Return the verdict for a value of --compare."""
    # These are slow to import, and most questions compare nothing.
    from wheelbisect.engine.numbers import Numbers
    from wheelbisect.engine.output import Output, Warnings

    if match and kind != "warnings":
        raise UsageError(f"--match does not go with --compare {kind}", "It picks a failure or a warning.")
    known = {
        "output": Output(),
        "warnings": Warnings(match),
        "time": Numbers("time"),
        "memory": Numbers("memory"),
    }
    if kind not in known:
        raise UsageError(f"cannot compare {kind!r}", f"Choose among {', '.join(known)}.")
    return known[kind]


def steps_of(prober: Prober) -> tuple[Step, ...]:
    """List every run, except swaps that could not be installed and commits that could not be built."""
    return tuple(
        Step(point.name, run.outcome, run.cached, role, point.day, run.message, point.swapped or None)
        for point, run, role in ((one.point, one.run, one.role) for one in prober.record)
        if run.setup or not (point.swapped or run.reason == Reason.BUILD)
    )
