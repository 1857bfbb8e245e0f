"""The search for the lowest release of each dependency: first by itself, then together."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from wheelbisect.bounds import result
from wheelbisect.bounds.result import Below, Cap, Obstacle
from wheelbisect.engine.prober import Point
from wheelbisect.engine.projects import SMALL_SDIST, Trials, Wanted
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.suites import NOT_RUN, fault_message
from wheelbisect.engine.verdicts import PASS
from wheelbisect.engine.versions import first_passing
from wheelbisect.model import history, pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.plan import name_of
from wheelbisect.model.run import Reason, Run

Versions = Mapping[str, Version]


@dataclass(frozen=True)
class Dependency:
    """A direct dependency, and the releases that the search may try."""

    requirement: Requirement
    working: Version  # in the environment where the command is known to pass
    releases: Sequence[Version]  # up to that one, lowest first
    unfit: frozenset[Version]  # those with no file that this Python can install without a compiler
    built: Version | None = None  # the declared one, where it is compiled so as not to be misjudged
    beyond: Sequence[Build] = ()  # the releases above its cap, lowest first

    @classmethod
    def of(
        cls, requirement: Requirement, working: Version, builds: Sequence[Build], python: str
    ) -> Dependency:
        allowed = result.without_floor(requirement.specifier)
        # No resolver picks a yanked release for a range.
        usable = [
            build for build in history.in_order(builds) if history.is_release(build) and not build.yanked
        ]
        finals = [build for build in usable if build.version in allowed]
        caps = [clause for clause in allowed if clause.operator[0] == "<"]
        beyond = [build for build in usable if not all(build.version in cap for cap in caps)]
        older = [build for build in finals if build.version < working]
        unfit = frozenset(build.version for build in older if not _installs(build, python))
        releases = [*sorted(build.version for build in older), working]
        found = cls(requirement, working, releases, unfit, beyond=beyond)
        if any(map(pythons.is_compiled, finals)):
            # From before it had wheels, each release would take a compiler a minute, only to lower a bound.
            early = (build for build in older if build.version < (found.declared or working))
            unfit |= {build.version for build in early if not _has_wheel(build, python)}
            found = replace(found, unfit=unfit)
        sdists = (pythons.best_file(build, python) for build in older if build.version == found.declared)
        if found.declared in unfit and any(file and (file.size or 0) < SMALL_SDIST for file in sdists):
            return replace(found, unfit=unfit - {found.declared}, built=found.declared)
        return found

    @property
    def name(self) -> str:
        return canonicalize_name(self.requirement.name)

    @property
    def declared(self) -> Version | None:
        """The lowest release that the project's own bound allows."""
        specifier = self.requirement.specifier
        allowed = (version for version in self.releases if specifier.contains(version, prereleases=True))
        return next(allowed, self.working) if result.has_floor(specifier) else None

    def under(self, version: Version) -> Version | None:
        return max((one for one in self.releases if one < version), default=None)


@dataclass(frozen=True)
class Floors:
    """The environments in which some dependencies are lowered."""

    trials: Trials
    base: Point[Wanted]  # the environment where the command is known to pass
    dependencies: Sequence[Dependency]
    known: Versions = field(default_factory=dict)  # the resolver may lower these no further

    def point(self, chosen: Versions) -> Point[Wanted]:
        """Make the point of these versions. The other packages stay as in `base`, unless ruled out."""
        if chosen.items() <= {(one.name, one.working) for one in self.dependencies}:
            return self.base
        pins = tuple(f"{name}=={version}" for name, version in sorted(chosen.items()))
        limits = [f"{one.name}{result.without_floor(one.requirement.specifier)}" for one in self.dependencies]
        limits += [f"{name}>={version.public}" for name, version in self.known.items() if name not in chosen]
        wanted = replace(self.base.value, requirements=pins)
        wanted = replace(wanted, constraints=(*wanted.constraints, *sorted(limits)))
        compiles = any(one.built and chosen.get(one.name) == one.built for one in self.dependencies)
        return replace(self.trials, may_compile=compiles).point(", ".join(pins).replace("==", " "), wanted)

    def lowest(
        self, prober: SuiteProber, dependency: Dependency, floor: Version | None, others: Versions
    ) -> Version | None:
        """Find the lowest release from `floor` up that passes beside the `others`, if any does."""
        top = others.get(dependency.name, dependency.working)
        versions = [v for v in dependency.releases if v not in dependency.unfit and (floor or v) <= v <= top]
        points = [self.point({**others, dependency.name: version}) for version in versions]
        # Most bounds are about right, so the declared release and the one below it are tried first.
        start = sum(version < (dependency.declared or top) for version in versions[:-1])
        at = first_passing(prober, points, (start, start - 1) if dependency.declared or others else ())
        return None if at is None else versions[at]


