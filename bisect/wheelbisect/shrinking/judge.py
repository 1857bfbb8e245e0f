"""Whether a script still shows a change: it has to end on each side as the original does there."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from wheelbisect.engine.prober import choose_comparison
from wheelbisect.engine.verdicts import Comparison
from wheelbisect.execution.trial import Trial
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs import script
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.data import digest
from wheelbisect.model.run import Outcome, Reason, Run

NAME = "repro.py"
REPEATS = 3
_SLOWER = 10  # times the original's seconds, rounded up, beyond which a candidate counts as hung
Sides = Sequence[tuple[Trial, Run]]


@dataclass(frozen=True)
class Judge:
    """Runs a script on both sides of a change, always in the sandbox."""

    space: Workspace
    trials: Sequence[Trial]
    like: Sequence[Run]  # how each side has to end
    comparison: Comparison | None
    root: Path  # the script may use the files here
    asked: Collection[str] = ()  # the packages that its environments were cut down to

    @property
    def failing(self) -> int:
        """Return the index of the side that shows the bug, which is the newer unless it was fixed."""
        return int(self.like[1].outcome is not Outcome.PASS or self.like[0].outcome is Outcome.PASS)

    def run(self, text: str, sample: int = 0) -> list[Run]:
        """Run a script on both sides at once, without the profiles' hooks."""
        imports = tuple(name.partition(".")[0] for name in script.imports(script.tree_of(text)))
        files = {NAME: digest(text, self.root)}
        repro = Repro(name=NAME, argument="", root=self.root, script=NAME, text=text, files=files)

        def on(side: int) -> Run:
            trial, seconds = self.trials[side], math.ceil(self.like[side].duration + 0.5)
            limits = replace(trial.limits, timeout=min(trial.limits.timeout, _SLOWER * seconds))
            plan, observe = replace(trial.plan, confined=True), self.space.options.compare or ""
            own = replace(repro, imports=imports, tests_import=trial.repro.tests_import)
            candidate = Trial(plan, own, limits, hooks=False, observe=observe)
            return self.space.runner.run(candidate, sample)

        return list(self.space.runner.threads.map(on, [0, 1]))

    def accepts(self, runs: Sequence[Run]) -> bool:
        """Tell whether two runs end as the two sides do, and differ as they do in what is compared."""
        if not all(map(ends_alike, runs, self.like)):
            return False
        if self.space.options.compare not in ("time", "memory"):
            return self.difference(runs) == self.difference(self.like)
        # At least half of the step has to stay, and enough of the work to stand out from the noise.
        was, now = ([max(run.measured or 0, 1e-3) for run in pair] for pair in (self.like, runs))
        step, left = math.log(was[1] / was[0]), math.log(now[1] / now[0])
        return left * step >= step**2 / 2 and max(now) >= max(was) / 10

    def difference(self, runs: Sequence[Run]) -> list[str]:
        """List the lines of output, or the warnings, that only one of two runs has."""
        diff = self.comparison.contrast(runs[:1], runs[1:]).diff if self.comparison else None
        return [line for line in diff or () if line.startswith(("-", "+"))]


def judge_of(space: Workspace, sides: Sides, test: str = "") -> Judge:
    """Make the judge of a change in one test. With --compare, repeats of the original show what is noise."""
    sides = [_past_import(space, *side) for side in sides]
    trials, comparison = [trial for trial, _ in sides], None
    if (kind := space.options.compare) in ("output", "warnings"):
        observed = [replace(trial, observe=kind) for trial in trials]
        old, new = ([space.runner.run(trial, sample) for sample in range(REPEATS)] for trial in observed)
        verdict = choose_comparison(kind, space.options.match).calibrated(old, new, [old, new])
        comparison = cast(Comparison, verdict)
    return Judge(space, trials, [_only(test, run) for _, run in sides], comparison, trials[0].repro.root)


def _past_import(space: Workspace, trial: Trial, run: Run) -> tuple[Trial, Run]:
    """Run the repro itself on a side whose package does not import, to see how a script has to end there."""
    if run.reason != Reason.IMPORT:
        return trial, run
    trial = replace(trial, repro=replace(trial.repro, tests_import=True))
    own = space.runner.run(trial)
    return trial, own if own.outcome.is_failure else run


def failing_test(sides: Sides, wanted: str = "") -> str:
    """Choose a test that fails on one side and not on the other, or else on both. A script has none."""
    old, new = (list(run.tests.failed) if run.tests else [] for _, run in sides)
    tests = sorted([*new, *old], key=lambda test: (test != wanted, test in old and test in new))
    return next(iter(tests), "")


def _only(test: str, run: Run) -> Run:
    """Return a suite's run as if it held only one test."""
    if not (test and run.tests and run.tests.finished):
        return run
    if failure := run.tests.failed.get(test):
        return replace(run, signature=failure.signature, root=failure.root, function="", frames=())
    return replace(run, outcome=Outcome.PASS)


def ends_alike(run: Run, like: Run) -> bool:
    """Tell whether two runs both pass, or fail in one way. No line number counts, since lines get deleted.

    A failed check of the repro's own is known by its statement, which may have lost arguments or items.
    """
    if run.outcome in (Outcome.PASS, Outcome.SKIP, Outcome.UNAVAILABLE) or like.outcome is Outcome.PASS:
        return run.outcome is like.outcome is Outcome.PASS
    check, its_check = (one.signature.partition(" @ ")[2] for one in (run, like))
    left = iter(its_check)
    same_words = (
        all(char in left for char in check.replace(" ", "")) if check else run.signature == like.signature
    )
    # An error that no longer reaches the top level would let plain Python exit 0.
    reaches, reached = (any(frame.function == "<module>" for frame in one.frames[:1]) for one in (run, like))
    return run.root == like.root and like.function in ("", run.function) and same_words and reaches >= reached
