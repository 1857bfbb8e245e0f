"""From what the user gave to what is asked: the repro, the package and the two ends."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from packaging.version import InvalidVersion, Version

from wheelbisect.inputs import command, forms
from wheelbisect.inputs.forms import Given
from wheelbisect.inputs.report import Report
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history, pythons
from wheelbisect.model.errors import UsageError
from wheelbisect.model.plan import name_of
from wheelbisect.model.reported import Reported
from wheelbisect.model.run import Outcome, Run
from wheelbisect.questions import additions, inference, readings, reporter
from wheelbisect.questions.additions import Addition
from wheelbisect.questions.claims import Claims
from wheelbisect.runner.workspace import Workspace


@dataclass(frozen=True)
class Question:
    repro: Repro  # its dependencies include `inferred`
    package: str
    old: str | None = None
    new: str | None = None  # without `old`: a bad version, to walk back from
    python: str | None = None  # the report's, to be held as if it were given with --python
    inferred: tuple[str, ...] = ()  # requirements, for --with in a printed command
    reported: Reported | None = None
    given: Given | None = field(default=None, repr=False)

    def outcome(self, *failing: Run | None) -> Reported | None:
        """What was reported, with whether one of the failing runs gave its error."""
        return self.reported.compared_with(list(filter(None, failing))) if self.reported else None


def understand(space: Workspace, argument: str, old: str | None = None, new: str | None = None) -> Question:
    if len(space.options.packages) > 1:
        raise UsageError("only `bisect matrix` takes several packages", "Give --package once.")
    return _understand(space, argument, old, new, needs_ends=True)


def for_matrix(space: Workspace, argument: str) -> Question:
    """Like `understand`, where --package may be given several times and a report's ends play no part."""
    return _understand(space, argument, None, None, needs_ends=False)


def supply(space: Workspace, question: Question, runs: Sequence[Run]) -> Question | None:
    """The question again where the runs of its ends show how to put it better."""
    if lacked := _lacked(space, question, runs):
        return _with(space, question, lacked)
    reported = question.reported
    if (
        question.given
        and reported
        and question.new
        and not space.options.by_date
        and not space.options.compare
    ):
        ends = [space.catalog.find(question.package, end) for end in (question.old, question.new) if end]
        if better := readings.better(space, replace(question.given, repro=question.repro), reported, ends):
            return replace(question, repro=better.repro, given=better)
    return None


def repair(space: Workspace, question: Question, runs: Sequence[Run]) -> Question | None:
    """The question again with what the builds inside a range lack to be imported."""
    present = [question.package, *_present(space, question.repro)]
    found = additions.for_broken_imports(inference.distributions(space), runs, present)
    return _with(space, question, found) if found else None


def _lacked(space: Workspace, question: Question, runs: Sequence[Run]) -> list[Addition]:
    repro, package, reported = question.repro, question.package, question.reported
    if repro.command or (reported and reported.error and any(map(reported.is_shown_by, runs))):
        return []
    known, present = inference.distributions(space), _present(space, repro)
    found = additions.for_runs(known, repro, package, runs, present)
    if found and len(runs) == 1 and question.new:
        # The lack may be the finding that this run is to reproduce, which only an earlier build can tell.
        version = space.catalog.find(package, question.new).version
        earlier = [one for one in known.builds(package) if one.version < version and history.is_release(one)]
        before = [space.runner.run(space.planner.trial(repro, build)) for build in earlier[-1:]]
        if any(run.outcome is Outcome.PASS for run in before):
            found = additions.for_runs(known, repro, package, [*before, *runs], present)
    return [one for one in found if one.requirement not in question.inferred]


def _understand(
    space: Workspace, argument: str, old: str | None, new: str | None, needs_ends: bool
) -> Question:
    if not argument:
        given = Given(command.make(space.options.command))
    else:
        given = forms.find(argument, space.cache.root / "stdin")
    repro = given.repro
    if given.code:
        space.events.note(f"This code will run:\n\n{textwrap.indent(given.code.rstrip(), '    ')}\n")
    versions = [end for end in (old, new) if end and _is_version(end) and not space.options.by_date]
    question = Question(repro, inference.named_package(space, repro) or "", old, new, given=given)
    if given.report:
        question = _as_reported(space, question, given.report, versions, needs_ends)
    elif not question.package:
        question = replace(question, package=inference.package_of(space, repro, versions))
    if repro.command:
        return question
    outside = [name for name in repro.required if not inference.is_in_a_project(space, name)]
    imports = additions.for_imports(
        inference.distributions(space),
        replace(repro, required=tuple(outside)),
        question.package,
        question.new,
        _present(space, question.repro),
    )
    return _with(space, question, imports)


def _as_reported(
    space: Workspace, question: Question, report: Report, versions: Sequence[str], needs_ends: bool
) -> Question:
    repro, known = question.repro, inference.distributions(space)
    uses = inference.uses_of(space, repro, list(map(name_of, report.requirements)))
    claims = Claims(report, uses, known)
    package = question.package
    if not package and versions:
        package = claims.flavour(
            inference.by_versions(known, repro, uses, versions, claims.likeliest), versions
        )
    elif not package:
        package = claims.package(repro)
        package = claims.flavour(package, claims.of(package).versions)
    claim = claims.of(package)
    others = tuple(text for text in report.requirements if name_of(text) != package)
    error = report.traceback.error if report.traceback else None
    python = report.python if package != pythons.PACKAGE else None
    reported = Reported(package, claim.good, claim.bad, python, others, error)
    space.events.note(reporter.summary(repro.name, reported, claim))
    question = replace(question, package=package, reported=reported)
    if needs_ends and not question.new:
        old, new = reporter.ends(claim, known.builds(package), repro)
        question = replace(question, old=old, new=new)
    if python and not space.options.pythons and {question.old, question.new} == {*claim.versions}:
        builds = [space.catalog.find(package, version) for version in claim.versions]
        question = replace(question, python=reporter.python_to_hold(python, builds, repro))
    return _with(space, question, reporter.requirements(known, claims, package, _present(space, repro)))


def _with(space: Workspace, question: Question, wanted: Sequence[Addition]) -> Question:
    for one in wanted:
        space.events.note(f"Adding {one.requirement} for {question.repro.name}: {one.why}.")
    texts = [one.requirement for one in wanted]
    repro = replace(question.repro, dependencies=(*question.repro.dependencies, *texts))
    return replace(question, repro=repro, inferred=(*question.inferred, *texts))


def _present(space: Workspace, repro: Repro) -> list[str]:
    projects = [project.name for project in space.planner.projects]
    return list(map(name_of, (*repro.dependencies, *space.planner.requirements, *projects)))


def _is_version(end: str) -> bool:
    try:
        Version(end)
    except InvalidVersion:
        return False
    return True
