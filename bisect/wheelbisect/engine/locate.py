"""Finding an edge on an axis: which strategy the prober follows, and when it starts again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from wheelbisect.engine import boundary, noisy
from wheelbisect.engine.prober import (
    MANY_JOBS,
    Axis,
    Found,
    Point,
    Points,
    Prober,
    choose_comparison,
    hold_without_hooks,
)
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.verdicts import PASS, Failure, Label, Verdict, seconds
from wheelbisect.execution.runner import Runner
from wheelbisect.inputs.options import Options
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.run import Events, Outcome

P = TypeVar("P")

_GRADUAL = "The change is gradual: no step between two builds stands out."
_NOISY = "The runs vary too much to place the change. Try a quieter machine, or give the repro more work."
_RESTARTS = 5
_SECONDS_A_ROUND = 0.5  # to make an environment, whatever else goes on


def prober_for(runner: Runner, events: Events, repro: Repro, options: Options) -> Prober:
    """Make the prober that suits a repro and the user's options. Nothing is run yet."""
    verdict: Verdict = Failure(options.match, options.any_failure, repro.expect, held=options.by_date)
    if options.compare:
        verdict = choose_comparison(options.compare, options.match)
    if not repro.command:
        return Prober(runner, verdict, events, options.repeat, options.flaky)
    prober = SuiteProber(runner, verdict, events, options.repeat, options.flaky)
    prober.sets_limit = not options.timeout
    return prober


def settle(
    prober: Prober, ends: tuple[Point[P], Point[P]], search: Callable[[], list[Found[P]]]
) -> list[Found[P]]:
    """Search and confirm, and search again whenever the confirmation teaches something new.

    `search` gives its answer at each level, the finest last.
    """
    for _ in range(_RESTARTS):
        prober.start(*ends)
        prober.is_steady(ends)
        if objection := prober.verdict.objection:
            prober.note(objection)
            return [Found(ends)]
        was_flaky = prober.flaky
        levels = search()
        found = levels[-1]
        if prober.flaky != was_flaky or (len(levels) > 1 and not found.edge):
            continue  # the coarser levels rest on passes that can no longer be trusted
        if not found.edge:
            if _agreement_holds(prober, ends):
                return levels
        elif found.confidence < 1:
            return levels
        elif prober.confirm([(found.before, found.after)], is_answer=True):
            if hold_without_hooks(prober, [found.before, found.after]):
                return levels
        elif prober.verdict.measures and prober.label(found.before) != prober.label(found.after):
            gradual = prober.verdict.is_minor(prober.runs[found.before], prober.runs[found.after])
            prober.note(_GRADUAL if gradual else _NOISY)
            whole = levels[0].points
            return [Found(whole, boundary.Edge(0, len(whole) - 1), gradual=gradual)]
    prober.note("Runs kept contradicting each other.")
    return [Found(ends)]


def _agreement_holds(prober: Prober, ends: tuple[Point[P], Point[P]]) -> bool:
    """Check two ends that agree, since two passes may be luck and a failure may come from a hook."""
    was_flaky = prober.flaky
    if all(prober.label(end) == PASS for end in ends):
        prober.confirm([ends])
    return prober.flaky == was_flaky and hold_without_hooks(prober, ends)


def locate(prober: Prober, axis: Axis[P], role: str = "probe") -> Found[P]:
    """Find where the behaviour changes along an axis: by halving, or by probability for a flaky bug."""
    points = axis.points
    if role == "probe":
        prober.searching = points
    if not axis.stand_ins:
        prober.visit([points[0], points[-1]], role)
    if prober.flaky and None in _end_labels(prober, axis) and (inner := _judged_part(prober, points, role)):
        return locate(prober, Axis(inner), role)
    _halve(prober, axis, role)
    if _goes_by_chance(prober, axis):
        return _by_chance(prober, axis, role)
    labels = prober.labels(points)
    if axis.stand_ins:
        return Found(points, boundary.assumed_answer(len(points), labels, _end_labels(prober, axis)))
    main = prober.verdict.main_edge(prober.seen(points))
    edge = boundary.Edge(*main) if main else None
    if prober.flaky and edge and PASS in (labels[edge.before], labels[edge.after]):
        # The ends fail in two ways, and the edge found between them rests on single passes.
        passes = [at for at, label in labels.items() if label == PASS]
        low, high = (min(passes), edge.after) if edge.before in passes else (edge.before, max(passes))
        return _by_chance(prober, Axis(points[low : high + 1]), role)
    return Found(points, edge, [(points[one.before], points[one.after]) for one in boundary.edges(labels)])


def _end_labels(prober: Prober, axis: Axis[P]) -> tuple[Label | None, Label | None]:
    old, new = axis.stand_ins or (axis.points[0], axis.points[-1])
    return prober.label(old), prober.label(new)


def _goes_by_chance(prober: Prober, axis: Axis[P]) -> bool:
    """Tell whether to search by probability: the bug is flaky, and exactly one end has only passed."""
    ends = _end_labels(prober, axis)
    return prober.flaky and None not in ends and ends.count(PASS) == 1


def _judged_part(prober: Prober, points: Sequence[Point[P]], role: str) -> Sequence[Point[P]]:
    """Cut an axis down to its outermost points that can be judged, which a flaky search needs as ends."""

    def choose() -> Points:
        seen = {at: None if label is None else "judged" for at, label in prober.labels(points).items()}
        probe = boundary.next_probe(len(points), seen)
        return [] if probe is None else [points[probe]]

    prober.follow(choose, role)
    judged = [at for at, label in prober.labels(points).items() if label is not None]
    if len(judged) < 2:
        return ()
    prober.provoke(points[judged[0]], points[judged[-1]])
    return points[judged[0] : judged[-1] + 1]


