"""From two ends to two neighbours: through releases, then pre-releases, then one line of nightlies."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from wheelbisect.app.hunt import Found, Hunt, Stop
from wheelbisect.model import history
from wheelbisect.model.builds import Build


def narrow(hunt: Hunt, builds: Sequence[Build], old: Build, new: Build) -> list[Found]:
    """The answer at each level that had something to add, the finest last."""
    on_one_line = history.is_nightly(new) and old in history.line(builds, new)
    named = [] if on_one_line else history.named_between(builds, old, new)
    releases = [old, *filter(history.is_release, named), new]
    if on_one_line:
        return [hunt.locate(_stops(hunt, [old, *_nightlies(builds, old, new)[1], new]))]
    levels = [hunt.locate(_stops(hunt, releases), weights=_weights(builds, releases))]
    if not levels[-1].edge:
        return levels
    low, high = levels[-1].before.build, levels[-1].after.build
    named = history.named_between(builds, low, high)
    if not all(map(history.is_release, named)):
        levels.append(_refined(levels[-1], hunt.locate(_stops(hunt, [low, *named, high]))))
    if levels[-1].edge and (found := _through_nightlies(hunt, builds, levels[-1])):
        levels.append(_refined(levels[-1], found))
    return levels


def builds_between(builds: Sequence[Build], old: Build, new: Build) -> list[Build]:
    nightlies = _nightlies(builds, old, new)[1]
    return (
        nightlies
        if history.is_nightly(old) and history.is_nightly(new)
        else [*history.named_between(builds, old, new), *nightlies]
    )


def _through_nightlies(hunt: Hunt, builds: Sequence[Build], coarse: Found) -> Found | None:
    """The two named builds stand at the ends, so an edge beside one means that the line's own ends agree."""
    low, high = coarse.before, coarse.after
    earlier, later = _nightlies(builds, low.build, high.build)
    if not later:
        return None
    found = hunt.locate([low, *_stops(hunt, later), high])
    if not found.edge:
        return found if hunt.flaky else None
    if found.before == low and found.after == high:
        return None if coarse.between else found
    if found.before == low and low.build not in earlier:
        return _widen(hunt, _stops(hunt, earlier), found, bool(coarse.between))
    if found.after == high and not history.is_nightly(high.build):
        note = f"The nightlies up to {found.before.name} behave like {low.name}"
        hunt.note(f"{note}, so the change came later or on the release's own branch.")
        leads_there = history.base(found.before.build) == history.base(high.build)
        return found if leads_there and not coarse.between else None
    return found


def _widen(hunt: Hunt, earlier: Sequence[Stop], found: Found, hidden: bool) -> Found | None:
    """The first nightly already behaves like the new end: go back along its line in doubling steps."""
    low, first = found.before, found.after
    back = 0
    while back < len(earlier):
        back = min(2 * back or 1, len(earlier))
        if hunt.trust(earlier[-back], "probe") == hunt.label(low):
            wider = hunt.locate([*earlier[-back:], *found.between, first])
            # A release from between two neighbouring nightlies narrows the answer further.
            if wider.edge and wider.after == first and _in_order(wider.before, low, first) and not hidden:
                return found
            return wider
    if not earlier and _in_order(low, first) and not hidden:
        hunt.note(f"{first.name} is the oldest nightly of its line in these sources.")
        return found
    hunt.note(f"No nightly of that line behaves like {low.name}, so they cannot narrow it down.")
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


def _refined(coarse: Found, fine: Found) -> Found:
    """The finer answer, with the coarser one's edges from outside its range."""
    inside = {coarse.before, *coarse.between}
    edges = [pair for pair in coarse.transitions if pair[0] not in inside]
    at = next(n for n, pair in enumerate(coarse.transitions) if pair[0] in inside)
    transitions = [*edges[:at], *fine.transitions, *edges[at:]]
    return replace(fine, transitions=transitions, confidence=coarse.confidence * fine.confidence)


def _stops(hunt: Hunt, builds: Sequence[Build]) -> list[Stop]:
    return [hunt.stop(build) for build in builds]


def _in_order(*stops: Stop) -> bool:
    """Whether their days, as far as they are known, ascend."""
    days: list[date] = [day for stop in stops if (day := history.day(stop.build))]
    return days == sorted(days)
