"""The builds or days that a bisection moves along, and where to look first among them."""

from __future__ import annotations

import functools
import logging
import zipfile
import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import TypeVar

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from wheelbisect.engine import noisy
from wheelbisect.engine.boundary import MOST_CHANGES, Weights, visible_changes, weigh_guesses
from wheelbisect.engine.locate import locate
from wheelbisect.engine.prober import Axis, Found, Point, Prober
from wheelbisect.engine.verdicts import PASS
from wheelbisect.execution.trial import Trial
from wheelbisect.execution.workspace import Workspace
from wheelbisect.index import http
from wheelbisect.index.catalog import Catalog
from wheelbisect.index.settings import Settings
from wheelbisect.model import history, plan, pythons
from wheelbisect.model.builds import Build, File
from wheelbisect.model.data import digest
from wheelbisect.model.errors import SourceError, UsageError
from wheelbisect.model.run import Outcome
from wheelbisect.questions.proposals import Question

log = logging.getLogger(__name__)
T = TypeVar("T")

# A shorter axis is halved in about as many probes as a right guess needs.
_LEAST_BUILDS = 12
_MOST_BYTES = 4 << 20  # of one source file


@dataclass(frozen=True)
class Releases:
    """The builds that a search may use, and the trial of each."""

    builds: Sequence[Build]
    trial: Callable[[Build], Trial]
    names: Mapping[Build, str] = field(default_factory=dict)  # of git revisions
    likely: Callable[[Prober, Sequence[Point[Build]]], Sequence[int]] = lambda prober, points: ()
    compiles: Callable[[Build], bool] = lambda build: False

    def point(self, build: Build) -> Point[Build]:
        """Make the point at which a build is run."""
        name, trial = self.names.get(build, build.name), functools.cache(lambda: self.trial(build))
        return Point(name, build, trial, build.day, yanked=build.yanked, compiles=self.compiles(build))

    def points(self, builds: Sequence[Build]) -> list[Point[Build]]:
        """Make a point for each build."""
        return [self.point(build) for build in builds]

    def search(self, prober: Prober, builds: Sequence[Build], weights: Weights = None) -> Found[Build]:
        """Find the change along some builds, looking first where it is likely to be."""
        points = self.points(builds)
        if likely := self.likely(prober, points):
            weights = weigh_guesses(weights or [1] * len(points), likely)
        return locate(prober, Axis(points, weights))


def native_sdists(space: Workspace, builds: Sequence[Build]) -> Callable[[Build], bool]:
    """Return a test for the builds that need a compiler: sdists of a package whose wheels are binary."""
    if not any(map(pythons.is_compiled, reversed(builds))):
        return lambda build: False
    usable = space.planner.pythons or pythons.by_fit(space.planner.now, space.planner.now)

    @functools.cache
    def compiles(build: Build) -> bool:
        if all(file.is_wheel for file in build.files):
            return False
        files = (pythons.best_file(build, python) for python in usable)
        return not any(file and file.is_wheel for file in files)

    return compiles


def narrow(prober: Prober, releases: Releases, old: Build, new: Build) -> list[Found[Build]]:
    """Search the releases, then pre-releases, then nightlies. Return each level's answer, the finest last."""
    builds, search = releases.builds, functools.partial(releases.search, prober)
    inside = (build for build in builds if old.version < build.version < new.version)
    if prober.flaky and any(build.version.is_prerelease for build in inside):
        prober.confidence = max(prober.confidence, noisy.CONFIDENCE ** (1 / 3))  # three levels' doubts add up
    if history.is_nightly(new) and old in history.line(builds, new):
        return [search([old, *_nightlies(builds, old, new)[1], new])]
    finals = [old, *filter(history.is_release, history.named_between(builds, old, new)), new]
    levels = [search(finals, _weights(builds, finals))]
    if not levels[-1].edge:
        return levels
    low, high = levels[-1].before.value, levels[-1].after.value
    named = history.named_between(builds, low, high)
    if not all(map(history.is_release, named)):
        levels.append(_refined(levels[-1], search([low, *named, high])))
    if levels[-1].edge and (found := _through_nightlies(prober, releases, levels[-1])):
        levels.append(_refined(levels[-1], found))
    return levels


