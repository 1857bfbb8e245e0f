"""The files of an installed environment, which it shares with others by hard links and must not change."""

from __future__ import annotations

import base64
import contextlib
import functools
import hashlib
import os
import stat
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from wheelbisect.model.data import digest
from wheelbisect.system.cache import Cache
from wheelbisect.system.files import sha256_of, walk

Files = dict[str, os.stat_result]  # by their paths inside an environment

# Bytecode is valid for a source file's size and time, so sources of equal content get one time.
EPOCH = 1_000_000_000
_READ_WRITE = stat.S_IRUSR | stat.S_IWUSR


def files(prefix: Path) -> Files:
    """List an environment's files, without bytecode and symbolic links."""
    found, start = {}, len(str(prefix)) + 1
    for entry in walk(prefix, skip="__pycache__"):
        with contextlib.suppress(OSError):
            if not entry.is_symlink():
                found[entry.path[start:]] = entry.stat()
    return found


def fingerprint(found: Files) -> str:
    """Return a key that changes when any of an environment's files is written, added or removed."""
    return digest(sorted(f"/{name}:{stat.st_size}:{stat.st_mtime_ns}" for name, stat in found.items()))


def borrow_bytecode(site: Path, python: str, pool: Path) -> list[tuple[str, str]]:
    """Link in the bytecode that other environments compiled from identical sources.

    Compiling costs more than installing, and neighbouring builds share most of their files. Returns
    the pairs of paths for `lend_bytecode`.
    """
    tag = "cpython-" + python.replace(".", "")
    (pool / tag).mkdir(exist_ok=True)
    known = set(os.listdir(pool / tag))
    lacking = []
    make_folder = functools.cache(functools.partial(os.makedirs, exist_ok=True))
    for entry in walk(site, skip="__pycache__"):
        if entry.name.endswith(".py"):
            if entry.stat().st_nlink == 1:  # a linked file has that time, unless it was written to
                os.utime(entry.path, (EPOCH, EPOCH))
            with open(entry.path, "rb", buffering=0) as source:
                name = hashlib.sha256(source.read()).hexdigest()
            folder = os.path.join(os.path.dirname(entry.path), "__pycache__")
            own, shared = f"{folder}/{entry.name[:-3]}.{tag}.pyc", f"{pool}/{tag}/{name}"
            make_folder(folder)  # a confined run cannot make it
            if name not in known:
                lacking.append((own, shared))
                continue
            with contextlib.suppress(OSError):
                os.link(shared, own)
    return lacking


def lend_bytecode(lacking: list[tuple[str, str]]) -> None:
    """Share what was compiled here. Call it only if nothing has written to the environment's sources."""
    for own, shared in lacking:
        with contextlib.suppress(OSError):
            os.link(own, shared)


def installed_requirements(site: Path) -> dict[str, list[Requirement]]:
    """Map each package in a site-packages folder to the requirements that it declares."""
    found: dict[str, list[Requirement]] = {}
    for distribution in metadata.distributions(path=[str(site)]):
        declared = found.setdefault(canonicalize_name(distribution.name), [])
        for text in distribution.requires or ():
            with contextlib.suppress(InvalidRequirement):  # the resolver has the last word on such a line
                declared.append(Requirement(text))
    return found


def second_cache(cache: Cache) -> Path:
    """Return the uv cache that files are copied from, if it exists, and no longer linked from the first."""
    return cache.root / "uv" / "unlinked"


def stop_linking(cache: Cache) -> None:
    """Copy files from now on, since one that was linked has been changed."""
    with cache.pool("uv"):
        second_cache(cache).mkdir(exist_ok=True)


def seal_links(prefix: Path) -> bool:
    """Check and mark new hard links into uv's cache. Return False if one is not what its wheel held.

    Each linked file is checked once against its wheel's RECORD and then given one known time, which any
    write changes. A reflink is private, and needs none of this.
    """
    unsealed = {os.path.join(prefix, name): one for name, one in files(prefix).items() if _is_unsealed(one)}
    sites = [str(site) for site in prefix.glob("lib/*/site-packages") if unsealed]
    listed = [file for installed in metadata.distributions(path=sites) for file in installed.files or ()]
    recorded = {os.path.normpath(file.locate()): file.hash for file in listed}
    for path, found in unsealed.items():
        if found.st_mode & _READ_WRITE != _READ_WRITE:
            return False
        if (checksum := recorded.get(path)) and checksum.mode == "sha256":
            actual = base64.urlsafe_b64encode(bytes.fromhex(sha256_of(Path(path)))).decode()
            if actual.rstrip("=") != checksum.value.rstrip("="):
                return False
        os.utime(path, (EPOCH, EPOCH))
    return True


def links_were_written(found: Files) -> bool:
    """Tell whether a file that other environments share was changed, from here or from one of them."""
    return any(map(_is_unsealed, found.values()))


def _is_unsealed(found: os.stat_result) -> bool:
    return found.st_nlink > 1 and (found.st_mtime != EPOCH or found.st_mode & _READ_WRITE != _READ_WRITE)
