"""What every form needs to know about one cell."""

from __future__ import annotations

from wheelbisect.model.results import SAVED_BY, Axes, Cell, Environment, Measure, in_order
from wheelbisect.model.run import Outcome
from wheelbisect.model.story import Point, alike

# How a cell is shown: its outcome, or a finer kind where the outcome alone would mislead.
KINDS = {
    "pass": ("✓", "pass", "ran cleanly"),
    "fail": ("✗", "fail", "an exception or a non-zero exit"),
    "crash": ("‼", "crash", "killed by a signal"),
    "timeout": ("∞", "timeout", "ran past its limit"),
    "flaky": ("≈", "flaky", "repeats disagreed"),
    "other": ("≠", "other failure", "failed, but not as the bug report describes"),
    "own": ("↺", "fails alone", "a build cannot load its own file, so this says nothing about the pair"),
    "absent": ("∅", "absent", "the build lacks the API"),
    "skip": ("\N{EN DASH}", "skip", "not tested: does not apply on this machine or build"),
    "unavailable": ("?", "unavailable", "not tested: the build did not install or import"),
    "unresolved": ("⊘", "does not resolve", "not tested: these versions cannot be installed together"),
}


def kind(cell: Cell) -> str:
    if cell.outcome.is_failure and cell.expected is False:
        return "other"
    if cell.outcome is Outcome.UNAVAILABLE and cell.reason == "resolve":
        return "unresolved"
    return cell.outcome.value


def axis_name(name: str) -> str:
    return {"python": "Python", SAVED_BY: "saved by"}.get(name, name)


def axes_text(axes: Axes) -> str:
    return ", ".join(f"{axis_name(name)} {value}" for name, value in axes)


def build_name(item: Cell | Environment) -> str:
    axes = axes_text(in_order(item.axes.items()))
    return f"{item.package} {item.version}" + (f" ({axes})" if axes else "")


def point(cell: Cell, day: str | None = None) -> Point:
    return Point(
        cell.version, cell.outcome, cell.signature, cell.expected, day, cell.site or "", cell.root or ""
    )


def agree(a: Cell, b: Cell) -> bool:
    """For two runs of one cell. Wording decides, since a site moves whenever the repro is edited."""
    return a.outcome is b.outcome and alike(*(Point("", c.outcome, c.signature, c.expected) for c in (a, b)))


def amount(value: float, unit: str) -> str:
    """To three figures, since a measurement is good for no more.

    >>> amount(0.01234, "s"), amount(1234.5, "MB"), amount(92_360_000, "B")
    ('12.3 ms', '1,234 MB', '92.4 MB')
    """
    if unit == "B" and abs(value) >= 1e6:
        value, unit = value / 1e6, "MB"
    if unit == "s" and 0 < abs(value) < 1:
        value, unit = value * 1000, "ms"
    return f"{value:,.0f} {unit}".strip() if abs(value) >= 100 else f"{value:.3g} {unit}".strip()


def measure_text(measure: Measure) -> str:
    text = amount(measure.value, measure.unit)
    if measure.low is None or measure.high is None:
        return text
    return f"{text} ({amount(measure.low, measure.unit)} to {amount(measure.high, measure.unit)})"
