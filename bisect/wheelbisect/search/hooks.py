"""Making sure that a profile's hooks are not what the search has found."""

from __future__ import annotations

from dataclasses import replace

from wheelbisect.model.run import Outcome
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Points, Prober

ROLE = "plain"


def hold_without_hooks(prober: Prober, points: Points) -> bool:
    """Run each once in plain Python. False if one disagrees: the prober then has to start again."""
    if not prober.trusts_hooks or prober.flaky or prober.verdict.observe:
        return True
    twins = {point: _plain(point) for point in points if prober.has_hooks(prober.result(point))}
    prober.visit(list(twins.values()), ROLE)
    for point, twin in twins.items():
        hooked, plain = prober.result(point), prober.result(twin)
        if (hooked.outcome is Outcome.PASS) == (plain.outcome is Outcome.PASS):
            continue
        if hooked.unread:
            prober.note(
                f"On {point.name} the repro exits 0 in plain Python, because it never reads the error. "
                "The profile's hook reads it, and it counts."
            )
            continue
        prober.note(
            f"On {point.name} the outcome is {hooked.outcome} with the profile's hooks, and {plain.outcome} "
            "in plain Python. The hooks are not the package's fault, so the answer is that of plain Python."
        )
        prober.distrust_hooks()
        return False
    return True


def _plain(point: Point[object]) -> Point[object]:
    return replace(point, trial=lambda: replace(point.trial(), hooks=False), swapped="no hooks")
