"""One run of the tool: the sources, the cache and the results, and cells run against them."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self, TypeVar
from zipfile import BadZipFile

from packaging.requirements import Requirement

from wheelbisect.cell import launch
from wheelbisect.config import profile, tables
from wheelbisect.config.options import Options
from wheelbisect.config.profile import Profile
from wheelbisect.envs.environments import Environment, Environments
from wheelbisect.envs.resolve import UnresolvedError
from wheelbisect.index import settings
from wheelbisect.index.client import Index
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history, plan, pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError, UnavailableError, UsageError, did_you_mean
from wheelbisect.model.events import Events
from wheelbisect.model.plan import Plan
from wheelbisect.model.redact import with_placeholders, without_addresses
from wheelbisect.model.run import Outcome, Run
from wheelbisect.runner.store import Store
from wheelbisect.system import machine, process
from wheelbisect.system.cache import Cache
from wheelbisect.system.files import stamp_of

T = TypeVar("T")
R = TypeVar("R")


class Lab:
    def __init__(self, options: Options, events: Events, profiles: Sequence[Profile] | None = None) -> None:
        self.options = options
        self.events = events
        self.now = datetime.now(UTC)
        self.jobs = options.jobs or machine.cpus()
        self.profiles = profile.load_all() if profiles is None else profiles
        self.pythons = list(dict.fromkeys(pythons.parse(text) for text in options.pythons))
        self.requirements = [tables.requirement(text, "--with") for text in options.requirements]
        self.as_of = plan.parse_day(options.as_of, self.now) if options.as_of else None
        sources = settings.load(
            options.index_url, options.extra_index_urls, options.find_links, options.no_index
        )
        self.cache = Cache(options.cache_folder, options.cache_limit)
        self.index = Index(sources, self.cache.root / "listings", options.offline)
        self.store = Store(self.cache.root / "results.sqlite", events.note)
        self.environments = Environments(
            self.cache, self.index, events, self.profiles, options.cuda_runtimes, options.env
        )
        self._slots = threading.Semaphore(self.jobs)
        # One thread more than there are slots, so that a download goes on while cells run.
        self._pool = ThreadPoolExecutor(self.jobs + (self.jobs > 1))
        self._futures: list[Future[Any]] = []
        self._sources_state = functools.cache(self.index.state)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        unfinished = not all(future.done() for future in self._futures)
        if unfinished:
            process.stopping.set()
        self._pool.shutdown(cancel_futures=True)
        if unfinished:
            process.stopping.clear()
        self.store.close()
        self.cache.close()

    def submit(self, work: Callable[[], R]) -> Future[R]:
        future = self._pool.submit(work)
        self._futures.append(future)
        return future

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        return [future.result() for future in [self.submit(functools.partial(work, item)) for item in items]]

    def profile(self, package: str) -> Profile:
        return next((one for one in self.profiles if one.covers(package)), profile.Profile())

    def listed(self, package: str, refresh: bool = False) -> list[Build]:
        address = self.profile(package).nightlies if self.options.nightlies else None
        archive = [settings.Source(address, flat=True)] if address else []
        return self.index.builds(package, *archive, refresh=refresh)

    def builds(self, package: str) -> list[Build]:
        if found := self.listed(package):
            return found
        known = [name for one in self.profiles for name in (one.package, *one.matrix, *one.full)]
        where = ", ".join(map(str, self.index.settings.sources)) or "no source at all"
        hint = did_you_mean(package, {*known, *self.store.packages()} - {package})
        raise UsageError(
            f"found no build of {package} for this platform in {where}", hint or "Check its name."
        )

    def find(self, package: str, version: str) -> Build:
        try:
            build = history.find(self.builds(package), version)
        except UsageError:
            self.listed(package, refresh=True)  # it may be newer than our copy of the listing
            build = history.find(self.builds(package), version)
        if build.version.is_postrelease and "post" not in version.lower():
            self.events.note(f"{package} {version} has no file for this platform, so {build.name} is used")
        return build

    def plan(
        self,
        repro: Repro | None,
        build: Build,
        python: str | None = None,
        pins: Sequence[str] = (),
        as_of: datetime | None = None,
    ) -> Plan:
        """`pins` win over --with, and --with over the header, where they name the same package."""
        named = [*(repro.dependencies if repro else ()), *self.requirements]
        own = [text for text in (*named, *self.options.packages) if plan.name_of(text) == build.package]
        layers = [repro.dependencies if repro else (), self.requirements, pins]
        by_name = {
            name: [text for text in layer if plan.name_of(text) == name]
            for layer in layers
            for name in map(plan.name_of, layer)
        }
        # Flavours install the same files, so a header that asks for one must not get it beside another.
        same = self.profile(build.package)
        wanted = [
            t
            for name, texts in by_name.items()
            if name != build.package and not same.covers(name)
            for t in texts
        ]
        return plan.make(
            build,
            self.now,
            python=python or next(iter(self.pythons), None),
            requires_python=repro.requires_python if repro else None,
            as_of=as_of or self.as_of,
            requirements=wanted,
            extras=sorted({extra for text in own for extra in Requirement(text).extras}),
            pins=[found for text in wanted if (pin := plan.pin_of(text)) for found in self._pinned(*pin)],
        )

    def environment_key(self, wanted: Plan, where: str | None = None) -> str:
        # Without a cut-off in the past, tomorrow's dependencies may be other ones.
        today = self.now.date() if wanted.cutoff is None or wanted.cutoff > self.now else None
        sources = self._sources_state(wanted.build.package)
        return digest(wanted.key, sources, today, self.options.cuda_runtimes, where or machine.key())

    def key(self, repro: Repro, wanted: Plan, where: str | None = None) -> str:
        """Covers everything that can change a cell's result. `where` stands for other machines."""
        limits = self._limits(repro)
        rules = launch.version(), sorted({one.key for one in self.profiles}), repro.tests_import, repro.needs
        return digest(repro.key, self.environment_key(wanted, where), rules, vars(limits))

    def stored(self, repro: Repro, wanted: Plan, sample: int, where: str | None = None) -> Run | None:
        run = self.store.run(self.key(repro, wanted, where), sample)
        if run and run.setup:
            path, stamp = run.setup.interpreter
            ours = Path(path).is_relative_to(self.cache.root)
            if not ours and not where and os.path.exists(path) and stamp_of(path) != stamp:
                return None
        return run

    def save(
        self, repro: Repro, wanted: Plan, sample: int, ran: launch.Ran, where: str | None = None
    ) -> None:
        """An environment that could not be made is tried again next time: its fault may have passed.

        Only a swap that does not resolve is remembered, since that just leads to the next kind of swap.
        """
        ruled_out = ran.run.reason == "resolve" and wanted.constraints and not wanted.forced
        if ruled_out or (ran.reusable and ran.run.setup and ran.run.outcome is not Outcome.UNAVAILABLE):
            build = wanted.build
            self.store.save_run(
                self.key(repro, wanted, where), sample, repro.key, build.package, build.name, ran.run
            )

    def run(self, repro: Repro, wanted: Plan, sample: int = 0) -> Run:
        if found := self.inapplicable(repro, wanted) or self.stored(repro, wanted, sample):
            return found
        (ran,) = self.execute(wanted, [repro])
        self.save(repro, wanted, sample, ran)
        return ran.run

    def inapplicable(self, repro: Repro, wanted: Plan, gpu: bool | None = None) -> Run | None:
        package = wanted.build.package
        gpu = bool(machine.gpu()) if gpu is None else gpu
        lacks = {
            "gpu": "" if gpu else "needs a GPU",
            "no-gpu": "needs a machine without a GPU" if gpu else "",
            "cuda": "" if self.profile(package).cuda_version(package) else "needs a CUDA build",
        }
        why = next(filter(None, (lacks[need] for need in repro.needs)), "")
        fits = any(pythons.allows(repro.requires_python, python) for python in wanted.pythons)
        if not why and repro.requires_python and not fits:
            why = f"the repro's syntax or header needs Python {repro.requires_python}, unlike this build"
        return Run(Outcome.SKIP, why) if why else None

    def environment(self, wanted: Plan) -> contextlib.AbstractContextManager[Environment]:
        return self.environments.use(wanted, self.environment_key(wanted))

    def execute(
        self, wanted: Plan, repros: Sequence[Repro], sink: Callable[[bytes], object] | None = None
    ) -> Iterator[launch.Ran]:
        """Run each repro in turn, with no look at stored results."""
        left, alone = list(repros), False
        try:
            while left:
                with self.environment(wanted) as environment:
                    while left:
                        ran = self._run_in(environment, wanted.build, left[0], alone, sink)
                        # Under load, a slow run looks like a hang and a lack of memory like a crash.
                        alone = ran.crowded and ran.run.signature in ("timeout", "SIGKILL")
                        if not alone:
                            del left[0]
                            yield ran
                        if left and not environment.intact:
                            break
        except (UnavailableError, SourceError, OSError, BadZipFile) as error:
            yield from [launch.Ran(self._unavailable(error))] * len(left)

    def _run_in(
        self,
        environment: Environment,
        build: Build,
        repro: Repro,
        alone: bool,
        sink: Callable[[bytes], object] | None,
    ) -> launch.Ran:
        broken, setup = environment.broken, environment.setup
        if broken and not repro.tests_import:
            message = f"{build.package} does not import: {broken.message}"
            return launch.Ran(
                replace(broken, outcome=Outcome.UNAVAILABLE, reason="import", message=message, setup=setup)
            )
        with (
            self._slots,
            process.alone() if alone else contextlib.nullcontext(),
            self.events.doing(f"running {repro.name} on {build.package} {build.name}"),
        ):
            ran = launch.run(repro, environment.target, self._limits(repro), self.cache.temp, sink)
        run = replace(ran.run, setup=setup, device=ran.run.device or (None if machine.gpu() else "cpu"))
        # A library that the machine lacks today may be installed tomorrow.
        return replace(ran, run=run, reusable=ran.reusable and "cannot open shared object" not in run.message)

    def _limits(self, repro: Repro) -> launch.Limits:
        timeout = self.options.timeout or repro.timeout or self.options.default_timeout
        return launch.Limits(float(timeout), self.options.memory_limit, dict(self.options.env))

    def _pinned(self, name: str, version: str) -> list[Build]:
        with contextlib.suppress(SourceError, UsageError):  # the resolver says what is wrong
            return [history.find(self.builds(name), version)]
        return []

    def _unavailable(self, error: Exception) -> Run:
        reasons = {UnresolvedError: "resolve", SourceError: "source"}
        reason = next((name for kind, name in reasons.items() if isinstance(error, kind)), "setup")
        message = f"{error}. {getattr(error, 'hint', '')}".strip(". ")
        if getattr(error, "errno", None) == errno.ENOSPC or "No space left on device" in message:
            reason, message = "setup", "the disk is full. Free some space, or move the cache with --cache-dir"
        places = {str(self.cache.root): "<cache>", str(Path.home()): "~"}
        message = with_placeholders(without_addresses(message), places)
        return Run(
            Outcome.UNAVAILABLE,
            f"does not resolve: {message}" if reason == "resolve" else message,
            reason=reason,
        )
