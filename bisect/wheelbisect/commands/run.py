"""`bisect run`: one cell, with its whole output."""

from __future__ import annotations

from dataclasses import dataclass, fields

from wheelbisect.answers import exchange, revisions
from wheelbisect.model.run import Outcome, Run, combine
from wheelbisect.questions.question import Question, supply, understand
from wheelbisect.runner.runner import Sink
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace


@dataclass(frozen=True)
class Single:
    """One cell's result. Its fields are the keys of the JSON."""

    repro: str
    package: str
    version: str
    outcome: Outcome
    message: str
    signature: str
    site: str
    root: str
    detail: str
    output: str
    duration: float
    startup: float
    device: str | None
    reason: str
    counts: dict[str, int]
    cached: bool
    python: str | None
    dependencies: dict[str, str] | None
    notes: tuple[str, ...]
    schema: int = 1


def run(space: Workspace, argument: str | None, version: str, sink: Sink) -> Single:
    """Always a real run, since its purpose is to see the output."""
    question = understand(space, argument or "", None, version)
    trial, result = _run(space, question, version, sink)
    while supplied := supply(space, question, [result]):
        question = supplied
        trial, result = _run(space, question, version, sink)
    build, setup = trial.plan.build, result.setup
    return Single(
        repro=trial.repro.name,
        package=build.package,
        version=build.name,
        python=setup.python if setup else None,
        dependencies=setup.dependencies if setup else None,
        notes=setup.notes if setup else (),
        **{
            field.name: getattr(result, field.name) for field in fields(Single) if hasattr(result, field.name)
        },
    )


def _run(space: Workspace, question: Question, version: str, sink: Sink) -> tuple[Trial, Run]:
    repro, saver = question.repro, space.options.saved_by
    built = revisions.resolve(space, repro, question.package, [version])
    build = built.get(version) or space.catalog.find(question.package, version)
    trial = space.planner.trial(repro, build, question.python)
    if saver or repro.exchange:
        source = space.catalog.find(question.package, saver or version)
        trial = exchange.loading(trial, exchange.saved_by(space, repro, source))
    if skipped := space.runner.inapplicable(trial):
        return trial, skipped
    runs = []
    for sample, ran in enumerate(space.runner.execute([trial] * space.options.repeat, sink)):
        space.runner.reuse.save(trial, sample, ran)
        runs.append(ran.run)
    return trial, combine(runs)
