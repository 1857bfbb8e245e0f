"""From two ends to two neighbours: through releases, then pre-releases, then one line of nightlies."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError
from wheelbisect.model.run import Outcome
from wheelbisect.runner.trial import Trial
from wheelbisect.search import guesses, noisy
from wheelbisect.search.axis import Axis, Found, Point
from wheelbisect.search.locate import locate
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.verdict import PASS


@dataclass(frozen=True)
class Releases:
    """The builds that a search may use, and the trial of each."""

    builds: Sequence[Build]
    trial: Callable[[Build], Trial]
    names: Mapping[Build, str] = field(default_factory=dict)  # of git revisions
    likely: Callable[[Sequence[Point[Build]]], Sequence[int]] = lambda points: ()  # where to look first

    def point(self, build: Build) -> Point[Build]:
        name = self.names.get(build, build.name)
        return Point(name, build, functools.cache(lambda: self.trial(build)), build.day)

    def points(self, builds: Sequence[Build]) -> list[Point[Build]]:
        return [self.point(build) for build in builds]

    def axis(self, points: Sequence[Point[Build]], weights: Sequence[float] | None = None) -> Axis[Build]:
        if likely := self.likely(points):
            weights = guesses.weights(weights or [1] * len(points), likely)
        return Axis(points, weights)


def narrow(prober: Prober, releases: Releases, old: Build, new: Build) -> list[Found[Build]]:
    """The answer at each level that had something to add, the finest last."""
    builds = releases.builds
    if prober.flaky and any(
        old.version < b.version < new.version and b.version.is_prerelease for b in builds
    ):
        prober.confidence = max(prober.confidence, noisy.CONFIDENCE ** (1 / 3))  # three levels' doubts add up
    if history.is_nightly(new) and old in history.line(builds, new):
        return [locate(prober, releases.axis(releases.points([old, *_nightlies(builds, old, new)[1], new])))]
    finals = [old, *filter(history.is_release, history.named_between(builds, old, new)), new]
    levels = [locate(prober, releases.axis(releases.points(finals), _weights(builds, finals)))]
    if not levels[-1].edge:
        return levels
    low, high = levels[-1].before.value, levels[-1].after.value
    named = history.named_between(builds, low, high)
    if not all(map(history.is_release, named)):
        levels.append(
            _refined(levels[-1], locate(prober, releases.axis(releases.points([low, *named, high]))))
        )
    if levels[-1].edge and (found := _through_nightlies(prober, releases, levels[-1])):
        levels.append(_refined(levels[-1], found))
    return levels


def builds_between(builds: Sequence[Build], old: Build, new: Build) -> list[Build]:
    nightlies = _nightlies(builds, old, new)[1]
    return (
        nightlies
        if history.is_nightly(old) and history.is_nightly(new)
        else [*history.named_between(builds, old, new), *nightlies]
    )


def _through_nightlies(prober: Prober, releases: Releases, coarse: Found[Build]) -> Found[Build] | None:
    """The two named builds stand at the ends, so an edge beside one means that the line's own ends agree."""
    low, high = coarse.before, coarse.after
    earlier, later = _nightlies(releases.builds, low.value, high.value)
    if not later:
        return None
    found = locate(prober, releases.axis([low, *releases.points(later), high]))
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
    """The first nightly already behaves like the new end: go back along its line in doubling steps."""
    low, first = found.before, found.after
    back = 0
    while back < len(earlier):
        back = min(2 * back or 1, len(earlier))
        if prober.trust(earlier[-back], "probe") == prober.label(low):
            wider = locate(prober, Axis([*earlier[-back:], *found.between, first]))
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
    line = [build for build in history.line(builds, new) if build != new]
    earlier, later = history.split_line(line, old)
    return [*earlier, old] if old in line else earlier, later


def _weights(builds: Sequence[Build], releases: Sequence[Build]) -> list[float]:
    """A gap between two releases weighs as much as the builds in it, which keeps the whole logarithmic."""
    weights = [1.0] * len(releases)
    at = 1
    for build in sorted(builds, key=lambda build: build.version):
        if releases[0].version < build.version < releases[-1].version and build.version.is_prerelease:
            while releases[at].version < build.version:
                at += 1
            weights[at] += 1
    return weights


def _refined(coarse: Found[Build], fine: Found[Build]) -> Found[Build]:
    """The finer answer, with the coarser one's edges from outside its range."""
    inside = {coarse.before, *coarse.between}
    edges = [pair for pair in coarse.transitions if pair[0] not in inside]
    at = next(n for n, pair in enumerate(coarse.transitions) if pair[0] in inside)
    transitions = [*edges[:at], *fine.transitions, *edges[at:]]
    return replace(fine, transitions=transitions, confidence=coarse.confidence * fine.confidence)


def _in_order(*points: Point[Build]) -> bool:
    """Whether their days, as far as they are known, ascend."""
    days: list[date] = [day for point in points if (day := history.day(point.value))]
    return days == sorted(days)


def walk_back(prober: Prober, releases: Releases, bad: Build) -> Build:
    """An older release that behaves otherwise, sought in doubling steps; else the last one tried."""
    older = [b for b in releases.builds if history.is_release(b) and b.version < bad.version][::-1]
    if not older:
        raise UsageError(f"{bad.package} has no release before {bad.name}", "Give both OLD and NEW.")
    steps = sorted({min(2**n, len(older)) - 1 for n in range(len(older).bit_length() + 1)})
    end = releases.point(bad)
    for build in (older[at] for at in steps):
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
    """A fix in 1.2.5 may have been carried back from a line whose first releases still have the bug."""
    fix = found.after.value
    later_lines = [
        b
        for b in releases.builds
        if history.is_release(b) and b.version.release[:2] > fix.version.release[:2]
    ]
    came_first = [b for b in later_lines if b.date and fix.date and b.date <= fix.date]
    if not came_first or not fix.version.micro:
        return
    first = releases.point(came_first[0])
    if prober.trust(first, "probe") != prober.label(found.before):
        return
    line = [b for b in later_lines if b.version >= first.value.version]
    since = next((b for b in line if b not in came_first), line[-1])
    again = locate(prober, Axis(releases.points(line[: line.index(since) + 1])))
    passes = again.edge and prober.label(again.after) == PASS
    then = f" That line passes from {again.after.name}." if passes else ""
    prober.note(f"The fix is a backport: {first.name} came out before it, and still has the bug.{then}")
