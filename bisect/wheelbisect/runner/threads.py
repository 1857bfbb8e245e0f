"""Work side by side, which ends with the command."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from wheelbisect.system import process

T = TypeVar("T")
R = TypeVar("R")


class Threads:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        # One thread more than there are jobs, so that a download goes on while cells run.
        self._pool = ThreadPoolExecutor(jobs + (jobs > 1))
        self._futures: list[Future[Any]] = []

    def submit(self, work: Callable[[], R]) -> Future[R]:
        future = self._pool.submit(work)
        self._futures.append(future)
        return future

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        futures = [self.submit(functools.partial(work, item)) for item in items]
        return [future.result() for future in futures]

    def close(self) -> None:
        unfinished = not all(future.done() for future in self._futures)
        if unfinished:
            process.stopping.set()
        self._pool.shutdown(cancel_futures=True)
        if unfinished:
            process.stopping.clear()
