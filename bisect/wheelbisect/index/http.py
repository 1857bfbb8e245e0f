"""Fetching pages, files and parts of files, with retries, a deadline, and errors that give the true cause.

requests is imported late, since a command that is answered from the cache needs none of it.
"""

from __future__ import annotations

import functools
import hashlib
import io
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast
from urllib.parse import urlsplit

from wheelbisect import __version__
from wheelbisect.index.settings import Settings, http_timeout, local_path
from wheelbisect.model.builds import File
from wheelbisect.model.data import Json, digest
from wheelbisect.model.errors import SourceError
from wheelbisect.model.text import without_credentials
from wheelbisect.system import process
from wheelbisect.system.files import sha256_of

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer
    from requests import Response, Session

T = TypeVar("T")

ATTEMPTS = 3
# A transfer is given its time-out, and then must keep up this many bytes a second on average.
SLOWEST = 20_000
MAX_PAGE_BYTES = 64 * 1024 * 1024
# Enough for the directory of about a thousand files, so that one request usually does it.
_TAIL_BYTES = 96 * 1024
_PAGE = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.5, text/html;q=0.1"
_LOGIN_HINT = "Put the credentials in the index address, in ~/.netrc or in pip's or uv's settings."
_DAMAGED_HINT = "The file is damaged or was replaced. Try again, or tell whoever runs the index."
SLOW_HINT = "Try again later, or allow more seconds in WHEELBISECT_HTTP_TIMEOUT."


class NotFoundError(SourceError):
    """The server answered 404 or 410."""


class ForbiddenError(SourceError):
    """The server answered 403, which an index on S3 also does for what it lacks."""


class NoRangesError(SourceError):
    """The source sends only whole files, or does not say how large they are."""


class _TransientError(SourceError):
    """Another attempt may go better."""

    wait = 0  # the seconds that the server asked for


def page(url: str, settings: Settings) -> tuple[bytes, str, str]:
    """Fetch an index page. Return its body, its content type, and its address after any redirects."""

    def read(response: Response) -> tuple[bytes, str, str]:
        body = bytearray()
        for chunk in _chunks(response, decode=True):
            body += chunk
            if len(body) > MAX_PAGE_BYTES:
                limit = f"over the limit of {MAX_PAGE_BYTES >> 20} MiB"
                raise SourceError(f"the page {without_credentials(url)} is {limit}", "Check the address.")
        kind = response.headers.get("Content-Type", "text/html").split(";")[0].strip().lower()
        # The page's links are made whole with this address, and then stored.
        final = urlsplit(response.url)
        return bytes(body), kind, final._replace(netloc=final.netloc.rpartition("@")[2]).geturl()

    return get(url, settings, read, {"Accept": _PAGE, "Accept-Encoding": "gzip"})


def download(file: File, settings: Settings, target: Path) -> str:
    """Fetch and check a file, and return its SHA-256."""

    def read(response: Response) -> str:
        with open(target, "wb") as handle:
            handle.writelines(_chunks(response))
        return verify(file, target)

    return get(file.url, settings, read)


def verify(file: File, path: Path) -> str:
    """Check that a file on the disk is the one that was listed, and return its SHA-256."""
    size, sha256 = path.stat().st_size, sha256_of(path)
    with open(path, "rb") as handle:
        if handle.read(200).lstrip().startswith(b"<"):
            message = f"the index sent a web page, probably a login page, for {file.name}"
            raise SourceError(message, _LOGIN_HINT)
    if file.size and size < file.size:
        raise _TransientError(f"{file.name} is truncated: {size} of {file.size} bytes", _DAMAGED_HINT)
    if file.is_wheel and not zipfile.is_zipfile(path):
        raise _TransientError(f"{file.name} is truncated or is not a wheel", _DAMAGED_HINT)
    if file.sha256 and sha256 != file.sha256:
        both = f"sha256 {sha256[:12]}, where the index says {file.sha256[:12]}"
        raise _TransientError(f"{file.name} has the wrong hash: {both}", _DAMAGED_HINT)
    return sha256


def revision(url: str, settings: Settings) -> Json:
    """Return a `stamp` that changes with the upload at an address, and when it was `modified`."""

    # GET, since a signed redirect refuses HEAD. The body is read only if the headers tell nothing.
    def read(response: Response) -> Json:
        tag, modified, size = map(response.headers.get, ("ETag", "Last-Modified", "Content-Length"))
        if tag or modified:
            return {"stamp": digest(tag, modified, size), "modified": modified}
        sha256 = hashlib.sha256()
        for chunk in _chunks(response):
            sha256.update(chunk)
        return {"stamp": sha256.hexdigest()}

    return get(url, settings, read)


def open_zip(file: File, settings: Settings) -> zipfile.ZipFile:
    """Open a wheel where it is. A remote one is read in parts, with range requests."""
    if path := local_path(file.url):
        return zipfile.ZipFile(path)
    if not file.size:
        raise NoRangesError(f"the size of {file.name} is unknown")

    @functools.lru_cache(maxsize=8)
    def part(start: int, end: int) -> bytes:
        def read(response: Response) -> bytes:
            if response.status_code != 206 and end - start != file.size:
                raise NoRangesError(f"{file.name} cannot be fetched in parts")
            return b"".join(_chunks(response))

        return get(file.url, settings, read, {"Range": f"bytes={start}-{end - 1}"})

    return zipfile.ZipFile(io.BufferedReader(_Remote(file.size, part), 1 << 16))


