"""A stored bisection as a verdict, and its steps as places on an axis."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from wheelbisect.model.untyped import Json
from wheelbisect.report.text import by_version, count


@dataclass(frozen=True)
class Timeline:
    steps: list[tuple[Json, float | None]]  # in the order run, each with its percentage along the axis
    ends: tuple[str, str] | None  # the axis' labels
    edge: tuple[float, float] | None  # the stretch that holds the answer


def verdict(bisection: Json) -> str:
    before, after = bisection.get("before"), bisection.get("after")
    change = bisection.get("change") or "changed"
    if bisection.get("status") == "no-change":
        return "no change"
    if bisection.get("status") not in ("exact", "range") or not (before and after):
        return "could not be tested"
    if bisection["status"] == "exact":
        return f"{change} in {after}, after {before}"
    hidden = count(len(bisection.get("between") or ()), "build")
    return f"{change} between {before} and {after}, where {hidden} could not be judged"


def timeline(bisection: Json) -> Timeline:
    steps = bisection.get("steps") or []
    # Commits and swapped dependencies are not points of the package's own history.
    on_axis = [step for step in steps if step.get("version") and step.get("role") not in ("cause", "commit")]
    dates = {step["version"]: step.get("date") for step in on_axis}
    dates.update({v: day for v, day in (bisection.get("dates") or {}).items() if v in dates and day})
    old, new = bisection.get("old"), bisection.get("new")
    order = sorted(dates, key=lambda version: (version != old, version == new, by_version(version)))
    if not order:
        return Timeline([(step, None) for step in steps], None, None)

    marks = _days([dates[version] for version in order]) or list(range(len(order)))
    length = marks[-1] - marks[0] or 1
    places = {v: round(100 * (mark - marks[0]) / length, 1) for v, mark in zip(order, marks, strict=True)}
    edge = [places[v] for v in (bisection.get("before"), bisection.get("after")) if v in places]
    return Timeline(
        [(step, places[step["version"]] if step in on_axis else None) for step in steps],
        (dates[order[0]] or order[0], dates[order[-1]] or order[-1]),
        (min(edge), max(edge)) if len(edge) == 2 else None,
    )


def _days(dates: list[str | None]) -> list[int] | None:
    """None unless every build has a date and they rise: a backport would land on the wrong side."""
    try:
        days = [date.fromisoformat(text or "").toordinal() for text in dates]
    except ValueError:
        return None
    return days if days == sorted(set(days)) else None
