"""What a search asks of a verdict."""

from __future__ import annotations

import abc
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wheelbisect.model.run import Run, combine
from wheelbisect.model.story import Story

# Names how a point behaves. A search only compares labels, and takes None for "says nothing".
Label = Hashable
Runs = Sequence[Run]
PASS = "pass"


@dataclass(frozen=True)
class Reading:
    """One point of a scan."""

    name: str
    day: str | None
    runs: Runs


class Verdict(abc.ABC):
    # What each run has to record beside its outcome.
    observe = ""
    # Numbers depend on the machine's mood, so their runs take turns with the old end's, alone.
    measures = False

    @abc.abstractmethod
    def calibrated(self, old: Runs, new: Runs, everything: Collection[Runs]) -> Verdict:
        """The verdict as the runs so far define it. The ends have no runs during a scan."""

    @abc.abstractmethod
    def label(self, runs: Runs) -> Label | None:
        """From all of one point's runs."""

    @abc.abstractmethod
    def differ(self, before: Runs, after: Runs) -> bool | None:
        """Whether an edge holds. None asks for more runs, and must give way to an answer in the end."""

    @abc.abstractmethod
    def main_edge(self, seen: Mapping[int, Runs]) -> tuple[int, int] | None:
        """The two positions that answer the question, among all that have been run."""

    @abc.abstractmethod
    def tell(self, track: Sequence[Reading]) -> Story:
        """Every change along a track, in words."""

    @property
    def objection(self) -> str | None:
        """Why the ends give nothing to search for."""
        return None

    @property
    def remarks(self) -> Sequence[str]:
        """What the user should know about how the runs were read."""
        return ()

    def brief(self, runs: Runs) -> str:
        """What one point showed, in a line."""
        return combine(runs).message

    def details(self, runs: Runs) -> tuple[Hashable, ...]:
        """Ever finer ways in which points of one label can differ. The search looks between such points."""
        return ()

    def is_unsure(self, runs: Runs) -> bool:
        """Asks for another run before the point is labelled."""
        return False

    def is_minor(self, before: Runs, after: Runs) -> bool:
        """Whether a step that does not hold was seen to be small, and not just lost in noise."""
        return False

    def wavers(self, runs: Runs) -> bool:
        """Whether the runs contradict each other."""
        return False

    def behaves_like(self, runs: Runs, other: Runs) -> bool:
        """Whether a point that is off the axis, such as a swap, may be taken for another."""
        label = self.label(runs)
        return label is not None and label == self.label(other)

    def turns(self, track: Sequence[Reading]) -> list[tuple[int, int]]:
        """The changes along a track whose points have all been run."""
        return self.edges({at: reading.runs for at, reading in enumerate(track)})

    def edges(self, seen: Mapping[int, Runs]) -> list[tuple[int, int]]:
        labels = self.judged(seen)
        return [(a, b) for a, b in pairwise(labels) if labels[a] != labels[b]]

    def judged(self, seen: Mapping[int, Runs]) -> dict[int, Label]:
        """The labels by position, in order."""
        return {at: label for at in sorted(seen) if (label := self.label(seen[at])) is not None}
