"""Running a command, and timing ways of doing one piece of work."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from uv import find_uv_bin

from wheelbisect.execution.workspace import Workspace

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[2]
BISECT = Path(sys.executable).with_name("bisect")
UV = find_uv_bin()
LAST_RELEASE = "d389f7d"
# uv reads none of pip's settings, so the tool gets none either, and every way has the same sources.
_DROPPED = "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS", "PYTHONDONTWRITEBYTECODE"
ENV = {name: value for name, value in os.environ.items() if name not in _DROPPED}
# The ways by hand get the profile's one OpenMP thread too.
ENV |= {"PIP_CONFIG_FILE": os.devnull, "OMP_NUM_THREADS": "1"}


def call(*command: object, check: bool = True, cwd: Path | None = None, **env: object) -> str:
    variables = {**ENV, **{name: str(value) for name, value in env.items()}}
    done = subprocess.run(list(map(str, command)), env=variables, cwd=cwd, capture_output=True, text=True)
    if check and done.returncode:
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def last_release(folder: Path) -> Path:
    """Install the last release of the tool in a folder, and return its program."""
    call("git", "clone", ROOT, folder / "source")
    call("git", "checkout", LAST_RELEASE, cwd=folder / "source")
    call(UV, "venv", "--no-project", "-p", sys.executable, folder / "venv")
    call(UV, "pip", "install", "--compile-bytecode", "-p", folder / "venv", folder / "source")
    return folder / "venv" / "bin" / "bisect"


def profile(*words: object, cwd: Path) -> None:
    """Run the tool once more, and print what it waited for."""
    said = call(sys.executable, Path(__file__).with_name("profiled.py"), *words, cwd=cwd)
    print(f"            profile: {said.strip()}", flush=True)


def interpreter(space: Workspace, python: str) -> str:
    with space.environments.interpreters.use(python) as path:
        return str(path)


def folders(rounds: int) -> Iterator[Path]:
    """An empty one for each round. The ways take turns within a round, so a slow hour weighs on all."""
    for _ in range(rounds):
        with TemporaryDirectory() as folder:
            yield Path(folder)


def processor_seconds() -> float:
    """Return the processor time of the children that have ended, with that of their own children."""
    used = os.times()
    return used.children_user + used.children_system


class Times:
    def __init__(self) -> None:
        self._seconds: dict[str, list[float]] = defaultdict(list)
        self._processor: dict[str, list[float]] = defaultdict(list)

    def take(self, way: str, work: Callable[..., T], *arguments: object, **options: object) -> T:
        started, used = time.perf_counter(), processor_seconds()
        result = work(*arguments, **options)
        self._seconds[way].append(time.perf_counter() - started)
        self._processor[way].append(processor_seconds() - used)
        print(f"  {way}: {self._seconds[way][-1]:.2f} s", file=sys.stderr, flush=True)
        return result

    def __getitem__(self, way: str) -> float:
        return statistics.median(self._seconds[way])

    def show(self) -> None:
        for way, seconds in self._seconds.items():
            used = f"{statistics.median(self._processor[way]):.1f} s of processor time"
            print(f"{self[way]:8.2f} s  {way} ({min(seconds):.2f} to {max(seconds):.2f}; {used})", flush=True)


def ratio(title: str, value: float, target: str) -> None:
    print(f"{value:8.2f}    {title} (target: {target})", flush=True)
