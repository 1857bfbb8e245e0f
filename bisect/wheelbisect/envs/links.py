"""Dependencies are linked from uv's cache, and a write through such a link is noticed and undone.

A reflink is private, so only hard links need this. Each linked file is checked once against its wheel's
checksum and then given one known time, which any write changes. After a write, dependencies are copied
from a second cache, which no environment links to.
"""

from __future__ import annotations

import base64
import contextlib
import csv
import hashlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path

from wheelbisect.envs.contents import EPOCH
from wheelbisect.system.cache import Cache
from wheelbisect.system.files import walk

_SECOND_CACHE = "unlinked"
_READ_WRITE = stat.S_IRUSR | stat.S_IWUSR


def options(cache: Cache) -> list[str]:
    """For `uv pip install`. Where there are no reflinks, uv's `clone` makes hard links."""
    with cache.pool("uv") as pool:
        if (pool / _SECOND_CACHE).is_dir():
            return ["--link-mode=copy", f"--cache-dir={pool / _SECOND_CACHE}"]
    return ["--link-mode=clone"]


def give_up(cache: Cache) -> None:
    with cache.pool("uv") as pool:
        (pool / _SECOND_CACHE).mkdir(exist_ok=True)


def seal(prefix: Path) -> bool:
    """Check and mark the linked files that have not been. False if one is not what its wheel held."""
    unsealed = list(_unsealed(prefix))
    recorded = _checksums(prefix) if unsealed else {}
    for entry in unsealed:
        if entry.stat().st_mode & _READ_WRITE != _READ_WRITE:
            return False
        if entry.path in recorded and _checksum(entry.path) != recorded[entry.path]:
            return False
        os.utime(entry.path, (EPOCH, EPOCH))
    return True


def were_written(prefix: Path) -> bool:
    """Whether a file that other environments share was changed, from here or from one of them."""
    return any(_unsealed(prefix))


def _unsealed(prefix: Path) -> Iterator[os.DirEntry[str]]:
    for entry in walk(prefix, skip="__pycache__"):
        with contextlib.suppress(OSError):
            found = entry.stat(follow_symlinks=False)
            is_sealed = found.st_mtime == EPOCH and found.st_mode & _READ_WRITE == _READ_WRITE
            if found.st_nlink > 1 and not is_sealed:
                yield entry


def _checksums(prefix: Path) -> dict[str, str]:
    recorded = {}
    for record in prefix.glob("lib/*/site-packages/*.dist-info/RECORD"):
        with open(record, encoding="utf-8", errors="replace", newline="") as rows:
            for name, checksum, *_ in (row for row in csv.reader(rows) if len(row) > 1):
                if checksum.startswith("sha256="):
                    path = os.path.normpath(record.parent.parent / name)
                    recorded[path] = checksum.removeprefix("sha256=").rstrip("=")
    return recorded


def _checksum(path: str) -> str:
    with open(path, "rb") as file:
        return base64.urlsafe_b64encode(hashlib.file_digest(file, "sha256").digest()).decode().rstrip("=")
