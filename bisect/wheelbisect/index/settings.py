"""Package sources, from the command line and from the settings that pip and uv users already have.

Only what says where packages are and how to reach them is read. Constraints, overrides and a project's
own `uv.toml` are left out on purpose: they would change results without showing in them.
"""

from __future__ import annotations

import configparser
import os
import re
import sys
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from wheelbisect.model.errors import UsageError
from wheelbisect.model.redact import without_credentials

_TRUE = ("1", "true", "yes", "on")


@dataclass(frozen=True)
class Source:
    """An index, or with `flat` a page or folder of files. The empty address is the default index."""

    address: str = field(repr=False)  # may hold credentials
    flat: bool = False
    priority: bool = False  # as in uv: a package that is here is looked for nowhere else

    @property
    def public(self) -> str:
        return without_credentials(self.address)

    @property
    def path(self) -> Path | None:
        return local_path(self.address) if self.address else None

    @property
    def label(self) -> str:
        return ("folder" if self.path else "find-links") if self.flat else "index"

    @property
    def login(self) -> tuple[str, str] | None:
        parts = urlsplit(self.address)
        return (unquote(parts.username), unquote(parts.password or "")) if parts.username else None

    def __str__(self) -> str:
        return self.public or "the default package index"


@dataclass(frozen=True)
class Settings:
    sources: tuple[Source, ...] = (Source(""),)  # in the order they are asked; the main index last
    cert: str | None = None
    client_cert: str | None = None
    proxy: str | None = field(default=None, repr=False)
    trusted_hosts: tuple[str, ...] = ()

    @property
    def secrets(self) -> list[str]:
        logins = [source.login for source in self.sources if source.login]
        return [secret for user, password in logins if len(secret := password or user) > 3]


def http_timeout() -> float:
    try:
        return float(os.environ.get("WHEELBISECT_HTTP_TIMEOUT", 60))
    except ValueError:
        raise UsageError("WHEELBISECT_HTTP_TIMEOUT is not a number", "Give it in seconds.") from None


def local_path(address: str) -> Path | None:
    if address.startswith("file:"):
        return Path(unquote(urlsplit(address).path))
    return None if "://" in address else Path(address)


def load(
    index_url: str | None = None,
    extra_index_urls: Sequence[str] = (),
    find_links: Sequence[str] = (),
    no_index: bool = False,
    environ: Mapping[str, str] = os.environ,
) -> Settings:
    """The command line wins over variables, and variables over files; between equals, uv over pip."""
    pip, uv = _pip_settings(environ), _uv_settings(environ)
    for address in (*find_links, *filter(None, [index_url])):
        if (path := local_path(address)) and not path.expanduser().exists():
            raise UsageError(f"{address} does not exist", "Give a folder, or an address with its scheme.")

    uv_indexes = [(e.get("name", ""), e["url"], e) for e in uv.get("index", []) if "url" in e]
    uv_default = next((_login(name, url, environ) for name, url, e in uv_indexes if e.get("default")), None)
    main = (
        index_url
        or _named(environ.get("UV_DEFAULT_INDEX") or environ.get("UV_INDEX_URL") or "", environ)
        or environ.get("PIP_INDEX_URL")
        or uv_default
        or uv.get("index-url")
        or pip.get("index-url", "")
    )
    first = [
        *(_named(entry, environ) for entry in environ.get("UV_INDEX", "").split()),
        *environ.get("UV_EXTRA_INDEX_URL", "").split(),
        *(
            _login(name, url, environ)
            for name, url, e in uv_indexes
            if not e.keys() & {"default", "explicit"}
        ),
        *uv.get("extra-index-url", []),
    ]
    flat = [
        *find_links,
        *filter(None, environ.get("UV_FIND_LINKS", "").split(",")),
        *uv.get("find-links", []),
        *pip.get("find-links", "").split(),
    ]
    sources = [_source(address, flat=True) for address in flat]
    if not (no_index or uv.get("no-index") or pip.get("no-index", "").lower() in _TRUE):
        sources += [_source(address, priority=True) for address in first]
        sources += [_source(a) for a in (*extra_index_urls, *pip.get("extra-index-url", "").split(), main)]
    return Settings(
        # Like pip, pass over a configured folder that is not there.
        sources=tuple(s for s in dict.fromkeys(sources) if s.path is None or s.path.exists()),
        cert=pip.get("cert") or environ.get("REQUESTS_CA_BUNDLE") or environ.get("SSL_CERT_FILE"),
        client_cert=pip.get("client-cert") or environ.get("SSL_CLIENT_CERT"),
        proxy=pip.get("proxy"),
        trusted_hosts=(
            *pip.get("trusted-host", "").split(),
            *environ.get("UV_INSECURE_HOST", "").split(),
            *uv.get("allow-insecure-host", []),
        ),
    )


