"""Starting the harness in a fresh process, with a clean set of variables and the right clocks."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from wheelbisect.cell import classify, scratch
from wheelbisect.config.profile import Profile
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import signature
from wheelbisect.model.digest import digest
from wheelbisect.model.events import megabytes
from wheelbisect.model.redact import with_placeholders, without_credentials
from wheelbisect.model.run import Run
from wheelbisect.model.untyped import Json
from wheelbisect.system import machine, process
from wheelbisect.system.files import remove_tree, sha256_of

HARNESS = Path(__file__).with_name("harness.py")
STARTUP_SECONDS = 300
# Which GPUs a process may see is part of the machine, like the driver.
GPU_VARIABLES = ("CUDA_VISIBLE_DEVICES", "NVIDIA_VISIBLE_DEVICES")


@dataclass(frozen=True)
class Target:
    """An installed environment, as far as running something in it goes."""

    prefix: Path
    site: Path
    home: Path  # of the interpreter that it was made from
    modules: tuple[str, ...]  # what the package under test provides
    libraries: tuple[Path, ...] = ()
    profiles: tuple[Profile, ...] = ()

    @property
    def python(self) -> Path:
        return self.prefix / "bin" / "python"

    def variables(self, extra: Mapping[str, str]) -> dict[str, str]:
        """Built from nothing, so that the caller's settings and secrets stay out."""
        variables = {
            "PATH": f"{self.prefix / 'bin'}:/usr/local/bin:/usr/bin:/bin",
            "VIRTUAL_ENV": str(self.prefix),
            "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "PYTHONNOUSERSITE": "1",
            "PYTHONUNBUFFERED": "1",
            **{name: os.environ[name] for name in GPU_VARIABLES if name in os.environ},
            **{name: value for profile in self.profiles for name, value in profile.env.items()},
            **extra,
        }
        if folders := [*filter(None, [variables.get("LD_LIBRARY_PATH")]), *map(str, self.libraries)]:
            variables["LD_LIBRARY_PATH"] = os.pathsep.join(folders)
        # A conda prefix brings an unwinder of its own, with which some wheels abort instead of raising.
        shadowed = any(
            (folder / machine.UNWINDER).exists() for folder in (self.home / "lib", *self.libraries)
        )
        if shadowed and (unwinder := machine.unwinder()):
            variables["LD_PRELOAD"] = f"{extra.get('LD_PRELOAD', '')} {unwinder}".strip()
        return variables


def system_libraries() -> tuple[str, ...]:
    """The names of those that every run takes from the system, preloaded if a conda prefix has its own."""
    return (machine.UNWINDER,) if machine.unwinder() else ()


@dataclass(frozen=True)
class Limits:
    timeout: float
    memory: int | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    secret: tuple[str, ...] = ()  # the names in `env` whose values are masked


@dataclass(frozen=True)
class Ran:
    run: Run
    crowded: bool = False  # other work had a share of the machine
    reusable: bool = True  # it depends on nothing that its key leaves out


@functools.cache
def version() -> str:
    """Changes with the code that decides outcomes."""
    files = __file__, HARNESS, classify.__file__, signature.__file__
    return digest([sha256_of(Path(file)) for file in files])


def run(
    repro: Repro, target: Target, limits: Limits, temp: Path, sink: Callable[[bytes], object] | None = None
) -> Ran:
    with _workspace(temp) as folder:
        spares = scratch.fill(folder / "repro", repro, target.modules)
        (folder / "pytest.ini").write_text("[pytest]\n")
        job: Json = {
            "mode": "script" if repro.node is None else "pytest",
            "script": str(folder / "repro" / repro.script),
            "node": repro.node,
            "pytest_ini": str(folder / "pytest.ini"),
            "path": [str(folder / "repro")],
            "watch": [*target.modules, *repro.imports, "pytest"],
        }
        # Where the build has none of the modules that the repro imports, it is the build that lacks them.
        beside = {Path(Path(name).parts[0]).stem for name in repro.files}
        if not {*repro.imports, *beside} & set(target.modules):
            job["own"] = [*target.modules, *repro.imports]
        return replace(_launch(job, target, limits, folder, sink), reusable=not scratch.touched(spares))


