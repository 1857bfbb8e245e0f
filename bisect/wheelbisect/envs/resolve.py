"""The dependencies of one wheel as of a date."""

from __future__ import annotations

import json
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.version import Version

from wheelbisect.envs import contents, uv
from wheelbisect.index import download, pages
from wheelbisect.index.client import Index
from wheelbisect.model import pythons
from wheelbisect.model.builds import File
from wheelbisect.model.errors import SourceError, UnavailableError
from wheelbisect.model.plan import GRACE, Plan, name_of
from wheelbisect.model.untyped import Json
from wheelbisect.system.cache import Cache
from wheelbisect.system.process import Finished

_FAULT = re.compile(
    r"Failed to (download|fetch|read|extract) `|Request failed|error sending request|Hash mismatch|"
    r"HTTP status|[Nn]etwork (connectivity|was disabled)|not found in the cache|invalid package format"
)
_UNBUILT = re.compile(r"Failed to (?:download and )?build `([^`]+)`")
# Only its log tells that uv went back to an older version of whatever needs such a package.
_UNPARSED = re.compile(r"^WARN `([\w.-]+)==([^`]+)` has invalid metadata", re.MULTILINE)
_UNFOUND = re.compile(r"^DEBUG No compatible version found for: ([\w.-]+)", re.MULTILINE)
_UNLISTED = re.compile(r"([\w.-]+) was not found in the|no versions? of ([\w.-]+)")
_UNREADABLE = re.compile(r"([\w.-]+)(?:==(\S+))? ha(?:s|ve) an invalid|Failed to \w+ `([\w.-]+)==([^`]+)`")


class UnresolvedError(UnavailableError):
    """These requirements cannot be met together, with this Python at this date."""


@dataclass(frozen=True)
class Resolution:
    versions: dict[str, str]
    lines: list[str]  # for a requirements file, with hashes
    undated: list[str]
    compiled: list[str]  # would have to be compiled, though they have wheels for other Pythons


