"""From a matrix's cells to the results document."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from wheelbisect import __version__
from wheelbisect.commands import command_lines
from wheelbisect.formats import bisection as bisections
from wheelbisect.formats.answers import to_json
from wheelbisect.model.answer import Bisection
from wheelbisect.model.digest import digest
from wheelbisect.model.run import Run, combine
from wheelbisect.model.untyped import Json
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace
from wheelbisect.system import machine
from wheelbisect.verdicts.failure import matches

PUBLISHED_OUTPUT = 8000
_KINDS = ("machine", "repro", "environment", "cell")


@dataclass(eq=False)
class Cell:
    trial: Trial
    axes: dict[str, str]
    runs: list[Run] = field(default_factory=list)
    machine: Json = field(default_factory=machine.describe)

    @property
    def title(self) -> str:
        build = self.trial.plan.build
        axes = "".join(f" {name}={value}" for name, value in self.axes.items())
        return f"{self.trial.repro.name} on {build.package} {build.name}{axes}"


def document(space: Workspace, cells: Sequence[Cell]) -> Json:
    """Store the cells as the latest of their kind, and give them with their repros' bisections."""
    records = _records(space, cells)
    for kind in _KINDS:
        space.store.save_records(kind, records[kind])
    found = bisections.stored(space.store, {cell.trial.repro.key for cell in cells})
    return _document(space, {kind: list(named.values()) for kind, named in records.items()}, found)


def stored(space: Workspace) -> Json:
    """The latest result of every cell that any matrix has run."""
    records = {kind: space.store.records(kind) for kind in _KINDS}
    used = {cell[key] for cell in records["cell"] for key in ("environment", "machine")}
    records |= {
        kind: [one for one in records[kind] if one["id"] in used] for kind in ("environment", "machine")
    }
    return _document(space, records, bisections.stored(space.store))


def _records(space: Workspace, cells: Sequence[Cell]) -> dict[str, dict[str, Json]]:
    records: dict[str, dict[str, Json]] = {kind: {} for kind in _KINDS}
    for cell in cells:
        repro, build, run = cell.trial.repro, cell.trial.plan.build, combine(cell.runs)
        name = digest(cell.trial.plan.key, cell.axes)[:12]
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
            "command": command_lines.published(
                command_lines.run(repro, build.package, build.name, space.options, cell.axes)
            ),
            "machine": cell.machine["id"],
        }
    for record in records["cell"].values():
        record["python"] = records["environment"][record["environment"]]["python"]
    return records


def _environment(name: str, cell: Cell, run: Run, earlier: Json) -> Json:
    build, setup = cell.trial.plan.build, run.setup
    record = {
        "id": name,
        "package": build.package,
        "version": build.name,
        "date": build.day,
        "yanked": build.yanked,
        "python": next(iter(cell.trial.plan.pythons), cell.axes.get("python")),
        "axes": cell.axes,
        "works": False,
    }
    if not setup:
        return record
    # A repro that tests the import is run even where the readiness check failed.
    imported = run.outcome == "pass" if cell.trial.repro.tests_import else run.reason != "import"
    facts = ("python", "dependencies", "cutoff", "stub_driver", "file", "sha256")
    record |= {key: getattr(setup, key) for key in facts}
    return record | {
        "native": list(setup.native),
        "notes": list(setup.notes),
        "works": imported or earlier.get("works", False),
    }


def _document(space: Workspace, records: dict[str, list[Json]], found: Sequence[Bisection]) -> Json:
    return {
        "schema": 1,
        "tool": __version__,
        "generated": space.planner.now.strftime("%Y-%m-%dT%H:%M:%SZ"),
        **{f"{kind}s": records[kind] for kind in _KINDS},
        "bisections": [to_json(one) for one in found],
    }
