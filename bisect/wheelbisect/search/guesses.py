"""From a cheap look at some points to weights for the search. A wrong guess only costs probes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

# With more changes than this, looking tells little more than halving does.
MOST_CHANGES = 8
# The rest is spread evenly, so that a wrong guess costs two more probes than halving.
TRUST = 0.7


def changes(size: int, look: Callable[[Sequence[int]], Sequence[Hashable]]) -> list[int]:
    """The positions that look different from the one before, or nothing if there are too many.

    >>> changes(100, lambda positions: [(at >= 17, at >= 60) for at in positions])
    [17, 60]
    >>> changes(100, lambda positions: positions)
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


def weights(even: Sequence[float], likely: Sequence[int]) -> list[float]:
    """A position weighs as often as it is listed in `likely`.

    >>> [round(weight, 2) for weight in weights([0, 1, 1, 1], [2])]
    [0.0, 0.1, 0.8, 0.1]
    """
    total = sum(even[1:])
    bonus = {at: TRUST * times / len(likely) for at, times in Counter(likely).items()}
    return [(1 - TRUST) * weight / total + bonus.get(at, 0) for at, weight in enumerate(even)]
