"""A package's builds by the names that people give them, with its profile's nightly archive if asked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wheelbisect.config.profile import Profile
from wheelbisect.index.client import Index
from wheelbisect.index.settings import Source
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError, did_you_mean
from wheelbisect.model.events import Events


@dataclass(frozen=True)
class Catalog:
    index: Index
    profiles: Sequence[Profile]
    nightlies: bool
    events: Events
    used_before: Callable[[], Iterable[str]]  # packages to suggest for a misspelt name

    def profile(self, package: str) -> Profile:
        return next((one for one in self.profiles if one.covers(package)), Profile())

    def listed(self, package: str, refresh: bool = False) -> list[Build]:
        address = self.profile(package).nightlies if self.nightlies else None
        archive = [Source(address, flat=True)] if address else []
        return self.index.builds(package, *archive, refresh=refresh)

    def builds(self, package: str) -> list[Build]:
        """Like `listed`, for a package that must exist."""
        if found := self.listed(package):
            return found
        known = [name for one in self.profiles for name in (one.package, *one.matrix, *one.full)]
        where = ", ".join(map(str, self.index.settings.sources)) or "no source at all"
        hint = did_you_mean(package, {*known, *self.used_before()} - {package})
        raise UsageError(
            f"found no build of {package} for this platform in {where}", hint or "Check its name."
        )

    def find(self, package: str, version: str) -> Build:
        try:
            build = history.find(self.builds(package), version)
        except UsageError:
            self.listed(package, refresh=True)  # it may be newer than our copy of the listing
            build = history.find(self.builds(package), version)
        if build.version.is_postrelease and "post" not in version.lower():
            self.events.note(f"{package} {version} has no file for this platform, so {build.name} is used")
        return build