def check(modules: Sequence[str], target: Target, env: Mapping[str, str], temp: Path) -> Run:
    """Import the package, and have its profile compute something with it."""
    job = {"mode": "check", "check": modules, "script": "check", "path": [], "watch": []}
    with _workspace(temp) as folder:
        return _launch(job, target, Limits(STARTUP_SECONDS, env=env), folder, None).run


@contextlib.contextmanager
def _workspace(temp: Path) -> Iterator[Path]:
    folder = Path(mkdtemp(dir=temp))
    try:
        for name in ("repro", "home"):
            (folder / name).mkdir()
        yield folder
    finally:
        remove_tree(folder)


def _launch(
    job: Json, target: Target, limits: Limits, folder: Path, sink: Callable[[bytes], object] | None
) -> Ran:
    clock = _Clock(folder / "events", limits)
    hooks = {profile.module: profile.hooks for profile in target.profiles if profile.module and profile.hooks}
    job = {**job, "events": str(clock.path), "modules": target.modules, "hooks": hooks}
    (folder / "job.json").write_text(json.dumps(job))
    # A socket's path has a length limit, which a temporary folder deep in the cache would pass.
    short = Path(mkdtemp(prefix="bisect-"))
    try:
        finished = process.run(
            [target.python, HARNESS, folder / "job.json"],
            env={"HOME": str(folder / "home"), "TMPDIR": str(short), **target.variables(limits.env)},
            cwd=folder / "repro",
            watch=clock.watch,
            sink=sink,
        )
    finally:
        remove_tree(short)
    places = {
        str(folder / "repro"): classify.SCRATCH.rstrip("/"),
        str(target.site): classify.SITE.rstrip("/"),
        str(folder): "<scratch>",
        str(short): "<tmp>",
        str(target.prefix): "<env>",
        str(target.home): "<python>",
        str(HARNESS.parent): "<wheelbisect>",
        str(Path.home()): "~",
        **{str(path): "<libraries>" for path in target.libraries},
    }

    def clean(value: Any) -> Any:
        if isinstance(value, str):
            return without_credentials(with_placeholders(value, places))
        return [clean(item) for item in value] if isinstance(value, list) else value

    events = [{key: clean(value) for key, value in event.items()} for event in clock.events()]
    rules = classify.Rules(
        job.get("own", target.modules),
        [line for profile in target.profiles for line in profile.error_lines],
        [line for profile in target.profiles for line in profile.absent_lines],
        [pair for profile in target.profiles for pair in profile.rewrite.items()],
    )
    result = classify.classify(finished.code, finished.stopped, events, clean(finished.output), rules)
    startup = min(clock.startup(clock.began + finished.seconds), finished.seconds)
    timed = replace(result, duration=round(finished.seconds - startup, 3), startup=round(startup, 3))
    return Ran(timed, finished.crowded)


class _Clock:
    """Holds the repro to its limits. Starting Python and importing packages is not its time."""

    def __init__(self, path: Path, limits: Limits) -> None:
        self.path = path
        self.began = time.monotonic()
        self._limits = limits

    def events(self) -> list[Json]:
        found = []
        with contextlib.suppress(FileNotFoundError), open(self.path, "rb") as file:
            for line in file.readlines(8 << 20):
                with contextlib.suppress(ValueError):  # a line that is still being written
                    found.append(json.loads(line))
        return found

    def startup(self, now: float) -> float:
        total, depth, since = 0.0, 1, self.began
        for event in self.events():
            step = {"start": -1, "imported": -1, "import": 1}.get(event["event"], 0)
            if depth:
                total += event["at"] - since
            depth, since = depth + step, event["at"]
        return total + (now - since if depth else 0)

    def watch(self, pid: int, began: float) -> str | None:
        self.began = began
        limits, now = self._limits, time.monotonic()
        if limits.memory and process.resident_bytes(pid) > limits.memory:
            return f"memory limit of {megabytes(limits.memory)}"
        if now - self.began < min(limits.timeout, STARTUP_SECONDS):
            return None
        startup = self.startup(now)
        if startup > max(STARTUP_SECONDS, limits.timeout):
            return f"still importing after {startup:.0f} s"
        return (
            f"no result within {limits.timeout:g} s" if now - self.began - startup > limits.timeout else None
        )
