"""Old interpreters and native libraries from conda-forge, shared between environments."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Awaitable, Iterator, Sequence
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
from wheelbisect.system.files import remove_tree

T = TypeVar("T")

_UNPACKED = 4  # bytes on disk for each byte downloaded, at most
_DEADLINE = 3600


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

    def _make(self, spec: str, beside: Sequence[str], folder: Path) -> Json:
        import asyncio

        if self._offline:
            raise SourceError(f"{spec} from conda-forge is not in the cache", "Run once without --offline.")
        with self._events.doing(f"fetching {spec} from conda-forge"):
            return asyncio.run(self._install(spec, beside, folder))

    async def _install(self, spec: str, beside: Sequence[str], folder: Path) -> Json:
        import rattler
        from rattler.exceptions import SolverError

        channel = os.environ.get("WHEELBISECT_CONDA_CHANNEL", "conda-forge")
        packages = Path(mkdtemp(dir=self._cache.temp))
        try:
            client = rattler.Client.default_client()
            with self._cache.pool("uv") as pool:
                gateway = rattler.Gateway(cache_dir=pool / "conda-listings", client=client)
                virtual = rattler.VirtualPackage.detect()
                solving = rattler.solve([channel], [spec, *beside], gateway=gateway, virtual_packages=virtual)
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
        except BisectError:
            raise
        except Exception as error:  # rattler's errors have no common base
            cause = without_addresses(" ".join(str(error).split())) or "it timed out"
            hint = "Check your network, or name a mirror of it in WHEELBISECT_CONDA_CHANNEL."
            raise SourceError(f"cannot fetch {spec} from conda-forge: {cause}", hint) from None
        finally:
            remove_tree(packages)
        return {"package": f"{main.name.normalized}={main.version}"}


async def _patiently(work: Awaitable[T]) -> T:
    import asyncio

    task = asyncio.ensure_future(work)
    async with asyncio.timeout(_DEADLINE):
        while not task.done():
            process.check_stopping()
            await asyncio.wait([task], timeout=0.1)
    return task.result()
