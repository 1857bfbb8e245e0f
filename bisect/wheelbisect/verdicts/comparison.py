"""What the verdicts of --compare share: each change is a step of its own, with words and a weight."""

from __future__ import annotations

import abc
from collections.abc import Mapping, Sequence

from wheelbisect.model.answer import Contrast
from wheelbisect.model.run import Outcome
from wheelbisect.model.story import Story
from wheelbisect.verdicts.verdict import Reading, Runs, Verdict


class Comparison(Verdict):
    @abc.abstractmethod
    def words(self, before: Runs, after: Runs, when: str) -> str:
        """One change as a phrase. `when` is like "from 2.1.4"."""

    @abc.abstractmethod
    def contrast(self, before: Runs, after: Runs) -> Contrast:
        """The two sides of the answer, in full."""

    def weight(self, before: Runs, after: Runs) -> float:
        """The heaviest change is the answer, and among equals the first."""
        return 0

    def main_edge(self, seen: Mapping[int, Runs]) -> tuple[int, int] | None:
        return max(self.edges(seen), key=lambda edge: self.weight(seen[edge[0]], seen[edge[1]]), default=None)

    def tell(self, track: Sequence[Reading]) -> Story:
        phrases = [self.phrase(track[a], track[b], b == a + 1) for a, b in self.turns(track)]
        judged = any(self.label(reading.runs) is not None for reading in track)
        return Story("; ".join(phrases) or ("no change" if judged else "could not be tested"), None)

    def phrase(self, before: Reading, after: Reading, exact: bool) -> str:
        when = f"from {after.name}" if exact else f"between {before.name} and {after.name}"
        return self.words(before.runs, after.runs, when)


def all_pass(runs: Runs) -> bool:
    return bool(runs) and all(run.outcome is Outcome.PASS for run in runs)