def builds_between(builds: Sequence[Build], old: Build, new: Build) -> list[Build]:
    """List the builds that a search between two could still run."""
    nightlies = _nightlies(builds, old, new)[1]
    if history.is_nightly(old) and history.is_nightly(new):
        return nightlies
    return [*history.named_between(builds, old, new), *nightlies]


def _through_nightlies(prober: Prober, releases: Releases, coarse: Found[Build]) -> Found[Build] | None:
    """Search the nightlies between two builds. A change next to either means that all nightlies agree."""
    low, high = coarse.before, coarse.after
    earlier, later = _nightlies(releases.builds, low.value, high.value)
    if not later:
        return None
    found = releases.search(prober, [low.value, *later, high.value])
    if not found.edge:
        return found if prober.flaky else None
    if found.before == low and found.after == high:
        return None if coarse.between else found
    if found.before == low and low.value not in earlier:
        return _widen(prober, releases.points(earlier), found, bool(coarse.between))
    if found.after == high and not history.is_nightly(high.value):
        note = f"The last nightly, {found.before.name}, behaves like {low.name}"
        prober.note(f"{note}, so the change came later or on the release's own branch.")
        leads_there = history.base(found.before.value) == history.base(high.value)
        return found if leads_there and not coarse.between else None
    return found


def _widen(
    prober: Prober, earlier: Sequence[Point[Build]], found: Found[Build], hidden: bool
) -> Found[Build] | None:
    """Go back along a line of nightlies in doubling steps, as its first one behaves like the new end."""
    low, first = found.before, found.after
    for point in _doubling(earlier[::-1]):
        if prober.trust(point, "probe") == prober.label(low):
            wider = locate(prober, Axis([*earlier[earlier.index(point) :], *found.between, first]))
            # A release from between two neighbouring nightlies narrows the answer further.
            if wider.edge and wider.after == first and _in_order(wider.before, low, first) and not hidden:
                return found
            return wider
    if not earlier and _in_order(low, first) and not hidden:
        prober.note(f"{first.name} is the oldest nightly of its line in these sources.")
        return found
    prober.note(f"No nightly of that line behaves like {low.name}, so they cannot narrow it down.")
    return None


def _nightlies(builds: Sequence[Build], old: Build, new: Build) -> tuple[list[Build], list[Build]]:
    """Split the new build's line of nightlies into those up to the old build and those after it."""
    line = [build for build in history.line(builds, new) if build != new]
    earlier, later = history.split_line(line, old)
    if old in line:
        earlier = [*earlier, old]
    return earlier, later


def _weights(builds: Sequence[Build], releases: Sequence[Build]) -> list[float]:
    """Weigh each gap between two releases by the builds in it, which keeps the whole search logarithmic."""
    weights = [1.0] * len(releases)
    at = 1
    for build in sorted(builds, key=lambda build: build.version):
        if releases[0].version < build.version < releases[-1].version and build.version.is_prerelease:
            while releases[at].version < build.version:
                at += 1
            weights[at] += 1
    return weights


def _refined(coarse: Found[Build], fine: Found[Build]) -> Found[Build]:
    """Return the finer answer, with the coarser one's changes from outside its range."""
    inside = {coarse.before, *coarse.between}
    edges = [pair for pair in coarse.transitions if pair[0] not in inside]
    at = next(n for n, pair in enumerate(coarse.transitions) if pair[0] in inside)
    transitions = [*edges[:at], *fine.transitions, *edges[at:]]
    return replace(fine, transitions=transitions, confidence=coarse.confidence * fine.confidence)


def _in_order(*points: Point[Build]) -> bool:
    """Tell whether the points' days, as far as they are known, ascend."""
    days: list[date] = [day for point in points if (day := history.day(point.value))]
    return days == sorted(days)


def _doubling(items: Sequence[T]) -> list[T]:
    """Pick the first item, the second, the fourth and so on, and the last.

    >>> _doubling("abcdef")
    ['a', 'b', 'd', 'f']
    """
    return [item for at, item in enumerate(items, 1) if at.bit_count() == 1 or at == len(items)]


