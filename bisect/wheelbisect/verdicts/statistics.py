"""An average with its 99% interval, from a few samples of which some are wild."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

LEAST_SAMPLES = 3
# Student's t for a two-sided 99% interval, by degrees of freedom. The next lower entry serves between.
_T = {2: 9.925, 3: 5.841, 4: 4.604, 5: 4.032, 6: 3.707, 8: 3.355, 11: 3.106, 15: 2.947, 20: 2.845}


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float
    count: int

    @property
    def low(self) -> float:
        return self.value - self.margin

    @property
    def high(self) -> float:
        return self.value + self.margin


def estimate(samples: Sequence[float]) -> Estimate:
    """The mean without the highest and lowest fifth, with Tukey and McLaughlin's interval.

    >>> found = estimate([1.0, 1.1, 0.9, 1.0, 1.1, 0.9, 1.0, 50])
    >>> round(found.value, 2), found.high < 1.2
    (1.02, True)
    """
    count, cut = len(samples), len(samples) // 5
    if count < LEAST_SAMPLES:
        return Estimate(statistics.fmean(samples or [0]), math.inf, count)
    kept = sorted(samples)[cut : count - cut]
    winsorised = [*[kept[0]] * cut, *kept, *[kept[-1]] * cut]
    error = statistics.stdev(winsorised) * math.sqrt(count) / len(kept)
    t = _T[max(freedom for freedom in _T if freedom < len(kept))]
    return Estimate(statistics.fmean(kept), t * error, count)