def _installs(build: Build, python: str) -> bool:
    file = pythons.best_file(build, python)
    return bool(file and (file.is_wheel or not pythons.is_compiled(build)))


def _has_wheel(build: Build, python: str) -> bool:
    file = pythons.best_file(build, python)
    return bool(file and file.is_wheel)


_PARTY = re.compile(r"([\w.-]+)(?:\[[^]]*\])?(?:\{[^}]*\})?(?:[<>=!~]| depends? on)")


def tool_names(floors: Floors) -> set[str]:
    """Name the packages that are installed only to test the project."""
    repro = floors.trials.repro
    tools = set(map(name_of, (*repro.dependencies, *repro.project.test_dependencies)))
    return tools - {one.name for one in floors.dependencies}


def in_conflict(run: Run) -> set[str]:
    """Collect the packages that the resolver blames when a run's environment cannot be made."""
    return set(_PARTY.findall(run.message)) if run.reason == Reason.RESOLVE else set()


def without_idle(prober: SuiteProber, floors: Floors) -> Floors:
    """Leave out the tools that rule out the declared bounds, if the same tests pass without them.

    A `dev` group often holds a formatter or a linter, whose requirements say nothing about the project.
    """
    fit = (one for one in floors.dependencies if one.declared not in one.unfit)
    point = floors.point({one.name: one.declared for one in fit if one.declared})
    prober.visit([point], "together")
    blocking = tool_names(floors) & in_conflict(prober.result(point))
    if not (idle := blocking - {floors.trials.repro.program}):
        return floors
    listed, base = ", ".join(sorted(idle)), floors.base
    wanted = replace(base.value, without=tuple(sorted({*base.value.without, *idle})))
    lean = floors.trials.point(f"{base.name} without {listed}", wanted)
    if wanted == base.value or not prober.passes(lean, "control"):
        return floors
    prober.note(f"Left out, as the command passes without it and it rules out a declared bound: {listed}.")
    return without_idle(prober, replace(floors, base=lean))


Obstacles = dict[str, Below | None]
_OTHER_PYTHON = re.compile(r"Python version|requires Python|not satisfy Python")
_DOUBT = {"skips": 1, "test-tools": 1, "conflicts": 2}  # how little an obstacle says against a bound
_READABLE = 300  # characters of the resolver's account


def search(
    prober: SuiteProber,
    floors: Floors,
    least: Mapping[str, Version | None],
    alone: dict[str, Version],
    below: Obstacles,
) -> dict[str, Version]:
    """Find the lowest releases that pass together, for the dependencies in `least` and not below it.

    `alone` and `below` are filled on the way, so that they tell what is known after an interruption.
    """
    sought = [one for one in floors.dependencies if one.name in least]
    for one in sought:
        held = replace(floors, known=dict(alone))
        version = held.lowest(prober, one, least[one.name], {}) or one.working
        below[one.name], alone[one.name] = _below(prober, held, one, {one.name: version}), version
        prober.events.note(f"Found: {one.name} works from {version}")
    lowest = _together(prober, floors, alone)

    def passes(step: Versions) -> bool:
        is_open = all((least[name] or version) <= version < lowest[name] for name, version in step.items())
        return is_open and prober.passes(floors.point({**lowest, **step}), "together")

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
    return lowest


def _steps_down(sought: list[Dependency], lowest: Versions, below: Obstacles) -> Iterator[Versions]:
    """Yield lower versions to try together, as a release may fail only beside a new one of another."""
    why = {name: obstacle.why for name, obstacle in below.items() if obstacle}
    stopped = [one for one in sought if why.get(one.name) in ("fails", "skips", "conflicts")]
    under = {one.name: version for one in stopped if (version := one.under(lowest[one.name]))}
    declared = {one.name: one.declared for one in stopped if one.declared and one.declared < lowest[one.name]}
    for name in under if len(sought) > 1 else ():
        yield {name: under[name]}
        for versions in (under, declared) if why[name] != "conflicts" else ():
            held_up = {other: version for other, version in versions.items() if why[other] == "conflicts"}
            if held_up and name in versions:
                yield {name: versions[name], **held_up}


