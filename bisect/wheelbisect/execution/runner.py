"""From a trial to a stored run, on this machine. It knows nothing of searching."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

from wheelbisect.envs.conda import missing_library
from wheelbisect.envs.resolve import UnresolvedError
from wheelbisect.execution import launch
from wheelbisect.execution.environments import Environment, Environments
from wheelbisect.execution.isolation import Isolation
from wheelbisect.execution.launch import Sink
from wheelbisect.execution.store import Reuse
from wheelbisect.execution.trial import Ran, Trial
from wheelbisect.index.client import LARGE_BYTES
from wheelbisect.model import pythons
from wheelbisect.model.errors import BisectError, NoRoomError, SourceError, UnavailableError, is_disk_full
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Events, Outcome, Reason, Run
from wheelbisect.model.text import joined, with_placeholders, without_addresses
from wheelbisect.system import gpus, machine, process
from wheelbisect.system.cache import Cache

T = TypeVar("T")
R = TypeVar("R")
# Settings libraries name a variable in lower case.
_VARIABLE = re.compile(r"\b(?:[A-Z][A-Z\d_]{2,}|[a-z]+_[a-z\d_]+)\b")
_ALWAYS_SET = (
    "PATH",
    "HOME",
    "TMPDIR",
    "PYTHONPATH",
    "VIRTUAL_ENV",
    "LC_ALL",
    "LD_LIBRARY_PATH",
    gpus.VISIBLE,
)


class Threads:
    """The threads that run trials and downloads side by side."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        # One thread more than there are jobs, so that a download goes on while repros run.
        self._pool = ThreadPoolExecutor(jobs + (jobs > 1))
        self._futures: list[Future[Any]] = []

    def submit(self, work: Callable[[], R]) -> Future[R]:
        future = self._pool.submit(work)
        self._futures.append(future)
        return future

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        futures = [self.submit(partial(work, item)) for item in items]
        return [future.result() for future in futures]

    def close(self) -> None:
        """Stop the work that is unfinished, and wait for the threads to end."""
        unfinished = not all(future.done() for future in self._futures)
        if unfinished:
            process.stopping.set()
        self._pool.shutdown(cancel_futures=True)
        if unfinished:
            process.stopping.clear()


def _review_gpu_failure(ran: Ran) -> Ran:
    """Set apart the failures that are the GPU's doing, and not the build's."""
    run = ran.run
    if not (run.outcome.is_failure and gpus.usable()):
        return ran
    error = f"{run.message}\n{run.detail}"
    # A library that aborts or exits leaves its reason only in the output.
    if why := gpus.unsupported(error if run.frames and run.detail else f"{error}\n{run.output}"):
        unavailable = Run(Outcome.UNAVAILABLE, why, output=run.output, reason=Reason.SETUP, setup=run.setup)
        return replace(ran, run=unavailable)
    return replace(ran, reusable=False) if gpus.was_occupied(error) else ran


