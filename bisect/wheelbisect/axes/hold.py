"""The constraints that keep back only the culprits, and the run that proves them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from packaging.version import Version

from wheelbisect.axes.culprits import Narrowed
from wheelbisect.axes.locks import Mixes
from wheelbisect.axes.trials import Wanted
from wheelbisect.model.upgrade import Move
from wheelbisect.search import sets
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts import faults
from wheelbisect.verdicts.verdict import PASS

# No version is below 0, so this keeps a package out, along with the releases that need it.
KEPT_OUT = "<0"


@dataclass(frozen=True)
class Hold:
    culprits: Sequence[Narrowed]
    constraints: tuple[str, ...]
    verified: bool
    message: str = ""
    also_held: dict[str, str] = field(default_factory=dict)


def prove(prober: Prober, mixes: Mixes, culprits: Sequence[Narrowed]) -> Hold:
    """A failure that the new lock does not show was either hidden there, or is the mixing's own."""
    in_new = faults.signatures(prober.runs[mixes.point(mixes.changes.order.everything)])

    def shows_in_new(one: Narrowed) -> bool:
        probe = one.culprit.probe
        return bool(in_new & faults.signatures(prober.runs[mixes.point(probe.mix, probe.only)]))

    visible = list(filter(shows_in_new, culprits))
    attempts = [(visible, True)] if 0 < len(visible) < len(culprits) else []
    for chosen, narrowed in [*attempts, (culprits, True), (culprits, False)]:
        if (hold := _attempt(prober, mixes, chosen, narrowed)).verified:
            break
    return hold


def specifier(move: Move) -> str:
    """
    >>> specifier(Move("click", "8.1.7", "8.2.1", "8.1.8", "8.2.0")), specifier(Move("six", "1.16.0", None))
    ('<8.2.0', '==1.16.0')
    """
    if move.was is None:
        return KEPT_OUT
    if move.before is None or move.after is None:
        return f"=={move.was}"
    before, after = Version(move.before), Version(move.after)
    if before.local or after.local:
        return f"=={before}"
    if before > after:
        return f">={before}"
    return f"<={before}" if move.between else f"<{after}"


def _attempt(prober: Prober, mixes: Mixes, culprits: Sequence[Narrowed], narrowed: bool) -> Hold:
    """Unless `narrowed`, the culprits stay at their old pins."""
    changes, order = mixes.changes, mixes.changes.order
    ways = sets.holds(one.culprit.changes for one in culprits)
    held = max(ways, key=lambda way: len(order.without(order.everything, way)))
    mix = order.without(order.everything, held)
    loose = mixes.free((order.everything - mix) | order.closed(held)) if narrowed else {}
    constraints = {}
    for change in sorted(held):
        leads = [one.moves[change][0] for one in culprits if change in one.moves]
        move = min(leads, key=lambda move: Version(move.before or "0"))
        old = changes.old.get(move.name)
        if old and old.address:
            constraints[move.name] = old.public
            continue
        loose[move.name] = specifier(move if narrowed else Move(move.name, move.was, move.to))
        constraints[move.name] = move.name + loose[move.name]
    lines = tuple(sorted(constraints.values()))
    point = mixes.trials.point(f"the new lock with {', '.join(lines)}", mixes.wanted(mix, loose))
    if prober.trust(point, "hold") not in (PASS, None):
        # A second run tells a flaky test from a real failure.
        prober.follow(lambda: [point] if len(prober.runs[point]) < 2 else [], "hold")
    if prober.label(point) != PASS:
        return Hold(culprits, lines, False, prober.result(point).message)
    return Hold(culprits, lines, True, also_held=_kept_back(prober, mixes, point, set(constraints)))


def _kept_back(prober: Prober, mixes: Mixes, point: Point[Wanted], held: set[str]) -> dict[str, str]:
    setup = prober.result(point).setup
    installed = setup.dependencies if setup else {}
    pinned = {
        name: pin.version for name, pin in mixes.changes.new.items() if pin.version and name not in held
    }
    return {name: got for name, got in installed.items() if name in pinned and Version(got) != pinned[name]}
