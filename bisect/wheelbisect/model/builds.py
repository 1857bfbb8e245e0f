"""What a source offers."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from packaging.version import Version

from wheelbisect.model.digest import digest


@dataclass(frozen=True, slots=True)
class File:
    """A wheel or an sdist."""

    name: str
    url: str = field(repr=False)  # an address without credentials, or a local path; never published
    source: str = ""  # a label for where it was listed, safe to publish
    sha256: str | None = None
    size: int | None = None
    uploaded: datetime | None = None
    requires_python: str | None = None
    yanked: bool = False
    stamp: str = ""  # tells apart two local files of one name

    @property
    def is_wheel(self) -> bool:
        return self.name.endswith(".whl")

    @property
    def identity(self) -> str:
        return self.sha256 or digest(self.url, self.stamp)


@dataclass(frozen=True, slots=True)
class Build:
    """One installable version of a package."""

    package: str
    version: Version
    files: tuple[File, ...]
    date: datetime | None = None  # of the first upload, else from the version's name

    @property
    def name(self) -> str:
        return str(self.version)

    @property
    def yanked(self) -> bool:
        return bool(self.files) and all(file.yanked for file in self.files)

    @property
    def day(self) -> str | None:
        return self.date.date().isoformat() if self.date else None
