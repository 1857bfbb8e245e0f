"""What one command waits for: `python benchmarks/speed/profiled.py ARGUMENT ...`, with those of `bisect`.

Each moment counts for the first of these that was going on: a run, uv, a request, or else the tool alone.
"""

from __future__ import annotations

import contextlib
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any

KINDS = "runs", "uv", "requests"


def main(words: list[str]) -> None:
    marks = [time.perf_counter()]
    # Imported here, so that their time counts.
    from wheelbisect.cli.main import main as bisect
    from wheelbisect.engine.prober import Prober
    from wheelbisect.envs.uv import Uv
    from wheelbisect.execution import launch
    from wheelbisect.index import http

    spans: list[tuple[str, float, float]] = []

    def timed(kind: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            began = time.perf_counter()
            try:
                return function(*arguments, **options)
            finally:
                spans.append((kind, began, time.perf_counter()))

        return call

    for kind, (owner, name) in zip(KINDS, [(launch, "run"), (Uv, "run"), (http, "get")], strict=True):
        setattr(owner, name, timed(kind, getattr(owner, name)))
    Prober.confirm = timed("confirmation", Prober.confirm)
    with contextlib.redirect_stdout(sys.stderr):
        if status := bisect(words):
            sys.exit(status)
    marks += [time.perf_counter(), *(at for _, *ends in spans for at in ends)]
    seconds = Counter[str]()
    for began, ended in pairwise(sorted(marks)):
        going = {kind for kind, first, last in spans if first <= began and ended <= last}
        seconds[next(filter(going.__contains__, KINDS), "the tool alone")] += round(1000 * (ended - began))
    print(", ".join(f"{kind} {seconds[kind] / 1000:.1f} s" for kind in (*KINDS, "the tool alone")), end="")
    edge = min((began for kind, began, _ in spans if kind == "confirmation"), default=None)
    print(f"; the edge was found after {edge - marks[0]:.1f} s" if edge else "")


if __name__ == "__main__":
    main(sys.argv[1:])
