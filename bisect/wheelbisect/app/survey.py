"""--all: every build in a range, and every change among them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from wheelbisect.app.hunt import Found, Hunt, Stop, main_edge
from wheelbisect.model import history, story
from wheelbisect.model.builds import Build
from wheelbisect.model.run import Outcome
from wheelbisect.model.untyped import Json
from wheelbisect.search import boundary
from wheelbisect.verdicts.failure import Judge, matches

# With no ends and no --all, more nightlies than this are left to a bisection.
MANY_NIGHTLIES = 100


def survey(hunt: Hunt, builds: Sequence[Build], ends: tuple[Build, Build] | None) -> tuple[Found, Json]:
    """The main edge with all transitions, and the story."""
    named, line = (list(map(hunt.stop, track)) for track in _tracks(hunt, builds, ends))
    everything = list(dict.fromkeys([*named, *line]))
    hunt.lab.events.expect(len(everything) * hunt.lab.options.repeat)
    hunt.visit(everything, "probe")
    if hunt.flaky:
        for stop in everything:
            hunt.trust(stop, "probe")
    # Each side of each change is confirmed. That can move a change, whose sides are confirmed in turn.
    while True:
        edges = [(track, edge) for track in (named, line) for edge in _edges(hunt, track)]
        sides = dict.fromkeys(track[at] for track, edge in edges for at in (edge.before, edge.after))
        if not (unconfirmed := [stop for stop in sides if len(hunt.samples[stop]) < 2]):
            break
        hunt.lab.events.expect(len(unconfirmed))
        hunt.sample(unconfirmed, "confirm")
    if any(hunt.result(stop).outcome is Outcome.FLAKY for stop in everything):
        hunt.note("Runs contradict each other, so the bug is flaky: bisect each change with --flaky.")

    def outcomes(track: Sequence[Stop], edge: boundary.Edge) -> tuple[Outcome, Outcome]:
        return hunt.result(track[edge.before]).outcome, hunt.result(track[edge.after]).outcome

    def explained(edge: boundary.Edge) -> bool:
        """Whether the nightlies leading up to a release show the same change more closely."""
        low, high = (history.base(named[at].build) for at in (edge.before, edge.after))
        return any(
            outcomes(line, fine) == outcomes(named, edge)
            and low <= history.base(line[fine.after].build) <= high
            for track, fine in edges
            if track is line
        )

    edges = [(track, edge) for track, edge in edges if track is line or not explained(edge)]
    edges.sort(key=lambda item: item[0][item[1].after].build.version)
    told = story.tell([_point(hunt, stop) for stop in (named if len(named) > 1 else line or named)])
    # Where the only change is that the API comes or goes, that is the bug.
    text = told.text.removeprefix("never reproduced; ") if edges else told.text
    extra = {"story": text, "specifier": told.specifier}
    if not edges:
        return Found(named or line, None, []), extra

    def rank(item: tuple[Sequence[Stop], boundary.Edge]) -> tuple[bool, bool, bool]:
        was, became = outcomes(*item)
        return Outcome.ABSENT in (was, became), was is not Outcome.PASS, became is not Outcome.PASS

    transitions = [(track[edge.before], track[edge.after]) for track, edge in edges]
    if ends and not (named and line):
        # Ends that differ say which failure is the bug, just as they do without --all.
        track = named or line
        hunt.start(track[0], track[-1])
        labels = {at: hunt.label(stop) for at, stop in enumerate(track)}
        first, last = labels[0], labels[len(track) - 1]
        if first and last and first != last and Outcome.ABSENT not in outcomes(track, boundary.Edge(0, -1)):
            return Found(track, main_edge(labels), transitions), extra
    track, edge = min(edges, key=rank)
    before, after, options = hunt.result(track[edge.before]), hunt.result(track[edge.after]), hunt.lab.options
    hunt.judge = Judge(before, after, options.match, options.any_failure)
    return Found(track, edge, transitions), extra


def _tracks(
    hunt: Hunt, builds: Sequence[Build], ends: tuple[Build, Build] | None
) -> tuple[list[Build], list[Build]]:
    """The releases and pre-releases, and one line of nightlies: they have no common order."""
    if ends:
        old, new = ends
        line = history.line(builds, new)
        if history.is_nightly(new) and old in line:
            return [], line[line.index(old) :]
        return [old, *history.named_between(builds, old, new), new], history.split_line(line, old)[1]
    named = [build for build in builds if not history.is_nightly(build)]
    line = history.line(builds, builds[-1])
    few = [build for build in named if not history.is_snapshot(build)]
    rest = len(named) + len(line) - len(few)
    if few and rest > MANY_NIGHTLIES and not hunt.lab.options.all:
        hunt.note(f"{rest} nightlies were left out: bisect a change to search them, or add --all.")
        return few, []
    return named, line


def _point(hunt: Hunt, stop: Stop) -> story.Point:
    run, options = hunt.result(stop), hunt.lab.options
    pattern = options.match or hunt.repro.expect
    expected = None
    if run.outcome.is_failure and (pattern or options.any_failure):
        expected = options.any_failure or matches(pattern or "", run)
    return story.Point(stop.name, run.outcome, run.signature, expected)


def _edges(hunt: Hunt, track: Sequence[Stop]) -> list[boundary.Edge]:
    points = [
        (at, point) for at, stop in enumerate(track) if (point := _point(hunt, stop)).state != "unknown"
    ]
    return [
        boundary.Edge(a, b) for (a, first), (b, second) in pairwise(points) if not story.alike(first, second)
    ]
