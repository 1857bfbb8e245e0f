"""A matrix of 17 MXNet releases and 5 repros, beside a loop around uv and its cells alone."""

from __future__ import annotations

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import BISECT, ROOT, UV, Times, call, folders, interpreter, ratio

from wheelbisect.execution.workspace import Workspace

NAMES = ["simple_bind", "load_gpu_params", "ctc_loss_fp16", "memnet_output", "async_error_abort"]
REPROS = [ROOT / "repros" / "mxnet" / f"{name}.py" for name in NAMES]
COLD, AGAIN = "wheelbisect, cold", "wheelbisect, again"
LOOP, CELLS = "a serial loop around uv", "the cells alone"
FLOOR = "the same loop on every core: the floor"

Pinned = dict[str, tuple[str, list[str]]]  # by a name for the environment: its interpreter and requirements


def measure(space: Workspace, rounds: int) -> None:
    times = Times()
    for folder in folders(rounds):
        pinned = _ours(space, times, folder)
        jobs = space.runner.threads.jobs
        times.take(LOOP, _loop, pinned, folder / "loop", 1)
        times.take(CELLS, _cells, pinned, folder / "loop", jobs)
        times.take(FLOOR, _loop, pinned, folder / "floor", jobs + 1)
    times.show()
    ratio("times as fast as the serial loop", times[LOOP] / times[COLD], "2")
    ratio("times as long as the cells alone", times[COLD] / times[CELLS], "at most 1.3")
    ratio("times as fast as the serial loop, for the floor", times[LOOP] / times[FLOOR], "none")
    ratio("times as long as the cells alone, for the floor", times[FLOOR] / times[CELLS], "none")


def _ours(space: Workspace, times: Times, folder: Path) -> Pinned:
    command = [BISECT, "matrix", *NAMES, "--cpu", "--out", folder / "report", "--cache-dir", folder / "ours"]
    for way in (COLD, AGAIN):
        times.take(way, call, *command, cwd=folder)
    environments = json.loads((folder / "report" / "results.json").read_text())["environments"]
    return {
        f"v{one['version']}": (
            interpreter(space, one["python"]),
            [f"mxnet=={one['version']}", f"numpy=={one['dependencies']['numpy']}"],
        )
        for one in environments
    }


def _loop(pinned: Pinned, folder: Path, at_once: int) -> None:
    def one(name: str) -> None:
        (python, pins), venv, cache = pinned[name], folder / name, folder / "cache"
        call(UV, "venv", "--no-project", "-p", python, venv, UV_CACHE_DIR=cache)
        call(UV, "pip", "install", "--no-config", "-p", venv, *pins, UV_CACHE_DIR=cache)
        for repro in REPROS:
            call(venv / "bin" / "python", repro, check=False, cwd=folder)

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(one, pinned))


def _cells(pinned: Pinned, folder: Path, at_once: int) -> None:
    """Run the cells in the environments that the loop left."""
    cells = [(folder / name / "bin" / "python", repro) for name in pinned for repro in REPROS]
    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(lambda cell: call(*cell, check=False, cwd=folder), cells))
