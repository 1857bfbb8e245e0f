"""The prober for a command: few tests while searching, all of them to confirm, and a limit that fits."""

from __future__ import annotations

from dataclasses import replace

from wheelbisect.inputs.command import NOT_FOUND
from wheelbisect.model.errors import UsageError
from wheelbisect.model.run import Run
from wheelbisect.runner.trial import Trial
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Points, Prober
from wheelbisect.verdicts import suite
from wheelbisect.verdicts.failure import Failure
from wheelbisect.verdicts.suite import Focus, Suite


class SuiteProber(Prober):
    runs_ahead = False
    sets_limit = True  # unless the user gave one
    _focus: Focus | None = None
    _limit: float | None = None
    _only: tuple[str, ...] = ()
    _role = ""
    _ran_whole: frozenset[str] = frozenset()  # by the keys of their plans

    def start(self, old: Point[object], new: Point[object]) -> None:
        if self._focus is None and isinstance(verdict := self.verdict, Failure):
            self._meet(old, new)
            self._set_focus(Focus.of(self.result(old), self.result(new), verdict.asked), old, new)
            if self._focus and self._focus.matter:
                self.verdict = Suite(
                    **{name: getattr(verdict, name) for name in verdict.__dataclass_fields__}
                )
        super().start(old, new)

    def _meet(self, old: Point[object], new: Point[object]) -> None:
        """The old end goes first, so that a hang at the new one is cut short."""
        self.runner.prepare([new.trial()])
        self.visit([old], "end")
        if suite.ran_through(self.result(old)):
            self._limit = suite.time_limit(self.result(old))
        self.visit([new], "end")
        if all(self.result(end).message.startswith(NOT_FOUND) for end in (old, new)):
            raise UsageError(self.result(new).message, "Add the package that provides it with --with.")

    def _set_focus(self, focus: Focus, old: Point[object], new: Point[object]) -> None:
        if focus.good:
            self._limit = suite.time_limit(focus.good)
        if focus.aside:
            good = old if focus.good == self.result(old) else new
            said = f"Set aside, because they fail on {good.name} too: {suite.listed(focus.aside)}."
            self.events.note(said)
            self.note(said)
        if focus.matter and not self.flaky:
            self._narrow(focus, old, new)
        self._focus = focus
        self.runs = {point: list(map(focus.view, runs)) for point, runs in self.runs.items()}
        self.record = [replace(sample, run=focus.view(sample.run)) for sample in self.record]

    def _narrow(self, focus: Focus, old: Point[object], new: Point[object]) -> None:
        """A test may depend on those before it, so the few must first behave alone as in the suite."""

        def alone(end: Point[object]) -> Run:
            return self.runner.run(self._limited(replace(end.trial(), only=focus.matter)))

        if focus.good and focus.good.tests and set(focus.good.tests.passed) <= set(focus.matter):
            return
        first, second = self.runner.threads.map(alone, [old, new])
        good, bad = (first, second) if focus.good == self.result(old) else (second, first)
        if set(suite.broken(good, bad)) == set(focus.matter):
            self._only = focus.matter
        else:
            self.note("The failing tests behave otherwise by themselves, so the whole command ran each time.")

    def sample(self, points: Points, role: str, times: int) -> None:
        self._role = role
        super().sample(points, role, times)

    def run_once(self, trial: Trial, number: int) -> Run:
        key = trial.plan.key
        is_whole = not self._only or (self._role == "confirm" and key not in self._ran_whole)
        if is_whole:
            self._ran_whole |= {key}
        run = super().run_once(self._limited(replace(trial, only=() if is_whole else self._only)), number)
        return self._focus.view(run) if self._focus else run

    def _limited(self, trial: Trial) -> Trial:
        if self._limit is None or not self.sets_limit:
            return trial
        return replace(trial, limits=replace(trial.limits, timeout=self._limit))
