"""A stored bisection as a verdict, and its steps as places on an axis."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from wheelbisect.model.answer import Bisection, Step, Transition
from wheelbisect.model.results import SAVED_BY
from wheelbisect.model.run import Outcome
from wheelbisect.model.variants import series
from wheelbisect.report.text import anchor, by_version, count

# Why a run was made, in words for someone who has not seen the tool.
ROLES = {
    "end": "an end of the range",
    "probe": "to narrow the range",
    "confirm": "run again, to be sure",
    "cause": "to find the cause",
    "commit": "built from source",
}


@dataclass(frozen=True)
class Timeline:
    steps: list[tuple[Step, float | None]]  # in the order run, each with its percentage along the axis
    ends: tuple[str, str] | None  # the axis' labels
    edge: tuple[float, float] | None  # the stretch that holds the answer


def address(bisection: Bisection) -> str:
    ends = bisection.old or bisection.before or "", bisection.new or bisection.after or ""
    asked = filter(None, (bisection.compared, bisection.saved_by and f"{SAVED_BY}={bisection.saved_by}"))
    return "bisection:" + anchor(bisection.repro, bisection.package, *ends, *asked)


def flavour(bisection: Bisection) -> str:
    return series(bisection.package, bisection.after or bisection.new)


def change(bisection: Bisection) -> str:
    file = f"loading what {bisection.saved_by} saved: " if bisection.saved_by else ""
    return file + (bisection.summary or _change(bisection))


def _change(bisection: Bisection) -> str:
    what = bisection.change or "changed"
    if bisection.status == "no-change":
        return "no change"
    if not (bisection.found and bisection.before and bisection.after):
        return "could not be tested"
    if bisection.status != "exact":
        return f"{what} between {bisection.before} and {bisection.after}"
    # The bug's own line stands just above, and does not call an API that comes or goes a break or a fix.
    absent = {side.version for side in bisection.sides if side.outcome is Outcome.ABSENT}
    if what == "broke" and bisection.after in absent:
        return f"absent from {bisection.after}"
    if what == "fixed" and bisection.before in absent:
        return f"present from {bisection.after}"
    return (
        f"fails differently from {bisection.after}" if what == "changed" else f"{what} in {bisection.after}"
    )


def verdict(bisection: Bisection) -> str:
    if bisection.summary or not (bisection.found and bisection.before and bisection.after):
        return change(bisection)
    if bisection.status == "exact":
        return f"{change(bisection)}, after {bisection.before}"
    hidden = f", where {count(len(bisection.between), 'build')} could not be judged"
    return change(bisection) + (hidden if bisection.between else "")


def further_changes(bisection: Bisection) -> list[Transition]:
    """Those beside the main one whose commits were ranked too."""
    main = bisection.before, bisection.after
    return [one for one in bisection.transitions if (one.before, one.after) != main and one.suspects]


def is_weak(ranked: Bisection | Transition) -> bool:
    return bool(ranked.commits and ranked.commits.weak)


def is_plain(step: Step) -> bool:
    """Whether it is a result of a build in its own environment."""
    return step.role in ("end", "probe", "confirm") and step.outcome not in (
        Outcome.SKIP,
        Outcome.UNAVAILABLE,
    )


def timeline(bisection: Bisection) -> Timeline:
    # Commits and swapped dependencies are not points of the package's own history.
    on_axis = {step for step in bisection.steps if step.version and step.role not in ("cause", "commit")}
    dates = {step.version: bisection.dates.get(step.version) or step.date for step in on_axis}
    order = sorted(dates, key=lambda v: (v != bisection.old, v == bisection.new, by_version(v)))
    if not order:
        return Timeline([(step, None) for step in bisection.steps], None, None)

    marks = _days([dates[version] for version in order]) or list(range(len(order)))
    length = marks[-1] - marks[0] or 1
    places = {v: round(100 * (mark - marks[0]) / length, 1) for v, mark in zip(order, marks, strict=True)}
    edge = [places[v] for v in (bisection.before, bisection.after) if v and v in places]
    return Timeline(
        [(step, places[step.version] if step in on_axis else None) for step in bisection.steps],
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
