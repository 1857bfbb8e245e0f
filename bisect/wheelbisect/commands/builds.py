"""`bisect builds`: what the sources offer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from wheelbisect.config import tables
from wheelbisect.model import history, pythons
from wheelbisect.questions import inference
from wheelbisect.runner.workspace import Workspace


@dataclass(frozen=True)
class Listed:
    version: str
    date: str | None
    yanked: bool
    python: str | None
    file: str
    size: int | None
    source: str


@dataclass(frozen=True)
class Listing:
    package: str
    builds: Sequence[Listed]
    schema: int = 1


def list_builds(space: Workspace) -> Listing:
    package = inference.default_package(space)
    specifier = tables.specifier(space.options.versions or "", "--versions")
    specifier &= tables.package(next(iter(space.options.packages), package))[1]
    listed = []
    for build in history.select(space.catalog.builds(package), specifier):
        if history.is_release(build) or not space.options.releases_only:
            python = next(iter(space.planner.plan(None, build).pythons), None)
            file = (pythons.best_file(build, python) if python else None) or build.files[0]
            listed.append(
                Listed(build.name, build.day, build.yanked, python, file.name, file.size, file.source)
            )
    return Listing(package, listed)
