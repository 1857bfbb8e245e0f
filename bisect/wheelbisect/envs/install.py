"""From a plan to an installed virtual environment."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from wheelbisect.envs import contents, uv
from wheelbisect.envs.interpreters import Interpreters
from wheelbisect.envs.resolve import Resolver, UnresolvedError
from wheelbisect.index import download
from wheelbisect.index.client import Index
from wheelbisect.index.settings import local_path
from wheelbisect.model import pythons
from wheelbisect.model.builds import File
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UnavailableError
from wheelbisect.model.events import Events, megabytes
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Setup
from wheelbisect.model.untyped import Json
from wheelbisect.system.cache import Cache, NoRoomError
from wheelbisect.system.files import remove_tree, stamp_of
from wheelbisect.system.process import Finished

LARGE_BYTES = 100_000_000
_UNPACKED = 4  # bytes on disk for each byte of a wheel, with the wheel itself


class NeedsCompilingError(UnresolvedError):
    """Resolves, but only to a dependency that has wheels for other Pythons and none for this one."""


@dataclass(frozen=True)
class Installed:
    setup: Setup
    modules: list[str]


class Installer:
    def __init__(self, cache: Cache, index: Index, interpreters: Interpreters, events: Events) -> None:
        self._cache = cache
        self._index = index
        self._interpreters = interpreters
        self._events = events
        self._uv = uv.Uv(cache, index)
        self._resolver = Resolver(self._uv, index, cache, self.fetched)

    def install(self, plan: Plan, prefix: Path, commit_file: str | None) -> Installed:
        """Takes the first of the plan's attempts that installs. Compiling a dependency is the last resort."""
        errors: list[UnavailableError] = []
        last_resort = None
        unfit: set[str] = set()
        for python, cutoff in plan.attempts():
            try:
                if python not in unfit:
                    return self._attempt(plan, prefix, commit_file, python, cutoff, compiling=False)
            except NoRoomError:
                raise
            except UnavailableError as error:
                errors.append(error)
                if isinstance(error, NeedsCompilingError):
                    last_resort = last_resort or (python, cutoff)
                elif not isinstance(error, UnresolvedError):
                    unfit.add(python)
        if last_resort and plan.may_compile:
            return self._attempt(plan, prefix, commit_file, *last_resort, compiling=True)
        raise errors[0]

    @contextlib.contextmanager
    def fetched(self, file: File) -> Iterator[tuple[Path, str]]:
        """The file on this machine, and its SHA-256."""
        if local_path(file.url):
            yield download.fetch(file, self._index, self._cache.temp)
            return

        def fetch(folder: Path) -> Json:
            if file.size and file.size > LARGE_BYTES and not self._index.offline:
                self._events.note(f"fetching {file.name}: {megabytes(file.size)}")
            self._cache.make_room((file.size or 0) * _UNPACKED, file.name)
            return {"sha256": download.fetch(file, self._index, folder)[1]}

        with self._cache.shared("files", digest(file.name, file.identity), fetch) as (folder, data):
            yield folder / file.name, data["sha256"]

    def build_wheel(
        self, source: Path, interpreter: Path, python: str, out: Path, cutoff: datetime | None
    ) -> Finished:
        """Build an sdist or a checkout with the build tools of a date, or of the Python if that is later."""
        tools = max(cutoff, pythons.settled(python), uv.FIRST_BUILD_TOOLS) if cutoff else None
        done = None
        for when in dict.fromkeys([cutoff, tools]):
            command = ["build", "--wheel", "--no-sources", f"--python={interpreter}", f"--out-dir={out}"]
            done = self._uv.run([*command, *uv.as_of(when, python), source])
            if done.code == 0:
                break
        assert done is not None
        return done

    def _attempt(
        self,
        plan: Plan,
        prefix: Path,
        commit_file: str | None,
        python: str,
        cutoff: datetime | None,
        compiling: bool,
    ) -> Installed:
        file = pythons.best_file(plan.build, python)
        assert file is not None
        with contextlib.ExitStack() as held:
            wheel, sha256 = held.enter_context(self.fetched(file))
            interpreter = held.enter_context(self._interpreters.use(python))
            if not file.is_wheel:
                wheel = held.enter_context(self._built(wheel, sha256, interpreter, python, plan.cutoff))
            temp = Path(held.enter_context(TemporaryDirectory(dir=self._cache.temp)))
            wheel = contents.readable(wheel, temp)
            found = self._resolver.resolve(
                plan, contents.hollow_copy(wheel, temp), python, interpreter, cutoff
            )
            if found.compiled and not compiling:
                raise NeedsCompilingError(f"no wheel of {', '.join(found.compiled)} for Python {python}")
            remove_tree(prefix)
            install = ["pip", "install", "-q", "--no-deps", f"--python={prefix / 'bin' / 'python'}"]
            done = self._uv.run(["venv", "-q", "--no-project", f"--python={interpreter}", prefix])
            if found.lines and not done.code:
                # Copies, because through a hard link one repro's write would reach every environment.
                options = [
                    "--link-mode=copy",
                    "-r",
                    "pins.txt",
                    *uv.as_of(cutoff, python, [*plan.pinned, *found.undated]),
                ]
                done = self._uv.run([*install, *options], files={"pins.txt": "\n".join(found.lines)})
            if done.code:
                raise self._resolver.explain(done)
            # The build itself is unpacked once, straight into the only environment that will hold it.
            done = self._uv.run([*install, "--link-mode=hardlink", "--no-index", wheel], own_cache=True)
            if done.code:
                raise UnavailableError(f"{file.name} does not install: {uv.reason(done.output)}")
            commit, repository = contents.origin(wheel, commit_file)
            notes = _notes(plan, cutoff, found.undated) if set(found.versions) - {"setuptools"} else []
            if python != plan.pythons[0]:
                notes.append(f"Python is {python}, because the build would not install on {plan.pythons[0]}")
            setup = Setup(
                python=python,
                dependencies=found.versions,
                cutoff=cutoff.isoformat() if cutoff else None,
                file=file.name,
                sha256=sha256,
                commit=commit,
                repository=repository,
                notes=tuple(notes),
                interpreter=(str(interpreter), stamp_of(interpreter)),
            )
            return Installed(setup, contents.modules(wheel, plan.build.package))

    @contextlib.contextmanager
    def _built(
        self, sdist: Path, sha256: str, interpreter: Path, python: str, cutoff: datetime | None
    ) -> Iterator[Path]:
        def build(folder: Path) -> Json:
            with self._events.doing(f"building {sdist.name} for Python {python}"):
                done = self.build_wheel(sdist, interpreter, python, folder, cutoff)
            if done.code:
                why = uv.build_error(done.output)
                raise UnavailableError(f"{sdist.name} does not build on Python {python}: {why}")
            return {}

        with self._cache.shared("files", digest(sha256, python, cutoff), build) as (folder, _):
            yield next(folder.glob("*.whl"))


def _notes(plan: Plan, cutoff: datetime | None, undated: list[str]) -> list[str]:
    if cutoff is None:
        return ["dependencies could not be dated, because the source gives the build no date"]
    notes = [f"dependencies could not be dated: {', '.join(undated)}"] if undated else []
    if cutoff != plan.cutoff:
        notes.append(
            f"dependencies are as of {cutoff:%Y-%m-%d}, because none of the build's date would install"
        )
    return notes