class _Remote(io.RawIOBase):
    """A file that is read in parts. Its tail, where a zip file has its directory, is one part."""

    def __init__(self, size: int, part: Callable[[int, int], bytes]) -> None:
        self._size, self._part, self._at = size, part, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._at, io.SEEK_END: self._size}[whence]
        return self._at

    def readinto(self, buffer: WriteableBuffer) -> int:
        view, tail = memoryview(buffer), max(self._size - _TAIL_BYTES, 0)
        if self._at >= tail:
            data = self._part(tail, self._size)[self._at - tail :][: len(view)]
        else:
            data = self._part(self._at, min(self._at + len(view), tail))[: len(view)]
        view[: len(data)] = data
        self._at += len(data)
        return len(data)


def get(url: str, settings: Settings, read: Callable[[Response], T], headers: Mapping[str, str] = {}) -> T:
    """Request an address, and hand a successful response to `read`. A fault that may pass is tried again."""
    for attempt in range(1, ATTEMPTS):
        try:
            return _attempt(url, settings, read, headers)
        except _TransientError as error:
            process.stopping.wait(max(error.wait, 0.25 * attempt**2))
            process.check_stopping()
    return _attempt(url, settings, read, headers)


def _attempt(url: str, settings: Settings, read: Callable[[Response], T], headers: Mapping[str, str]) -> T:
    import requests
    import urllib3

    shown = without_credentials(url)
    place = urlsplit(shown)
    # Credentials go only to the host that they were given for.
    logins = [s for s in settings.known if s.login and urlsplit(s.public)[:2] == place[:2]]
    logins.sort(key=lambda source: not shown.startswith(source.public))
    trusted = {place.netloc, place.hostname} & set(settings.trusted_hosts)
    bundle = False if trusted else settings.cert or True
    try:
        with _session(bundle, settings.client_cert).get(
            url,
            # A server that labels a .tar.gz as gzip-encoded must not have it unpacked on the way.
            headers={"User-Agent": f"wheelbisect/{__version__}", "Accept-Encoding": "identity", **headers},
            auth=logins[0].login if logins else None,
            verify=bundle,
            cert=settings.client_cert,
            proxies=dict.fromkeys(("http", "https"), settings.proxy) if settings.proxy else None,
            timeout=(min(http_timeout(), 15), http_timeout()),
            stream=True,
        ) as response:
            _check(response, shown)
            return read(response)
    except requests.exceptions.SSLError:
        hint = "Add its authority to the system's store, or name a bundle in PIP_CERT or SSL_CERT_FILE."
        raise SourceError(f"the certificate of {place.netloc} could not be verified", hint) from None
    except (requests.Timeout, urllib3.exceptions.TimeoutError):
        raise SourceError(f"{shown} timed out after {http_timeout():g} s", SLOW_HINT) from None
    except urllib3.exceptions.HTTPError:
        raise _TransientError(f"the reply from {shown} was truncated", "Try again later.") from None
    except requests.RequestException as error:
        proxy = " through the proxy" if isinstance(error, requests.exceptions.ProxyError) else ""
        hint = "Check the address and your network, or use --offline."
        raise _TransientError(f"cannot reach {shown}{proxy}: the index is unreachable", hint) from None


@functools.cache
def _session(bundle: bool | str, client_cert: str | None) -> Session:
    """Return a session that also trusts what the system trusts. Certificates stay in it once loaded."""
    import ssl

    import requests
    import truststore

    def context() -> ssl.SSLContext:
        made: Any = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        # urllib3 loads the bundle for each new connection, which takes longer than most requests.
        made.load_verify_locations = functools.cache(made.load_verify_locations)
        return cast(ssl.SSLContext, made)

    class Adapter(requests.adapters.HTTPAdapter):
        def init_poolmanager(self, *arguments: Any, **options: Any) -> None:
            super().init_poolmanager(*arguments, **options, ssl_context=context())

        def proxy_manager_for(self, *arguments: Any, **options: Any) -> Any:
            return super().proxy_manager_for(*arguments, **options, ssl_context=context())

    session = requests.Session()
    if bundle:
        session.mount("https://", Adapter())
    return session


def _check(response: Response, shown: str) -> None:
    status = response.status_code
    said = f"{shown} answered {status} {response.reason}".strip()
    if status in (401, 403, 407):
        raise (ForbiddenError if status == 403 else SourceError)(said, _LOGIN_HINT)
    if status in (408, 429) or status >= 500:
        error = _TransientError(said, "Try again later, or use --offline.")
        if (after := response.headers.get("Retry-After", "")).isdigit():
            error.wait = min(int(after), 30)
        raise error
    if status != 200 and not (status == 206 and "Range" in response.request.headers):
        raise (NotFoundError if status in (404, 410) else SourceError)(said, "Check the address.")


def _chunks(response: Response, decode: bool = False) -> Iterator[bytes]:
    started, received, allowance = time.monotonic(), 0, http_timeout()
    # read1 returns whatever has come, so a dripping reply cannot hold it past the deadline.
    while chunk := response.raw.read1(1 << 20, decode_content=decode):
        process.check_stopping()
        received += len(chunk)
        if time.monotonic() - started > allowance + received / SLOWEST:
            shown = without_credentials(response.url)
            raise SourceError(f"{shown} is too slow: it timed out after {received} bytes", SLOW_HINT)
        yield chunk