class Runner:
    """Runs trials on this machine, and reuses stored runs where it may."""

    def __init__(
        self, environments: Environments, reuse: Reuse, cache: Cache, threads: Threads, events: Events
    ) -> None:
        self.reuse = reuse
        self.threads = threads
        self._environments = environments
        self._cache = cache
        self._events = events
        self._slots = threading.Semaphore(threads.jobs)
        self._isolation = Isolation()
        self._hinted = set(_ALWAYS_SET)
        self._held: dict[str, object] = {}  # by their keys, who holds this command's environments
        self._ahead: list[Future[Any]] = []
        self._begun: dict[str, Future[Run]] = {}  # the first runs that were started ahead, by their keys

    def run(self, trial: Trial, sample: int = 0) -> Run:
        """Return a trial's stored run, or make and store one. Each `sample` is a repeat of its own."""
        if self._begun and sample == 0:
            begun = self._begun.pop(self.reuse.key(trial), None)
            if begun and not begun.cancel():
                return begun.result()
        return self._run(trial, sample)

    def _run(self, trial: Trial, sample: int = 0) -> Run:
        if found := self.inapplicable(trial) or self.reuse.stored(trial, sample):
            self._hint_at_variables(trial, found)
            return found
        (ran,) = self.execute([trial], is_repeat=sample > 0)
        self.reuse.save(trial, sample, ran)
        return ran.run

    def inapplicable(self, trial: Trial, gpu: bool | None = None) -> Run | None:
        """Return a skip if the repro's needs rule the trial out. `gpu` is for another machine."""
        repro, package = trial.repro, trial.plan.build.package
        if gpu is None:
            gpu = bool(machine.gpu())
        for need in repro.needs:
            if need == "gpu" and not gpu:
                return Run(Outcome.SKIP, "needs a GPU")
            if need == "no-gpu" and gpu:
                return Run(Outcome.SKIP, "needs a machine without a GPU")
            if need == "cuda" and not self._environments.cuda_version([package]):
                return Run(Outcome.SKIP, "needs a CUDA build")
        wanted = repro.requires_python
        if wanted and not any(pythons.allows(wanted, python) for python in trial.plan.pythons):
            return Run(Outcome.SKIP, f"the repro's syntax or header needs Python {wanted}, unlike this build")
        return None

    @contextlib.contextmanager
    def environment(self, plan: Plan, check: bool = True, any_copy: bool = False) -> Iterator[Environment]:
        """Hold the environment of a plan. With `any_copy`, install another while this command uses it."""
        key, me = self.reuse.environment_key(plan), object()
        for number in itertools.count():
            name = f"{key}#{number}".removesuffix("#0")
            if self._held.setdefault(name, me) is me or not any_copy:
                break
        try:
            with self._environments.use(plan, name, check) as environment:
                yield environment
        finally:
            if self._held.get(name) is me:
                del self._held[name]

    def execute(
        self, trials: Sequence[Trial], sink: Sink | None = None, is_repeat: bool = False
    ) -> Iterator[Ran]:
        """Run trials that share a plan, each in turn, with no look at stored results."""
        left = list(trials)
        # A run that imports the package and gets on saves the environment's own check.
        check, redone = sink is not None, False
        doubted: tuple[Ran, Sequence[Path]] | None = None
        try:
            while left:
                with self.environment(left[0].plan, check, is_repeat) as environment:
                    is_proven, libraries = not environment.unproven, environment.target.libraries
                    while left:
                        if doubted and not environment.broken and doubted[1] == libraries:
                            ran = doubted[0]
                        else:
                            ran = self._run_in(environment, left[0], sink)
                        doubted = None
                        intact, disturbed = self._environments.inspect(environment)
                        if disturbed and not redone:
                            redone = True
                            break
                        if not (is_proven or (intact and _needs_no_check(ran, left[0], environment))):
                            check, doubted = True, (ran, libraries)
                            break
                        is_proven |= ran.run.outcome is Outcome.PASS
                        self._hint_at_variables(left.pop(0), ran.run)
                        redone = False
                        yield ran
                        if left and not intact:
                            break
        except (UnavailableError, SourceError, OSError, BadZipFile) as error:
            yield from [Ran(self._unavailable(error))] * len(left)

    def prepare(self, trials: Iterable[Trial], and_run: bool = False, every: bool = False) -> None:
        """Make these environments on the cores that one run leaves idle, in place of any not yet started.

        With `and_run`, each trial's first run is made too, and `run` hands it to whoever asks for it.
        With `every`, the trials are all but sure to be needed, so they queue for the cores too.
        """
        self._ahead = [future for future in self._ahead if not future.cancel() and not future.done()]
        spare = self.threads.jobs - 1
        for trial in trials if spare else ():
            if (len(self._ahead) >= spare and not every) or not self.is_cheap_to_prepare(trial):
                continue
            if and_run:
                begun = self._begun[self.reuse.key(trial)] = self.threads.submit(partial(self._run, trial))
                self._ahead.append(begun)
            else:
                self._ahead.append(self.threads.submit(partial(self._make, trial.plan)))

    def is_cheap_to_prepare(self, trial: Trial) -> bool:
        """Tell whether it costs little to get ready for a trial that may not be needed."""
        plan = trial.plan
        file = pythons.best_file(plan.build, plan.pythons[0]) if plan.pythons else None
        if not file or not file.is_wheel or (file.size or 0) >= LARGE_BYTES:
            return False
        return not (self.reuse.stored(trial) or self.inapplicable(trial))

    def _make(self, plan: Plan) -> None:
        # If it is needed, the same fault will come up again and be reported then.
        with contextlib.suppress(BisectError, OSError), self.environment(plan, check=False):
            pass

    def _run_in(self, environment: Environment, trial: Trial, sink: Sink | None) -> Ran:
        repro, build, setup = trial.repro, trial.plan.build, environment.setup
        if (broken := environment.broken) and trial.plan.has_package and not repro.tests_import:
            message = f"{build.package} does not import: {broken.message}"
            unavailable = replace(broken, outcome=Outcome.UNAVAILABLE, reason=Reason.IMPORT, message=message)
            return Ran(replace(unavailable, setup=setup))
        signs = repro.text, *repro.needs, setup.file, *setup.dependencies

        def attempt(alone: bool) -> Ran:
            with (
                gpus.lease(self._cache, trial.limits.env, signs) as env,
                self._slots,
                process.alone() if alone else contextlib.nullcontext(),
                self._events.doing(f"running {repro.name} on {build.package} {build.name}"),
            ):
                placed = replace(trial, limits=replace(trial.limits, env=env))
                return launch.run(placed, environment.target, self._cache, sink)

        # Whoever watches the output should see one run.
        ran = _review_gpu_failure(self._isolation.run(repro.key, attempt, alone=bool(trial.measure or sink)))
        run = replace(ran.run, setup=setup, device=ran.run.device or (None if machine.gpu() else "cpu"))
        return replace(ran, run=run)

    def _hint_at_variables(self, trial: Trial, run: Run) -> None:
        """Name, once each, the caller's variables that a failure asks for, unless a stranger wrote it."""
        if run.outcome is Outcome.PASS or trial.repro.is_report:
            return
        tests = run.tests.failed.values() if run.tests else ()
        said = " ".join([run.message, run.detail, *(test.message for test in tests)])
        asked = {word.upper() for word in _VARIABLE.findall(said)} - self._hinted - trial.limits.env.keys()
        if names := sorted(asked & os.environ.keys()):
            self._hinted.update(names)
            flags = " ".join(f"--env {name}" for name in names)
            self._events.note(
                f"runs get none of your variables, and one asked for {joined(names)}: add {flags}"
            )

    def _unavailable(self, error: Exception) -> Run:
        if is_disk_full(error):
            error = NoRoomError()
        reasons = {UnresolvedError: Reason.RESOLVE, SourceError: Reason.SOURCE}
        reason = next((name for kind, name in reasons.items() if isinstance(error, kind)), Reason.SETUP)
        message = f"{error}. {getattr(error, 'hint', '')}".strip(". ")
        places = {str(self._cache.root): "<cache>", str(Path.home()): "~"}
        message = with_placeholders(without_addresses(message), places)
        return Run(
            Outcome.UNAVAILABLE,
            f"does not resolve: {message}" if reason == Reason.RESOLVE else message,
            detail=message,
            reason=reason,
            unbuilt=isinstance(error, UnresolvedError) and error.unbuilt,
        )


def _needs_no_check(ran: Ran, trial: Trial, environment: Environment) -> bool:
    """Tell whether a run got past the imports, and then passed or raised an error that no check could excuse.

    Beyond importing, the environment's check has each profile's package compute. For a dependency, that
    matters only if the error went through it.
    """
    run, files = ran.run, {frame.file.partition("/")[0] for frame in ran.run.frames}
    computing = [profile for profile in environment.target.profiles if profile.hooks]
    is_suspect = any(one.covers(trial.plan.build.package) or one.module in files for one in computing)
    raised = run.outcome in (Outcome.FAIL, Outcome.ABSENT) and any(frame.in_repro for frame in run.frames)
    stands = run.outcome is Outcome.PASS or (raised and not is_suspect and not missing_library(run.detail))
    return stands and ran.imported.issuperset(environment.unproven)
