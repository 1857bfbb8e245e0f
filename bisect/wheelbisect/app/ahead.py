"""Making environments in the background, before the search knows which of them it will need."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable
from concurrent.futures import Future

from wheelbisect.app.lab import Lab
from wheelbisect.envs.install import LARGE_BYTES
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import pythons
from wheelbisect.model.errors import BisectError
from wheelbisect.model.plan import Plan


class Ahead:
    def __init__(self, lab: Lab, repro: Repro) -> None:
        self._lab = lab
        self._repro = repro
        self._futures: list[Future[None]] = []

    def prepare(self, plans: Iterable[Plan]) -> None:
        """Start on these, in place of any that have not been started yet."""
        self._futures = [future for future in self._futures if not future.cancel() and not future.done()]
        for plan in plans if self._lab.jobs > 1 else ():
            if len(self._futures) < self._lab.jobs and self._is_worth_a_guess(plan):
                self._futures.append(self._lab.submit(functools.partial(self._make, plan)))

    def _is_worth_a_guess(self, plan: Plan) -> bool:
        file = pythons.best_file(plan.build, plan.pythons[0]) if plan.pythons else None
        if not file or not file.is_wheel or (file.size or 0) >= LARGE_BYTES:
            return False
        return not (self._lab.stored(self._repro, plan, 0) or self._lab.inapplicable(self._repro, plan))

    def _make(self, plan: Plan) -> None:
        # If it is needed, the same fault will come up again and be reported then.
        with contextlib.suppress(BisectError, OSError), self._lab.environment(plan):
            pass
