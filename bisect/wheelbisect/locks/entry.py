"""One package as a reader finds it, before its marker is evaluated."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from packaging.markers import Marker

from wheelbisect.model.lock import Pin


@dataclass(frozen=True)
class Entry:
    what: Pin | Path  # a path is a local project's folder
    marker: Marker | None = None


@dataclass(frozen=True)
class Contents:
    entries: list[Entry] = field(default_factory=list)
    indexes: list[str] = field(default_factory=list)
    groups: frozenset[str] = frozenset()  # the dependency groups that are installed by default


def git_address(url: str, revision: str | None, subdirectory: str | None, system: str = "git") -> str:
    """
    >>> git_address("git@example.org:me/toy.git", "3f3ba92", "python")
    'git+ssh://git@example.org/me/toy.git@3f3ba92#subdirectory=python'
    """
    url = url.removeprefix(f"{system}+")
    if "://" not in url:
        url = f"file://{url}" if url.startswith("/") else f"ssh://{url.replace(':', '/', 1)}"
    return inside(f"{system}+{url}" + (f"@{revision}" if revision else ""), subdirectory)


def inside(address: str, subdirectory: str | None) -> str:
    return f"{address}#subdirectory={subdirectory}" if subdirectory else address
