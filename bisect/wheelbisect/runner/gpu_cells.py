"""What a GPU adds to running a cell."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wheelbisect.cell.launch import Limits, Ran
from wheelbisect.model.run import Outcome, Run
from wheelbisect.system import gpus, kernels
from wheelbisect.system.cache import Cache


@contextlib.contextmanager
def placed(cache: Cache, limits: Limits, signs: Sequence[str]) -> Iterator[Limits]:
    """Hold a GPU for a cell if `signs`, its text and its packages' names, suggest that it uses one."""
    with contextlib.ExitStack() as held:
        env = dict(limits.env)
        if gpus.usable():
            env = held.enter_context(kernels.kept(cache)) | env
        if gpus.may_use(*signs):
            env = held.enter_context(gpus.lease(cache.locks, env))
        yield replace(limits, env=env)


def reviewed(ran: Ran) -> Ran:
    """Set apart the failures that are the GPU's doing, and not the build's."""
    run = ran.run
    if not (run.outcome.is_failure and gpus.usable()):
        return ran
    error = f"{run.message}\n{run.detail}"
    # A library that aborts or exits leaves its reason only in the output.
    if why := gpus.unsupported(error if run.frames and run.detail else f"{error}\n{run.output}"):
        unavailable = Run(Outcome.UNAVAILABLE, why, output=run.output, reason="setup", setup=run.setup)
        return replace(ran, run=unavailable)
    return replace(ran, reusable=False) if gpus.was_occupied(error) else ran
