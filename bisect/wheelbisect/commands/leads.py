"""When both ends pass: the other conditions under which the bug may show.

Each build ran with the Python and dependencies of its day, and the commonest real report is an old release
in a newer world. At most three later worlds are tried for each end, and two other flavours.
"""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from packaging.requirements import Requirement

from wheelbisect.axes import days
from wheelbisect.commands import command_lines
from wheelbisect.commands.bisector import Bisector
from wheelbisect.commands.question import Question
from wheelbisect.config.options import Options
from wheelbisect.index.catalog import Catalog
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history, plan, variants
from wheelbisect.model.answer import Bisection, Hint
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import SourceError, UsageError
from wheelbisect.model.events import Events
from wheelbisect.model.run import Outcome, Run
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Prober
from wheelbisect.system.cache import Cache
from wheelbisect.verdicts.choice import comparison
from wheelbisect.verdicts.failure import Failure

# How far from a build's date towards today the later worlds lie, in the order that they are tried.
LATER = (1, 1 / 2, 1 / 6)
MOST_FLAVOURS = 2


def follow_up(space: Workspace, question: Question, bisector: Bisector, answer: Bisection) -> Bisection:
    options, outcomes = space.options, {side.outcome for side in answer.sides}
    plain = not (options.compare or options.by_date or options.saved_by or answer.story)
    if answer.found or not plain:
        return answer
    old, new = (end.value for end in bisector.ends)
    healthy = outcomes <= {Outcome.PASS, Outcome.ABSENT} and Outcome.PASS in outcomes
    if not healthy and not (outcomes == {Outcome.SKIP} and "cuda" in question.repro.needs):
        return answer
    space.events.note(
        "The bug does not show on either end, so other conditions are tried (--no-leads: stop)."
    )
    question = replace(question, old=old.name, new=new.name)
    leads, hints = _flavours(space, question, (old, new))
    if healthy and not leads and not options.as_of:
        passing = [end.value for end in bisector.ends if bisector.prober.result(end).outcome is Outcome.PASS]
        leads = next(
            filter(None, (_later_world(space, question, build, (old, new)) for build in passing[::-1])), []
        )
    if outcomes == {Outcome.PASS} and not options.command:
        hints += _quiet_differences(space, bisector)
    return replace(answer, leads=tuple(leads), hints=tuple(hints))


def _ask(space: Workspace, question: Question, **changes: Any) -> Bisection | None:
    """Another whole bisection. A lead that cannot be followed is no error."""
    try:
        answer = Bisector(space.asking(**changes), question).answer()
    except (UsageError, SourceError):
        return None
    return answer if answer.found else None


def _later_world(
    space: Workspace, question: Question, build: Build, ends: Sequence[Build]
) -> list[Bisection]:
    """What first breaks a build that was healthy in its day, and which release copes with that."""
    if not build.date or not (day := _failing_day(space, question.repro, build, build.date)):
        return []
    space.events.note(f"{build.name} fails as of {day:%Y-%m-%d}: looking for what broke it.")
    dates = {"old": f"{build.date + plan.GRACE:%Y-%m-%d}", "new": f"{day:%Y-%m-%d}"}
    broke = _ask(
        space,
        replace(question, old=dates["old"], new=dates["new"]),
        by_date=True,
        all=False,
        any_failure=not space.options.match,
        packages=[_held(space.options, build)],
        repo=None,
    )
    if not broke or broke.change != "broke" or not broke.after:
        return []
    culprit = f"{broke.cause.name} {broke.cause.after}" if broke.cause else f"what was new on {broke.after}"
    leads = [replace(broke, why=f"{build.package} {build.name} passes in its day, and {culprit} breaks it")]
    own = history.of_flavour(space.catalog.builds(build.package), variants.flavour(build.version))
    later = [b for b in own if history.is_release(b) and b.version > build.version]
    # The other end first, since that answers the question as it was asked.
    for candidates in ([end for end in ends if end != build], _doubling(later)):
        if lead := _beside_one_that_copes(space, question, build, broke, candidates):
            verb = "copes" if lead.change == "fixed" else "is the first to fail"
            leads.append(replace(lead, why=f"{lead.package} {lead.after} {verb} with {culprit}"))
            if lead.change == "fixed":
                break
    return leads


def _failing_day(space: Workspace, repro: Repro, build: Build, born: datetime) -> datetime | None:
    age = space.planner.now - born
    for day in dict.fromkeys(plan.end_of_day(born + age * share) for share in LATER):
        run = _try(space, days.point(space.planner, repro, build, day), f"{build.name} as of {day:%Y-%m-%d}")
        if run.outcome.is_failure or run.outcome is Outcome.ABSENT or run.reason == "import":
            return day
        if run.outcome is Outcome.PASS and space.planner.pythons and not _has_dependencies(run):
            break  # nothing in its world can move
    return None


