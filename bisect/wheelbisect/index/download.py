"""One file, whole and verified."""

from __future__ import annotations

import hashlib
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

from wheelbisect.index.client import Index
from wheelbisect.index.settings import local_path
from wheelbisect.model.builds import File
from wheelbisect.model.errors import SourceError
from wheelbisect.system.files import sha256_of

if TYPE_CHECKING:
    from wheelbisect.index.http import Reply

_DAMAGED = "The file is damaged or was replaced. Try again, or tell whoever runs the index."


def fetch(file: File, index: Index, folder: Path) -> tuple[Path, str]:
    """The file's path and SHA-256. A local file is used where it is, and others land in `folder`."""
    if path := local_path(file.url):
        if not path.is_file():
            raise SourceError(f"{file.name} is listed but is not there", "Check the folder.")
        sha256 = sha256_of(path)
        if fault := _fault(file, path, sha256):
            raise SourceError(fault, _DAMAGED)
        return path, sha256
    if index.offline:
        raise SourceError(f"{file.name} is not in the cache", "Run once without --offline.")
    from wheelbisect.index import http

    target = folder / file.name

    def read(reply: Reply) -> str:
        sha256 = hashlib.sha256()
        with open(target, "wb") as handle:
            for chunk in reply.chunks:
                sha256.update(chunk)
                handle.write(chunk)
        if fault := _fault(file, target, sha256.hexdigest()):
            with open(target, "rb") as handle:
                if handle.read(200).lstrip().startswith(b"<"):
                    page = f"the index sent a web page, probably a login page, for {file.name}"
                    raise SourceError(page, http.LOGIN_HINT)
            raise http.TransientError(fault, _DAMAGED)
        return sha256.hexdigest()

    return target, http.get(file.url, index.settings, read)


def _fault(file: File, path: Path, sha256: str) -> str | None:
    size = path.stat().st_size
    if file.size and size < file.size:
        return f"{file.name} is truncated: {size} of {file.size} bytes"
    if file.is_wheel and not zipfile.is_zipfile(path):
        return f"{file.name} is truncated or is not a wheel"
    if file.sha256 and sha256 != file.sha256:
        return (
            f"{file.name} has the wrong hash: sha256 {sha256[:12]}, where the index says {file.sha256[:12]}"
        )
    return None
