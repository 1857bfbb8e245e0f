"""What a search asks of a verdict."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Protocol

from wheelbisect.model.run import Run

# Names how a point behaves. A search only compares labels, and takes None for "says nothing".
Label = Hashable
PASS = "pass"


class Verdict(Protocol):
    def calibrated(self, old: Sequence[Run], new: Sequence[Run]) -> Verdict:
        """The verdict once the runs of the two ends have shown what the change is."""

    @property
    def objection(self) -> str | None:
        """Why the ends give nothing to search for."""

    @property
    def remarks(self) -> Sequence[str]:
        """What the user should know about how the ends were read."""

    def label(self, runs: Sequence[Run]) -> Label | None:
        """From all of one point's runs."""

    def wavers(self, runs: Sequence[Run]) -> bool:
        """Whether the runs contradict each other."""
