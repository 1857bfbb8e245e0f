"""A wheel's zip directory, read with range requests instead of a download."""

from __future__ import annotations

import io
import zipfile
from typing import TYPE_CHECKING

from wheelbisect.index.settings import Settings, local_path
from wheelbisect.model.builds import File

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

    from wheelbisect.index.http import Reply

# Enough for the directory of about a thousand files, so that one request usually does it.
_TAIL_BYTES = 96 * 1024


class NoRangesError(Exception):
    """The source sends only whole files, or does not say how large they are."""


def open_zip(file: File, settings: Settings) -> zipfile.ZipFile:
    return zipfile.ZipFile(local_path(file.url) or io.BufferedReader(_Remote(file, settings), 1 << 16))


class _Remote(io.RawIOBase):
    def __init__(self, file: File, settings: Settings) -> None:
        if not file.size:
            raise NoRangesError
        self._url, self._settings, self._size, self._at = file.url, settings, file.size, 0
        self._tail_start = max(file.size - _TAIL_BYTES, 0)
        self._tail = self._get(self._tail_start, file.size)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._at, io.SEEK_END: self._size}[whence]
        return self._at

    def readinto(self, buffer: WriteableBuffer) -> int:
        view = memoryview(buffer)
        if self._at >= self._tail_start:
            data = self._tail[self._at - self._tail_start :][: len(view)]
        else:
            data = self._get(self._at, min(self._at + len(view), self._tail_start))[: len(view)]
        view[: len(data)] = data
        self._at += len(data)
        return len(data)

    def _get(self, start: int, end: int) -> bytes:
        from wheelbisect.index import http

        def read(reply: Reply) -> bytes:
            if not reply.partial and end - start < self._size:
                raise NoRangesError
            return b"".join(reply.chunks)

        return http.get(self._url, self._settings, read, byte_range=(start, end - 1))
