"""The project's test tools, where they stand in the way of an old release of a dependency."""

from __future__ import annotations

import re
from dataclasses import replace

from wheelbisect.axes.floors import Floors
from wheelbisect.model.plan import name_of
from wheelbisect.model.run import Run
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.verdict import PASS

_PARTY = re.compile(r"([\w.-]+)(?:\[[^]]*\])?(?:\{[^}]*\})?(?:[<>=!~]| depends? on)")


def names(floors: Floors) -> set[str]:
    """What is installed only to test the project."""
    repro = floors.trials.repro
    tools = set(map(name_of, (*repro.dependencies, *repro.project.test_dependencies)))
    return tools - {one.name for one in floors.dependencies}


def in_conflict(run: Run) -> set[str]:
    """The packages that the resolver names as reasons why the run's environment cannot be made."""
    return set(_PARTY.findall(run.message)) if run.reason == "resolve" else set()


def without_idle(prober: Prober, floors: Floors) -> Floors:
    """Leave out the tools that rule out the declared bounds, if the same tests pass without them.

    A `dev` group often holds a formatter or a linter, whose requirements say nothing about the project.
    """
    fit = (one for one in floors.dependencies if one.declared not in one.unfit)
    point = floors.point({one.name: one.declared for one in fit if one.declared})
    prober.visit([point], "together")
    blocking = names(floors) & in_conflict(prober.result(point))
    if not (idle := blocking - {floors.trials.repro.program}):
        return floors
    listed, base = ", ".join(sorted(idle)), floors.base
    wanted = replace(base.value, without=tuple(sorted({*base.value.without, *idle})))
    lean = floors.trials.point(f"{base.name} without {listed}", wanted)
    if wanted == base.value or prober.trust(lean, "control") != PASS:
        return floors
    if not _passed(prober.result(base)) <= _passed(prober.result(lean)):
        return floors
    prober.note(f"Left out, as the command passes without it and it rules out a declared bound: {listed}.")
    return without_idle(prober, replace(floors, base=lean))


def _passed(run: Run) -> set[str]:
    return set(run.tests.passed) if run.tests else set()