def walk_back(prober: Prober, releases: Releases, bad: Build) -> Build:
    """Seek an older release that behaves otherwise, in doubling steps. Else return the last one tried."""
    finals = filter(history.is_release, reversed(releases.builds))
    older = [build for build in finals if build.version < bad.version]
    if not older:
        raise UsageError(f"{bad.package} has no release before {bad.name}", "Give both OLD and NEW.")
    end = releases.point(bad)
    # Releases that need a compiler come only after the oldest wheel.
    wheels = [build for build in older if not releases.compiles(build)]
    sources = older[older.index(wheels[-1]) + 1 :] if wheels else older
    for build in (*_doubling(wheels), *_doubling(sources)):
        prober.start(point := releases.point(build), end)
        outcomes = prober.result(point).outcome, prober.result(end).outcome
        if prober.verdict.observe:
            done = prober.label(point) not in (None, prober.label(end))
        else:
            # Before an API arrived nothing can pass, unless its absence is the bug.
            too_early = outcomes[0] is Outcome.ABSENT and outcomes[1] is not Outcome.ABSENT
            done = Outcome.PASS in outcomes or too_early
        if done:
            break
    return build


def note_backport(prober: Prober, releases: Releases, found: Found[Build]) -> None:
    """Note it if a fix, say in 1.2.5, came from a later line whose first releases still have the bug."""
    fix = found.after.value
    finals = filter(history.is_release, releases.builds)
    later_lines = [build for build in finals if build.version.release[:2] > fix.version.release[:2]]
    came_first = [build for build in later_lines if build.date and fix.date and build.date <= fix.date]
    if not came_first or not fix.version.micro:
        return
    first = releases.point(came_first[0])
    if prober.trust(first, "probe") != prober.label(found.before):
        return
    line = [build for build in later_lines if build.version >= first.value.version]
    since = next((build for build in line if build not in came_first), line[-1])
    again = locate(prober, Axis(releases.points(line[: line.index(since) + 1])))
    passes = again.edge and prober.label(again.after) == PASS
    then = f" That line passes from {again.after.name}." if passes else ""
    prober.note(f"The fix is a backport: {first.name} came out before it, and still has the bug.{then}")


def day_points(space: Workspace, question: Question, builds: Sequence[Build]) -> list[Point[Build]]:
    """Make a point for each day between a question's two dates, with what would have been installed then."""
    planner, repro = space.planner, question.repro
    assert question.old and question.new
    first, last = sorted(plan.parse_day(text, planner.now) for text in (question.old, question.new))
    if first == last:
        raise UsageError(
            f"both dates are {first:%Y-%m-%d}", "Give a day when it worked, and one when it did not."
        )

    def own(requirements: Sequence[str]) -> list[str]:
        return [text for text in requirements if plan.name_of(text) == question.package]

    given = [
        text for text in own([*space.options.packages, *planner.requirements]) if Requirement(text).specifier
    ]
    python = next(iter(planner.pythons), None)
    newest = _newest_on(space.catalog, builds, given or own(repro.dependencies), python)

    def point(day: datetime) -> Point[Build]:
        name, build = day.date().isoformat(), newest(day)
        return Point(name, build, functools.cache(lambda: planner.trial(repro, build, as_of=day)), name)

    return [point(first + timedelta(days=days)) for days in range((last - first).days + 1)]


def _newest_on(
    catalog: Catalog, builds: Sequence[Build], asked: Sequence[str], python: str | None
) -> Callable[[datetime], Build]:
    """Return a function from a day to the build that the requirements `asked` would have installed."""
    package = builds[0].package
    if pin := next(filter(None, map(plan.pin_of, asked)), None):
        held = catalog.find(package, pin[1])
        return lambda _: held
    specifier = SpecifierSet(",".join(str(Requirement(text).specifier) for text in asked))
    releases = list(filter(history.is_release, history.select(builds, specifier)))
    releases = [build for build in releases if not python or pythons.best_file(build, python)]

    def newest(day: datetime) -> Build:
        if out := [build for build in releases if build.date and build.date <= day]:
            return out[-1]
        hint = "Start at a later date. --by-date needs an index that gives upload times."
        what = f"{package}{specifier}" + (f" for Python {python}" if python else "")
        raise UsageError(f"no release of {what} is known from {day:%Y-%m-%d} or before", hint)

    return newest


