"""The requirements that avoid a change. Each is run as an installer would apply it to the failing side."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from wheelbisect.bisection.cause import Sides, Swaps, installs_on
from wheelbisect.bisection.releases import Releases
from wheelbisect.engine.prober import Point
from wheelbisect.engine.story import Cause
from wheelbisect.model import history, pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.plan import name_of

# No requirement is worth a longer wait than this for a build that the answer did not need.
_MOST_FETCH_SECONDS = 5


def specifiers(good: Version, bad: Version, adjacent: bool) -> list[str]:
    """List ways to allow one version and not another, the widest first.

    >>> specifiers(Version("1.7"), Version("1.8"), True), specifiers(Version("2.0"), Version("1.8"), True)
    (['<1.8', '<=1.7', '==1.7'], ['>=2.0', '==2.0'])
    """
    if good.is_prerelease or good.local:  # an installer orders these unlike their history
        return [f"=={good}"]
    if good > bad:
        return [f">={good}", f"=={good}"]
    below = [f"<{bad}"] if adjacent and not (bad.is_prerelease or bad.local) else []
    return [*below, f"<={good}", f"=={good}"]


@dataclass(frozen=True)
class Holds:
    """The search for the loosest requirements with which the bad side behaves like the good one."""

    swaps: Swaps  # of the two releases around the change
    releases: Releases
    ends: Sides
    is_fix: bool
    adjacent: bool
    cause: Cause | None
    specifier: str | None  # from a run of every build

    @property
    def first(self) -> list[Point[Build]]:
        """The point that `find` begins with, if there is any."""
        return [point for _, point in itertools.islice(self._attempts(), 1)]

    def find(self) -> tuple[str, ...]:
        """Return the first requirements that pass their run, or none."""
        prober = self.swaps.prober
        for lines, point in self._attempts():
            if prober.trust(point, "hold") == prober.label(self._good):
                return lines
        return ()

    def _attempts(self) -> Iterator[tuple[tuple[str, ...], Point[Build]]]:
        """Hold the cause alone, then the package, and at last all that differs between the two sides."""
        good, bad, package = self._good.value, self._bad.value, self._good.value.package
        others = self._culprit_lines()
        for line in others:
            yield (line,), self._point(bad, [line])
        if good == bad or good not in self.releases.builds:  # a git revision is no requirement
            return
        for specifier in self._package_specifiers():
            if build := self._chosen_by(specifier):
                lines = (package + specifier, *others[:1])
                yield lines, self._point(build, lines)
        had = self.swaps.state(self._good)
        pins = [f"{name}=={had[name]}" + ".*" * (name == "python") for name in self._moved]
        everything = (f"{package}=={good.name}", *pins)
        yield everything, self._whole(self._good, everything)

    def _culprit_lines(self) -> list[str]:
        cause = self.cause
        if not cause or cause.name == self._good.value.package:
            return []
        good, bad = map(Version, (cause.before, cause.after)[:: -1 if self.is_fix else 1])
        if cause.name != "python":
            return [cause.name + specifier for specifier in specifiers(good, bad, not cause.between)]
        if cause.between and good < bad:  # "<=3.8" would rule out 3.8.1
            return [f"python=={good}.*"]
        return ["python" + specifiers(good, bad, adjacent=True)[0]]

    def _package_specifiers(self) -> list[str]:
        good, newest = self._good.value.version, self.ends[1].value.version
        first, *rest = specifiers(good, self._bad.value.version, self.adjacent)
        if first.startswith(">") and newest > good and not newest.local:
            rest.insert(0, f"{first},<={newest}")  # a later release may fail again
        return [*filter(None, [self.specifier]), first, *rest]

    def _chosen_by(self, specifier: str) -> Build | None:
        """Find the build that an installer would take, unless running it would take long."""
        if specifier.startswith("==") or self._good.value.package == pythons.PACKAGE:
            return self._good.value
        allowed = SpecifierSet(specifier)
        for build in reversed(self.releases.builds):
            if history.is_release(build) and build.version in allowed and not build.yanked:
                point = self._own(build)
                if point.trial().plan.pythons:
                    return build if point in self.swaps.prober.runs or not _is_dear(point) else None
        return None

    def _point(self, build: Build, lines: Sequence[str]) -> Point[Build]:
        """Make the point of a build under some requirements, among the packages of the later side's day."""
        later, own = self.swaps.after, self._own(build)
        others = [line for line in lines if name_of(line) != build.package]
        is_newer = build.version > later.value.version
        if not others and (is_newer or own == later or not self._moved or _is_dear(own)):
            return self._whole(own, lines)
        trial = own.trial() if is_newer else later.trial()
        choices = [
            *(self.swaps.state(side)["python"] for side in (self._bad, self._good)),
            *own.trial().plan.pythons,
        ]
        if self.cause and self.cause.name == "python":
            choices = [self.cause.after if self.is_fix else self.cause.before]
        plan = replace(
            trial.plan,
            build=build,
            pythons=tuple(python for python in choices if installs_on(build, python))[:1],
            constraints=tuple(line for line in others if name_of(line) != "python"),
            may_compile=False,
        )
        return Point(own.name, build, lambda: replace(trial, plan=plan), own.day, " and ".join(lines))

    def _whole(self, point: Point[Build], lines: Sequence[str]) -> Point[Build]:
        """Return a point whose runs are of the whole command. A search may run only some of its tests."""
        whole = (one.point for one in self.swaps.prober.record if one.role in ("end", "confirm"))
        if point.trial().repro.command and point not in whole:
            return replace(point, swapped=" and ".join(lines))
        return point

    def _own(self, build: Build) -> Point[Build]:
        sides = (side for side in (self._good, self._bad) if side.value == build)
        return next(sides, None) or self.releases.point(build)

    @property
    def _moved(self) -> list[str]:
        """What else differs between the sides. Old environments get a setuptools that nobody asked for."""
        blamed = self.cause.name if self.cause else None
        return [name for name in self.swaps.changed if name != "setuptools" or name == blamed]

    @property
    def _good(self) -> Point[Build]:
        return self.swaps.after if self.is_fix else self.swaps.before

    @property
    def _bad(self) -> Point[Build]:
        return self.swaps.before if self.is_fix else self.swaps.after


def _is_dear(point: Point[Build]) -> bool:
    return point.compiles or point.fetch_seconds > _MOST_FETCH_SECONDS
