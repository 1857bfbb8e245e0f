"""Something to run, and the environment to run it in."""

from __future__ import annotations

from dataclasses import dataclass

from wheelbisect.cell.launch import Limits, Mode
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.plan import Plan
from wheelbisect.model.run import Saved


@dataclass(frozen=True)
class Trial:
    plan: Plan
    repro: Repro
    limits: Limits
    hooks: bool = True  # False: with none of the profiles' hooks
    observe: str = ""  # "output", "warnings", "calls", "time" or "memory"
    call: str = ""  # "save" or "load": the repro's function to call with a folder
    given: Saved | None = None  # what that folder holds for "load"
    only: tuple[str, ...] = ()  # of a suite, the tests to run

    @property
    def mode(self) -> Mode:
        return Mode(self.hooks, self.observe, self.call, self.given, self.only)
