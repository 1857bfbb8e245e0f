"""From a matrix's runs to its results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wheelbisect import __version__
from wheelbisect.answers import command_lines
from wheelbisect.config.options import Options
from wheelbisect.formats import latest
from wheelbisect.model import results
from wheelbisect.model.digest import digest
from wheelbisect.model.results import SAVED_BY, Environment, Machine, Measure, ReproEntry, Results
from wheelbisect.model.run import Outcome, Run, combine
from wheelbisect.report.merge import choose
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace
from wheelbisect.system import machine

PUBLISHED_OUTPUT = 8000


@dataclass(eq=False)
class Cell:
    """A cell while its runs come in."""

    trial: Trial
    axes: dict[str, str]
    runs: list[Run] = field(default_factory=list)
    machine: Machine = field(default_factory=machine.describe)
    measure: Measure | None = None
    group: str | None = None

    @property
    def title(self) -> str:
        build = self.trial.plan.build
        axes = "".join(f" {name}={value}" for name, value in self.axes.items())
        return f"{self.trial.repro.name} on {build.package} {build.name}{axes}"


def record(space: Workspace, cells: Sequence[Cell]) -> Results:
    """Store the cells as the latest of their kind, and give them with their repros' bisections."""
    runs = {cell: combine(cell.runs) for cell in cells}
    environments: dict[str, Environment] = {}
    names = {}
    for cell, run in runs.items():
        package = cell.trial.plan.build.package
        found = _environment(cell, run, space.catalog.profile(package).cuda_version(package))
        names[cell] = found.id
        earlier = environments.setdefault(found.id, found)
        if run.setup:
            environments[found.id] = replace(found, works=found.works or earlier.works)
    packages = dict.fromkeys(one.package for one in environments.values())
    featured = [name for package in packages for name in space.catalog.profile(package).featured]
    made = Results(
        machines=tuple({cell.machine.id: cell.machine for cell in cells}.values()),
        repros=_repros(cells, featured),
        environments=tuple(environments.values()),
        cells=tuple(_cell(cell, run, environments[names[cell]], space.options) for cell, run in runs.items()),
        bisections=latest.bisections(space.store, {cell.trial.repro.key for cell in cells}),
    )
    latest.save(space.store, made)
    return _stamped(made, space)


def stored(space: Workspace) -> Results:
    """The latest result of every cell that any matrix has run."""
    return _stamped(choose(latest.load(space.store)), space)


def _stamped(made: Results, space: Workspace) -> Results:
    return replace(made, tool=__version__, generated=space.planner.now.strftime("%Y-%m-%dT%H:%M:%SZ"))


def _repros(cells: Sequence[Cell], featured: list[str]) -> tuple[ReproEntry, ...]:
    """The featured ones first, in their profile's order."""
    repros = {cell.trial.repro.name: cell.trial.repro for cell in cells}
    ordered = (repros[name] for name in dict.fromkeys([*featured, *repros]) if name in repros)
    return tuple(
        ReproEntry(
            name=r.name, title=r.title, url=r.url, expect=r.expect, featured=r.name in featured or None
        )
        for r in ordered
    )


def _cell(cell: Cell, run: Run, environment: Environment, options: Options) -> results.Cell:
    repro, build, half = cell.trial.repro, cell.trial.plan.build, PUBLISHED_OUTPUT // 2
    cut = len(run.output) > PUBLISHED_OUTPUT
    words = command_lines.run(repro, build.package, build.name, options, cell.axes)
    return results.Cell(
        repro=repro.name,
        package=build.package,
        version=build.name,
        outcome=run.outcome,
        message=run.message,
        cached=run.cached,
        environment=environment.id,
        axes=cell.axes,
        signature=run.signature,
        expected=run.says(repro.expect) if repro.expect and run.outcome.is_failure else None,
        reason=run.reason,
        output=f"{run.output[:half]}\n[...]\n{run.output[-half:]}" if cut else run.output,
        duration=run.duration,
        startup=run.startup,
        device=run.device,
        counts=run.counts,
        command=command_lines.published(words),
        machine=cell.machine.id,
        python=environment.python,
        site=run.site or None,
        root=run.root or None,
        measure=cell.measure,
        group=cell.group or None,
    )


def _environment(cell: Cell, run: Run, cuda: str | None) -> Environment:
    plan, setup = cell.trial.plan, run.setup
    axes = {name: value for name, value in cell.axes.items() if name != SAVED_BY}
    planned = Environment(
        id=digest(plan.key, axes)[:12],
        package=plan.build.package,
        version=plan.build.name,
        date=plan.build.day,
        yanked=plan.build.yanked,
        python=next(iter(plan.pythons), axes.get("python")),
        axes=axes,
        cuda=cuda,
    )
    if not setup:
        return planned
    return replace(
        planned,
        # A repro that tests the import is run even where the readiness check failed.
        works=run.outcome is Outcome.PASS if cell.trial.repro.tests_import else run.reason != "import",
        python=setup.python,
        dependencies=setup.dependencies,
        cutoff=setup.cutoff,
        stub_driver=setup.stub_driver,
        file=setup.file,
        sha256=setup.sha256,
        native=setup.native,
        notes=setup.notes,
        preload=setup.preload,
    )
