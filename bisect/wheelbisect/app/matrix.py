"""`bisect matrix`: repros by builds by any further axes, as a results document."""

from __future__ import annotations

import itertools
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from wheelbisect import __version__
from wheelbisect.app import commands, subject
from wheelbisect.app.executors import Executor, Task, executor_for
from wheelbisect.app.lab import Lab
from wheelbisect.cell.launch import Ran
from wheelbisect.config import tables
from wheelbisect.inputs import repro as repros
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UsageError
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Run
from wheelbisect.model.untyped import Json
from wheelbisect.system import machine
from wheelbisect.system.files import BUNDLED
from wheelbisect.verdicts.failure import combine, matches

PUBLISHED_OUTPUT = 8000
_KINDS = ("machine", "repro", "environment", "cell")


@dataclass(eq=False)
class _Cell:
    repro: Repro
    plan: Plan
    axes: dict[str, str]
    runs: list[Run] = field(default_factory=list)
    machine: Json = field(default_factory=machine.describe)

    @property
    def title(self) -> str:
        axes = "".join(f" {name}={value}" for name, value in self.axes.items())
        return f"{self.repro.name} on {self.plan.build.package} {self.plan.build.name}{axes}"


def matrix(lab: Lab, arguments: Sequence[str]) -> Json:
    chosen = _repros(lab, arguments)
    packages = [None if lab.options.packages else subject.own_package(lab, repro) for repro in chosen]
    builds = {package: select(lab, package) for package in dict.fromkeys(packages)}
    cells = [
        _Cell(repro, lab.plan(repro, build, axes.get("python"), _pins(axes)), axes)
        for repro, package in zip(chosen, packages, strict=True)
        for build in builds[package]
        for axes in _axes(lab)
    ]
    with executor_for(lab) as executor:
        _fill(lab, executor, cells)
    records = _records(lab, cells)
    for kind in _KINDS:
        lab.store.save_records(kind, records[kind])
    keys = {repro.key for repro in chosen}
    bisections = [one for one in lab.store.records("bisection") if one["repro_key"] in keys]
    return _document(lab, {kind: list(found.values()) for kind, found in records.items()}, bisections)


def stored(lab: Lab) -> Json:
    """The latest result of every cell that any matrix has run."""
    records = {kind: lab.store.records(kind) for kind in _KINDS}
    used = {cell[key] for cell in records["cell"] for key in ("environment", "machine")}
    records |= {
        kind: [one for one in records[kind] if one["id"] in used] for kind in ("environment", "machine")
    }
    return _document(lab, records, lab.store.records("bisection"))


def select(lab: Lab, package: str | None) -> list[Build]:
    """The builds of --package, else of a repro's own package and the flavours that its profile lists."""
    options = lab.options
    asked = tables.specifier(options.versions or "", "--versions")
    wanted = (
        [subject.named(text) for text in options.packages] if package is None else [(package, SpecifierSet())]
    )
    required = {name for name, _ in wanted}
    for name in sorted(required):
        profile = lab.profile(name)
        if name == profile.package and (package or options.full):
            flavours = profile.full if options.full else profile.matrix
            wanted = [(n, s) for n, s in wanted if n != name or n not in flavours or asked or s]
            named = {n for n, _ in wanted}
            wanted += [(n, SpecifierSet(text)) for n, text in flavours.items() if n not in named]
    wanted = [
        (name, spec) for name, spec in wanted if not (options.cpu and lab.profile(name).cuda_version(name))
    ]
    lab.map(lab.listed, dict.fromkeys(name for name, _ in wanted))
    found: list[Build] = []
    for name, specifier in wanted:
        profile = lab.profile(name)
        specifier = (specifier & asked) or SpecifierSet(profile.versions)
        builds = history.select(lab.builds(name) if name in required else lab.listed(name), specifier)
        # An index can hold thousands of nightlies, so they come only when something asks for them.
        if not (specifier.prereleases or options.nightlies or options.find_links):
            builds = [build for build in builds if not history.is_snapshot(build)] or builds
        builds = [build for build in builds if history.is_release(build) or not options.releases_only]
        found += history.fold_posts(builds) if profile.fold_post_releases else builds
    if not found:
        names = " or ".join(sorted(required))
        hint = f"`bisect builds {min(required)}` lists them." + (
            " --cpu leaves CUDA builds out." if options.cpu else ""
        )
        raise UsageError(f"no build of {names} matches {options.versions or 'these options'}", hint)
    return list(dict.fromkeys(found))


def _repros(lab: Lab, arguments: Sequence[str]) -> list[Repro]:
    names: list[str] = []
    for argument in arguments:
        inside = sorted(path for path in Path(argument).glob("[!_]*.py")) if Path(argument).is_dir() else []
        names += map(str, inside) if inside else [argument]
    if not names:
        known = repros.known()
        bundled = {path.stem for path in (BUNDLED / "repros").glob("*/*.py")}
        wanted = [*lab.options.packages, *filter(None, [lab.options.default_package])]
        foreign = wanted and not any(lab.profile(subject.named(text)[0]).matrix for text in wanted)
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


