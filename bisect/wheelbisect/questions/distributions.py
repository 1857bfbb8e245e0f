"""What the index tells of a module's distribution. Installing a guess would run a stranger's code."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from wheelbisect.envs.listings import Listing, Listings
from wheelbisect.index.catalog import Catalog
from wheelbisect.inputs import module_names
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import SourceError, UsageError
from wheelbisect.model.plan import name_of

# Whoever squats a name rarely keeps it up for this long.
ESTABLISHED_RELEASES = 5
ESTABLISHED_SPAN = timedelta(days=365)
_EXTRA = re.compile(r"""extra *== *['"]([^'"]+)""")
_FOR_DEVELOPERS = re.compile(
    r"(^|[-_])(dev\w*|docs?|test\w*|lint\w*|typ(ing|es?)|mypy|ci|build|cover\w*)($|[-_])"
)


class Distributions:
    def __init__(self, catalog: Catalog, listings: Listings) -> None:
        self.catalog = catalog
        self._listings = listings

    def builds(self, name: str) -> list[Build]:
        try:
            return self.catalog.listed(name)
        except SourceError:
            if self.catalog.index.offline:
                return []
            raise

    def build(self, name: str, version: str) -> Build | None:
        with contextlib.suppress(UsageError):
            return history.find(builds, version) if (builds := self.builds(name)) else None
        return None

    def having(self, names: Iterable[str], versions: Sequence[str]) -> list[str]:
        """Those that have all of these versions."""
        unique = list(dict.fromkeys(names))
        with ThreadPoolExecutor(8) as listing:
            list(listing.map(self.builds, unique))
        return [name for name in unique if all(self.build(name, version) for version in versions)]

    def of(self, module: str, vouched: Collection[str] = ()) -> str | None:
        """The one distribution that a module comes from. `vouched` are those that the user named."""
        top = module.partition(".")[0]
        for profile in self.catalog.profiles:
            if top == (profile.module or profile.package):
                return profile.package
        if top in module_names.SHARED:
            return next((name for name in module_names.SHARED[top] if name in vouched), None)
        if known := module_names.known(module):
            return known
        guesses = module_names.conventional(module)
        if named := [name for name, _ in guesses if name in vouched]:
            return named[0]
        for name, held in guesses:
            # The module's own name is some evidence. A name that only resembles it needs more.
            is_own = name.startswith(name_of(top))
            if self.holds(name, held) and (is_own or self.is_established(name)):
                return name
        return next((name for name in vouched if self.holds(name, module)), None)

    def namesakes(self, module: str, taken: str) -> list[str]:
        """Other established distributions of a module, as python-box is beside box, or a.b beside a."""
        guesses = [(name, held) for name, held in module_names.conventional(module) if name != taken]
        return [name for name, held in guesses if self.is_established(name) and self.holds(name, held)]

    def holds(self, name: str, module: str) -> bool:
        return any(self._listing(build).holds(module) for build in self._samples(name))

    def is_established(self, name: str) -> bool:
        dates = [build.date for build in self.builds(name) if build.date and history.is_release(build)]
        return len(dates) >= ESTABLISHED_RELEASES and max(dates) - min(dates) >= ESTABLISHED_SPAN

    def requires(self, name: str, optional: bool = True, version: str | None = None) -> list[str]:
        """What a release depends on, or without a version, what the newest and an older one do."""
        build = self.build(name, version) if version else None
        found = []
        for text in (
            text
            for one in ([build] if build else self._samples(name))
            for text in self._listing(one).requires
        ):
            extra = _EXTRA.search(text)
            if (optional and not (extra and _FOR_DEVELOPERS.search(extra[1]))) or ";" not in text:
                found.append(name_of(text))
        return [one for one in dict.fromkeys(found) if one != name]

    def _samples(self, name: str) -> list[Build]:
        """The newest release and one from the middle of its life, as modules and dependencies come and go."""
        builds = self.builds(name)
        releases = [build for build in builds if history.is_release(build) and not build.yanked] or builds
        wheels = [build for build in releases if any(file.is_wheel for file in build.files)]
        return list(dict.fromkeys([*releases[-1:], *wheels[len(wheels) // 2 :][:1]]))

    def _listing(self, build: Build) -> Listing:
        try:
            return self._listings.of(build)
        except SourceError:
            if self.catalog.index.offline:
                return Listing()
            raise