class Resolver:
    def __init__(
        self,
        installer: uv.Uv,
        index: Index,
        cache: Cache,
        fetched: Callable[[File], AbstractContextManager[tuple[Path, str]]],
    ) -> None:
        self._fetched = fetched
        self._uv = installer
        self._index = index
        self._cache = cache
        # Packages that an undated source offered too new a version of. Knowing them saves a second pass.
        self._slipped: frozenset[str] = frozenset()

    def resolve(
        self, plan: Plan, wheel: Path, python: str, path: Path, cutoff: datetime | None
    ) -> Resolution:
        extras = f"[{','.join(plan.extras)}]" if plan.extras else ""
        wanted = [f"{plan.build.package}{extras} @ {wheel.as_uri()}", *plan.requirements]
        # Environments had setuptools until 3.12, and packages of that time import it without saying so.
        seed = ["setuptools"] if pythons.minor(python) < 12 and plan.build.package != "setuptools" else []
        options = [f"--python={path}", *uv.as_of(cutoff, python, plan.pinned)]
        exempt = {*plan.pinned, plan.build.package}
        too_new = self._too_new(self._slipped - exempt, cutoff)
        mended: dict[tuple[str, str], str] = {}
        arrivals: dict[str, datetime] = {}
        while True:
            files = {
                "wanted.txt": [*wanted, *seed],
                "held.txt": [*plan.constraints, *sorted(too_new)],
                "forced.txt": plan.constraints if plan.forced else (),
            }
            dates = [f"--exclude-newer-package={name}={day.isoformat()}" for name, day in arrivals.items()]
            done, locked, log = self._compile(files, [*options, *dates], list(mended.values()))
            if done.code and seed and "setuptools" in uv.reason(done.output).partition("we can conclude")[0]:
                seed = []
                continue
            if unparsed := next((build for build in _UNPARSED.findall(log) if build not in mended), None):
                mended[unparsed] = self._mended(unparsed[0], unparsed[1], python)
                continue
            unfound = set(_UNFOUND.findall(log)) - {*arrivals, *exempt, "setuptools", "wheel"}
            if cutoff and (found := self._arrivals(unfound, cutoff)):
                arrivals |= found
                continue
            if done.code:
                raise self.explain(done)
            locked = [package for package in locked if package["name"] != plan.build.package]
            unknown = [
                p for p in locked if cutoff and p["name"] not in plan.pinned and not _in_time(p, cutoff)
            ]
            slipped = {p["name"] for p in unknown if self._is_late(p["name"], p.get("version", "0"), cutoff)}
            if not (late := self._too_new(slipped, cutoff) - too_new):
                break
            self._slipped |= slipped
            too_new |= late
        direct = {name_of(text): text for text in plan.requirements if "@" in text}
        return Resolution(
            versions={package["name"]: package.get("version", "") for package in locked},
            lines=[direct.get(package["name"]) or _line(package) for package in locked],
            undated=[
                p["name"]
                for p in unknown
                if p["name"] in arrivals or self._date(p["name"], p.get("version", "0")) is None
            ],
            compiled=[p["name"] for p in locked if "sdist" in p and "wheels" not in p and self._compiled(p)],
        )

    def explain(self, done: Finished) -> SourceError | UnresolvedError:
        """uv says "no solution" for a refused login and a damaged file too, so ask the source ourselves."""
        said = uv.reason(done.output)
        try:
            for unlisted in _UNLISTED.finditer(said):
                self._index.builds(unlisted[1] or unlisted[2])
            if (match := _UNREADABLE.search(said)) and "Failed to build" not in said:
                self._try_download(match[1] or match[3], match[2] or match[4])
        except SourceError as error:
            return error
        if "Failed to build" not in said and (done.code != 1 or _FAULT.search(done.output)):
            return SourceError(said, "Run once without --offline." if self._index.offline else "Try again.")
        if unbuilt := _UNBUILT.search(said):
            why = uv.build_error(done.output)
            said = f"{unbuilt[1]} has no wheel for this Python, and does not build: {why}"
        return UnresolvedError(said)

    def _compile(
        self, files: Mapping[str, Sequence[str]], options: Sequence[str], tables: Sequence[str]
    ) -> tuple[Finished, list[Json], str]:
        log = bytearray()
        with TemporaryDirectory(dir=self._cache.temp) as folder:
            lock = Path(folder, "pylock.toml")
            inputs = ["wanted.txt", "--constraints=held.txt", "--overrides=forced.txt"]
            texts = {name: "\n".join(lines) for name, lines in files.items()}
            done = self._uv.run(
                ["pip", "compile", "-q", *inputs, f"--output-file={lock}", *options],
                files=texts,
                tables=tables,
                log=log.extend,
            )
            locked = [] if done.code else tomllib.loads(lock.read_text("utf-8")).get("packages", [])
        return done, locked, log.decode(errors="replace")

    def _mended(self, name: str, version: str, python: str) -> str:
        """A table for uv's settings that stands in for metadata which only old installers accepted."""
        builds = (build for build in self._index.builds(name) if build.version == Version(version))
        file = next((pythons.best_file(build, python) for build in builds), None)
        if not file or not file.is_wheel:
            return ""
        with self._fetched(file) as (wheel, _):
            requires, extras = contents.declared(wheel)
        table = {"name": name, "version": version, "requires-dist": requires, "provides-extra": extras}
        lines = (f"{key} = {json.dumps(value)}" for key, value in table.items())
        return "\n".join(["[[dependency-metadata]]", *lines])

    def _arrivals(self, names: Iterable[str], cutoff: datetime) -> dict[str, datetime]:
        """Cut-offs for dependencies with no upload by then, as when a project was deleted and restored."""
        dates = {name: [build.date for build in self._index.builds(name) if build.date] for name in names}
        return {name: min(days) + GRACE for name, days in dates.items() if days and min(days) > cutoff}

    def _date(self, name: str, version: str) -> datetime | None:
        public = Version(Version(version).public)
        return next((b.date for b in self._index.builds(name) if b.date and b.version == public), None)

    def _is_late(self, name: str, version: str, cutoff: datetime | None) -> bool:
        date = self._date(name, version)
        return bool(date and cutoff and date > cutoff)

    def _too_new(self, names: Iterable[str], cutoff: datetime | None) -> set[str]:
        """Constraints against the versions in undated sources that are known to be from after the cut-off."""
        loose = [source for source in self._index.settings.sources if source not in self._index.dated]
        return {
            f"{name}!={build.name}"
            for name in names
            for build in pages.builds_from(
                name, [f for source in loose for f in self._index.files(source, name)]
            )
            if self._is_late(name, build.name, cutoff)
        }

    def _compiled(self, package: Json) -> bool:
        version = Version(package["version"])
        return any(
            b.version == version and pythons.is_compiled(b) for b in self._index.builds(package["name"])
        )

    def _try_download(self, name: str, version: str | None) -> None:
        builds = [build for build in self._index.builds(name) if version in (None, build.name)]
        with TemporaryDirectory(dir=self._cache.temp) as folder:
            for file in builds[-1].files[:1] if builds else ():
                download.fetch(file, self._index, Path(folder))


def _files(package: Json) -> list[Json]:
    return [*package.get("wheels", []), *filter(None, [package.get("sdist")])]


def _uploads(package: Json) -> list[datetime]:
    return [file["upload-time"] for file in _files(package) if "upload-time" in file]


def _in_time(package: Json, cutoff: datetime) -> bool:
    if package["name"] in ("setuptools", "wheel"):
        return bool(_uploads(package))
    return any(uploaded <= cutoff for uploaded in _uploads(package))


def _line(package: Json) -> str:
    hashes = [file.get("hashes", {}).get("sha256") for file in _files(package)]
    options = [f"--hash=sha256:{value}" for value in hashes] if all(hashes) else []
    return " ".join([f"{package['name']}=={package['version']}", *options])
