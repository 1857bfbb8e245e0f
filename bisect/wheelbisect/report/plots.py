"""Time or memory across versions, as places in a drawing."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from wheelbisect.model.results import Axes, Measure
from wheelbisect.report.cells import amount, axes_text
from wheelbisect.report.text import anchor
from wheelbisect.report.tracks import Entry

# Past this ratio the shorter times would all lie on the baseline. Memory near zero belongs there.
LOG_RATIO = 20
MAX_LABELS = 24


@dataclass(frozen=True)
class Mark:
    """In percent of the drawing, from its top left. A build without a number has only `x`."""

    entry: Entry
    x: float
    labelled: bool
    y: float | None = None
    low: float | None = None
    high: float | None = None


class Plot:
    def __init__(self, entries: list[Entry], axes: Axes, sample: Measure) -> None:
        first = entries[0]
        self.entries = entries
        self.repro = first.cell.repro
        self.subject = f"{first.flavour} ({axes_text(axes)})" if axes else first.flavour
        self.id = "plot:" + anchor(first.cell.repro, first.flavour, *map("=".join, axes))
        measured = {entry: entry.cell.measure for entry in entries if entry.cell.measure}
        self.metric, self.unit = sample.metric, sample.unit
        # After a merge a row may hold times beside amounts of memory, which share no scale.
        self.measures = {entry: one for entry, one in measured.items() if one.unit == self.unit}
        values = [value for one in self.measures.values() for value in _extent(one)] or [0]
        self.logarithmic = self.metric == "time" and 0 < LOG_RATIO * min(values) < max(values)
        self._levels = _powers(values) if self.logarithmic else _round_steps(values)

    @property
    def verdict(self) -> str:
        """Only the extremes: whether two builds really differ is for a bisection to say."""
        if not self.measures:
            return "no build could be measured"
        ordered = sorted(self.measures, key=lambda entry: self.measures[entry].value)
        least, most = (
            f"{amount(self.measures[entry].value, self.unit)} in {entry.cell.version}"
            for entry in (ordered[0], ordered[-1])
        )
        return f"least {self.metric} {least}, most {most}" if ordered[1:] else f"{self.metric} {least}"

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [(self._y(level), amount(level, self.unit)) for level in self._levels]

    @cached_property
    def marks(self) -> list[Mark]:
        every = math.ceil(len(self.entries) / MAX_LABELS)
        marks = []
        for at, entry in enumerate(self.entries):
            heights = map(self._y, _extent(self.measures[entry])) if entry in self.measures else ()
            marks.append(
                Mark(entry, round(100 * (at + 0.5) / len(self.entries), 2), at % every == 0, *heights)
            )
        return marks

    def _y(self, value: float) -> float:
        scale = math.log10 if self.logarithmic else float
        bottom, top = scale(self._levels[0]), scale(self._levels[-1])
        return round(100 * (top - scale(value)) / (top - bottom), 2)


def _extent(measure: Measure) -> list[float]:
    return [measure.value, *(measure.value if end is None else end for end in (measure.low, measure.high))]


def _powers(values: list[float]) -> list[float]:
    low, high = math.floor(math.log10(min(values))), math.ceil(math.log10(max(values)))
    return [10.0**power for power in range(low, high + 1)]


def _round_steps(values: list[float]) -> list[float]:
    """From zero, so that heights compare as the numbers do.

    >>> _round_steps([3, 79])
    [0.0, 20.0, 40.0, 60.0, 80.0]
    """
    low, high = min(0, *values), max(0, *values)
    rough = (high - low) / 5 or 1
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(first + 1, math.ceil(high / step)) + 1)]
