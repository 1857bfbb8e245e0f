"""Something to run, and the environment to run it in."""

from __future__ import annotations

from dataclasses import dataclass

from wheelbisect.cell.launch import Limits
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.plan import Plan


@dataclass(frozen=True)
class Trial:
    plan: Plan
    repro: Repro
    limits: Limits
