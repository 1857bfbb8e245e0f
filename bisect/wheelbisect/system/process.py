"""Child processes: bounded output, a deadline, and nothing left behind."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import subprocess
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wheelbisect.model.errors import CancelledError

# Every descendant inherits this variable, which finds the ones that left the process group.
MARK = "WHEELBISECT_CHILD"
HEAD_BYTES = 16 * 1024
TAIL_BYTES = 48 * 1024
_TICK = 0.05

# Set on Ctrl-C and at the end of a run: every `run` in every thread then ends its child.
stopping = threading.Event()


def check_stopping() -> None:
    if stopping.is_set():
        raise CancelledError("interrupted")


class _Floor:
    """Who is running a child, so that one thread can have the machine to itself."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._running: dict[int, bool] = {}  # by thread: whether it has had company
        self._owner: int | None = None

    @contextlib.contextmanager
    def shared(self) -> Iterator[Callable[[], bool]]:
        me = threading.get_ident()
        with self._changed:
            self._changed.wait_for(lambda: self._owner in (None, me))
            self._running = dict.fromkeys([*self._running, me], bool(self._running))
        try:
            yield lambda: self._running[me]
        finally:
            with self._changed:
                del self._running[me]
                self._changed.notify_all()

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: self._owner is None)
            self._owner = threading.get_ident()
        try:
            with self._changed:
                self._changed.wait_for(lambda: not self._running)
            yield
        finally:
            with self._changed:
                self._owner = None
                self._changed.notify_all()


_floor = _Floor()
alone = _floor.alone


@dataclass(frozen=True)
class Finished:
    code: int  # negative for a signal
    output: str  # stdout and stderr together; the middle of a long one is cut
    seconds: float
    stopped: str | None  # "timeout", or what `watch` returned
    crowded: bool = False  # another of our children ran at the same time


def run(
    command: Sequence[str | Path],
    *,
    env: Mapping[str, str],
    cwd: Path | None = None,
    timeout: float | None = None,
    watch: Callable[[int, float], str | None] | None = None,
    sink: Callable[[bytes], object] | None = None,
) -> Finished:
    """Run a command to its end, then kill whatever it started.

    `watch` is called a few times a second with the process id and the monotonic time of its start, and
    stops the command by returning a reason. `sink` gets all of the output as it comes.
    """
    check_stopping()
    mark = uuid.uuid4().hex
    output = _Ends(sink)
    stopped = None
    with (
        _floor.shared() as had_company,
        subprocess.Popen(
            [str(part) for part in command],
            env={**env, MARK: mark},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as child,
    ):
        started = next_watch = time.monotonic()
        assert child.stdout is not None
        pipe = child.stdout.fileno()
        try:
            # The process is what is waited for, not the pipe: a leftover child can hold that open.
            while stopped is None and child.poll() is None:
                check_stopping()
                if output.read(pipe, _TICK) == b"":
                    time.sleep(0.002)
                now = time.monotonic()
                if timeout is not None and now - started > timeout:
                    stopped = "timeout"
                elif watch and now >= next_watch:
                    next_watch = now + _TICK
                    stopped = watch(child.pid, started)
            seconds = time.monotonic() - started
        finally:
            _kill_all(child.pid, mark)
        drained_by = time.monotonic() + 1
        while output.read(pipe, 0) and time.monotonic() < drained_by:
            pass
        crowded = had_company()
    return Finished(child.returncode, output.text(), seconds, stopped, crowded)


def resident_bytes(leader: int) -> int:
    """The memory in use by a process and the rest of its session. Linux only."""
    pages = 0
    for pid in _pids():
        with contextlib.suppress(OSError):
            if os.getsid(pid) == leader:
                pages += int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE")


class _Ends:
    """The beginning and the end of a stream of any length."""

    def __init__(self, sink: Callable[[bytes], object] | None) -> None:
        self._sink = sink
        self._kept = bytearray()
        self._cut = 0

    def read(self, pipe: int, wait: float) -> bytes | None:
        poller = select.poll()
        poller.register(pipe, select.POLLIN)
        if not poller.poll(wait * 1000):
            return None
        chunk = os.read(pipe, 1 << 16)
        if self._sink:
            self._sink(chunk)
        self._kept += chunk
        extra = len(self._kept) - HEAD_BYTES - TAIL_BYTES
        if extra > 0:
            del self._kept[HEAD_BYTES : HEAD_BYTES + extra]
            self._cut += extra
        return chunk

    def text(self) -> str:
        note = f"\n[... {self._cut:,} bytes cut ...]\n".encode() if self._cut else b""
        return (self._kept[:HEAD_BYTES] + note + self._kept[HEAD_BYTES:]).decode(errors="replace")


def _pids() -> list[int]:
    try:
        return [int(name) for name in os.listdir("/proc") if name.isdigit()]
    except FileNotFoundError:
        return []


def _kill_all(leader: int, mark: str) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)
    needle = f"{MARK}={mark}".encode()
    for pid in _pids():
        with contextlib.suppress(OSError), open(f"/proc/{pid}/environ", "rb") as environ:
            if needle in environ.read():
                os.kill(pid, signal.SIGKILL)
