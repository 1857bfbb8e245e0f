"""The course of an upgrade's search: both locks, the culprits, their releases, and the hold."""

from __future__ import annotations

from dataclasses import replace

from wheelbisect.axes import culprits, hold
from wheelbisect.axes.culprits import verdict_of
from wheelbisect.axes.locks import Mixes
from wheelbisect.index.catalog import Catalog
from wheelbisect.search import noisy, sets
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts import suite
from wheelbisect.verdicts.faults import Faults
from wheelbisect.verdicts.verdict import PASS

# The ends and the hold are run besides, so an edge needs fewer runs here than in a bisection.
_CONFIRMATIONS = 3
_RESTARTS = 5


def run_ends(prober: Prober, mixes: Mixes, timed: bool) -> Mixes:
    """The old lock goes first. If `timed`, its time sets the limit of the mixes that are returned."""
    old = mixes.point(sets.NOTHING)
    prober.verdict = Faults(most_confirmations=_CONFIRMATIONS)
    prober.visit([old], "end")
    good = prober.result(old)
    trials = mixes.trials.timed_by(good)
    mixes = replace(mixes, trials=trials) if timed else mixes
    if good.tests and good.tests.passed:
        prober.verdict = replace(verdict_of(prober), aside=frozenset(good.tests.failed))
    if prober.label(old) == PASS:
        _run_new(prober, mixes)
    return mixes


def explain(prober: Prober, catalog: Catalog, mixes: Mixes) -> hold.Hold | None:
    """None without a confirmed culprit."""
    new = mixes.point(mixes.changes.order.everything)
    # Where the new lock ran all tests, a hidden culprit is rare, and the hold's run would show one anyway.
    hides_little = new in prober.runs and suite.ran_through(prober.result(new))
    held = _search(prober, catalog, mixes, run_rest=not hides_little)
    if hides_little and not (held and held.verified):
        return _search(prober, catalog, mixes, run_rest=True)
    return held


def _search(prober: Prober, catalog: Catalog, mixes: Mixes, run_rest: bool) -> hold.Hold | None:
    """It starts again whenever a test turns out to be flaky."""
    for _ in range(_RESTARTS):
        every = culprits.every_set(prober, mixes, run_rest)
        known = _doubts(prober)
        found = [culprits.narrow(prober, catalog, mixes, one) for one in every if _doubts(prober) == known]
        is_sure = any(one.confirmed for one in found) and _doubts(prober) == known
        held = hold.prove(prober, mixes, found) if is_sure else None
        if _doubts(prober) == known:
            return held
    return None


def _run_new(prober: Prober, mixes: Mixes) -> None:
    """Passes may be luck, so the new lock gets a second run, or with --flaky many."""
    new = mixes.point(mixes.changes.order.everything)
    most = noisy.END_RUNS if prober.flaky else 2
    prober.visit([new], "end")
    prober.follow(lambda: [new] if prober.label(new) == PASS and len(prober.runs[new]) < most else [], "end")
    verdict = verdict_of(prober)
    shown = replace(verdict, wavering=frozenset()).faults(prober.runs[new]) or ()
    prober.verdict = replace(verdict, at_stake=frozenset(fault.test for fault in shown))


def _doubts(prober: Prober) -> object:
    """When any of this changes, earlier runs mean something else."""
    verdict = verdict_of(prober)
    return verdict.wavering, verdict.aside, prober.flaky