def _together(prober: SuiteProber, floors: Floors, alone: Versions) -> dict[str, Version]:
    """Find versions that pass together. Where the lowest do not, try to keep the declared bounds."""
    if prober.passes(floors.point(alone), "together"):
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


def _below(prober: SuiteProber, floors: Floors, one: Dependency, chosen: Versions) -> Below | None:
    """Tell what stops the release under the chosen one, or the declared one if that says more."""
    under = one.under(chosen[one.name])
    found = _obstacle(prober, floors, one, chosen, under) if under else None
    if not (one.declared and one.declared < chosen[one.name]):
        return found
    declared = _obstacle(prober, floors, one, chosen, one.declared)
    if declared and declared.why == "test-tools":
        return declared
    known = (obstacle for obstacle in (found, declared) if obstacle)
    return min(known, key=lambda obstacle: _DOUBT.get(obstacle.why, 0), default=None)


def _obstacle(
    prober: SuiteProber, floors: Floors, one: Dependency, chosen: Versions, under: Version
) -> Below | None:
    python = floors.trials.python
    if under in one.unfit:
        return Below(str(under), "does-not-install", f"it has no wheel for Python {python}")
    point = floors.point({**chosen, one.name: under})
    if prober.passes(point, "probe"):
        return None
    run, good = prober.result(point), prober.result(floors.point(chosen))
    if not (run.setup and good.setup):
        return Below(str(under), *_why_unmade(floors, one, run))
    got, usual = run.setup.dependencies, good.setup.dependencies
    # The release may have needed an older pytest, and that may be what fails.
    tools = tool_names(floors)
    older = {name: Version(got[name]) for name in tools if got.get(name, "") not in ("", usual.get(name))}
    if older and prober.trust(floors.point({**chosen, **older}), "control") not in (PASS, None):
        pins = ", ".join(f"{name} {version}" for name, version in sorted(older.items()))
        return Below(str(under), "test-tools", f"it needs {pins}, with which the command fails anyway")
    faults = sorted(prober.faults(point))
    why: Obstacle = "skips" if faults and faults[0].root == NOT_RUN else "fails"
    return Below(str(under), why, fault_message(prober.runs[point], faults[0]) if faults else run.message)


def _why_unmade(floors: Floors, one: Dependency, run: Run) -> tuple[Obstacle, str]:
    said = run.detail or run.message
    if run.reason != Reason.RESOLVE or run.unbuilt:
        return "does-not-install", said
    parties = in_conflict(run) - {one.name}
    tools = parties & tool_names(floors)
    # A long account mentions other Pythons in passing, so the packages that it names come first.
    if named := tools or parties & {other.name for other in floors.dependencies}:
        brief = f"it does not fit the requirements of {', '.join(sorted(named))}"
        return "test-tools" if tools else "conflicts", said if len(said) <= _READABLE else brief
    return "does-not-install" if _OTHER_PYTHON.search(said) else "conflicts", said


def check_cap(
    prober: SuiteProber, floors: Floors, one: Dependency, known: Sequence[str]
) -> tuple[Cap | None, str]:
    """Run the newest release beyond a cap, and again on a `known` Python if a later one needs that."""
    base, own = floors.base, floors.trials.python
    others = tuple(text for text in base.value.constraints if name_of(text) != one.name)
    newer = [python for python in (own, *known) if one.beyond and _installs(one.beyond[-1], python)]
    found: tuple[Cap | None, str] = None, f"No {one.name} beyond its cap could be tried." * bool(one.beyond)
    for python in dict.fromkeys([own, *newer[:1]]):
        trials = replace(floors.trials, python=python)
        good = base if python == own else trials.point(f"{base.name} on Python {python}", base.value)
        fit = [build for build in one.beyond if _installs(build, python)]
        for build in fit[-1:] + fit[:1] if fit and prober.passes(good, "control") else ():
            wanted = replace(base.value, requirements=(f"{one.name}=={build.name}",), constraints=others)
            point = trials.point(f"{one.name} {build.name}", wanted)
            if (label := prober.trust(point, "cap")) == PASS:
                found = "could-be-lifted", f"{point.name}, beyond the cap, passes on Python {python}."
                break
            if label and prober.confirm([(good, point)]):
                said = fault_message(prober.runs[point], min(prober.faults(point)))
                return "needed", f"{point.name}, beyond the cap, fails: {said}"
    return found
