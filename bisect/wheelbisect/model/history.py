"""History order, which is neither version order nor upload order.

Releases are compared by version, because that is how people choose between them. Nightlies are compared
along one line of development: a release leaves its line before the line's last nightly, and a
maintenance line runs beside the main one.
"""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime
from itertools import groupby
from operator import attrgetter

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from wheelbisect.model.builds import Build, flavour_of, read_local
from wheelbisect.model.errors import UsageError

_DAY = re.compile(r"(?<!\d)(20\d\d)(\d\d)(\d\d)(?:\d{2}|\d{4}|\d{6})?(?!\d)")
_LONG_AGO = datetime.min.replace(tzinfo=UTC)
_version = functools.lru_cache(maxsize=1 << 10)(Version)  # a line's nightlies share their base


@functools.lru_cache(maxsize=1 << 15)
def nightly_date(version: Version) -> date | None:
    """Return the day in a pre-release's version, if it has one.

    >>> nightly_date(Version("1.5.0b20190416")), nightly_date(Version("2.0.0b1"))
    (datetime.date(2019, 4, 16), None)
    """
    return named_day(version) if version.is_prerelease else None


def named_day(version: Version) -> date | None:
    """Return the day that a version spells after its release number, if any."""
    text = str(version).removeprefix(version.base_version)
    if version.local and (commit := read_local(version).commit):
        text = text.replace(commit, "")  # its digits can spell a date
    for match in _DAY.finditer(text):
        try:
            return date(*map(int, match.groups()))
        except ValueError:
            continue
    return None


def is_nightly(build: Build) -> bool:
    """Tell whether a build is a pre-release that is ordered by a day: its version's, or its upload's."""
    if nightly_date(build.version) is not None:
        return True
    return build.date is not None and build.version.is_prerelease and only_names_a_commit(build.version)


def only_names_a_commit(version: Version) -> bool:
    """Tell whether a version is like 1.19.0.dev0+8dfaa4a, which sorts among its neighbours by chance."""
    local = read_local(version)
    counted = bool(version.dev)
    return local.commit is not None and not (local.ordered or counted or named_day(version))


def is_snapshot(build: Build) -> bool:
    """Tell whether a build is a nightly, or a development build such as 2.1.1+73.g8f83135."""
    return is_nightly(build) or build.version.is_devrelease or read_local(build.version).is_history


def is_release(build: Build) -> bool:
    """Tell whether a build is a final release, and neither a pre-release nor a snapshot."""
    return not (build.version.is_prerelease or read_local(build.version).is_history)


def base(build: Build) -> Version:
    """Return the release that a build leads up to or follows: 1.5.0 for 1.5.0b20190416."""
    return _version(build.version.base_version)


def day(build: Build) -> date | None:
    """Return the day in a nightly's version, or else the day of the build's upload."""
    return nightly_date(build.version) or (build.date.date() if build.date else None)


def find(builds: Sequence[Build], wanted: str) -> Build:
    """Find the build that a user means: `v1.5` is 1.5.0, and 1.7.0 is its last post-release if need be."""
    package = builds[0].package
    try:
        version = Version(wanted)
    except InvalidVersion:
        raise UsageError(f"{wanted!r} is not a version", f"`bisect builds {package}` lists them.") from None
    exact = [build for build in builds if build.version == version]
    close = exact or named(builds, version)
    if len(flavours := sorted({flavour_of(build.version) for build in close})) > 1 and flavours[0]:
        raise UsageError(
            f"{package} {wanted} comes in {len(flavours)} flavours: {', '.join(flavours)}",
            f"Name one, as in {version}+{flavours[0]}.",
        )
    if close:
        return max(of_flavour(close, flavours[0]), key=_place)
    like = [b for b in builds if is_nightly(b) == (nightly_date(version) is not None)] or builds
    below = sorted(build.version for build in like if build.version < version)[-2:]
    above = sorted(build.version for build in like if build.version > version)[:2]
    raise UsageError(
        f"{package} has no build {wanted} for this platform",
        f"The nearest are {', '.join(map(str, below + above))}. `bisect builds {package}` lists them all.",
    )


def named(builds: Iterable[Build], wanted: Version) -> list[Build]:
    """List the builds that a version can stand for, in any flavour."""
    # The first test is cheap, and rules out nearly all of a long list of nightlies.
    parts = attrgetter("minor", "pre", "dev")
    alike = (build for build in builds if parts(build.version) == parts(wanted))
    return [build for build in alike if build.version == wanted or _stands_for(build.version, wanted)]


def select(builds: Sequence[Build], specifier: SpecifierSet) -> list[Build]:
    """List the builds that match a specifier. As in `find`, `==1.7.0` falls back on a post-release."""
    return [b for b in builds if specifier.contains(b.version, prereleases=True)] or [
        b for b in builds if is_release(b) and specifier.contains(base(b))
    ]


