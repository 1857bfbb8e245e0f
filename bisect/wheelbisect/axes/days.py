"""--by-date: days as points, with the named requirements held and everything else as of each day."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from wheelbisect.index.catalog import Catalog
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history, plan, pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError
from wheelbisect.runner.planner import Planner
from wheelbisect.search.axis import Point


def between(old: str, new: str, now: datetime) -> list[datetime]:
    first, last = sorted(plan.parse_day(text, now) for text in (old, new))
    if first == last:
        raise UsageError(
            f"both dates are {first:%Y-%m-%d}", "Give a day when it worked, and one when it did not."
        )
    return [first + timedelta(days=n) for n in range((last - first).days + 1)]


def newest_on(
    catalog: Catalog, builds: Sequence[Build], asked: Sequence[str], python: str | None
) -> Callable[[datetime], Build]:
    """The build that the requirements `asked` would have installed on a day."""
    package = builds[0].package
    if pin := next(filter(None, map(plan.pin_of, asked)), None):
        held = catalog.find(package, pin[1])
        return lambda _: held
    specifier = SpecifierSet(",".join(str(Requirement(text).specifier) for text in asked))
    releases = list(filter(history.is_release, history.select(builds, specifier)))
    releases = [build for build in releases if not python or pythons.best_file(build, python)]

    def newest(day: datetime) -> Build:
        if out := [build for build in releases if build.date and build.date <= day]:
            return out[-1]
        hint = "Start at a later date. --by-date needs an index that gives upload times."
        what = f"{package}{specifier}" + (f" for Python {python}" if python else "")
        raise UsageError(f"no release of {what} is known from {day:%Y-%m-%d} or before", hint)

    return newest


def point(planner: Planner, repro: Repro, build: Build, day: datetime) -> Point[Build]:
    name = day.date().isoformat()
    return Point(name, build, functools.cache(lambda: planner.trial(repro, build, as_of=day)), name)
