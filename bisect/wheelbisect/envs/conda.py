"""Old interpreters and native libraries from conda-forge, shared between environments."""

from __future__ import annotations

import contextlib
import json
import os
import time
from collections.abc import Awaitable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import TypeVar

from wheelbisect.model.digest import digest
from wheelbisect.model.errors import BisectError, SourceError, UnavailableError
from wheelbisect.model.events import Events, megabytes
from wheelbisect.model.plan import name_of
from wheelbisect.model.redact import without_addresses
from wheelbisect.model.untyped import Json
from wheelbisect.system import process
from wheelbisect.system.cache import Cache
from wheelbisect.system.files import remove_tree, write_atomically

T = TypeVar("T")

_UNPACKED = 4  # bytes on disk for each byte downloaded, at most
_DEADLINE = 3600
_LISTING_SECONDS = 6 * 3600


class NotOnChannelError(UnavailableError):
    """The channel answered, and has no such package."""


class Conda:
    def __init__(self, cache: Cache, events: Events, offline: bool) -> None:
        self._cache = cache
        self._events = events
        self._offline = offline

    @contextlib.contextmanager
    def prefix(self, spec: str, beside: Sequence[str] = ()) -> Iterator[tuple[Path, str]]:
        """A folder that holds `spec`, and the `name=version` chosen.

        It fits the packages `beside`, which are not installed again since they have folders of their own.
        """
        name = f"{name_of(spec)}-{digest(spec, beside)[:10]}"
        with self._cache.shared("conda", name, lambda folder: self._make(spec, beside, folder)) as (
            path,
            data,
        ):
            yield path, data["package"]

    def releases(self, name: str) -> dict[str, datetime | None]:
        """The versions of a package for this platform, each with the time of its first build."""
        import asyncio

        listing = self._cache.root / "listings" / f"conda-{digest(_channel(), name)}.json"
        is_fresh = listing.exists() and time.time() - listing.stat().st_mtime < _LISTING_SECONDS
        if self._offline and not listing.exists():
            hint = "Run once without --offline."
            raise SourceError(f"conda-forge's list of {name} releases is not in the cache", hint)
        if not is_fresh and not self._offline:
            with self._events.doing(f"listing {name} on conda-forge"):
                write_atomically(listing, json.dumps(asyncio.run(self._list(name))))
        dates = json.loads(listing.read_bytes())
        return {version: datetime.fromisoformat(date) if date else None for version, date in dates.items()}

    async def _list(self, name: str) -> dict[str, str | None]:
        import rattler

        with _as_source_error(f"the list of {name} releases"), self._cache.pool("uv") as pool:
            gateway = rattler.Gateway(
                cache_dir=pool / "conda-listings", client=rattler.Client.default_client()
            )
            query = gateway.query([_channel()], [rattler.Subdir.current(), "noarch"], [name], recursive=False)
            records = [record for listed in await _patiently(query) for record in listed]
        newest_first = sorted(
            records, key=lambda r: r.timestamp.timestamp() if r.timestamp else 0, reverse=True
        )
        dated = {str(r.version): r.timestamp.isoformat() for r in newest_first if r.timestamp}
        return {str(record.version): dated.get(str(record.version)) for record in records}

    def _make(self, spec: str, beside: Sequence[str], folder: Path) -> Json:
        import asyncio

        if self._offline:
            raise SourceError(f"{spec} from conda-forge is not in the cache", "Run once without --offline.")
        with self._events.doing(f"fetching {spec} from conda-forge"), _as_source_error(spec):
            return asyncio.run(self._install(spec, beside, folder))

    async def _install(self, spec: str, beside: Sequence[str], folder: Path) -> Json:
        import rattler
        from rattler.exceptions import SolverError

        packages = Path(mkdtemp(dir=self._cache.temp))
        try:
            client = rattler.Client.default_client()
            with self._cache.pool("uv") as pool:
                gateway = rattler.Gateway(cache_dir=pool / "conda-listings", client=client)
                virtual = rattler.VirtualPackage.detect()
                solving = rattler.solve(
                    [_channel()], [spec, *beside], gateway=gateway, virtual_packages=virtual
                )
                records = [
                    r for r in await _patiently(solving) if r.name.normalized not in map(name_of, beside)
                ]
            main = next(r for r in records if name_of(r.name.normalized) == name_of(spec))
            size = sum(record.size or 0 for record in records)
            what = f"{main.name.normalized} {main.version}"
            self._events.note(f"fetching {what} from conda-forge: {megabytes(size)}, licence: {main.license}")
            self._cache.make_room(size * _UNPACKED, what)
            # The prefix keeps the only links to its files, so that evicting it frees them.
            await _patiently(
                rattler.install(
                    records,
                    folder,
                    cache_dir=packages,
                    client=client,
                    show_progress=False,
                    execute_link_scripts=False,
                )
            )
        except SolverError:
            raise NotOnChannelError(" beside ".join([f"conda-forge has no {spec}", *beside])) from None
        finally:
            remove_tree(packages)
        return {"package": f"{main.name.normalized}={main.version}"}


def _channel() -> str:
    return os.environ.get("WHEELBISECT_CONDA_CHANNEL", "conda-forge")


@contextlib.contextmanager
def _as_source_error(what: str) -> Iterator[None]:
    try:
        yield
    except BisectError:
        raise
    except Exception as error:  # rattler's errors have no common base
        cause = without_addresses(" ".join(str(error).split())) or "it timed out"
        hint = "Check your network, or name a mirror of it in WHEELBISECT_CONDA_CHANNEL."
        raise SourceError(f"cannot fetch {what} from conda-forge: {cause}", hint) from None


async def _patiently(work: Awaitable[T]) -> T:
    import asyncio

    task = asyncio.ensure_future(work)
    async with asyncio.timeout(_DEADLINE):
        while not task.done():
            process.check_stopping()
            await asyncio.wait([task], timeout=0.1)
    return task.result()
