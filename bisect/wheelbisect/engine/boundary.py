"""The search: a function from the labels seen so far to the next position to probe.

Positions 0 to size-1 stand for anything in history order: releases, nightlies, days, commits. A label
names what a run showed, and None means that it could not be judged. Both ends are probed first. Then
every stretch between two different labels is halved until its edge is found, so a third kind of failure
gets both of its edges located instead of being taken for good or bad.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

Seen = Mapping[int, Hashable | None]
Weights = Sequence[float] | None

# How many builds that cannot be judged are tried inside one stretch before the rest is given up.
PATIENCE = 32
# The same when nothing at all could be judged, where the repro itself is the likelier fault.
BLIND_PATIENCE = 6
# Where the ends are only assumed: after this many probes without a label, the ends themselves are tried.
DOUBT = 3
# A detail with more values than this probably differs on every build, and is no longer followed.
MOST_WORDINGS = 4


@dataclass(frozen=True)
class Edge:
    """Two judged positions with different labels, and nothing judged between them."""

    before: int
    after: int

    @property
    def exact(self) -> bool:
        return self.after == self.before + 1


def edges(seen: Seen) -> list[Edge]:
    """List the neighbouring judged positions whose labels differ.

    >>> edges({0: "pass", 3: "pass", 4: None, 5: "bug"})
    [Edge(before=3, after=5)]
    """
    return [Edge(a, b) for a, b in pairwise(_judged(seen)) if seen[a] != seen[b]]


def next_probe(
    size: int, seen: Seen, weights: Weights = None, free: Collection[int] = (), dear: Collection[int] = ()
) -> int | None:
    """Choose the position to run next, or None when the search is over.

    `weights[i]` is how likely the edge is to lie between i-1 and i. `free` positions cost nothing to
    probe, so they go first. `dear` ones are probed only where nothing else is left.

    >>> next_probe(9, {0: "pass", 8: "bug"}), next_probe(9, {0: "pass", 8: "bug"}, dear=range(7))
    (4, 7)
    >>> next_probe(9, {0: "pass", 8: "bug"}, weights=[0, 1, 1, 1, 1, 1, 1, 50, 1])
    6
    """
    for end in (0, size - 1):
        if end not in seen:
            return end
    judged = _judged(seen)
    stretches = [(edge.before, edge.after) for edge in edges(seen)]
    if not stretches:
        # An end that cannot be judged may hide a change: look for the outermost builds that can be.
        stretches = [(0, judged[0]), (judged[-1], size - 1)] if judged else [(0, size - 1)]
    for low, high in stretches:
        if gap := _next_gap(low, high, seen, PATIENCE if judged else BLIND_PATIENCE, dear):
            cheap = [at for at in gap if at not in dear]
            return split(gap, [at for at in gap if at in free] or cheap or gap, weights)[0]
    return None


def gap_around(seen: Seen, probe: int) -> range:
    """Return the unbroken stretch of positions around a probe that have not been run."""
    return range(max(at for at in seen if at < probe) + 1, min(at for at in seen if at > probe))


def split(gap: range, among: Sequence[int], weights: Weights, count: int = 1) -> list[int]:
    """Choose up to `count` of the positions `among` that cut a gap into parts of equal weight.

    >>> split(range(1, 16), range(1, 16), None, 3)
    [4, 8, 12]
    """
    mass = list(accumulate(weights[gap.start : gap.stop + 1] if weights else [1] * (len(gap) + 1)))

    def nearest(part: int) -> int:
        return min(among, key=lambda at: abs((count + 1) * mass[at - gap.start] - part * mass[-1]))

    return sorted(set(map(nearest, range(1, count + 1))))


def round_of(
    gap: range, among: Sequence[int], weights: Weights, jobs: int, round_seconds: float, fetch_seconds: float
) -> list[int]:
    """Choose the positions `among` a gap to run at once.

    A likely edge gets a probe on each side. The other probes are spread as if the guess were wrong.

    >>> round_of(range(1, 36), range(1, 36), None, 8, 10, 0.1)
    [6, 12, 18, 24, 30]
    >>> round_of(range(1, 36), range(1, 36), [1] * 33 + [99, 1, 1, 1], 8, 10, 0.1)
    [6, 12, 17, 23, 29, 32, 33]
    """
    count = round_size(len(among), jobs, round_seconds, fetch_seconds)
    if not weights:
        return split(gap, among, None, count)
    edges_at = range(gap.start, gap.stop + 1)
    total = sum(weights[at] for at in edges_at)
    # Two cuts or more would fall on each of these.
    likely = {at for at in edges_at if weights[at] * (count + 1) > 2 * total}
    sides = {at for at in among if at in likely or at + 1 in likely}
    rest = [0 if at in likely else weight for at, weight in enumerate(weights)]
    doubt = sum(rest[at] for at in edges_at) / total
    count = round_size(len(among), jobs - len(sides), doubt * round_seconds, fetch_seconds)
    return sorted({*sides, *split(gap, among, rest, count)})


def round_size(gap: int, jobs: int, round_seconds: float, fetch_seconds: float) -> int:
    """Choose how many probes to run at once, so that the search of a gap ends soonest.

    Runs overlap, but downloads share one line, so each further probe adds the time to fetch its build.

    >>> round_size(255, 16, 10, 0.1), round_size(255, 16, 10, 5), round_size(255, 16, 2, 25)
    (15, 3, 1)
    """

    def seconds(probes: int) -> float:
        rounds = next(rounds for rounds in itertools.count() if (probes + 1) ** rounds > gap)
        return rounds * (round_seconds + probes * fetch_seconds)

    return min(range(1, jobs + 1), key=seconds, default=0)


def ahead(size: int, seen: Seen, probe: int, weights: Weights = None) -> list[int]:
    """List the positions that come after `probe` if it is like one of its neighbours, the likelier first.

    An outcome with less than a quarter of the weight is not worth getting ready for.

    >>> ahead(9, {0: "pass", 8: "bug"}, 4)
    [2, 6]
    >>> ahead(9, {0: "pass", 8: "bug"}, 6, weights=[0, 1, 1, 1, 1, 1, 1, 50, 1])
    [7]
    """
    around = next((edge for edge in edges(seen) if edge.before < probe < edge.after), None)
    if around is None:
        return []
    even = weights or [1] * size
    earlier = sum(even[around.before + 1 : probe + 1]), seen[around.after]
    later = sum(even[probe + 1 : around.after + 1]), seen[around.before]
    outcomes = sorted([earlier, later], key=lambda outcome: -outcome[0])
    least = (earlier[0] + later[0]) / 4
    probes = (next_probe(size, {**seen, probe: label}, weights) for mass, label in outcomes if mass >= least)
    return [at for at in dict.fromkeys(probes) if at is not None]


def answer(seen: Seen, old: Hashable, new: Hashable) -> Edge | None:
    """Find where `old` gives way to `new`, stepping over other labels. An exact edge wins over a range.

    >>> answer({0: "pass", 1: "other", 2: "bug"}, "pass", "bug")
    Edge(before=0, after=2)
    """
    found = edges({at: label for at, label in seen.items() if label in (old, new)})
    forward = [edge for edge in found if seen[edge.before] == old]
    return min(forward, key=lambda edge: not edge.exact, default=None)


def refined(seen: Seen, details: Mapping[int, Sequence[Hashable]]) -> Seen:
    """Tell failures of one label apart by their details, unless that gives too many labels to search.

    >>> refined({0: "pass", 4: "bug", 8: "bug"}, {0: [], 4: ["index 75"], 8: ["index 78"]})
    {0: ('pass',), 4: ('bug', 'index 75'), 8: ('bug', 'index 78')}

    A detail is None where the runs of one position disagree on it, and then it counts for none of them.

    >>> refined({4: "bug", 8: "bug"}, {4: ["load", "at 12:01"], 8: ["load", None]})
    {4: ('bug', 'load', None), 8: ('bug', 'load', None)}
    """
    finer: dict[int, Hashable | None] = dict(seen)
    for label in set(seen.values()) - {None}:
        own = {at: details[at] for at in seen if seen[at] == label}
        unsteady = {level for detail in own.values() for level, one in enumerate(detail) if one is None}
        group = {
            at: tuple(None if level in unsteady else one for level, one in enumerate(detail))
            for at, detail in own.items()
        }
        depth = max(map(len, group.values()))
        while len({detail[:depth] for detail in group.values()}) > MOST_WORDINGS:
            depth -= 1
        finer |= {at: (label, *detail[:depth]) for at, detail in group.items()}
    return finer


def next_probe_assuming(
    size: int, seen: Seen, ends: tuple[Hashable, Hashable], weights: Weights
) -> int | None:
    """Choose as `next_probe` does, with labels assumed for the ends, and no interest in other edges.

    >>> next_probe_assuming(9, {}, ("pass", "bug"), None)
    4
    >>> next_probe_assuming(2, {1: "bug"}, ("pass", "bug"), None)
    0
    """
    if len(seen) >= DOUBT and not _judged(seen):
        return next((at for at in (size - 1, 0) if at not in seen), None)
    edge = assumed_answer(size, seen, ends)
    probe = None if edge and edge.exact else next_probe(size, _assuming(size, seen, ends), weights)
    if probe is None and edge:
        return next((at for at in (edge.after, edge.before) if at not in seen), None)
    return probe


def assumed_answer(size: int, seen: Seen, ends: tuple[Hashable, Hashable]) -> Edge | None:
    """Find the edge, with labels assumed for ends that were not judged."""
    return answer(_assuming(size, seen, ends), *ends)


def _assuming(size: int, seen: Seen, ends: tuple[Hashable, Hashable]) -> Seen:
    return {**seen, 0: seen.get(0) or ends[0], size - 1: seen.get(size - 1) or ends[1]}


def _judged(seen: Seen) -> list[int]:
    return sorted(at for at, label in seen.items() if label is not None)


def _next_gap(low: int, high: int, seen: Seen, patience: int, dear: Collection[int]) -> range | None:
    marks = sorted(at for at in seen if low <= at <= high)
    gaps = [range(a + 1, b) for a, b in pairwise(marks) if b - a > 1]
    beside_judged = [gap for gap in gaps if (seen[gap.start - 1], seen[gap.stop]) != (None, None)]
    if not beside_judged and len(marks) - 2 >= patience:
        return None
    return max(beside_judged or gaps, key=lambda gap: (not set(gap) <= set(dear), len(gap)), default=None)


# With more changes than this, looking tells little more than halving does.
MOST_CHANGES = 8
# The rest is spread evenly, so that a wrong guess costs two more probes than halving.
TRUST = 0.7


def visible_changes(size: int, look: Callable[[Sequence[int]], Sequence[Hashable]]) -> list[int]:
    """List the positions that look different from the one before, or nothing if there are too many.

    >>> visible_changes(100, lambda positions: [(at >= 17, at >= 60) for at in positions])
    [17, 60]
    >>> visible_changes(100, lambda positions: positions)
    []
    """
    seen: dict[int, Hashable] = {}
    wanted = [0, size - 1]
    while True:
        seen |= zip(wanted, look(wanted), strict=True)
        unlike = [(a, b) for a, b in pairwise(sorted(seen)) if seen[a] != seen[b]]
        if len(unlike) > MOST_CHANGES:
            return []
        # The looks of one round go side by side, so more of them cost little and save rounds.
        parts = 4 if len(unlike) <= 2 else 2
        cuts = {a + (b - a) * part // parts for a, b in unlike for part in range(1, parts)}
        if not (wanted := sorted(cuts - seen.keys())):
            return [after for _, after in unlike]


def weigh_guesses(even: Sequence[float], likely: Sequence[int]) -> list[float]:
    """Weigh a position by how often it is listed in `likely`.

    >>> [round(weight, 2) for weight in weigh_guesses([0, 1, 1, 1], [2])]
    [0.0, 0.1, 0.8, 0.1]
    """
    total = sum(even[1:])
    bonus = {at: TRUST * times / len(likely) for at, times in Counter(likely).items()}
    return [(1 - TRUST) * weight / total + bonus.get(at, 0) for at, weight in enumerate(even)]
