"""A bisection's result as JSON. docs/reference.md describes the keys."""

from __future__ import annotations

from collections.abc import Sequence

from wheelbisect.app.cause import state_of
from wheelbisect.app.hunt import Found, Hunt, Stop
from wheelbisect.model import history
from wheelbisect.model.run import Outcome
from wheelbisect.model.untyped import Json
from wheelbisect.verdicts.failure import PASS

# Weekends and failed builds skip a nightly or two. More than this is a gap.
GAP_DAYS = 3


def describe(hunt: Hunt, package: str, old: Stop, new: Stop, levels: Sequence[Found]) -> Json:
    found = levels[-1]
    sides = (found.before, found.after) if found.edge else (old, new)
    runs = [hunt.result(stop) for stop in sides]
    named = dict.fromkeys(
        [old, new, *sides, *found.between, *(s for pair in found.transitions for s in pair)]
    )
    result: Json = {
        "schema": 1,
        "repro": hunt.repro.name,
        "package": package,
        "old": old.name,
        "new": new.name,
        "status": _status(hunt, found, old, new),
        "change": _change(*(run.outcome for run in runs)) if found.edge else None,
        "before": found.before.name if found.edge else None,
        "after": found.after.name if found.edge else None,
        "between": [stop.name for stop in found.between],
        "transitions": [_transition(hunt, *pair) for pair in found.transitions],
        "cause": None,
        "suspects": [],
        "commit": None,
        "message": hunt.result(failing(hunt, found, old, new)).message,
        "sides": [_side(hunt, stop) for stop in sides],
        "differences": _differences(hunt, *sides) if found.edge else [],
        "dates": {stop.name: stop.day for stop in named},
        "yanked": [stop.name for stop in named if stop.build.yanked and stop.name == stop.build.name],
        "untried": [stop.name for stop in found.between if stop not in hunt.samples],
    }
    if len(levels) > 1 and levels[0].edge:
        result["releases"] = {"before": levels[0].before.name, "after": levels[0].after.name}
    if hunt.flaky:
        result["confidence"] = (
            min(round(found.confidence, 3), 0.999) if found.edge and found.confidence < 1 else None
        )
    if gap := _gap(found):
        result["gap_days"] = gap
        hunt.note(f"There is a gap in the nightlies: {gap} days lie between these two builds.")
    for stop, run in zip(sides, runs, strict=True):
        for note in run.setup.notes if run.setup else ():
            hunt.note(f"For {stop.name}, {note}.")
    return result


def failing(hunt: Hunt, found: Found, old: Stop, new: Stop) -> Stop:
    """The side that shows the bug."""
    before, after = (found.before, found.after) if found.edge else (old, new)
    failed = [stop for stop in (after, before) if hunt.result(stop).outcome.is_failure]
    return next(iter(failed), before if hunt.result(after).outcome is Outcome.PASS and found.edge else after)


def _status(hunt: Hunt, found: Found, old: Stop, new: Stop) -> str:
    if found.edge:
        return "exact" if found.edge.exact else "range"
    judged = [stop for stop in found.stops if stop in hunt.samples and hunt.label(stop) is not None]
    if not judged:
        return "untestable"
    blind = [stop for stop in (old, new) if hunt.label(stop) is None]
    if blind:
        what = "passes" if hunt.label(judged[0]) == PASS else "fails"
        hunt.note(
            f"It {what} on every build that could be judged, from {judged[0].name} to {judged[-1].name}."
        )
    # A build that lacks the API cannot have the bug; one that could not be run might.
    if any(hunt.result(stop).outcome is not Outcome.ABSENT for stop in blind):
        return "untestable"
    differ = not blind and hunt.label(old) != hunt.label(new) and not hunt.lab.options.match
    return "untestable" if differ and hunt.flaky else "no-change"


def _gap(found: Found) -> int | None:
    if not found.edge or found.between:
        return None
    builds = found.before.build, found.after.build
    first, last = map(history.day, builds)
    days = (last - first).days if first and last and any(map(history.is_snapshot, builds)) else 0
    return days if days > GAP_DAYS else None


def _change(before: Outcome, after: Outcome) -> str:
    return "broke" if before is Outcome.PASS else "fixed" if after is Outcome.PASS else "changed"


def _transition(hunt: Hunt, before: Stop, after: Stop) -> Json:
    was, became = hunt.result(before), hunt.result(after)
    edge = {"before": before.name, "after": after.name, "from": was.outcome.value, "to": became.outcome.value}
    return {**edge, "message": became.message}


def _side(hunt: Hunt, stop: Stop) -> Json:
    run = hunt.result(stop)
    return {
        "version": stop.name,
        "outcome": run.outcome.value,
        "message": run.message,
        "counts": run.counts or {run.outcome.value: 1},
        "python": run.setup.python if run.setup else None,
        "commit": run.setup.commit if run.setup else None,
    }


def _differences(hunt: Hunt, before: Stop, after: Stop) -> list[Json]:
    """What else differs between the two environments."""
    states = []
    for stop in (before, after):
        setup = hunt.result(stop).setup
        native = dict(package.split("=") for package in setup.native) if setup else {}
        own = {stop.build.package: stop.build.name} if stop.name != stop.build.name else {}
        states.append({**own, **native, **(state_of(setup) if setup else {})})
    old, new = states
    names = sorted({*old, *new}, key=lambda name: (name != "python", name not in hunt.repro.imports, name))
    return [{"name": n, "before": old.get(n), "after": new.get(n)} for n in names if old.get(n) != new.get(n)]
