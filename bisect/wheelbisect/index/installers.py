"""What pip's and uv's own settings say about where packages are and how to reach them.

Constraints, overrides and a project's own `uv.toml` are left out on purpose: they would change results
without showing in them.
"""

from __future__ import annotations

import configparser
import os
import re
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from wheelbisect.model.errors import UsageError
from wheelbisect.model.redact import without_credentials
from wheelbisect.model.untyped import Json

FIRST_INDEX = "first-index"
MERGED = "unsafe-best-match"
_STRATEGIES = {FIRST_INDEX, "unsafe-first-match", "unsafe-any-match", MERGED}
_TRUE = ("1", "true", "yes", "on")


@dataclass(frozen=True)
class UvIndex:
    url: str = field(repr=False)
    name: str = ""
    default: bool = False
    explicit: bool = False  # only for the packages that a project pins to it
    flat: bool = False
    ignores_403: bool = False


@dataclass(frozen=True)
class UvSettings:
    variable_default: UvIndex | None
    file_default: UvIndex | None
    indexes: tuple[UvIndex, ...]  # besides the default, in the order that they are asked
    find_links: tuple[str, ...] = field(repr=False)
    no_index: bool
    strategy: str | None
    insecure_hosts: tuple[str, ...]


def pip_files(environ: Mapping[str, str], platform: str = sys.platform) -> list[Path]:
    """From the weakest to the strongest, as pip's documentation lists them."""
    home = Path(environ.get("HOME") or Path.home())
    if platform == "darwin":
        shared = [Path("/Library/Application Support/pip/pip.conf")]
        native = home / "Library" / "Application Support" / "pip"
        user = native if native.is_dir() else home / ".config" / "pip"
    else:
        shared = [
            *(folder / "pip" / "pip.conf" for folder in _shared_folders(environ)),
            Path("/etc/pip.conf"),
        ]
        user = _user_folder(environ) / "pip"
    chosen = environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    own = [] if chosen and os.path.exists(chosen) else [home / ".pip" / "pip.conf", user / "pip.conf"]
    return [*shared, *own, Path(sys.prefix, "pip.conf"), *([Path(chosen)] if chosen else [])]


def pip_settings(environ: Mapping[str, str]) -> dict[str, str]:
    """Each option's text by its name, such as `index-url`. A variable wins over the files."""
    parser = configparser.RawConfigParser(strict=False)
    for file in pip_files(environ, sys.platform):
        try:
            parser.read(file, encoding="utf-8-sig")
        except (configparser.Error, UnicodeError):
            raise UsageError(f"cannot read pip's settings in {file}", "Try `pip config list`.") from None
    pairs = [pair for name in ("global", "install") if name in parser for pair in parser.items(name)]
    pairs += [(name[4:].lower(), value) for name, value in environ.items() if name.startswith("PIP_")]
    return {name.replace("_", "-"): value for name, value in pairs if value}


def is_true(text: str | None) -> bool:
    return (text or "").lower() in _TRUE


def uv_settings(environ: Mapping[str, str]) -> UvSettings:
    table: Json = {}
    for file in _uv_files(environ):
        try:
            for name, value in _uv_table(file).items():
                table[name] = value + table.get(name, []) if isinstance(value, list) else value
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise UsageError(f"cannot read uv's settings in {file}: {error}", "Correct that file.") from None
    listed = [_with_login(index, environ) for index in table.get("index", [])]

    def named(entry: str) -> UvIndex:
        """A variable holds an address, `name=address`, or the name of an index in the files."""
        if match := re.fullmatch(r"([\w.-]+)=(.+)", entry):
            return _with_login(UvIndex(match[2], match[1]), environ)
        known = (replace(index, explicit=False) for index in listed if index.name == entry)
        return next(known, UvIndex(entry))

    variable = environ.get("UV_DEFAULT_INDEX") or environ.get("UV_INDEX_URL")
    legacy = UvIndex(table["index-url"]) if table.get("index-url") else None
    strategy = environ.get("UV_INDEX_STRATEGY") or table.get("index-strategy")
    if strategy and str(strategy) not in _STRATEGIES:
        raise UsageError(f"uv has no index strategy {strategy!r}", f"Use {FIRST_INDEX} or {MERGED}.")
    return UvSettings(
        variable_default=named(variable) if variable else None,
        file_default=next((index for index in listed if index.default), legacy),
        indexes=(
            *map(named, environ.get("UV_INDEX", "").split()),
            *map(UvIndex, environ.get("UV_EXTRA_INDEX_URL", "").split()),
            *(index for index in listed if not (index.default or index.explicit)),
            *map(UvIndex, table.get("extra-index-url", [])),
        ),
        find_links=(*filter(None, environ.get("UV_FIND_LINKS", "").split(",")), *table.get("find-links", [])),
        no_index=bool(table.get("no-index")),
        strategy=strategy,
        insecure_hosts=(*environ.get("UV_INSECURE_HOST", "").split(), *table.get("allow-insecure-host", [])),
    )


def _uv_files(environ: Mapping[str, str]) -> list[Path]:
    """The first of the system's files that exists, then the user's."""
    if chosen := environ.get("UV_CONFIG_FILE"):
        return [Path(chosen)] if os.path.isfile(chosen) else []
    if is_true(environ.get("UV_NO_CONFIG")):
        return []
    *system, user = (
        folder / "uv" / "uv.toml"
        for folder in (*_shared_folders(environ), Path("/etc"), _user_folder(environ))
    )
    return [*[file for file in system if os.path.isfile(file)][:1], *filter(os.path.isfile, [user])]


def _uv_table(file: Path) -> Json:
    table = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    table |= table.get("pip", {})

    def placed(address: str) -> str:
        is_address = "://" in address or address.startswith("file:")
        return address if is_address else str(file.parent / os.path.expanduser(address))

    table["find-links"] = [placed(address) for address in table.get("find-links", [])]
    table["index"] = [
        UvIndex(
            url=placed(entry["url"]),
            name=entry.get("name", ""),
            default=bool(entry.get("default")),
            explicit=bool(entry.get("explicit")),
            flat=entry.get("format") == "flat",
            ignores_403=403 in entry.get("ignore-error-codes", []),
        )
        for entry in table.get("index", [])
        if "url" in entry
    ]
    return table


def _with_login(index: UvIndex, environ: Mapping[str, str]) -> UvIndex:
    prefix = "UV_INDEX_" + re.sub(r"\W", "_", index.name).upper()
    user, password = (
        quote(environ.get(f"{prefix}_{part}", ""), safe="") for part in ("USERNAME", "PASSWORD")
    )
    if not (user or password):
        return index
    return replace(index, url=without_credentials(index.url).replace("://", f"://{user}:{password}@", 1))


def _shared_folders(environ: Mapping[str, str]) -> list[Path]:
    return [Path(folder) for folder in (environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)]


def _user_folder(environ: Mapping[str, str]) -> Path:
    return Path(environ.get("XDG_CONFIG_HOME") or Path(environ.get("HOME") or Path.home()) / ".config")
