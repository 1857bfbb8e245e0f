"""--all: every build in a range, and every change among them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from wheelbisect.model import history, story
from wheelbisect.model.builds import Build
from wheelbisect.model.run import Outcome
from wheelbisect.search import boundary
from wheelbisect.search.axis import Found, Point
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.failure import matches
from wheelbisect.verdicts.verdict import PASS

# With no ends and no --all, more nightlies than this are left to a bisection.
MANY_NIGHTLIES = 100

Track = Sequence[Point[Build]]


@dataclass(frozen=True)
class Tracks:
    """The releases and pre-releases, and one line of nightlies: they have no common order."""

    named: Sequence[Build]
    line: Sequence[Build]
    left_out: int = 0


def tracks_between(builds: Sequence[Build], old: Build, new: Build) -> Tracks:
    line = history.line(builds, new)
    if history.is_nightly(new) and old in line:
        return Tracks([], line[line.index(old) :])
    return Tracks([old, *history.named_between(builds, old, new), new], history.split_line(line, old)[1])


def tracks_of(builds: Sequence[Build], every_nightly: bool) -> Tracks:
    named = [build for build in builds if not history.is_nightly(build)]
    line = history.line(builds, builds[-1])
    few = [build for build in named if not history.is_snapshot(build)]
    rest = len(named) + len(line) - len(few)
    if few and rest > MANY_NIGHTLIES and not every_nightly:
        return Tracks(few, [], left_out=rest)
    return Tracks(named, line)


class Survey:
    def __init__(
        self, prober: Prober, named: Track, line: Track, pattern: str | None, any_failure: bool
    ) -> None:
        self._prober = prober
        self._named, self._line = named, line
        self._pattern, self._any_failure = pattern, any_failure

    def run(self, has_ends: bool) -> tuple[Found[Build], story.Story]:
        """The main edge with all transitions, and the story."""
        prober, named, line = self._prober, self._named, self._line
        self._scan()
        changes = [change for change in self._changes(named) if not self._is_explained(change)]
        changes = sorted([*changes, *self._changes(line)], key=lambda change: change.after.value.version)
        told = story.tell([self._told(point) for point in (named if len(named) > 1 else line or named)])
        if not changes:
            return Found(named or line), told
        # Where the only change is that the API comes or goes, that is the bug.
        told = replace(told, text=told.text.removeprefix("never reproduced; "))
        main = self._asked_by_ends(named or line) if has_ends and not (named and line) else None
        if not main:
            main = min(changes, key=self._rank)
            prober.calibrate(main.before, main.after)
        return replace(main, transitions=[(change.before, change.after) for change in changes]), told

    def _scan(self) -> None:
        prober = self._prober
        everything = list(dict.fromkeys([*self._named, *self._line]))
        prober.events.expect(len(everything) * prober.repeat)
        prober.visit(everything, "probe")
        for point in everything:
            prober.trust(point, "probe")
        # Confirming the sides of a change can move it, and the new sides are confirmed in turn.
        confirmed: set[Point[Build]] = set()
        while sides := [side for side in self._sides() if side not in confirmed]:
            prober.events.expect(len(sides))
            prober.confirm(sides)
            confirmed.update(sides)
        if any(prober.result(point).outcome is Outcome.FLAKY for point in everything):
            prober.note("Runs contradict each other, so the bug is flaky: bisect each change with --flaky.")

    def _sides(self) -> Track:
        changes = [*self._changes(self._named), *self._changes(self._line)]
        return list(dict.fromkeys(side for change in changes for side in (change.before, change.after)))

    def _changes(self, track: Track) -> list[Found[Build]]:
        told = [(at, one) for at, one in enumerate(map(self._told, track)) if one.state != "unknown"]
        unlike = [(a, b) for (a, first), (b, second) in pairwise(told) if not story.alike(first, second)]
        return [Found(track, boundary.Edge(a, b)) for a, b in unlike]

    def _is_explained(self, change: Found[Build]) -> bool:
        """Whether the nightlies leading up to a release show the same change more closely."""
        low, high = history.base(change.before.value), history.base(change.after.value)
        return any(
            self._outcomes(fine) == self._outcomes(change) and low <= history.base(fine.after.value) <= high
            for fine in self._changes(self._line)
        )

    def _asked_by_ends(self, track: Track) -> Found[Build] | None:
        """Ends that differ say which failure is the bug, just as they do without --all."""
        prober, ends = self._prober, (track[0], track[-1])
        prober.start(*ends)
        first, last = map(prober.label, ends)
        absent = any(prober.result(end).outcome is Outcome.ABSENT for end in ends)
        if first is None or last is None or first == last or absent:
            return None
        return Found(track, boundary.main_edge(prober.labels(track), PASS))

    def _rank(self, change: Found[Build]) -> tuple[bool, bool, bool]:
        was, became = self._outcomes(change)
        return Outcome.ABSENT in (was, became), was is not Outcome.PASS, became is not Outcome.PASS

    def _outcomes(self, change: Found[Build]) -> tuple[Outcome, Outcome]:
        return self._prober.result(change.before).outcome, self._prober.result(change.after).outcome

    def _told(self, point: Point[Build]) -> story.Point:
        run = self._prober.result(point)
        expected = None
        if run.outcome.is_failure and (self._pattern or self._any_failure):
            expected = self._any_failure or matches(self._pattern or "", run)
        return story.Point(point.name, run.outcome, run.signature, expected)
