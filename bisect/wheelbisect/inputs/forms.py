"""Which form a REPRO argument has, and the repro that it stands for."""

from __future__ import annotations

from wheelbisect.inputs import repro as repros
from wheelbisect.inputs.repro import Repro


def find(argument: str) -> Repro:
    return repros.find(argument)
