"""`bisect matrix`: repros by builds by any further axes."""

from __future__ import annotations

import contextlib
import itertools
import shlex
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from wheelbisect.answers import exchange
from wheelbisect.commands import records
from wheelbisect.commands.cells import Filler
from wheelbisect.commands.records import Cell
from wheelbisect.config import tables
from wheelbisect.config.options import Options
from wheelbisect.inputs import repro as repros
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError
from wheelbisect.model.results import Measure, Results
from wheelbisect.model.run import Outcome, combine
from wheelbisect.questions import programs, selection
from wheelbisect.questions.question import Question, for_matrix, supply
from wheelbisect.runner.executors import Executor
from wheelbisect.runner.workspace import Workspace
from wheelbisect.system.files import BUNDLED
from wheelbisect.verdicts.choice import comparison
from wheelbisect.verdicts.comparison import Comparison, all_pass
from wheelbisect.verdicts.failure import is_hollow
from wheelbisect.verdicts.numbers import typical
from wheelbisect.verdicts.verdict import Label


def matrix(space: Workspace, arguments: Sequence[str]) -> Results:
    options = space.options
    verdict = comparison(options.compare) if options.compare else None
    if options.command and arguments:
        raise UsageError("a command after -- takes the place of REPRO", "Leave one of them out.")
    questions = _questions(space, arguments)
    for question in questions if options.exchange else ():
        exchange.check(question.repro)
    packages = dict.fromkeys(_own_package(space, question) for question in questions)
    builds = {package: selection.select(space.catalog, options, package) for package in packages}
    rows: dict[str, list[Cell]] = {}
    with _executor(space) as executor:
        filler = Filler(executor, space.events)
        while questions:
            new = {q.repro.name: _row(space, q.repro, builds[_own_package(space, q)]) for q in questions}
            for row in new.values():
                programs.require(space, [row[-1].trial])
            rows |= _filled(filler, new, options)
            runs = ([combine(cell.runs) for cell in rows[question.repro.name]] for question in questions)
            questions = [more for pair in zip(questions, runs, strict=True) if (more := supply(space, *pair))]
    for row in rows.values():
        _mark_hollow_passes(row)
        if verdict:
            _compare(verdict, row)
    return records.record(space, [cell for row in rows.values() for cell in row])


def _own_package(space: Workspace, question: Question) -> str | None:
    return None if space.options.packages else question.package


def _row(space: Workspace, repro: Repro, builds: Sequence[Build]) -> list[Cell]:
    for package in {build.package for build in builds} & set(map(canonicalize_name, space.options.vary)):
        raise UsageError(
            f"--vary names {package}, the package under test", "Choose its builds with --versions."
        )

    def cell(build: Build, axes: dict[str, str]) -> Cell:
        trial = space.planner.trial(repro, build, axes.get("python"), _pins(axes))
        return Cell(replace(trial, observe=space.options.compare or ""), axes)

    return [cell(build, axes) for build in builds for axes in _axes(space)]


def _filled(filler: Filler, rows: dict[str, list[Cell]], options: Options) -> dict[str, list[Cell]]:
    cells = [cell for row in rows.values() for cell in row]
    plain = [cell for cell in cells if not (options.exchange or cell.trial.repro.exchange)]
    filler.fill(plain, options.repeat)
    grid = filler.exchange(
        [cell for cell in cells if options.exchange or cell.trial.repro.exchange], options.repeat
    )
    return {name: [cell for cell in (*plain, *grid) if cell.trial.repro.name == name] for name in rows}


def _mark_hollow_passes(row: Sequence[Cell]) -> None:
    failures = [run for cell in row for run in cell.runs if run.outcome.is_failure and run.tests]
    for cell in row:
        if is_hollow(cell.runs[0], failures):
            why = "it skips the test that fails on other builds"
            cell.runs = [replace(run, outcome=Outcome.SKIP, message=why) for run in cell.runs]


def _compare(verdict: Comparison, row: Sequence[Cell]) -> None:
    """Give each cell its number, or the letter of the builds that print or warn like it."""
    calibrated = verdict.calibrated((), (), [cell.runs for cell in row])
    groups: dict[Label, str] = {}
    for cell in row:
        if not all_pass(cell.runs) or (label := calibrated.label(cell.runs)) is None:
            continue
        if verdict.measures:
            values = [run.measured or 0 for run in cell.runs]
            cell.measure = Measure(
                verdict.observe, cell.runs[0].unit, typical(cell.runs), min(values), max(values)
            )
            continue
        number = len(groups)
        cell.group = groups.setdefault(label, chr(ord("A") + number % 26) + str(number // 26 or ""))
        if verdict.observe == "warnings":
            cell.runs = [replace(run, output=calibrated.brief(cell.runs)) for run in cell.runs]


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


def _questions(space: Workspace, arguments: Sequence[str]) -> list[Question]:
    names = [name for argument in arguments for name in _scripts_in(argument)]
    if not names:
        names = [""] if space.options.command else _default_names(space)
    questions = [for_matrix(space, name) for name in names]
    # Loading every build's files would slow the default matrix several times over.
    wanted = [one for one in questions if arguments or one.repro.exchange == space.options.exchange]
    chosen = list({(one.repro.root, one.repro.name): one for one in wanted or questions}.values())
    for name, count in Counter(one.repro.name for one in chosen).items():
        if count > 1:
            raise UsageError(
                f"{count} repros are called {name}", "Rename one: the report knows them by name."
            )
    return chosen


def _scripts_in(argument: str) -> list[str]:
    """A folder stands for its scripts."""
    return sorted(map(str, Path(argument).glob("[!_]*.py"))) or [argument]


def _default_names(space: Workspace) -> list[str]:
    bundled = {path.stem for path in (BUNDLED / "repros").glob("*/*.py")}
    own = [name for name in repros.known() if name not in bundled]
    wanted = [*space.options.packages, *filter(None, [space.options.default_package])]
    if wanted and not any(space.catalog.profile(tables.package(text)[0]).matrix for text in wanted):
        if not own:
            raise UsageError(
                f"there is no repro for {wanted[0]}", "Name a script, or start one with `bisect new`."
            )
        return own
    if own:
        space.events.note(
            "This runs the bundled repros, whose builds are gigabytes to download. "
            f"For your own scripts in ./repros/, press Ctrl-C and run: bisect matrix {shlex.join(own)}"
        )
    return [name for name in repros.known() if name in bundled]


def _axes(space: Workspace) -> list[dict[str, str]]:
    axes = {"python": space.planner.pythons} if space.planner.pythons else {}
    for name, versions in space.options.vary.items():
        axes[canonicalize_name(name)] = list(dict.fromkeys(versions))
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def _pins(axes: dict[str, str]) -> list[str]:
    return [
        tables.requirement(f"{name}=={value}", "--vary") for name, value in axes.items() if name != "python"
    ]