def fold_posts(builds: Iterable[Build]) -> list[Build]:
    """Keep only the last of each release and its post-releases."""
    ordered = sorted(builds, key=lambda build: build.version)
    return list({_without_post(build.version): build for build in ordered}.values())


def ordered(build: Build, other: Build) -> tuple[Build, Build]:
    """Return two builds with the earlier first."""
    days = day(build), day(other)
    # A line keeps its name for a while after the release, so 1.5.0b20190724 comes after 1.5.0.
    dated = base(build) == base(other) and (is_nightly(build) or is_nightly(other))
    if dated and days[0] and days[1] and days[0] != days[1]:
        return (build, other) if days[0] < days[1] else (other, build)
    return (build, other) if _place(build) < _place(other) else (other, build)


def in_order(builds: Iterable[Build]) -> list[Build]:
    """Sort builds by version, or by upload where versions differ only by a commit."""
    return sorted(builds, key=_place)


def unordered(builds: Sequence[Build]) -> list[Build]:
    """List the builds that differ from another only by a commit, with no date to order them."""
    alike = [build for build in builds if only_names_a_commit(build.version)]
    counts = Counter(build.version.public for build in alike)
    return [build for build in alike if not build.date and counts[build.version.public] > 1]


def of_flavour(builds: Iterable[Build], flavour: str) -> list[Build]:
    """List the builds of one flavour. The empty flavour is the plain builds."""
    return [build for build in builds if flavour_of(build.version) == flavour]


def named_between(builds: Iterable[Build], old: Build, new: Build) -> list[Build]:
    """List the releases and undated pre-releases between two builds, by version."""
    low, high = _place(old), _place(new)
    inside = [b for b in builds if low < _place(b) < high and not is_nightly(b)]
    if is_nightly(old):
        inside = [build for build in inside if not _earlier(build, old)]
    if is_nightly(new):
        inside = [build for build in inside if not _earlier(new, build)]
    return in_order(inside)


def line(builds: Iterable[Build], tip: Build) -> list[Build]:
    """List the nightlies that lead up to a build, oldest first.

    Going back from the tip, each lower version continues the line from the day that the higher one
    began. What it published after that day belongs to a parallel line.
    """
    top, own = base(tip), of_flavour(builds, flavour_of(tip.version))
    nightlies = [(base(b), when, b) for b in own if is_nightly(b) and (when := day(b))]
    nightlies.sort(key=lambda entry: (entry[0], entry[1], _place(entry[2])), reverse=True)
    until = day(tip) or date.max
    found: list[Build] = []
    for name, group in groupby(nightlies, key=lambda entry: entry[0]):
        part = [(when, build) for _, when, build in group if name <= top and when <= until]
        if part:
            found += [build for _, build in part]
            until = part[-1][0]
    if is_nightly(tip) and tip in found:
        found = found[found.index(tip) :]
    return found[::-1]


def nights_between(builds: Sequence[Build], low: Version, high: Version) -> list[Build]:
    """List the nightlies between two versions, or nothing unless both are nightlies of one line."""
    tip = next((build for build in builds if build.version == high and is_nightly(build)), None)
    nightlies = line(builds, tip) if tip else []
    versions = [build.version for build in nightlies]
    return nightlies[versions.index(low) + 1 : -1] if low in versions else []


def split_line(nightlies: Sequence[Build], old: Build) -> tuple[list[Build], list[Build]]:
    """Split a line's nightlies into those before and after a build, which need not be on that line."""
    if old in nightlies:
        at = nightlies.index(old)
        return list(nightlies[:at]), list(nightlies[at + 1 :])
    later = (at for at, build in enumerate(nightlies) if base(build) > base(old) or _earlier(old, build))
    at = next(later, len(nightlies))
    return list(nightlies[:at]), list(nightlies[at:])


def _earlier(build: Build, other: Build) -> bool:
    first, second = day(build), day(other)
    return first is not None and second is not None and first < second


def _place(build: Build) -> tuple[Version, tuple[int, ...], datetime, Version]:
    """Return a sort key: the version, but with the time of upload in place of a commit's id."""
    version = build.version
    if not version.local:
        return version, (), _LONG_AGO, version
    commit = read_local(version).commit
    before = version.local.partition(commit)[0] if commit else version.local
    counts = tuple(int(number) for number in re.findall(r"\d+", before))
    return Version(version.public), counts, build.date or _LONG_AGO, version


def _without_post(version: Version) -> Version:
    return version if version.post is None else Version(re.sub(r"\.post\d+(?=\+|$)", "", str(version)))


def _stands_for(version: Version, wanted: Version) -> bool:
    plain = _without_post(version)
    return wanted in (plain, Version(version.public), Version(plain.public))
