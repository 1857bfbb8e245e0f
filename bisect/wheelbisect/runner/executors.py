"""Where a matrix's cells run. The default is this machine, with nothing to start."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wheelbisect.cell.launch import Ran
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import pythons
from wheelbisect.model.results import Machine
from wheelbisect.model.run import Run
from wheelbisect.runner.runner import Runner
from wheelbisect.runner.trial import Trial
from wheelbisect.system import machine

_CLASS_BYTES = 10_000_000  # builds that differ by less keep their order


@dataclass(frozen=True)
class Task:
    """Some trials in one environment."""

    trials: Sequence[Trial]
    done: Callable[[int, Ran, Machine], None]  # called here with a trial's index, its result and its machine


class Executor:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    def inapplicable(self, trial: Trial) -> Run | None:
        return self.runner.inapplicable(trial)

    def route(self, repro: Repro) -> str | None:
        """Repros with different routes never share a task."""
        return None

    def where(self, repro: Repro) -> str | None:
        """Stands for the machines in a result's key. None is this one."""
        return None

    def machine(self, repro: Repro) -> Machine:
        return machine.describe()

    def run(self, tasks: Sequence[Task]) -> None:
        def one(task: Task) -> None:
            for index, ran in enumerate(self.runner.execute(task.trials)):
                task.done(index, ran, machine.describe())

        # The largest builds take longest, and at the end they would leave all cores but one idle. The first
        # task keeps its place, so that there are results to show while they download.
        is_parallel = self.runner.threads.jobs > 1
        rest = sorted(tasks[1:], key=_size_class, reverse=True) if is_parallel else tasks[1:]
        self.runner.threads.map(one, [*tasks[:1], *rest])


def _size_class(task: Task) -> int:
    plan = task.trials[0].plan
    file = pythons.best_file(plan.build, plan.pythons[0]) if plan.pythons else None
    return (file.size or 0) // _CLASS_BYTES if file else 0
