"""Driving the search with real runs: the samples so far, their labels, and the steps for the record."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wheelbisect.app.ahead import Ahead
from wheelbisect.app.lab import Lab
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.builds import Build
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.untyped import Json
from wheelbisect.search import boundary, noisy
from wheelbisect.verdicts.failure import PASS, Judge, combine, matches


@dataclass(frozen=True)
class Stop:
    """One place where the repro can be run: a build, a day, a commit, or a build with something swapped."""

    name: str
    day: str | None = field(compare=False)
    build: Build = field(compare=False)
    plan: Callable[[], Plan] = field(compare=False)
    swapped: str = ""
    state: str = ""  # tells apart two stops that read the same


@dataclass(frozen=True)
class Found:
    """What a search along some stops came to."""

    stops: Sequence[Stop]
    edge: boundary.Edge | None
    transitions: list[tuple[Stop, Stop]]
    confidence: float = 1.0

    @property
    def before(self) -> Stop:
        assert self.edge
        return self.stops[self.edge.before]

    @property
    def after(self) -> Stop:
        assert self.edge
        return self.stops[self.edge.after]

    @property
    def between(self) -> Sequence[Stop]:
        return self.stops[self.edge.before + 1 : self.edge.after] if self.edge else ()


class Hunt:
    def __init__(self, lab: Lab, repro: Repro) -> None:
        self.lab = lab
        self.repro = repro
        self.flaky = lab.options.flaky
        self.confidence = noisy.CONFIDENCE  # what each search by probability must reach
        self.judge = Judge(Run(Outcome.PASS), Run(Outcome.PASS), lab.options.match, lab.options.any_failure)
        self.samples: dict[Stop, list[Run]] = {}
        self.steps: list[Json] = []
        self.notes: list[str] = []
        self._ahead = Ahead(lab, repro)

    def stop(self, build: Build) -> Stop:
        return Stop(build.name, build.day, build, functools.cache(lambda: self.lab.plan(self.repro, build)))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def sample(self, stops: Sequence[Stop], role: str, times: int = 1) -> None:
        """Run each stop some more times, side by side."""

        def runs(stop: Stop) -> list[Run]:
            done = len(self.samples.get(stop, ()))
            made = []
            for number in range(done, done + times):
                made.append(self.lab.run(self.repro, stop.plan(), number))
                self.lab.events.cell(" with ".join(filter(None, [stop.name, stop.swapped])), made[-1])
                if made[-1].outcome is Outcome.UNAVAILABLE and made[-1].reason != "import":
                    break
            return made

        results = self.lab.map(runs, stops) if len(stops) > 1 else [runs(stop) for stop in stops]
        for stop, made in zip(stops, results, strict=True):
            self.samples.setdefault(stop, []).extend(made)
            self.steps += [_step(stop, run, role) for run in made if run.setup or not stop.swapped]

    def visit(self, stops: Sequence[Stop], role: str) -> None:
        self.sample([stop for stop in stops if stop not in self.samples], role, self.lab.options.repeat)

    def trust(self, stop: Stop, role: str) -> str | None:
        """The stop's label. With a flaky bug, it passes only after enough passes to be sure."""
        self.visit([stop], role)
        needed = noisy.runs_to_trust(*self._rate()) if self.flaky else 0
        while self.label(stop) == PASS and len(self.samples[stop]) < needed:
            self.sample([stop], role)
        return self.label(stop)

    def result(self, stop: Stop) -> Run:
        return combine(self.samples[stop])

    def label(self, stop: Stop) -> str | None:
        """One failure outweighs any number of passes."""
        labels = [label for run in self.samples[stop] if (label := self.judge.label(run))]
        return next((label for label in labels if label != PASS), PASS if labels else None)

    def wavers(self, stop: Stop) -> bool:
        labels = {self.judge.label(run) for run in self.samples[stop]} - {None}
        return PASS in labels and len(labels) > 1

    def start(self, old: Stop, new: Stop) -> None:
        """Run both ends, and let them define the bug."""
        self.visit([old, new], "end")
        self._provoke(old, new)
        ends = self.result(old), self.result(new)
        options, expect = self.lab.options, self.repro.expect
        failing = [run for run in ends if run.outcome.is_failure]
        if expect and not any(matches(expect, run) for run in failing):
            if failing and not options.match:
                self.note(f"This is not the failure that the repro's header expects ({expect}).")
            expect = None
        match = options.match or (None if options.any_failure else expect)
        self.judge = Judge(*ends, match, options.any_failure)

    def locate(
        self, stops: Sequence[Stop], role: str = "probe", weights: Sequence[float] | None = None
    ) -> Found:
        place = {stop: at for at, stop in enumerate(stops)}

        def seen() -> dict[int, str | None]:
            return {place[stop]: self.label(stop) for stop in self.samples if stop in place}

        self.visit([stops[0], stops[-1]], role)
        if self.flaky and None in (self.label(stops[0]), self.label(stops[-1])):
            # Single passes prove nothing, so first find the outermost stops that can be run at all.
            while (
                probe := boundary.next_probe(len(stops), {n: x and "runs" for n, x in seen().items()})
            ) is not None:
                self.visit([stops[probe]], role)
            usable = [at for at, label in seen().items() if label]
            if len(usable) > 1:
                self._provoke(stops[min(usable)], stops[max(usable)])
                return self.locate(stops[min(usable) : max(usable) + 1], role)
        free = self._free(stops)
        while not self._by_chance(stops):
            probe = boundary.next_probe(len(stops), labels := seen(), weights, free)
            if probe is None:
                break
            # Both stops that could come next are prepared, unless company would make a timeout run twice.
            outcomes = set(labels.values()) - {None}
            if probe not in free and len(outcomes) > 1 and "timeout" not in outcomes:
                ahead = {
                    boundary.next_probe(len(stops), {**labels, probe: x}, weights, free) for x in outcomes
                }
                self._ahead.prepare(stops[at].plan() for at in ahead if at is not None and at not in free)
            self.visit([stops[probe]], role)
            self.check_steady([stops[probe]])
        self._ahead.prepare(())
        if self._by_chance(stops):
            return self._locate_by_chance(stops, role)
        edges, main = boundary.edges(labels := seen()), main_edge(labels)
        if self.flaky and main and PASS in (labels[main.before], labels[main.after]):
            # The ends fail in two ways, and the edge found between them rests on single passes.
            passes = [at for at, label in labels.items() if label == PASS]
            low, high = (min(passes), main.after) if main.before in passes else (main.before, max(passes))
            return self._locate_by_chance(stops[low : high + 1], role)
        return Found(stops, main, [(stops[edge.before], stops[edge.after]) for edge in edges])

    def check_steady(self, stops: Sequence[Stop]) -> bool:
        """False the first time that runs of one stop contradict each other. The search then turns flaky."""
        unsteady = [stop for stop in stops if self.wavers(stop)]
        if self.flaky or not unsteady:
            return True
        self.flaky = True
        said = f"Runs of {unsteady[0].name} contradict each other, so the flaky bug is sought by probability."
        self.lab.events.note(said)
        self.note(said)
        return False

    def _provoke(self, *ends: Stop) -> None:
        """With a flaky bug, run the ends until one shows it."""
        while self.flaky and all(self.result(end).outcome is Outcome.PASS for end in ends):
            if len(self.samples[ends[0]]) >= noisy.END_RUNS:
                break
            self.sample(ends, "end")

    def _by_chance(self, stops: Sequence[Stop]) -> bool:
        """Probability needs one end that has shown the bug, and one that has only passed."""
        ends = [self.label(stop) if stop in self.samples else None for stop in (stops[0], stops[-1])]
        return self.flaky and None not in ends and ends.count(PASS) == 1

    def _locate_by_chance(self, stops: Sequence[Stop], role: str) -> Found:
        forward = self.label(stops[0]) == PASS
        line = list(stops) if forward else list(stops)[::-1]
        bug = self.label(line[-1])
        for _ in range(noisy.MAX_RUNS):
            tallies = {at: self._tally(stop, bug) for at, stop in enumerate(line) if stop in self.samples}
            belief = noisy.believe(len(line), tallies)
            if belief.confidence < self.confidence:
                probe = belief.probe
            elif belief.before is None:
                return Found(stops, None, [], belief.confidence)
            # An answer names only builds that were seen to behave as it says.
            elif belief.before not in tallies:
                probe = belief.before
            elif not (tallies.get(belief.after) or (0, 0))[0]:
                probe = belief.after
            else:
                pair = line[belief.before], line[belief.after]
                break
            self.sample([line[probe]], role)
        else:
            self.note(f"The bug shows too rarely to be placed in {noisy.MAX_RUNS} runs.")
            return Found(stops, None, [], belief.confidence)
        edge = boundary.Edge(*sorted(stops.index(stop) for stop in pair))
        return Found(stops, edge, [(stops[edge.before], stops[edge.after])], belief.confidence)

    def _tally(self, stop: Stop, bug: str | None) -> tuple[int, int] | None:
        labels = [self.judge.label(run) for run in self.samples[stop]]
        tally = labels.count(bug), labels.count(PASS)
        return tally if sum(tally) * 2 >= len(labels) or tally[0] else None

    def _rate(self) -> tuple[int, int]:
        runs = [
            run for stop, made in self.samples.items() if self.label(stop) not in (PASS, None) for run in made
        ]
        passed = sum(run.outcome is Outcome.PASS for run in runs)
        return len(runs) - passed, passed

    def _free(self, stops: Sequence[Stop]) -> set[int]:
        """The stops whose result is stored, by a matrix or an earlier bisection."""
        known = self.lab.store.versions_run(self.repro.key, stops[0].build.package)
        likely = [(at, stop) for at, stop in enumerate(stops) if stop.name in known and not stop.swapped]
        return {at for at, stop in likely if self.lab.stored(self.repro, stop.plan(), 0)}


def main_edge(seen: dict[int, str | None]) -> boundary.Edge | None:
    labels = [label for _, label in sorted(seen.items()) if label is not None]
    if len(set(labels)) < 2:
        return None
    old, new = labels[0], labels[-1]
    if old == new:
        return boundary.edges(seen)[0]
    # Two different failures with a healthy build between them are two bugs: report the newer.
    return boundary.answer(seen, PASS if PASS in labels and new != PASS else old, new)


def _step(stop: Stop, run: Run, role: str) -> Json:
    step = {"version": stop.name, "outcome": run.outcome.value, "cached": run.cached, "role": role}
    return {
        **step,
        "date": stop.day,
        "message": run.message,
        **({"with": stop.swapped} if stop.swapped else {}),
    }