def _beside_one_that_copes(
    space: Workspace, question: Question, build: Build, broke: Bisection, candidates: Sequence[Build]
) -> Bisection | None:
    assert broke.after
    for other in candidates:
        world: dict[str, Any] = {"as_of": broke.after}
        if broke.cause and broke.cause.name == "python":
            world = {"pythons": [broke.sides[1].python]}
        elif other.date:
            world = {"as_of": max(broke.after, f"{min(other.date + plan.GRACE, space.planner.now):%Y-%m-%d}")}
        trial = functools.partial(space.asking(**world).planner.trial, question.repro, other)
        if (
            _try(space, Point(other.name, other, trial), f"{other.name} in that world").outcome
            is Outcome.PASS
        ):
            return _ask(space, replace(question, old=build.name, new=other.name), **world)
    return None


def _flavours(
    space: Workspace, question: Question, ends: Sequence[Build]
) -> tuple[list[Bisection], list[Hint]]:
    """A CUDA build is a large download, so it is only a hint unless it is here already or was asked for."""
    profile, repro = space.catalog.profile(question.package), question.repro
    names = [name for name in {**profile.matrix, **profile.full} if name != question.package]
    named = {plan.name_of(text) for text in repro.dependencies}
    about_gpus = bool(repro.needs or re.search(r"gpu|cuda", repro.text, re.IGNORECASE))
    cuda = [name for name in names if profile.cuda_version(name)]
    others = [name for name in names if name not in cuda]
    hints = []
    for group in (cuda, others) if about_gpus else (others, cuda):
        offers = (
            (name, _counterparts(space.catalog, name, ends))
            for name in sorted(group, key=lambda n: n not in named)
        )
        for name, (old, new) in itertools.islice(
            ((n, b) for n, b in offers if b), MOST_FLAVOURS if group is others else 1
        ):
            asked = replace(question, package=name, old=old.name, new=new.name)
            wanted = name in named or "cuda" in repro.needs
            if group is others or wanted or all(_is_cached(space.cache, build) for build in (old, new)):
                if lead := _ask(space, asked, packages=[name]):
                    return [replace(lead, why=f"it shows on the flavour {name}")], []
            else:
                options = replace(
                    space.options,
                    packages=[name],
                    requirements=[*space.options.requirements, *question.inferred],
                )
                words = command_lines.bisect(repro, name, [old.name, new.name], options)
                why = "Some bugs show only in a CUDA build, which runs without a GPU but is a large download."
                hints.append(Hint(why, command_lines.local(words, options)))
    return [], hints


def _quiet_differences(space: Workspace, bisector: Bisector) -> Iterator[Hint]:
    prints = any(bisector.prober.result(end).output for end in bisector.ends)
    for kind, what in {"output": "print different things", "warnings": "warn differently"}.items():
        if kind == "output" and not prints:
            continue
        prober = Prober(space.runner, comparison(kind), Events())
        prober.start(*bisector.ends)
        if prober.confirm([bisector.ends]):
            words = bisector.words(compare=kind, flaky=False, match=None, any_failure=False)
            yield Hint(f"The two ends {what}.", command_lines.local(words, space.options))


def _try(space: Workspace, point: Point[Build], title: str) -> Run:
    prober = Prober(space.runner, Failure(), space.events)
    prober.visit([point := replace(point, name=title)], "probe")
    return prober.result(point)


def _held(options: Options, build: Build) -> str:
    extras = sorted({extra for text in options.packages for extra in Requirement(text).extras})
    return build.package + (f"[{','.join(extras)}]" if extras else "") + f"=={build.name}"


def _has_dependencies(run: Run) -> bool:
    return bool(run.setup and run.setup.dependencies)


def _doubling(builds: Sequence[Build]) -> list[Build]:
    steps = {min(4**n, len(builds)) - 1 for n in range(5)}
    return [builds[at] for at in sorted(steps) if builds]


def _counterparts(catalog: Catalog, flavour: str, ends: Sequence[Build]) -> list[Build]:
    """The same two releases in another flavour, or nothing."""
    try:
        builds = catalog.listed(flavour)
        return [history.find(builds, end.name.partition(".post")[0]) for end in ends] if builds else []
    except (UsageError, SourceError):
        return []


def _is_cached(cache: Cache, build: Build) -> bool:
    return any((cache.root / "environments").glob(f"{build.package}-{build.name}-*/ready.json"))
