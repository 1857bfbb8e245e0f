"""Filling a matrix's cells with runs: from the store, else with one task for each environment."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from wheelbisect.answers import exchange
from wheelbisect.cell.launch import Ran
from wheelbisect.commands.records import Cell
from wheelbisect.model.events import Events
from wheelbisect.model.results import Machine
from wheelbisect.model.run import Outcome, Run, combine
from wheelbisect.runner.executors import Executor, Task

# Noise shows only between repeats, and a number needs a few for its interval.
REPEATS = {"output": 3, "warnings": 1, "time": 5, "memory": 3}


class Filler:
    def __init__(self, executor: Executor, events: Events) -> None:
        self._executor = executor
        self._reuse = executor.runner.reuse
        self._events = events
        self._mutex = threading.Lock()

    def fill(self, cells: Sequence[Cell], repeat: int) -> None:
        observe = cells[0].trial.observe if cells else ""
        repeat = max(repeat, REPEATS.get(observe, 1))
        # Measurements go round by round, so that a busy minute weighs on every build alike.
        for count in range(1, repeat) if observe in ("time", "memory") else ():
            self._fill(cells, count, Events())
        self._fill(cells, repeat, self._events)

    def exchange(self, cells: Sequence[Cell], repeat: int) -> list[Cell]:
        """Each build saves once, and loads every different file once."""
        savers = [replace(cell, trial=exchange.saving(cell.trial), runs=[]) for cell in cells]
        self._fill(savers, 1, self._events)
        grid, loads = [], defaultdict(list)
        for saver, loader in product(savers, cells):
            if not _belong_together(saver, loader):
                continue
            name, run = saver.trial.plan.build.name, saver.runs[0]
            grid.append(cell := replace(loader, axes={**loader.axes, exchange.AXIS: name}, runs=[]))
            if run.saved:
                cell.trial = exchange.loading(cell.trial, run.saved)
                loads[loader, run.saved.digest].append(cell)
            else:
                cell.runs = [Run(Outcome.SKIP, f"{name} could not save: {run.message}")]
        self.fill([first for first, *_ in loads.values()], repeat)
        for first, *others in loads.values():
            for cell in others:
                cell.runs, cell.machine = first.runs, first.machine
        return grid

    def _fill(self, cells: Sequence[Cell], repeat: int, events: Events) -> None:
        executor = self._executor
        groups: dict[tuple[str, str | None], list[Cell]] = defaultdict(list)
        settled = 0
        for cell in cells:
            if skipped := executor.inapplicable(cell.trial):
                cell.runs = [skipped]
            else:
                self._take_stored(cell, repeat)
            if skipped or len(cell.runs) >= repeat:
                settled += 1
            else:
                groups[cell.trial.plan.key, executor.route(cell.trial.repro)] += [cell] * (
                    repeat - len(cell.runs)
                )
        if groups:
            events.expect(len(cells))
            events.passed_over(settled)
        executor.run([self._task(group, repeat, events) for group in groups.values()])

    def _take_stored(self, cell: Cell, repeat: int) -> None:
        where = self._executor.where(cell.trial.repro)
        while len(cell.runs) < repeat and (run := self._reuse.stored(cell.trial, len(cell.runs), where)):
            cell.runs.append(run)
        cell.machine = self._executor.machine(cell.trial.repro)

    def _task(self, group: Sequence[Cell], repeat: int, events: Events) -> Task:
        def done(index: int, ran: Ran, facts: Machine) -> None:
            cell = group[index]
            with self._mutex:
                self._reuse.save(cell.trial, len(cell.runs), ran, self._executor.where(cell.trial.repro))
                cell.runs.append(ran.run)
                cell.machine = facts
            if len(cell.runs) == repeat:
                events.cell(cell.title, combine(cell.runs))

        return Task([cell.trial for cell in group], done)


def _belong_together(saver: Cell, loader: Cell) -> bool:
    one, other = saver.trial, loader.trial
    return (one.repro, one.plan.build.package, saver.axes) == (
        other.repro,
        other.plan.build.package,
        loader.axes,
    )
