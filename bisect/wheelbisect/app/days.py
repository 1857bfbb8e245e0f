"""--by-date: days as stops, with the named requirements held and everything else as of each day."""

from __future__ import annotations

import functools
from datetime import datetime, timedelta

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from wheelbisect.app.hunt import Hunt, Stop
from wheelbisect.model import history, plan
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError


def stops(hunt: Hunt, package: str, old: str, new: str) -> list[Stop]:
    lab = hunt.lab
    first, last = sorted(plan.parse_day(text, lab.now) for text in (old, new))
    if first == last:
        raise UsageError(
            f"both dates are {first:%Y-%m-%d}", "Give a day when it worked, and one when it did not."
        )
    asked = [text for text in (*lab.options.packages, *lab.requirements) if plan.name_of(text) == package]
    asked = [text for text in asked if Requirement(text).specifier] or [
        text for text in hunt.repro.dependencies if plan.name_of(text) == package
    ]
    pin = next(filter(None, map(plan.pin_of, asked)), None)
    held = lab.find(package, pin[1]) if pin else None
    specifier = SpecifierSet(",".join(str(Requirement(text).specifier) for text in asked))
    releases = [b for b in history.select(lab.builds(package), specifier) if history.is_release(b) and b.date]

    def build_of(day: datetime) -> Build:
        out = [build for build in releases if build.date and build.date <= day]
        if not (held or out):
            hint = "Start at a later date. --by-date needs an index that gives upload times."
            raise UsageError(
                f"no release of {package}{specifier} is known from {day:%Y-%m-%d} or before", hint
            )
        return held or out[-1]

    def stop(day: datetime) -> Stop:
        name, build = day.date().isoformat(), build_of(day)
        return Stop(name, name, build, functools.cache(lambda: lab.plan(hunt.repro, build, as_of=day)))

    return [stop(first + timedelta(days=n)) for n in range((last - first).days + 1)]
