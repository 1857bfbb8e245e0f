"""Holding a run to its limits. Neither imports nor waiting for a CPU are its time."""

from __future__ import annotations

import contextlib
import os
import signal
import time

from wheelbisect.cell.events import Log
from wheelbisect.cell.target import Limits
from wheelbisect.model.events import megabytes
from wheelbisect.system import kernels, usage

STARTUP_SECONDS = 300
CLASH = "clash"
# Asks a run where it is. With no terminal nothing else sends it, and by default it is ignored.
STACK_SIGNAL = signal.SIGWINCH
# A run is stopped at this many times its limit, however little of a CPU it got.
_MOST_STRETCH = 30
_STEPS = {"start": -1, "imported": -1, "import": 1}


class Clock:
    def __init__(self, log: Log, limits: Limits, has_harness: bool, weighs: bool) -> None:
        """`weighs` records the memory of each process."""
        self.tree = usage.Tree(weighs)
        self.by_circumstance = False  # it was stopped for the state of the machine
        self._log = log
        self._limits = limits
        self._compiling = kernels.Compiling(limits.env)
        self._first_depth = self._depth = int(has_harness)
        self._began = time.time()  # the clock that all processes share
        self._wall = 0.0
        self.charged = 0.0
        self._importing = 0.0

    def watch(self, pid: int, wall: float) -> str | None:
        """A reason to stop the run, `wall` seconds after its start."""
        if not self._wall:
            self._began = time.time() - wall
        was_importing = self._depth > 0
        for event in self._log.update():
            if event["event"] == CLASH:
                return CLASH
            self._depth += _STEPS.get(event["event"], 0)
        used = self.tree.sample(pid, wall - self._wall)
        self._wall = wall
        if was_importing or self._depth > 0:
            self._importing += used
        else:
            self.charged += used
        late = self._out_of_time()
        if late and self._compiling.excuses(pid, self._limits.timeout):
            late = None
        if late:
            self._ask_for_stack(pid)
        return self._out_of_memory() or late

    def startup(self, wall: float) -> float:
        """The part of a finished run that went into starting Python and importing packages."""
        total, depth, since = 0.0, self._first_depth, self._began
        for event in self._log.events:
            if depth:
                total += event["at"] - since
            depth, since = depth + _STEPS.get(event["event"], 0), event["at"]
        total += self._began + wall - since if depth else 0
        return min(max(total, 0), wall)

    def _ask_for_stack(self, pid: int) -> None:
        deadline, size = time.monotonic() + 1, 0
        with contextlib.suppress(OSError):
            os.kill(pid, STACK_SIGNAL)
            while time.monotonic() < deadline:
                time.sleep(0.05)
                size, before = self._log.stack.stat().st_size, size
                if size == before != 0:
                    return

    def _out_of_memory(self) -> str | None:
        resident, limit = self.tree.resident, self._limits.memory
        if limit:
            return f"memory limit of {megabytes(limit)}" if resident > limit else None
        if usage.exhausts_memory(resident):
            self.by_circumstance = True
            return f"memory limit of {megabytes(resident)}, which was nearly all that was free"
        return None

    def _out_of_time(self) -> str | None:
        timeout = self._limits.timeout
        if self._importing > max(STARTUP_SECONDS, timeout):
            return f"still importing after {self._importing:.0f} s"
        starved = self._wall > _MOST_STRETCH * timeout + STARTUP_SECONDS
        self.by_circumstance = starved
        return f"no result within {timeout:g} s" if starved or self.charged > timeout else None
