"""The releases of a project's direct dependencies, and the lowest of each with which its command passes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from wheelbisect.axes.trials import Trials, Wanted
from wheelbisect.model import bounds, history, pythons
from wheelbisect.model.builds import Build
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Points, Prober
from wheelbisect.verdicts.verdict import PASS

Versions = Mapping[str, Version]
_SMALL_SDIST = 1_000_000  # bytes; such a one compiles in seconds


@dataclass(frozen=True)
class Dependency:
    requirement: Requirement
    working: Version  # in the environment where the command is known to pass
    releases: Sequence[Version]  # up to that one, lowest first
    unfit: frozenset[Version]  # those with no file that this Python can install without a compiler
    built: Version | None = None  # the declared one, where it is compiled so as not to be misjudged

    @classmethod
    def of(
        cls, requirement: Requirement, working: Version, builds: Sequence[Build], python: str
    ) -> Dependency:
        allowed = bounds.without_floor(requirement.specifier)
        # No resolver picks a yanked release for a range.
        finals = [b for b in builds if history.is_release(b) and not b.yanked and b.version in allowed]
        older = [build for build in finals if build.version < working]
        unfit = frozenset(build.version for build in older if not _installs(build, python))
        found = cls(requirement, working, [*sorted(build.version for build in older), working], unfit)
        if any(map(pythons.is_compiled, finals)):
            # From before it had wheels, each release would take a compiler a minute, only to lower a bound.
            early = (build for build in older if build.version < (found.declared or working))
            unfit |= {build.version for build in early if not _has_wheel(build, python)}
            found = replace(found, unfit=unfit)
        sdists = (pythons.best_file(build, python) for build in older if build.version == found.declared)
        if found.declared in unfit and any(file and (file.size or 0) < _SMALL_SDIST for file in sdists):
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
        return next(allowed, self.working) if bounds.has_floor(specifier) else None

    def under(self, version: Version) -> Version | None:
        return max((one for one in self.releases if one < version), default=None)


@dataclass(frozen=True)
class Floors:
    trials: Trials
    base: Point[Wanted]  # the environment where the command is known to pass
    dependencies: Sequence[Dependency]
    known: Versions = field(default_factory=dict)  # the resolver may lower these no further

    def point(self, chosen: Versions) -> Point[Wanted]:
        """The other packages stay as they are in `base`, unless a chosen version rules that out."""
        if chosen.items() <= {(one.name, one.working) for one in self.dependencies}:
            return self.base
        pins = tuple(f"{name}=={version}" for name, version in sorted(chosen.items()))
        limits = [f"{one.name}{bounds.without_floor(one.requirement.specifier)}" for one in self.dependencies]
        limits += [f"{name}>={version.public}" for name, version in self.known.items() if name not in chosen]
        wanted = replace(self.base.value, requirements=pins)
        wanted = replace(wanted, constraints=(*wanted.constraints, *sorted(limits)))
        compiles = any(one.built and chosen.get(one.name) == one.built for one in self.dependencies)
        return replace(self.trials, may_compile=compiles).point(", ".join(pins).replace("==", " "), wanted)

    def lowest(
        self, prober: Prober, dependency: Dependency, floor: Version | None, others: Versions
    ) -> Version | None:
        """Not below `floor`, and with `others` held. None if not even the release known to work does so."""
        top = others.get(dependency.name, dependency.working)
        versions = [v for v in dependency.releases if v not in dependency.unfit and (floor or v) <= v <= top]
        points = [self.point({**others, dependency.name: version}) for version in versions]
        # Most bounds are about right, so the declared release and the one below it are tried first.
        start = sum(version < (dependency.declared or top) for version in versions[:-1])
        at = _first_passing(prober, points, (start, start - 1) if dependency.declared or others else ())
        return None if at is None else versions[at]


def _first_passing(prober: Prober, points: Points, guesses: Sequence[int]) -> int | None:
    """A release that cannot be installed counts as too low, since those before it seldom can be."""
    low, high = -1, len(points) - 1
    while high - low > 1:
        at = next((at for at in guesses if low < at < high), (low + high) // 2)
        low, high = (low, at) if prober.trust(points[at], "probe") == PASS else (at, high)
    if not points or prober.trust(points[high], "probe") != PASS:
        return None
    if low < 0 or prober.label(points[low]) is None:
        return high
    was_flaky = prober.flaky
    prober.confirm([(points[low], points[high])])
    holds = prober.label(points[low]) != PASS and prober.label(points[high]) == PASS
    return high if holds and prober.flaky == was_flaky else _first_passing(prober, points, guesses)


def _installs(build: Build, python: str) -> bool:
    file = pythons.best_file(build, python)
    return bool(file and (file.is_wheel or not pythons.is_compiled(build)))


def _has_wheel(build: Build, python: str) -> bool:
    file = pythons.best_file(build, python)
    return bool(file and file.is_wheel)
