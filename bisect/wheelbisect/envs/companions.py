"""The dependencies that belong with a build on its own index: those of its night, and of its flavour."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from wheelbisect.index.client import Index
from wheelbisect.model import history, variants
from wheelbisect.model.builds import Build

# Some projects upload a nightly only once a week.
RECENT = timedelta(days=7)


@dataclass(frozen=True)
class Companions:
    nightly: frozenset[str] = frozenset()  # packages to take as pre-releases
    other_nights: frozenset[str] = frozenset()  # constraints
    other_flavours: frozenset[str] = frozenset()  # constraints


def is_special(build: Build) -> bool:
    """Whether a build may have companions. A plain release has none, and costs no look at a listing."""
    return history.is_snapshot(build) or bool(variants.flavour(build.version))


def find(index: Index, build: Build, names: Iterable[str], same_night: bool) -> Companions:
    if not (build.files and is_special(build)):
        return Companions()
    night = history.day(build) if same_night and history.is_snapshot(build) else None
    nightly: set[str] = set()
    other_nights: list[Build] = []
    other_flavours: list[Build] = []
    for name in names:
        beside = index.beside(build, name)
        other_flavours += _other_flavours(beside, variants.flavour(build.version))
        nights = {one: day for one in beside if history.is_snapshot(one) and (day := history.day(one))}
        if night and _has_night(nights.values(), night):
            nightly.add(name)
            other_nights += [one for one, day in nights.items() if not _has_night([day], night)]
    return Companions(frozenset(nightly), _against(other_nights), _against(other_flavours))


def _has_night(days: Iterable[date], night: date) -> bool:
    return any(night - RECENT <= day <= night for day in days)


def _other_flavours(builds: Sequence[Build], flavour: str) -> list[Build]:
    """Left to itself, a resolver takes the flavour that comes last in the alphabet."""
    flavours = {build: variants.flavour(build.version) for build in builds}
    if not flavour or flavour not in flavours.values():
        return []
    return [build for build, its in flavours.items() if its not in ("", flavour)]


def _against(builds: Iterable[Build]) -> frozenset[str]:
    return frozenset(f"{build.package}!={build.name}" for build in builds)
