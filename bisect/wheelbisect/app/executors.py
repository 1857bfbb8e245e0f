"""Where a matrix's cells run. The default is this machine, with nothing to start."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wheelbisect.app.lab import Lab
from wheelbisect.cell.launch import Ran
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.errors import UsageError
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Run
from wheelbisect.model.untyped import Json
from wheelbisect.system import machine


@dataclass(frozen=True)
class Task:
    """Some repros in one environment."""

    plan: Plan
    repros: Sequence[Repro]
    done: Callable[[int, Ran, Json], None]  # called here with a repro's index, its result and its machine


class Executor:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab

    def inapplicable(self, repro: Repro, plan: Plan) -> Run | None:
        return self.lab.inapplicable(repro, plan)

    def route(self, repro: Repro) -> str | None:
        """Repros with different routes never share a task."""
        return None

    def where(self, repro: Repro) -> str | None:
        """Stands for the machines in a result's key. None is this one."""
        return None

    def machine(self, repro: Repro) -> Json:
        return machine.describe()

    def run(self, tasks: Sequence[Task]) -> None:
        def one(task: Task) -> None:
            for index, ran in enumerate(self.lab.execute(task.plan, task.repros)):
                task.done(index, ran, machine.describe())

        self.lab.map(one, tasks)


@contextlib.contextmanager
def executor_for(lab: Lab) -> Iterator[Executor]:
    if not lab.options.scheduler:
        yield Executor(lab)
        return
    try:
        from wheelbisect.app.cluster import connect
    except ModuleNotFoundError:
        raise UsageError(
            "--scheduler needs Dask", 'Install the extra: pip install ".[distributed]"'
        ) from None
    with connect(lab, lab.options.scheduler) as executor:
        yield executor
