"""The modules and requirements of a build, read without running it and mostly without downloading it."""

from __future__ import annotations

import contextlib
import email
import json
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from wheelbisect.index import remote
from wheelbisect.index.client import Index
from wheelbisect.model.builds import Build, File
from wheelbisect.model.digest import digest
from wheelbisect.system.files import write_atomically

# Below this, one request for the whole file is faster than three for its parts.
WHOLE_BYTES = 500_000
_DEPTH = 3  # as in google.cloud.storage
_MODULE = re.compile(r"(\w+(?:/\w+)*)(?:\.py|(?:\.[\w-]+)?\.so)")


@dataclass(frozen=True)
class Listing:
    modules: frozenset[str] = frozenset()  # dotted, with `a.__init__` where `a` is no namespace
    requires: tuple[str, ...] = ()  # as written, with their markers

    def holds(self, module: str) -> bool:
        """Several distributions share a namespace, so there it must hold the next part of the name too."""
        parts = module.split(".")[:_DEPTH]
        for end in range(1, len(parts) + 1):
            name = ".".join(parts[:end])
            if name not in self.modules:
                return False
            if f"{name}.__init__" in self.modules:
                break
        return True


class Listings:
    def __init__(
        self, index: Index, fetched: Callable[[File], AbstractContextManager[tuple[Path, str]]], folder: Path
    ) -> None:
        self._index = index
        self._fetched = fetched
        self._folder = folder

    def of(self, build: Build) -> Listing:
        file = min(build.files, key=lambda file: (not file.is_wheel, file.size or 0))
        path = self._folder / f"{digest('contents', file.name, file.identity)}.json"
        with contextlib.suppress(OSError, ValueError, KeyError):
            stored = json.loads(path.read_bytes())
            return Listing(frozenset(stored["modules"]), tuple(stored["requires"]))
        try:
            listing = self._read(file)
        except (zipfile.BadZipFile, tarfile.TarError):
            return Listing()
        write_atomically(path, json.dumps({"modules": sorted(listing.modules), "requires": listing.requires}))
        return listing

    def _read(self, file: File) -> Listing:
        if file.is_wheel and (file.size or 0) > WHOLE_BYTES and not self._index.offline:
            with contextlib.suppress(remote.NoRangesError):
                return _of_zip(remote.open_zip(file, self._index.settings), is_wheel=True)
        with self._fetched(file) as (path, _):
            if zipfile.is_zipfile(path):
                return _of_zip(zipfile.ZipFile(path), file.is_wheel)
            with tarfile.open(path) as archive:
                names = archive.getnames()
                about = next((name for name in names if re.fullmatch("[^/]+/PKG-INFO", name)), None)
                metadata = archive.extractfile(about) if about else None
                return _listing(names, metadata.read() if metadata else b"", is_wheel=False)


def _of_zip(archive: zipfile.ZipFile, is_wheel: bool) -> Listing:
    with archive:
        names = archive.namelist()
        about = [name for name in names if re.fullmatch(r"[^/]+(\.dist-info/METADATA|/PKG-INFO)", name)]
        return _listing(names, archive.read(about[0]) if about else b"", is_wheel)


def _listing(names: Iterable[str], metadata: bytes, is_wheel: bool) -> Listing:
    outer = r"^[^/]+\.data/(pure|plat)lib/" if is_wheel else r"^[^/]+/((src|lib\d?|python\d?)/)?"
    modules = set()
    for name in names:
        if match := _MODULE.fullmatch(re.sub(outer, "", name)):
            parts = match[1].split("/")
            modules |= {".".join(parts[:end]) for end in range(1, min(len(parts), _DEPTH) + 1)}
    requires = email.message_from_bytes(metadata).get_all("Requires-Dist", [])
    return Listing(frozenset(modules), tuple(map(str, requires)))
