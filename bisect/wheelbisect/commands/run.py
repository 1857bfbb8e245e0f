"""`bisect run`: one cell, with its whole output."""

from __future__ import annotations

from wheelbisect.commands import inference
from wheelbisect.inputs import repro as repros
from wheelbisect.model.run import Run, combine
from wheelbisect.runner.runner import Sink
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace


def run(space: Workspace, argument: str, version: str, sink: Sink) -> tuple[Trial, Run]:
    """Always a real run, since its purpose is to see the output."""
    repro = repros.find(argument)
    build = space.catalog.find(inference.package_of(space, repro), version)
    trial = space.planner.trial(repro, build)
    if skipped := space.runner.inapplicable(trial):
        return trial, skipped
    runs = []
    for sample, ran in enumerate(space.runner.execute([trial] * space.options.repeat, sink)):
        space.runner.reuse.save(trial, sample, ran)
        runs.append(ran.run)
    return trial, combine(runs)
