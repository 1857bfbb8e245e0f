"""Environments that are ready to run in: installed, untouched, and seen to import and compute."""

from __future__ import annotations

import contextlib
import dataclasses
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wheelbisect.cell import launch
from wheelbisect.config.profile import Profile
from wheelbisect.envs import contents, native
from wheelbisect.envs.conda import Conda
from wheelbisect.envs.install import Installer
from wheelbisect.envs.interpreters import Interpreters
from wheelbisect.envs.resolve import UnresolvedError
from wheelbisect.index.client import Index
from wheelbisect.model import pythons
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UnavailableError
from wheelbisect.model.events import Events
from wheelbisect.model.plan import Plan, name_of
from wheelbisect.model.run import Outcome, Run, Setup
from wheelbisect.model.untyped import Json
from wheelbisect.system.cache import Cache, Entry
from wheelbisect.system.files import locked, stamp_of


@dataclass(frozen=True)
class Environment:
    target: launch.Target
    setup: Setup
    broken: Run | None  # how the import or the computation failed
    fingerprint: str

    @property
    def intact(self) -> bool:
        return contents.fingerprint(self.target.prefix) == self.fingerprint


class Environments:
    def __init__(
        self,
        cache: Cache,
        index: Index,
        events: Events,
        profiles: Sequence[Profile],
        cuda_runtimes: Sequence[Path] = (),
        env: Mapping[str, str] = {},
        fresh: bool = False,
    ) -> None:
        self._cache = cache
        self._events = events
        self._profiles = profiles
        self._cuda_runtimes = cuda_runtimes
        self._env = env
        self._conda = Conda(cache, events, index.offline)
        self.interpreters = Interpreters(self._conda, events)
        self.installer = Installer(cache, index, self.interpreters, events, fresh)

    @contextlib.contextmanager
    def use(self, plan: Plan, key: str) -> Iterator[Environment]:
        """One user at a time, so that a repro that writes into it cannot disturb another."""
        build = plan.build
        if not plan.pythons:
            raise UnresolvedError(f"{build.package} {build.name} has no file for a Python that may be used")
        entry = self._cache.entry(
            "environments", f"{build.package}-{build.name}"[:60] + f"-{digest(key)[:12]}"
        )
        with locked(entry.lock), contextlib.ExitStack() as held:
            names = [build.package, *map(name_of, plan.requirements)]
            cuda = self.cuda_version(names)
            # Before the wheel: without a runtime, its hundreds of megabytes would be of no use.
            runtime = native.cuda_runtime(self._conda, cuda, self._cuda_runtimes) if cuda else None
            libraries = [held.enter_context(runtime)] if runtime else []
            data = entry.read()
            if data and self._is_sound(entry, data, held):
                entry.marker.touch()
                environment = self._open(plan, entry, entry.content(data), data, cuda, libraries, held)
            else:
                with self._events.doing(f"installing {build.package} {build.name}"), entry.making() as folder:
                    profile = next((p for p in self._profiles if p.covers(build.package)), Profile())
                    installed = self.installer.install(plan, folder / "venv", profile.commit_file)
                    held.enter_context(self.interpreters.use(installed.setup.python))
                    data = {**dataclasses.asdict(installed), "libraries": [], "checked": None}
                    environment = self._open(plan, entry, folder, data, cuda, libraries, held)
                self._cache.grown = True
                self._cache.evict(self._cache.limit)
            yield environment

    def cuda_version(self, packages: Sequence[str]) -> str | None:
        versions = (profile.cuda_version(name) for name in packages for profile in self._profiles)
        return next(filter(None, versions), None)

    def _is_sound(self, entry: Entry, data: Json, held: contextlib.ExitStack) -> bool:
        path, stamp = data["setup"]["interpreter"]
        if Path(path).is_relative_to(self._cache.root) and os.path.exists(path):
            held.enter_context(self.interpreters.use(data["setup"]["python"]))  # keeps it from eviction
        if not os.path.exists(path) or stamp_of(path) != stamp:
            return False
        return bool(contents.fingerprint(entry.content(data) / "venv") == data["fingerprint"])

    def _open(
        self,
        plan: Plan,
        entry: Entry,
        folder: Path,
        data: Json,
        cuda: str | None,
        libraries: list[native.Library],
        held: contextlib.ExitStack,
    ) -> Environment:
        """Supply the native libraries, and check the package unless it already passed the same check."""
        setup = Setup.from_json(data["setup"])
        installed = [plan.build.package, *setup.dependencies]
        found = (next((p for p in self._profiles if p.covers(name)), None) for name in installed)
        profiles = list({profile.package: profile for profile in found if profile}.values())
        target = launch.Target(
            prefix=folder / "venv",
            site=folder / "venv" / "lib" / f"python{pythons.series(setup.python)}" / "site-packages",
            home=Path(setup.interpreter[0]).parent.parent,
            modules=tuple(data["modules"]),
            profiles=tuple(profiles),
        )
        own = [p.module for p in profiles if p.module and p.covers(plan.build.package)] or data["modules"][:1]
        modules = list(dict.fromkeys([*own, *(profile.module for profile in profiles if profile.module)]))
        supplied: list[str] = []

        def supply(names: Sequence[str]) -> launch.Target:
            for name in names:
                libraries.append(
                    held.enter_context(native.library(self._conda, name, cuda, folder / "driver"))
                )
                supplied.append(name)
            return replace(target, libraries=tuple(dict.fromkeys(one.folder for one in libraries)))

        target = supply(data["libraries"])
        check = digest(modules, [profile.key for profile in profiles], self._env)
        broken = None
        if data["checked"] != check:
            with self._cache.pool("bytecode") as pool:
                fresh = "fingerprint" not in data
                lacking = (
                    contents.borrow_bytecode(target.site, pythons.series(setup.python), pool) if fresh else []
                )
                run = launch.check(modules, target, self._env, self._cache.temp)
                while (name := native.missing(run.detail)) and name not in supplied:
                    target = supply([name])
                    run = launch.check(modules, target, self._env, self._cache.temp)
                contents.lend_bytecode(lacking)
            if run.outcome is Outcome.UNAVAILABLE:
                raise UnavailableError(run.message)
            broken = None if run.outcome is Outcome.PASS else run
            facts = {"libraries": supplied, "checked": None if broken else check}
            data = entry.finish(folder, {**data, **facts, "fingerprint": contents.fingerprint(target.prefix)})
        packages = tuple(one.package for one in libraries if one.package)
        setup = replace(setup, native=packages, stub_driver=any(one.stub for one in libraries))
        return Environment(target, setup, broken, data["fingerprint"])
