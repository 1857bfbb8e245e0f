"""The whole of `upgrade`'s search with tests that fail by chance, and a function in place of environments."""

import random
from dataclasses import dataclass
from types import SimpleNamespace

import pytest
from packaging.version import Version

from support import simulated
from wheelbisect.engine.projects import Trials
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.suites import EVERY_TEST
from wheelbisect.execution.trial import Trial
from wheelbisect.model import pythons
from wheelbisect.model.plan import Pin, Plan
from wheelbisect.model.run import Events, FailedTest, Outcome, Run, Setup, Tests
from wheelbisect.upgrade.culprits import CulpritSearch
from wheelbisect.upgrade.mixes import Mixes, Sides, changes_between

NAMES = [f"p{number}" for number in range(8)]
SEEDS = range(25)


@dataclass(frozen=True)
class Imagined(Trials):
    def trial(self, wanted):
        return Trial(Plan(pythons.as_build("3.11"), (), None, wanted.requirements), None, None)


def search(failing, is_suite, names=NAMES, error="no"):
    """`failing` gives the tests that fail, from the names that have moved."""

    def run(trial, sample):
        versions = {text[:-3]: "2" if text.endswith("=2") else "1" for text in trial.plan.requirements}
        tests = {f"t.py::{one}" for one in failing({name for name in versions if versions[name] == "2"})}
        failed = {test: FailedTest(error, error) for test in tests if test in (trial.only or tests)}
        shown = Tests(failed, ("fine", "good", "well", "sound")) if is_suite else None
        outcome = Outcome.FAIL if failed else Outcome.PASS
        return Run(outcome, error * bool(failed), tests=shown, setup=Setup("3.11", versions))

    old, new = ({name: Pin(name, Version(version)) for name in names} for version in "12")
    mixes = Mixes(Imagined(None, None, "3.11"), Sides(old, new), changes_between(old, new, {}, {}))
    prober = SuiteProber(simulated.prober(run).runner, EVERY_TEST, Events())
    prober.sets_limit = False
    search = CulpritSearch(prober, SimpleNamespace(listed=lambda name: []), mixes)
    found = [one for one in search.found.values() if one.confirmed] if search.explain() else []
    return {name for one in found for name in mixes.changes.names(one.culprit.changes)}, len(prober.record)


@pytest.mark.slow
@pytest.mark.parametrize("is_suite", [True, False])
@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_a_test_that_fails_anywhere_by_chance_is_blamed_at_most_once_in_a_hundred(rate, is_suite):
    """A coin can fall the right way for every run of a search: at 50%, it did for 1 seed of 400."""

    def blamed(rng):
        return search(lambda moved: {"flaky"} if rng.random() < rate else set(), is_suite)[0]

    assert sum(bool(blamed(random.Random(seed))) for seed in range(100)) <= 1


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_a_flaky_test_neither_hides_a_culprit_nor_adds_one(rate):
    for seed in SEEDS:
        rng = random.Random(seed)
        culprit = rng.choice(NAMES)

        def failing(moved, rng=rng, culprit=culprit):
            return {"always", *["real"] * (culprit in moved), *["flaky"] * (rng.random() < rate)}

        assert search(failing, is_suite=True)[0] == {culprit}, seed


@pytest.mark.slow
@pytest.mark.parametrize("is_suite", [True, False])
def test_a_culprit_that_shows_in_half_of_the_runs_is_found_or_left_unnamed(is_suite):
    found = []
    for seed in SEEDS:
        rng = random.Random(seed)
        blamed, _ = search(
            lambda moved, rng=rng: {"race"} if "p5" in moved and rng.random() < 0.5 else set(), is_suite
        )
        assert blamed <= {"p5"}, seed
        found += blamed
    assert len(found) >= len(SEEDS) / 2


@pytest.mark.parametrize("is_suite", [True, False])
def test_one_stray_failure_of_the_new_lock_is_not_hunted(is_suite):
    strays = iter([{"stray"}])
    blamed, runs = search(lambda moved: next(strays, set()) if moved else set(), is_suite)
    assert blamed == set()
    assert runs <= 50


def test_a_culprit_that_shows_only_in_the_hold_is_found_too():
    def failing(moved):
        return {"first"} if "p1" in moved else {"second"} if "p6" in moved else set()

    assert search(failing, is_suite=True)[0] == {"p1", "p6"}


@pytest.mark.parametrize("is_suite", [True, False])
def test_one_culprit_of_sixty_that_the_error_names_takes_eight_runs(is_suite):
    names = [f"p{number}" for number in range(60)]
    blamed, runs = search(lambda moved: {"it"} if "p37" in moved else set(), is_suite, names, "no p37.work")
    assert (blamed, runs <= 8) == ({"p37"}, True)
