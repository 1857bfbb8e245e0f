import pytest

from support import simulated
from wheelbisect.engine.locate import locate, settle
from wheelbisect.engine.prober import Axis, Point
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.suites import Fault, Suite, time_limit
from wheelbisect.engine.verdicts import Failure
from wheelbisect.model import pythons
from wheelbisect.model.run import Events, FailedTest, Outcome, Run, Tests


def ran(failed="", passed="", skipped="", finished=True):
    failures = {test: FailedTest("boom", "boom", "ValueError") for test in failed.split()}
    tests = Tests(failures, tuple(passed.split()), tuple(skipped.split()), finished)
    return Run(Outcome.CRASH if not finished else Outcome.FAIL if failed else Outcome.PASS, tests=tests)


@pytest.mark.parametrize(
    ("good", "bad", "aside", "sought"),
    [
        (ran("f::a", "f::b f::c"), ran("f::a f::b", "f::c"), {"f::a"}, {"f::b"}),
        (ran("", "f::a g::a"), ran("f", "g::a"), set(), {"f"}),
        (ran("f", "g::a g::b"), ran("f::a g::a", "g::b"), {"f"}, {"g::a"}),
        (ran("f::a", "f::b f::c"), ran("f::a", "f::b", finished=False), {"f::a"}, set()),
    ],
    ids=["broke", "not collected", "never collected", "crash"],
)
def test_which_tests_are_sought(good, bad, aside, sought):
    suite = Suite.between(Failure(), good, bad)
    assert (suite.aside, {fault.test for fault in suite.sought}) == (aside, sought)
    assert Suite.between(Failure(), good, good) is None


@pytest.mark.parametrize(
    ("run", "outcome"),
    [
        (ran("f::a", "f::b"), Outcome.PASS),
        (ran("f::a f::other", "f::b"), Outcome.FAIL),
        (ran("", "f::b", finished=False), Outcome.CRASH),
        (ran("f::b"), Outcome.FAIL),
        (ran("f"), Outcome.FAIL),
        (ran("", "f::c", skipped="f::b"), Outcome.SKIP),
        (ran("f::a", finished=False), Outcome.CRASH),
    ],
)
def test_a_run_is_judged_by_the_tests_that_count(run, outcome):
    suite = Suite(aside=frozenset({"f::a"}), sought=frozenset({Fault("f::b", "ValueError")}))
    assert suite.view(run).outcome is outcome


@pytest.mark.parametrize("failing", [range(4, 8), range(4)], ids=["broke", "fixed"])
def test_a_bisection_sets_aside_a_test_that_failed_once_at_the_bad_end(failing):
    strays = ["f::stray"]

    def run(trial, sample):
        failed = ["f::always"]
        if trial.plan.build.version.minor in failing:
            failed += ["f::real", strays.pop()] if strays else ["f::real"]
        asked = trial.only or ("f::always", "f::real", "f::stray", "f::fine", "f::sound")
        passed = [test for test in asked if test not in failed]
        return ran(" ".join(test for test in asked if test in failed), " ".join(passed))

    prober = SuiteProber(simulated.prober(run).runner, Failure(), Events())
    trials = [simulated.trial(pythons.as_build(f"3.{at}")) for at in range(8)]
    points = [Point(str(at), at, lambda trial=trial: trial) for at, trial in enumerate(trials)]
    [found] = settle(prober, (points[0], points[-1]), lambda: [locate(prober, Axis(points))])
    assert (found.before.value, found.after.value, prober.flaky) == (3, 4, False)
    assert "Set aside, as they fail only sometimes: f::stray." in prober.notes


def test_the_time_limit_follows_the_good_side():
    assert [time_limit(Run(Outcome.PASS, duration=seconds)) for seconds in (1, 600)] == [60, 3000]