def _source(address: str, flat: bool = False, priority: bool = False) -> Source:
    if address and (path := local_path(address)):
        address = path.expanduser().resolve().as_uri()
    elif address and not re.match(r"https?://[^/\s]", address):
        raise UsageError(f"cannot use {without_credentials(address)}", "Give an http, https or file address.")
    return Source(address, flat, priority)


def _named(entry: str, environ: Mapping[str, str]) -> str:
    match = re.fullmatch(r"([\w.-]+)=(.+)", entry)
    return _login(match[1], match[2], environ) if match else entry


def _login(name: str, url: str, environ: Mapping[str, str]) -> str:
    prefix = "UV_INDEX_" + re.sub(r"\W", "_", name).upper()
    user, password = (
        quote(environ.get(f"{prefix}_{part}", ""), safe="") for part in ("USERNAME", "PASSWORD")
    )
    return without_credentials(url).replace("://", f"://{user}:{password}@", 1) if user or password else url


def _config_folders(environ: Mapping[str, str]) -> list[Path]:
    """From the weakest to the strongest."""
    shared = [Path(folder) for folder in environ.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep)]
    return [*shared, Path(environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")]


def _pip_settings(environ: Mapping[str, str]) -> dict[str, str]:
    *shared, user = (folder / "pip" / "pip.conf" for folder in _config_folders(environ))
    chosen = environ.get("PIP_CONFIG_FILE")
    own = [] if chosen and os.path.exists(chosen) else [Path.home() / ".pip" / "pip.conf", user]
    files = [
        *shared,
        Path("/etc/pip.conf"),
        *own,
        Path(sys.prefix, "pip.conf"),
        *([Path(chosen)] if chosen else []),
    ]
    parser = configparser.RawConfigParser(strict=False)
    for file in [] if chosen == os.devnull else files:
        try:
            parser.read(file, encoding="utf-8-sig")
        except (configparser.Error, UnicodeError):
            raise UsageError(f"cannot read pip's settings in {file}", "Try `pip config list`.") from None
    pairs = [pair for name in ("global", "install") if name in parser for pair in parser.items(name)]
    pairs += [(name[4:].lower(), value) for name, value in environ.items() if name.startswith("PIP_")]
    return {name.replace("_", "-"): value for name, value in pairs if value}


def _uv_settings(environ: Mapping[str, str]) -> dict[str, Any]:
    files = [folder / "uv" / "uv.toml" for folder in (Path("/etc"), *_config_folders(environ))]
    if chosen := environ.get("UV_CONFIG_FILE"):
        files = [Path(chosen)]
    elif environ.get("UV_NO_CONFIG", "").lower() in _TRUE:
        files = []
    settings: dict[str, Any] = {}
    for file in filter(os.path.isfile, files):
        try:
            table = tomllib.loads(file.read_text(encoding="utf-8-sig"))
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot read uv's settings in {file}: {error}", "Correct that file.") from None
        for name, value in {**table, **table.get("pip", {})}.items():
            settings[name] = value + settings.get(name, []) if isinstance(value, list) else value
    return settings
