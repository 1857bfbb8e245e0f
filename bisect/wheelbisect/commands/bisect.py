"""`bisect REPRO [OLD NEW]`: both ends, the search, the confirmation, the cause, and the answer."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from packaging.requirements import Requirement

from wheelbisect.axes import days, dependencies, survey
from wheelbisect.axes.releases import Releases, builds_between, narrow
from wheelbisect.commands import command_lines, conclusion, inference, origin, selection
from wheelbisect.config import tables
from wheelbisect.config.options import Options
from wheelbisect.formats import bisection as bisections
from wheelbisect.index.catalog import Catalog
from wheelbisect.inputs import repro as repros
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history, plan, pythons, story
from wheelbisect.model.answer import Bisection
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search import noisy
from wheelbisect.search.axis import Axis, Found, Point
from wheelbisect.search.locate import locate, settle
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.failure import Failure


@dataclass(frozen=True)
class _Searched:
    old: Point[Build]
    new: Point[Build]
    levels: Sequence[Found[Build]]
    story: story.Story | None = None


def bisect(space: Workspace, argument: str, old: str | None, new: str | None) -> Bisection:
    options = space.options
    _check(options, old, new)
    repro = repros.find(argument)
    package = inference.package_of(space, repro)
    verdict = Failure(options.match, options.any_failure, repro.expect)
    prober = Prober(space.runner, verdict, space.events, options.repeat, options.flaky)
    ends = _ends(space.catalog, package, old, new) if old and new and not options.by_date else None
    builds = [b for b in space.catalog.builds(package) if history.is_release(b) or not options.releases_only]
    releases = Releases(builds, functools.partial(space.planner.trial, repro))
    if old and new and options.by_date:
        searched = _by_date(prober, _days(space, repro, package, old, new))
    elif ends and not options.all:
        searched = _between(prober, releases, *ends)
    else:
        searched = _every_change(space, prober, releases, repro, ends)

    found = searched.levels[-1]
    answer = conclusion.describe(prober, searched.old, searched.new, searched.levels)
    if searched.story:
        answer = replace(answer, story=searched.story.text, specifier=searched.story.specifier)
    if found.edge:
        answer = _explain(space, prober, builds, found, answer)
    words = command_lines.bisect(repro, package, [answer.old, answer.new] if old else [], options)
    shown = conclusion.failing(prober, found, searched.old, searched.new)
    dated = replace(options, as_of=shown.name, by_date=False) if options.by_date else options
    answer = replace(
        answer,
        steps=conclusion.steps(prober),
        notes=tuple(prober.notes),
        command=command_lines.published(words),
        reproduce=command_lines.local(command_lines.run(repro, package, shown.value.name, dated), options),
    )
    if answer.status != "untestable":
        bisections.save(space.store, answer, repro.key)
    return answer


def _check(options: Options, old: str | None, new: str | None) -> None:
    if (old is None) != (new is None) or (options.by_date and old is None):
        raise UsageError(
            "a bisection needs two ends", "Give both OLD and NEW, or neither to see every change."
        )
    if len(set(map(pythons.parse, options.pythons))) > 1:
        raise UsageError("only `bisect matrix` takes several Pythons", "Give --python once.")
    if options.by_date and (options.all or options.as_of):
        raise UsageError("--by-date does not go with --all or --as-of", "Leave one of them out.")
    if options.match and options.any_failure:
        raise UsageError("--match does not go with --any-failure", "Leave one of them out.")
    tables.pattern(options.match or "", "--match")


def _ends(catalog: Catalog, package: str, old: str, new: str) -> tuple[Build, Build]:
    first, last = history.ordered(catalog.find(package, old), catalog.find(package, new))
    if first == last:
        raise UsageError(f"both ends are {package} {first.name}", "To run one build, use `bisect run`.")
    return first, last


def _between(prober: Prober, releases: Releases, old: Build, new: Build) -> _Searched:
    inside = [build for build in releases.builds if old.version < build.version < new.version]
    if not all(map(history.is_release, inside)):
        prober.confidence = noisy.CONFIDENCE ** (1 / 3)  # up to three levels, whose doubts add up
    ends = releases.point(old), releases.point(new)
    return _Searched(*ends, settle(prober, ends, len(inside) + 2, lambda: narrow(prober, releases, old, new)))


def _days(space: Workspace, repro: Repro, package: str, old: str, new: str) -> list[Point[Build]]:
    dates = days.between(old, new, space.planner.now)
    given = [
        text for text in (*space.options.packages, *space.planner.requirements) if Requirement(text).specifier
    ]
    own = ([text for text in layer if plan.name_of(text) == package] for layer in (given, repro.dependencies))
    newest = days.newest_on(space.catalog, package, next(filter(None, own), []))
    return [days.point(space.planner, repro, newest(day), day) for day in dates]


def _by_date(prober: Prober, points: Sequence[Point[Build]]) -> _Searched:
    ends = points[0], points[-1]
    return _Searched(*ends, settle(prober, ends, len(points), lambda: [locate(prober, Axis(points))]))


def _every_change(
    space: Workspace, prober: Prober, releases: Releases, repro: Repro, ends: tuple[Build, Build] | None
) -> _Searched:
    options = space.options
    if ends:
        tracks = survey.tracks_between(releases.builds, *ends)
    else:
        tracks = survey.tracks_of(
            selection.default_range(space.catalog, options, releases.builds), options.all
        )
    if tracks.left_out:
        prober.note(
            f"{tracks.left_out} nightlies were left out: bisect a change to search them, or add --all."
        )
    named, line = releases.points(tracks.named), releases.points(tracks.line)
    pattern = options.match or repro.expect
    found, told = survey.Survey(prober, named, line, pattern, options.any_failure).run(has_ends=bool(ends))
    old, new = releases.points(ends) if ends else (found.points[0], found.points[-1])
    return _Searched(old, new, [found], told)


def _explain(
    space: Workspace, prober: Prober, builds: Sequence[Build], found: Found[Build], answer: Bisection
) -> Bisection:
    """Add the cause of the edge, and where that is the package, what lies between its two builds."""
    before, after = found.before, found.after
    answer = replace(
        answer,
        neighbours=not found.between and not builds_between(builds, before.value, after.value),
        cause=dependencies.isolate(prober, space.catalog, before, after),
    )
    if answer.blames_package and before.value != after.value:
        return origin.explain(space, prober, (before, after), answer)
    if space.options.repo is not None:
        prober.note(f"No commits were ranked, because the cause is not in {answer.package}.")
    return answer
