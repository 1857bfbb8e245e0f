"""Holding a run to its limits, and measuring its time and memory."""

from __future__ import annotations

import contextlib
import math
import os
import re
import signal
import sys
import time
from dataclasses import replace

import psutil

from wheelbisect.execution.events import Log
from wheelbisect.execution.trial import Limits
from wheelbisect.model.run import Run
from wheelbisect.model.text import megabytes
from wheelbisect.system import gpus, machine

STARTUP_SECONDS = 300
# Ends a run that is out of time. The harness first prints where it was.
STACK_SIGNAL = signal.SIGVTALRM
# A run is stopped at this many times its limit, however little of a CPU it got.
_MOST_STRETCH = 30
# Finding descendants reads every process of the machine, so it is done less often than the rest.
_SEARCH_SECONDS = 0.5
_STEPS = {"start": -1, "imported": -1, "import": 1}
_PRINTED = re.compile(
    r"^\s*measure:\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[ \t]*([^\s\d.,].{0,30}?)?\s*$", re.M | re.I
)


class Clock:
    """Watches one run. Starting Python, importing and waiting for a CPU do not count against its timeout."""

    def __init__(self, log: Log, limits: Limits, has_harness: bool, measure: str) -> None:
        self.late = ""  # why it stopped the run for its time, if it did
        self.full = ""  # likewise, for its memory
        self.by_circumstance = False  # it was stopped for the state of the machine
        # Samples of its GPU's memory, if that is measured. The first is from before the run.
        self.on_device = gpus.memory_used(limits.env) if measure == "memory" else []
        self._measure = measure
        self._log = log
        self._limits = limits
        self._first_depth = self._depth = int(has_harness)
        self._began = time.time()  # the clock that all processes share
        self._wall = self._cpu = self._charged = self._importing = self._searched = self._asked = 0.0
        self._members: list[psutil.Process] = []
        # By process: the most private memory that it was seen with, and when it was first and last seen.
        self._weights: dict[int, tuple[float, float, float]] = {}

    def watch(self, pid: int, wall: float) -> str | None:
        """Return a reason to stop the run, if there is one `wall` seconds after its start."""
        if self.late:
            return self.late if wall > self._asked + 1 else None
        if not self._wall:
            self._began = time.time() - wall
        was_importing = self._depth > 0
        for event in self._log.update():
            if event["event"] == "clash":
                return "clash"
            self._depth += _STEPS.get(event["event"], 0)
        used, resident = self._sample(pid, wall)
        if was_importing or self._depth > 0:
            self._importing += used
        else:
            self._charged += used
        if self.on_device:
            has_ended = any(event["leader"] for event in self._log.of("measured"))
            self.on_device += gpus.memory_used(self._limits.env)
            if has_ended:
                os.kill(pid, signal.SIGCONT)
        late = self._out_of_time()
        if late and not gpus.is_compiling(self._limits.env, pid, self._began, self._limits.timeout):
            self.late, self._asked = late, wall
            os.kill(pid, STACK_SIGNAL)
        self.full = self._out_of_memory(resident)
        return self.full or None

    def startup(self, wall: float) -> float:
        """Return the seconds of a finished run that went into starting Python and importing packages."""
        total, depth, since = 0.0, self._first_depth, self._began
        for event in self._log.events:
            if depth:
                total += event["at"] - since
            depth, since = depth + _STEPS.get(event["event"], 0), event["at"]
        total += self._began + wall - since if depth else 0
        return min(max(total, 0), wall)

    def with_measurement(self, run: Run) -> Run:
        """Add the time or the memory that a finished run took, or the number that it printed instead."""
        if printed := _printed_measure(run.output):
            return replace(run, measured=printed[0], unit=printed[1])
        accounts = self._log.of("measured")
        if self._measure == "memory":
            # A process's own account is exact and leaves out its imports. The others are known from samples.
            exact = {one["pid"]: (one["peak"], one["at"] - one["wall"], one["at"]) for one in accounts}
            spans = (self._weights | exact).values()
            together = (sum(peak for peak, first, last in spans if first <= at <= last) for _, at, _ in spans)
            grown = max(self.on_device) - self.on_device[0] if self.on_device else None
            return replace(run, measured=max(together, default=0) + (grown or 0), unit="B", on_device=grown)
        seconds = self._charged  # of a command that is not Python
        for leader in (one for one in accounts if one["leader"]):
            # Threads and children that waited side by side did not hold it up for the sum of their waits.
            least = min(leader["wall"], leader["cpu"] / machine.cpus())
            seconds = max(leader["wall"] - sum(one["waited"] for one in accounts), least)
        return replace(run, measured=seconds, unit="s")

    def _sample(self, leader: int, wall: float) -> tuple[float, int]:
        """Return the seconds since the last sample that were no wait for a CPU, and the memory in use."""
        weighs, now = self._measure == "memory", time.time()
        with contextlib.suppress(psutil.Error):
            self._members = self._members or [psutil.Process(leader)]
            if weighs or wall >= self._searched + _SEARCH_SECONDS:
                self._searched = wall
                self._members[1:] = self._members[0].children(recursive=True)
        resident, cpu, is_ready = 0, 0.0, False
        for member in self._members:
            with contextlib.suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:4])  # with that of the children that it has waited for
                resident += member.memory_info().rss
                is_ready = is_ready or _is_ready(member)
                if weighs:
                    peak, first, _ = self._weights.get(member.pid, (0, now, now))
                    self._weights[member.pid] = max(peak, member.memory_full_info().uss), first, now
        used, elapsed = max(cpu - self._cpu, 0), wall - self._wall
        self._cpu, self._wall = cpu, wall
        return min(used, elapsed) if is_ready else elapsed, resident

    def _out_of_memory(self, resident: int) -> str:
        if limit := self._limits.memory:
            return f"stopped at the memory limit of {megabytes(limit)}" if resident > limit else ""
        if machine.exhausts_memory(resident):
            self.by_circumstance = True
            return f"stopped at the memory limit of {megabytes(resident)}, which was nearly all that was free"
        return ""

    def _out_of_time(self) -> str:
        timeout = self._limits.timeout
        if self._importing > max(STARTUP_SECONDS, timeout):
            return f"still importing after {self._importing:.0f} s"
        self.by_circumstance = self._wall > _MOST_STRETCH * timeout + STARTUP_SECONDS
        return f"no result within {timeout:g} s" if self.by_circumstance or self._charged > timeout else ""


def _is_ready(process: psutil.Process) -> bool:
    """Tell whether one of a process's threads is running, or would be if it had a CPU."""
    if process.status() == psutil.STATUS_RUNNING:
        return True
    # Linux gives the state of the first thread alone, and that of the others under their own ids.
    threads = process.threads() if sys.platform == "linux" and process.num_threads() > 1 else []
    for thread in threads:
        with contextlib.suppress(psutil.Error):
            if psutil.Process(thread.id).status() == psutil.STATUS_RUNNING:
                return True
    return False


def _printed_measure(output: str) -> tuple[float, str] | None:
    r"""Find the last number that a repro printed as its own measurement, with its unit.

    >>> _printed_measure("measure: 3\nMeasure: 1.5e3 rows/s\n"), _printed_measure("measure: 1,5")
    ((1500.0, 'rows/s'), None)
    """
    numbers = [(float(number), unit) for number, unit in _PRINTED.findall(output)]
    return numbers[-1] if numbers and math.isfinite(numbers[-1][0]) else None