def _axes(lab: Lab) -> list[dict[str, str]]:
    axes = {"python": lab.pythons} if lab.pythons else {}
    for name, versions in lab.options.vary.items():
        axes[canonicalize_name(name)] = list(dict.fromkeys(versions))
    return [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]


def _pins(axes: dict[str, str]) -> list[str]:
    return [
        tables.requirement(f"{name}=={value}", "--vary") for name, value in axes.items() if name != "python"
    ]


def _fill(lab: Lab, executor: Executor, cells: Sequence[_Cell]) -> None:
    """Take what is stored, and run the rest with one task for each environment."""
    repeat = lab.options.repeat
    groups: dict[tuple[str, str | None], list[_Cell]] = defaultdict(list)
    for cell in cells:
        if skipped := executor.inapplicable(cell.repro, cell.plan):
            cell.runs = [skipped]
            continue
        where = executor.where(cell.repro)
        while len(cell.runs) < repeat and (run := lab.stored(cell.repro, cell.plan, len(cell.runs), where)):
            cell.runs.append(run)
        groups[cell.plan.key, executor.route(cell.repro)] += [cell] * (repeat - len(cell.runs))
        cell.machine = executor.machine(cell.repro)
    groups = {key: group for key, group in groups.items() if group}
    lab.events.expect(sum(len(set(group)) for group in groups.values()))
    mutex = threading.Lock()

    def task(group: list[_Cell]) -> Task:
        def done(index: int, ran: Ran, facts: Json) -> None:
            cell = group[index]
            with mutex:
                lab.save(cell.repro, cell.plan, len(cell.runs), ran, executor.where(cell.repro))
                cell.runs.append(ran.run)
                cell.machine = facts
            if len(cell.runs) == repeat:
                lab.events.cell(cell.title, combine(cell.runs))

        return Task(group[0].plan, [cell.repro for cell in group], done)

    executor.run([task(group) for group in groups.values()])


def _records(lab: Lab, cells: Sequence[_Cell]) -> dict[str, dict[str, Json]]:
    records: dict[str, dict[str, Json]] = {kind: {} for kind in _KINDS}
    for cell in cells:
        repro, build, run = cell.repro, cell.plan.build, combine(cell.runs)
        name = digest(cell.plan.key, cell.axes)[:12]
        if run.setup or name not in records["environment"]:
            records["environment"][name] = _environment(name, cell, run, records["environment"].get(name, {}))
        records["machine"][cell.machine["id"]] = cell.machine
        records["repro"][repro.name] = {
            key: getattr(repro, key) for key in ("name", "title", "url", "expect")
        }
        half = PUBLISHED_OUTPUT // 2
        cut = len(run.output) > PUBLISHED_OUTPUT
        records["cell"][digest(repro.name, build.package, build.name, cell.axes)] = {
            "repro": repro.name,
            "package": build.package,
            "version": build.name,
            "outcome": run.outcome.value,
            "message": run.message,
            "cached": run.cached,
            "environment": name,
            "axes": cell.axes,
            "signature": run.signature,
            "expected": matches(repro.expect, run) if repro.expect and run.outcome.is_failure else None,
            "reason": run.reason,
            "output": f"{run.output[:half]}\n[...]\n{run.output[-half:]}" if cut else run.output,
            "duration": run.duration,
            "startup": run.startup,
            "device": run.device,
            "counts": run.counts,
            "command": commands.published(
                commands.run(repro, build.package, build.name, lab.options, cell.axes)
            ),
            "machine": cell.machine["id"],
        }
    for record in records["cell"].values():
        record["python"] = records["environment"][record["environment"]]["python"]
    return records


def _environment(name: str, cell: _Cell, run: Run, earlier: Json) -> Json:
    build, setup = cell.plan.build, run.setup
    record = {
        "id": name,
        "package": build.package,
        "version": build.name,
        "date": build.day,
        "yanked": build.yanked,
        "python": next(iter(cell.plan.pythons), cell.axes.get("python")),
        "axes": cell.axes,
        "works": False,
    }
    if not setup:
        return record
    # A repro that tests the import is run even where the readiness check failed.
    imported = run.outcome == "pass" if cell.repro.tests_import else run.reason != "import"
    facts = ("python", "dependencies", "cutoff", "stub_driver", "file", "sha256")
    record |= {key: getattr(setup, key) for key in facts}
    return record | {
        "native": list(setup.native),
        "notes": list(setup.notes),
        "works": imported or earlier.get("works", False),
    }


def _document(lab: Lab, records: dict[str, list[Json]], bisections: Sequence[Json]) -> Json:
    return {
        "schema": 1,
        "tool": __version__,
        "generated": lab.now.strftime("%Y-%m-%dT%H:%M:%SZ"),
        **{f"{kind}s": records[kind] for kind in _KINDS},
        "bisections": [
            {key: value for key, value in one.items() if key != "repro_key"} for one in bisections
        ],
    }
