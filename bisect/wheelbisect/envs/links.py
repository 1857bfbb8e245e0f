"""Dependencies are linked from uv's cache, and a write through such a link is noticed and undone.

A reflink is private, so only hard links need this. Each linked file is checked once against its wheel's
checksum and then given one known time, which any write changes. After a write, dependencies are copied
from a second cache, which no environment links to.
"""

from __future__ import annotations

import base64
import csv
import hashlib
import os
import stat
from pathlib import Path

from wheelbisect.envs.contents import EPOCH, Files, files
from wheelbisect.system.cache import Cache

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
    unsealed = _unsealed(files(prefix))
    recorded = _checksums(prefix) if unsealed else {}
    for name, found in unsealed.items():
        path = os.path.join(prefix, name)
        if not _is_open(found) or (path in recorded and _checksum(path) != recorded[path]):
            return False
        os.utime(path, (EPOCH, EPOCH))
    return True


def were_written(found: Files) -> bool:
    """Whether a file that other environments share was changed, from here or from one of them."""
    return bool(_unsealed(found))


def _unsealed(found: Files) -> Files:
    linked = ((name, one) for name, one in found.items() if one.st_nlink > 1)
    return {name: one for name, one in linked if one.st_mtime != EPOCH or not _is_open(one)}


def _is_open(found: os.stat_result) -> bool:
    return found.st_mode & _READ_WRITE == _READ_WRITE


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
