"""What every form needs to know about one cell of a document."""

from __future__ import annotations

from collections.abc import Iterable

from wheelbisect.model.run import Outcome
from wheelbisect.model.story import Point, alike
from wheelbisect.model.untyped import Json

Axes = tuple[tuple[str, str], ...]
Identity = tuple[str, str, str, Axes]

FAILURES = frozenset(outcome.value for outcome in Outcome if outcome.is_failure)
UNTESTED = frozenset({Outcome.SKIP.value, Outcome.UNAVAILABLE.value})

# How a cell is shown: its outcome, or a finer kind where the outcome alone would mislead.
KINDS = {
    "pass": ("✓", "pass", "ran cleanly"),
    "fail": ("✗", "fail", "an exception or a non-zero exit"),
    "crash": ("‼", "crash", "killed by a signal"),
    "timeout": ("∞", "timeout", "ran past its limit"),
    "flaky": ("≈", "flaky", "repeats disagreed"),
    "other": ("≠", "other failure", "failed, but not as the bug report describes"),
    "absent": ("∅", "absent", "the build lacks the API"),
    "skip": ("\N{EN DASH}", "skip", "not tested: does not apply on this machine or build"),
    "unavailable": ("?", "unavailable", "not tested: the build did not install or import"),
    "unresolved": ("⊘", "does not resolve", "not tested: these versions cannot be installed together"),
}


def kind(cell: Json) -> str:
    if cell["outcome"] in FAILURES and cell.get("expected") is False:
        return "other"
    if cell["outcome"] == "unavailable" and cell.get("reason") == "resolve":
        return "unresolved"
    return str(cell["outcome"])


def axes_of(item: Json) -> Axes:
    """Python first, then by name."""
    return tuple(sorted((item.get("axes") or {}).items(), key=lambda axis: (axis[0] != "python", axis[0])))


def identity(cell: Json) -> Identity:
    return cell["repro"], cell["package"], cell["version"], axes_of(cell)


def axes_text(axes: Axes) -> str:
    return ", ".join(f"{'Python' if name == 'python' else name} {value}" for name, value in axes)


def build_name(item: Json) -> str:
    axes = axes_text(axes_of(item))
    return f"{item['package']} {item['version']}" + (f" ({axes})" if axes else "")


def point(cell: Json) -> Point:
    return Point(cell["version"], Outcome(cell["outcome"]), cell.get("signature") or "", cell.get("expected"))


def agree(a: Json, b: Json) -> bool:
    return bool(a["outcome"] == b["outcome"]) and alike(point(a), point(b))


def distinct(cells: Iterable[Json]) -> list[Json]:
    """One cell per identity. Real results that disagree with it are kept under its "conflicts"."""
    rivals: dict[Identity, list[Json]] = {}
    for cell in cells:
        rivals.setdefault(identity(cell), []).append(cell)
    return [found[0] if len(found) == 1 else _settle(found) for found in rivals.values()]


def _settle(rivals: list[Json]) -> Json:
    latest_first = [
        {key: value for key, value in result.items() if key != "conflicts"}
        for cell in reversed(rivals)
        for result in (cell, *(cell.get("conflicts") or ()))
    ]
    real: list[Json] = []
    for result in latest_first:
        if result["outcome"] not in UNTESTED and not any(agree(result, kept) for kept in real):
            real.append(result)
    # A failure leads, so that no specifier recommends a build that failed somewhere.
    first, *others = sorted(real, key=lambda result: result["outcome"] not in FAILURES) or latest_first[:1]
    return {**first, "conflicts": others} if others else first
