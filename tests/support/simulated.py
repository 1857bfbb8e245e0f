"""The real prober, with a function in place of running cells, so that thousands of them take no time."""

from types import SimpleNamespace

from wheelbisect.engine.prober import Prober
from wheelbisect.engine.verdicts import Failure
from wheelbisect.execution.trial import Limits, Trial
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Events


def prober(run, verdict=None, jobs=1, **options):
    """`run` takes a trial and the number of the sample."""
    runner = SimpleNamespace(
        run=run,
        prepare=lambda trials, **how: None,
        is_cheap_to_prepare=lambda trial: True,
        threads=SimpleNamespace(jobs=jobs, map=lambda work, items: list(map(work, items))),
        reuse=SimpleNamespace(versions_run=lambda trial: set()),
    )
    return Prober(runner, verdict or Failure(), Events(), **options)


def trial(build):
    return Trial(Plan(build, (), None), None, Limits(60))
