"""From the lowest release of each dependency by itself to lowest releases that pass together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from packaging.version import Version

from wheelbisect.axes import tooling
from wheelbisect.axes.culprits import verdict_of
from wheelbisect.axes.floors import Dependency, Floors, Versions
from wheelbisect.model.bounds import Below, Obstacle
from wheelbisect.model.run import Run
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.faults import message as fault_message
from wheelbisect.verdicts.verdict import PASS

Obstacles = dict[str, Below | None]
_UNBUILT = re.compile(r"no wheels?\b|does not build")
_OTHER_PYTHON = re.compile(r"Python version|requires Python|not satisfy Python")
_READABLE = 300  # characters of the resolver's account


def search(
    prober: Prober, floors: Floors, least: Mapping[str, Version | None]
) -> tuple[dict[str, Version], Obstacles]:
    """Of the dependencies in `least`, each no lower than it says."""
    sought = [one for one in floors.dependencies if one.name in least]
    alone: dict[str, Version] = {}
    below: Obstacles = {}
    for one in sought:
        held = replace(floors, known=dict(alone))
        alone[one.name] = held.lowest(prober, one, least[one.name], {}) or one.working
        below[one.name] = _below(prober, held, one, {one.name: alone[one.name]})
    lowest = _together(prober, floors, alone)

    def passes(step: Versions) -> bool:
        is_open = all((least[name] or version) <= version < lowest[name] for name, version in step.items())
        return is_open and prober.trust(floors.point({**lowest, **step}), "together") == PASS

    while step := next(filter(passes, _steps_down(sought, lowest, below)), None):
        lowest |= step
        for one in (one for one in sought if one.name in step):
            lowest[one.name] = floors.lowest(prober, one, least[one.name], lowest) or lowest[one.name]
    for one in sought:
        if lowest[one.name] != alone[one.name]:
            below[one.name] = _below(prober, floors, one, lowest)
            prober.note(
                f"Beside newer releases of the other dependencies, {one.name} works from {alone[one.name]}. "
                f"Beside their lowest, it works from {lowest[one.name]}."
            )
    return lowest, below


def _steps_down(sought: list[Dependency], lowest: Versions, below: Obstacles) -> Iterator[Versions]:
    """An old release may fail only beside a new one of another dependency, which it in turn holds up."""
    why = {name: obstacle.why for name, obstacle in below.items() if obstacle}
    stopped = [one for one in sought if why.get(one.name) in ("fails", "conflicts")]
    under = {one.name: version for one in stopped if (version := one.under(lowest[one.name]))}
    declared = {one.name: one.declared for one in stopped if one.declared and one.declared < lowest[one.name]}
    for name in under if len(sought) > 1 else ():
        yield {name: under[name]}
        for versions in (under, declared) if why[name] == "fails" else ():
            held_up = {other: version for other, version in versions.items() if why[other] == "conflicts"}
            if held_up and name in versions:
                yield {name: versions[name], **held_up}


def _together(prober: Prober, floors: Floors, alone: Versions) -> dict[str, Version]:
    """Versions that pass at once. Where the lowest do not, the declared bounds have the first claim."""
    if prober.trust(floors.point(alone), "together") == PASS:
        return dict(alone)
    chosen: dict[str, Version] = {}
    sought = [one for one in floors.dependencies if one.name in alone]
    for one in sought:
        floor = max(alone[one.name], one.declared or alone[one.name])
        chosen[one.name] = floors.lowest(prober, one, floor, chosen) or one.working
    for one in sought:
        if chosen[one.name] > alone[one.name]:
            chosen[one.name] = floors.lowest(prober, one, alone[one.name], chosen) or chosen[one.name]
    return chosen


def _below(prober: Prober, floors: Floors, one: Dependency, chosen: Versions) -> Below | None:
    """What is known of the release under the chosen one, or of the declared one if that went untried."""
    if one.declared and one.declared < chosen[one.name]:
        declared = _obstacle(prober, floors, one, chosen, one.declared)
        if declared and declared.why == "test-tools":
            return declared
    under = one.under(chosen[one.name])
    return _obstacle(prober, floors, one, chosen, under) if under else None


def _obstacle(
    prober: Prober, floors: Floors, one: Dependency, chosen: Versions, under: Version
) -> Below | None:
    python = floors.trials.python
    if under in one.unfit:
        return Below(str(under), "does-not-install", f"it has no wheel for Python {python}")
    point = floors.point({**chosen, one.name: under})
    if point not in prober.runs:
        return None
    run, good = prober.result(point), prober.result(floors.point(chosen))
    if not (run.setup and good.setup):
        return Below(str(under), *_why_unmade(floors, one, run))
    got, usual = run.setup.dependencies, good.setup.dependencies
    # The release may have needed an older pytest, and that may be what fails.
    tools = tooling.names(floors)
    older = {name: Version(got[name]) for name in tools if got.get(name, "") not in ("", usual.get(name))}
    if older and prober.trust(floors.point({**chosen, **older}), "control") not in (PASS, None):
        pins = ", ".join(f"{name} {version}" for name, version in sorted(older.items()))
        return Below(str(under), "test-tools", f"it needs {pins}, with which the command fails anyway")
    faults = sorted(verdict_of(prober).faults(prober.runs[point]) or ())
    return Below(str(under), "fails", fault_message(prober.runs[point], faults[0]) if faults else run.message)


def _why_unmade(floors: Floors, one: Dependency, run: Run) -> tuple[Obstacle, str]:
    said = run.message.removeprefix("does not resolve: ")
    if run.reason != "resolve" or _UNBUILT.search(said):
        return "does-not-install", said
    parties = tooling.in_conflict(run) - {one.name}
    tools = parties & tooling.names(floors)
    # A long account mentions other Pythons in passing, so the packages that it names come first.
    if named := tools or parties & {other.name for other in floors.dependencies}:
        brief = f"it does not fit the requirements of {', '.join(sorted(named))}"
        return "test-tools" if tools else "conflicts", said if len(said) <= _READABLE else brief
    return "does-not-install" if _OTHER_PYTHON.search(said) else "conflicts", said