def likely_edges(space: Workspace, prober: Prober, points: Sequence[Point[Build]]) -> Sequence[int]:
    """Guess where the change is: at the positions where the files that the failure went through change."""
    ends = [end for end in (points[-1], points[0]) if end in prober.runs]
    failing = next((end for end in ends if prober.result(end).outcome.is_failure), None)
    wheels = [wheel for point in points if (wheel := _wheel(point.value))]
    if len(points) < _LEAST_BUILDS or len(wheels) < len(points) or not failing:
        return ()
    # Stored, so that a repeated bisection asks no source, and takes the same way.
    name = digest(space.runner.reuse.key(failing.trial()), [wheel.identity for wheel in wheels])
    if stored := space.store.record("edges", name):
        return list(stored["positions"])
    if space.options.offline:
        return ()
    try:
        with space.events.doing("comparing the builds' lists of files"):
            edges = _changed_positions(space, prober, failing, wheels)
    except (SourceError, OSError, EOFError, zipfile.BadZipFile, zlib.error):
        return ()
    log.debug("looking first where the failure's files change: %s", [points[at].name for at in edges])
    space.store.save_records("edges", {name: {"positions": edges}})
    return edges


def _changed_positions(
    space: Workspace, prober: Prober, failing: Point[Build], wheels: Sequence[File]
) -> list[int]:
    """Compare the wheels. Where a line of the traceback comes or goes is listed again, to weigh more."""
    contents = _WheelContents(space.catalog.index.settings)
    with ThreadPoolExecutor(MOST_CHANGES) as threads:
        # The ends and the quarters are the first two rounds of every comparison, so they are fetched as one.
        list(threads.map(contents.checksums, (wheels[(len(wheels) - 1) * part // 4] for part in range(5))))
    own = contents.checksums(_wheel(failing.value) or wheels[-1])
    frames = [frame for frame in prober.result(failing).frames if frame.file in own]
    # A wrong value leaves no traceback in the package, so one more run records where it went.
    paths: Sequence[str] = [frame.file for frame in frames]
    if not paths:
        paths = space.runner.run(replace(failing.trial(), observe="calls")).called

    def files(wheel: File) -> Hashable:
        return tuple(map(contents.checksums(wheel).get, sorted(set(paths))))

    def lines(wheel: File) -> Hashable:
        return tuple(frame.source.strip().encode() in contents.read(wheel, frame.file) for frame in frames)

    with ThreadPoolExecutor(MOST_CHANGES) as threads:

        def changes(state: Callable[[File], Hashable]) -> list[int]:
            return visible_changes(
                len(wheels), lambda ats: list(threads.map(state, (wheels[at] for at in ats)))
            )

        of_files = changes(files) if paths else []
        of_lines = changes(lines) if frames and len(of_files) != 1 else []
    return [*of_files, *of_lines * (len(of_files) + 1)]


class _WheelContents:
    """The files of remote wheels. Each wheel is opened once, and each version of a file fetched once."""

    def __init__(self, settings: Settings) -> None:
        self._open = functools.cache(lambda wheel: http.open_zip(wheel, settings))
        self._by_checksum: dict[int | None, bytes] = {None: b""}

    def checksums(self, wheel: File) -> dict[str, int]:
        return {entry.filename: entry.CRC for entry in self._open(wheel).infolist()}

    def read(self, wheel: File, name: str) -> bytes:
        if (checksum := self.checksums(wheel).get(name)) not in self._by_checksum:
            with self._open(wheel).open(name) as file:
                self._by_checksum[checksum] = file.read(_MOST_BYTES)
        return self._by_checksum[checksum]


def _wheel(build: Build) -> File | None:
    return min((file for file in build.files if file.is_wheel), key=lambda file: file.name, default=None)
