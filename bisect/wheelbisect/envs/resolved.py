"""The packages in the lock file that uv wrote."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from wheelbisect.model.untyped import Json


@dataclass(frozen=True)
class Package:
    name: str
    version: str  # empty for some direct references
    uploads: tuple[datetime, ...]
    hashes: tuple[str, ...]  # empty unless every file has one
    sdist_only: bool

    @property
    def line(self) -> str:
        """For a requirements file."""
        return " ".join([f"{self.name}=={self.version}", *(f"--hash=sha256:{one}" for one in self.hashes)])


def read(lock: Path) -> list[Package]:
    return [_package(entry) for entry in tomllib.loads(lock.read_text("utf-8")).get("packages", [])]


def _package(entry: Json) -> Package:
    files = [*entry.get("wheels", []), *filter(None, [entry.get("sdist")])]
    hashes = tuple(file.get("hashes", {}).get("sha256") for file in files)
    return Package(
        name=entry["name"],
        version=entry.get("version", ""),
        uploads=tuple(file["upload-time"] for file in files if "upload-time" in file),
        hashes=hashes if all(hashes) else (),
        sdist_only="sdist" in entry and "wheels" not in entry,
    )
