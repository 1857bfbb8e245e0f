"""The one number of a run whose time or memory is compared."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from wheelbisect.cell.events import Measured
from wheelbisect.model.run import Run
from wheelbisect.system import machine
from wheelbisect.system.usage import Weight

_PRINTED = re.compile(
    r"^\s*measure:\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[ \t]*([^\s\d.,].{0,30}?)?\s*$", re.M | re.I
)


def printed(output: str) -> tuple[float, str] | None:
    r"""
    >>> printed("measure: 3\nMeasure: 1.5e3 rows/s\n"), printed("measure: 1,5")
    ((1500.0, 'rows/s'), None)
    """
    numbers = [(float(number), unit) for number, unit in _PRINTED.findall(output)]
    return numbers[-1] if numbers and math.isfinite(numbers[-1][0]) else None


def timed(run: Run, processes: Sequence[Measured], charged: float, cpu: float) -> Run:
    """`charged` and `cpu` are the whole run's, for a command that is not Python."""
    leader = next((one for one in processes if one.leader), None)
    if leader is None:
        return replace(run, measured=charged, unit="s", cpu=cpu)
    # Threads and children that waited side by side did not hold it up for the sum of their waits.
    least = min(leader.wall, leader.cpu / machine.cpus())
    seconds = max(leader.wall - sum(one.waited for one in processes), least)
    return replace(run, measured=seconds, unit="s", cpu=leader.cpu)


def weighed(run: Run, processes: Sequence[Measured], sampled: Mapping[int, Weight]) -> Run:
    """A process's own account is exact and leaves out its imports. The others are known from samples."""
    weights = dict(sampled)
    for one in processes:
        weights[one.pid] = Weight(one.peak, one.ended - one.wall, one.ended)
    spans = weights.values()
    together = (sum(w.peak for w in spans if w.first <= start.first <= w.last) for start in spans)
    cpu = next((one.cpu for one in processes if one.leader), None)
    return replace(run, measured=max(together, default=0), unit="B", cpu=cpu)
