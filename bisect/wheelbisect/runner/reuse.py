"""Which runs are stored, and when one may stand in for a new run."""

from __future__ import annotations

import functools
import importlib.metadata
import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from wheelbisect.cell import launch, reads
from wheelbisect.envs import resolve, uv, wanted
from wheelbisect.index.catalog import Catalog
from wheelbisect.model.digest import digest
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Outcome, Run
from wheelbisect.runner.store import Store
from wheelbisect.runner.trial import Trial
from wheelbisect.system import machine
from wheelbisect.system.files import sha256_of, stamp_of


class Reuse:
    """Throughout, `where` stands for other machines, and None for this one."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        now: datetime,
        cuda_runtimes: Sequence[Path],
        fresh: bool = False,
    ) -> None:
        # With `fresh`, only what this command stored is used.
        self._own: set[tuple[str, int]] | None = set() if fresh else None
        self._store = store
        self._now = now
        self._cuda_runtimes = cuda_runtimes
        self._profiles = sorted({profile.key for profile in catalog.profiles})
        self._sources_state = functools.cache(catalog.index.state)
        self._uploads = catalog.index.uploads

    def environment_key(self, plan: Plan, where: str | None = None) -> str:
        # Without a cut-off in the past, tomorrow's dependencies may be other ones.
        today = self._now.date() if plan.cutoff is None or plan.cutoff > self._now else None
        sources = self._sources_state(plan.build.package), self._uploads(plan)
        return digest(plan.key, _resolver(), sources, today, self._cuda_runtimes, where or machine.key())

    def key(self, trial: Trial, where: str | None = None) -> str:
        """Covers everything that can change a cell's result."""
        repro = trial.repro
        rules = launch.version(), self._profiles, repro.tests_import, repro.needs
        asked = trial.hooks, trial.observe, trial.call, trial.given and trial.given.digest, trial.only
        return digest(repro.key, self.environment_key(trial.plan, where), rules, vars(trial.limits), asked)

    def versions_run(self, trial: Trial) -> set[str]:
        """Of the trial's package and repro: a quick way to rule out most builds without planning them."""
        return self._store.versions_run(trial.repro.key, trial.plan.build.package)

    def stored(self, trial: Trial, sample: int = 0, where: str | None = None) -> Run | None:
        key = self.key(trial, where)
        run = self._store.run(key, sample) if self._own is None or (key, sample) in self._own else None
        if run and run.setup:
            path, stamp = run.setup.interpreter
            ours = Path(path).is_relative_to(self._store.path.parent)
            if not ours and not where and os.path.exists(path) and stamp_of(path) != stamp:
                return None
        return run if run and reads.unchanged(run.inputs, trial.repro.root, trial.limits.env) else None

    def save(self, trial: Trial, sample: int, ran: launch.Ran, where: str | None = None) -> None:
        """An environment that could not be made is tried again next time: its fault may have passed.

        Only a swap that does not resolve is remembered, since that just leads to the next kind of swap.
        """
        plan, run = trial.plan, ran.run
        ruled_out = run.reason == "resolve" and plan.constraints and not plan.forced
        if ruled_out or (ran.reusable and run.setup and run.outcome is not Outcome.UNAVAILABLE):
            key = self.key(trial, where)
            self._store.save_run(key, sample, trial.repro.key, plan.build.package, plan.build.name, run)
            if self._own is not None:
                self._own.add((key, sample))


@functools.cache
def _resolver() -> str:
    """Changes with the code that decides what an environment holds."""
    files = [Path(module.__file__ or "") for module in (resolve, uv, wanted)]
    return digest([sha256_of(file) for file in files], importlib.metadata.version("uv"))