def _halve(prober: Prober, axis: Axis[P], role: str) -> None:
    """Run the points of a binary search, until every edge is found or the bug turns out to be flaky."""
    points, size = axis.points, len(axis.points)
    stored = set() if axis.stand_ins else _stored(prober, points)
    dear = {at for at, point in enumerate(points) if point.compiles}

    def choose() -> Points:
        prober.is_steady([points[at] for at in prober.seen(points)])
        if _goes_by_chance(prober, axis):
            return []
        if axis.stand_ins:
            ends = _end_labels(prober, axis)
            probe = boundary.next_probe_assuming(size, prober.labels(points), ends, axis.weights)
            return [] if probe is None else [points[probe]]
        labels = _fine_labels(prober, points)
        if (probe := boundary.next_probe(size, labels, axis.weights, stored, dear)) is None:
            return _past_yanked(prober, points)
        if doubted := _unchecked_wording(prober, points, labels, probe):
            return doubted
        if probe in stored:
            return [points[probe]]
        if role == "probe":
            prober.events.left(len(boundary.gap_around(labels, probe)))
        return _round(prober, axis, labels, probe)

    prober.follow(choose, role)
    prober.events.left(0)
    prober.anticipate(())


def _round(prober: Prober, axis: Axis[P], labels: boundary.Seen, probe: int) -> Points:
    """Choose what to run in place of one probe: as many as pay, if there are jobs for them."""
    points, jobs = axis.points, prober.runner.threads.jobs
    if points[probe].compiles or not prober.can_run_in_parallel([points[at] for at in labels]):
        return [points[probe]]
    if jobs < MANY_JOBS:
        prober.anticipate([points[at] for at in boundary.ahead(len(points), labels, probe, axis.weights)])
        return [points[probe]]
    gap = boundary.gap_around(labels, probe)
    cheap = [at for at in gap if not points[at].compiles]
    slowest = max(seconds(prober.runs[points[at]]) for at in labels)
    costs = _SECONDS_A_ROUND + slowest, points[probe].fetch_seconds
    return [points[at] for at in boundary.round_of(gap, cheap, axis.weights, jobs, *costs)]


def _past_yanked(prober: Prober, points: Points) -> Points:
    """Pick the release after a yanked one that behaves like the last, since a yanked break seldom lasts."""
    labels = prober.labels(points)
    for at, label in labels.items():
        if points[at].yanked and label is not None and label == labels[len(points) - 1]:
            later = (
                n for n in range(at, len(points)) if not points[n].yanked and labels.get(n, PASS) is not None
            )
            if (following := next(later, at)) not in labels:
                return [points[following]]
    return []


def _fine_labels(prober: Prober, points: Points) -> boundary.Seen:
    details = {at: prober.verdict.details(runs) for at, runs in prober.seen(points).items()}
    return boundary.refined(prober.labels(points), details)


def _unchecked_wording(prober: Prober, points: Points, labels: boundary.Seen, probe: int) -> Points:
    """Pick a point to run again, to see that an error's wording is stable before the search follows it."""
    around = [edge for edge in boundary.edges(labels) if edge.before < probe < edge.after]
    sides = [points[at] for edge in around for at in (edge.before, edge.after)]
    if len(set(map(prober.label, sides))) != 1:
        return []
    # The oldest run, so that a clock in the text has moved on.
    alike = [
        point for point in prober.runs if point in points and prober.label(point) == prober.label(sides[0])
    ]
    is_checked = any(len(prober.runs[point]) > 1 for point in alike)
    return [] if is_checked or prober.result(alike[0]).outcome is Outcome.TIMEOUT else alike[:1]


def _stored(prober: Prober, points: Sequence[Point[P]]) -> set[int]:
    """Collect the positions whose result is stored, by a matrix or an earlier bisection."""
    reuse = prober.runner.reuse
    known = reuse.versions_run(points[0].trial())
    likely = [at for at, point in enumerate(points) if point.name in known and not point.swapped]
    return {at for at in likely if reuse.stored(replace(points[at].trial(), observe=prober.verdict.observe))}


def _by_chance(prober: Prober, axis: Axis[P], role: str) -> Found[P]:
    ends = _end_labels(prober, axis)
    # The strategy wants the healthy end first.
    direction = 1 if ends[0] == PASS else -1
    line, bug = axis.points[::direction], ends[::direction][1]
    last_run = len(prober.record) + noisy.MAX_RUNS

    judged: dict[Point[object], list[Label | None]] = defaultdict(list)

    def tally(point: Point[object]) -> noisy.Tally:
        labels = judged[point]
        labels += [prober.verdict.label([run]) for run in prober.runs[point][len(labels) :]]
        return noisy.tally(labels.count(bug), labels.count(PASS), len(labels))

    def believe() -> noisy.Belief:
        tallies = {at: tally(point) for at, point in enumerate(line) if point in prober.runs}
        lent = map(tally, axis.stand_ins[::direction]) if axis.stand_ins else ()
        assumed = dict(zip((0, len(line) - 1), lent, strict=False))
        return noisy.decide(len(line), tallies, assumed, prober.confidence)

    def choose() -> Points:
        probe = believe().probe
        return [] if probe is None or len(prober.record) >= last_run else [line[probe]]

    prober.follow(choose, role)
    belief = believe()
    found = Found(axis.points, confidence=belief.confidence)
    if belief.probe is not None:
        prober.note(f"The bug shows too rarely to be placed in {noisy.MAX_RUNS} runs.")
    if belief.probe is not None or belief.before is None:
        return found
    before, after = (line[belief.before], line[belief.after])[::direction]
    edge = boundary.Edge(axis.points.index(before), axis.points.index(after))
    return replace(found, edge=edge, transitions=[(before, after)])
