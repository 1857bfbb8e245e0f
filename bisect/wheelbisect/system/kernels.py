"""Kernels that the driver compiles at first use, for a build that is older than the GPU.

That can take minutes. The driver keeps them in a cache, so that it happens once, and it is no hang.
"""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterator, Mapping

import psutil

from wheelbisect.system.cache import Cache
from wheelbisect.system.files import walk

FOLDER = "CUDA_CACHE_PATH"
# The most that the driver allows. At its default, one framework's kernels can push each other out.
_MAX_BYTES = 1 << 32
_COMPILER = "libnvidia-ptxjitcompiler"
# How long the driver may work on one module. It writes to its cache only when that is done.
MODULE_SECONDS = 600
_BUSY = 0.05  # of one CPU


@contextlib.contextmanager
def kept(cache: Cache) -> Iterator[dict[str, str]]:
    """The variables for a cache that outlasts a cell's temporary home. The caller's own settings win."""
    with cache.pool("kernels") as folder:
        chosen = os.path.abspath(os.environ.get(FOLDER) or folder)
        yield {FOLDER: chosen, "CUDA_CACHE_MAXSIZE": os.environ.get("CUDA_CACHE_MAXSIZE", str(_MAX_BYTES))}


class Compiling:
    """Watches one cell, from its start. Ask it only once the cell is over its time limit."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self._folder = env.get(FOLDER)
        self._seen = self._modules()
        self._began = time.time()
        self._until = 0.0

    def excuses(self, pid: int, limit: float) -> bool:
        """Whether it may go on: the driver is compiling, or finished a module within the last `limit`."""
        now = time.time()
        if not self._folder or now < self._until:
            return bool(self._folder)
        written = [at for path, at in self._modules().items() if path not in self._seen]
        quiet = now - max(written, default=self._began)
        if (written and quiet < limit) or (quiet < MODULE_SECONDS and _is_compiling(pid)):
            self._until = time.time() + 1
            return True
        return False

    def _modules(self) -> dict[str, float]:
        found = {}
        for entry in walk(self._folder) if self._folder else ():
            with contextlib.suppress(OSError):
                if entry.name != "index":  # which the driver also writes when it only reads a module
                    found[entry.path] = entry.stat().st_mtime
        return found


def _is_compiling(pid: int) -> bool:
    with contextlib.suppress(psutil.Error):
        leader = psutil.Process(pid)
        for one in (leader, *leader.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                if any(_COMPILER in mapped.path for mapped in one.memory_maps()):
                    return one.cpu_percent(interval=1) > 100 * _BUSY
    return False
