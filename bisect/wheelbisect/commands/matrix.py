"""`bisect matrix`: repros by builds by any further axes, as a results document."""

from __future__ import annotations

import contextlib
import itertools
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from packaging.utils import canonicalize_name

from wheelbisect.cell.launch import Ran
from wheelbisect.commands import inference, records, selection
from wheelbisect.commands.records import Cell
from wheelbisect.config import tables
from wheelbisect.inputs import repro as repros
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.errors import UsageError
from wheelbisect.model.run import combine
from wheelbisect.model.untyped import Json
from wheelbisect.runner.executors import Executor, Task
from wheelbisect.runner.workspace import Workspace
from wheelbisect.system.files import BUNDLED


def matrix(space: Workspace, arguments: Sequence[str]) -> Json:
    chosen = _repros(space, arguments)
    packages = [None if space.options.packages else inference.own_package(space, repro) for repro in chosen]
    builds = {
        package: selection.select(space.catalog, space.options, package)
        for package in dict.fromkeys(packages)
    }
    cells = [
        Cell(space.planner.trial(repro, build, axes.get("python"), _pins(axes)), axes)
        for repro, package in zip(chosen, packages, strict=True)
        for build in builds[package]
        for axes in _axes(space)
    ]
    with _executor(space) as executor:
        _fill(space, executor, cells)
    return records.document(space, cells)


def _executor(space: Workspace) -> AbstractContextManager[Executor]:
    if not space.options.scheduler:
        return contextlib.nullcontext(Executor(space.runner))
    try:
        from wheelbisect.runner.cluster import connect
    except ModuleNotFoundError:
        raise UsageError(
            "--scheduler needs Dask", 'Install the extra: pip install ".[distributed]"'
        ) from None
    return connect(space, space.options.scheduler)


def _repros(space: Workspace, arguments: Sequence[str]) -> list[Repro]:
    names: list[str] = []
    for argument in arguments:
        inside = sorted(path for path in Path(argument).glob("[!_]*.py")) if Path(argument).is_dir() else []
        names += map(str, inside) if inside else [argument]
    if not names:
        known = repros.known()
        bundled = {path.stem for path in (BUNDLED / "repros").glob("*/*.py")}
        wanted = [*space.options.packages, *filter(None, [space.options.default_package])]
        foreign = wanted and not any(space.catalog.profile(tables.package(text)[0]).matrix for text in wanted)
        names = [name for name in known if (name not in bundled) == bool(foreign)]
        if not names:
            raise UsageError(
                f"there is no repro for {wanted[0]}", "Name a script, or start one with `bisect new`."
            )
    chosen = list({(repro.root, repro.name): repro for repro in map(repros.find, names)}.values())
    for name, count in Counter(repro.name for repro in chosen).items():
        if count > 1:
            raise UsageError(
                f"{count} repros are called {name}", "Rename one: the report knows them by name."
            )
    return chosen


def _axes(space: Workspace) -> list[dict[str, str]]:
    axes = {"python": space.planner.pythons} if space.planner.pythons else {}
    for name, versions in space.options.vary.items():
        axes[canonicalize_name(name)] = list(dict.fromkeys(versions))
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def _pins(axes: dict[str, str]) -> list[str]:
    return [
        tables.requirement(f"{name}=={value}", "--vary") for name, value in axes.items() if name != "python"
    ]


def _fill(space: Workspace, executor: Executor, cells: Sequence[Cell]) -> None:
    """Take what is stored, and run the rest with one task for each environment."""
    repeat = space.options.repeat
    groups: dict[tuple[str, str | None], list[Cell]] = defaultdict(list)
    for cell in cells:
        if skipped := executor.inapplicable(cell.trial):
            cell.runs = [skipped]
            continue
        where = executor.where(cell.trial.repro)
        while len(cell.runs) < repeat and (
            run := space.runner.reuse.stored(cell.trial, len(cell.runs), where)
        ):
            cell.runs.append(run)
        groups[cell.trial.plan.key, executor.route(cell.trial.repro)] += [cell] * (repeat - len(cell.runs))
        cell.machine = executor.machine(cell.trial.repro)
    groups = {key: group for key, group in groups.items() if group}
    space.events.expect(sum(len(set(group)) for group in groups.values()))
    mutex = threading.Lock()

    def task(group: list[Cell]) -> Task:
        def done(index: int, ran: Ran, facts: Json) -> None:
            cell = group[index]
            with mutex:
                space.runner.reuse.save(cell.trial, len(cell.runs), ran, executor.where(cell.trial.repro))
                cell.runs.append(ran.run)
                cell.machine = facts
            if len(cell.runs) == repeat:
                space.events.cell(cell.title, combine(cell.runs))

        return Task([cell.trial for cell in group], done)

    executor.run([task(group) for group in groups.values()])
