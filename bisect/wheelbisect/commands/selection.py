"""Which builds run when no ends are given."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from packaging.specifiers import SpecifierSet

from wheelbisect.config import tables
from wheelbisect.config.options import Options
from wheelbisect.index.catalog import Catalog
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError


def select(catalog: Catalog, options: Options, package: str | None) -> list[Build]:
    """The builds of --package, else of a repro's own package and the flavours that its profile lists."""
    asked = tables.specifier(options.versions or "", "--versions")
    wanted = (
        [tables.package(text) for text in options.packages]
        if package is None
        else [(package, SpecifierSet())]
    )
    required = {name for name, _ in wanted}
    for name in sorted(required):
        profile = catalog.profile(name)
        if name == profile.package and (package or options.full):
            flavours = profile.full if options.full else profile.matrix
            wanted = [(n, s) for n, s in wanted if n != name or n not in flavours or asked or s]
            named = {n for n, _ in wanted}
            wanted += [(n, SpecifierSet(text)) for n, text in flavours.items() if n not in named]
    wanted = [
        (name, spec)
        for name, spec in wanted
        if not (options.cpu and catalog.profile(name).cuda_version(name))
    ]
    with ThreadPoolExecutor() as listing:
        list(listing.map(catalog.listed, dict.fromkeys(name for name, _ in wanted)))
    found: list[Build] = []
    for name, specifier in wanted:
        profile = catalog.profile(name)
        specifier = (specifier & asked) or SpecifierSet(profile.versions)
        builds = history.select(catalog.builds(name) if name in required else catalog.listed(name), specifier)
        # An index can hold thousands of nightlies, so they come only when something asks for them.
        if not (specifier.prereleases or options.nightlies or options.find_links):
            builds = [build for build in builds if not history.is_snapshot(build)] or builds
        builds = [build for build in builds if history.is_release(build) or not options.releases_only]
        found += history.fold_posts(builds) if profile.fold_post_releases else builds
    if not found:
        names = " or ".join(sorted(required))
        hint = f"`bisect builds {min(required)}` lists them." + (
            " --cpu leaves CUDA builds out." if options.cpu else ""
        )
        raise UsageError(f"no build of {names} matches {options.versions or 'these options'}", hint)
    return list(dict.fromkeys(found))


def default_range(catalog: Catalog, options: Options, builds: Sequence[Build]) -> list[Build]:
    package = builds[0].package
    profile = catalog.profile(package)
    written = tables.package(options.packages[0])[1] if options.packages else ""
    specifier = tables.specifier(options.versions or str(written) or profile.versions, "--versions")
    chosen = history.select(builds, specifier)
    if not chosen:
        raise UsageError(
            f"no build of {package} matches {specifier}", f"`bisect builds {package}` lists them."
        )
    return history.fold_posts(chosen) if profile.fold_post_releases else chosen
