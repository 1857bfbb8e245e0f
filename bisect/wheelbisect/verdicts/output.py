"""--compare output: the change is in what the script prints."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from wheelbisect.model.answer import Contrast
from wheelbisect.model.run import Run, combine
from wheelbisect.model.story import Story
from wheelbisect.verdicts import noise
from wheelbisect.verdicts.comparison import Comparison, all_pass
from wheelbisect.verdicts.verdict import Label, Reading, Runs

# Noise shows only between repeats. An edge gets more of them, since a coin can fall alike a few times.
REPEATS = 2
REPEATS_AT_AN_EDGE = 6
REPEATS_AT_A_SLOW_EDGE = 3
SLOW_SECONDS = 3
MOST_DIFF_LINES = 40


@dataclass(frozen=True)
class Output(Comparison):
    learnt: noise.Noise = field(default_factory=noise.Noise)
    masked: tuple[str, ...] = ()
    old: Runs = ()
    new: Runs = ()
    observe = "output"

    def calibrated(self, old: Runs, new: Runs, everything: Collection[Runs]) -> Output:
        read = [[_lines(run) for run in runs] for runs in everything if all_pass(runs)]
        masked = {kind for repeats in read for _, kinds in repeats for kind in kinds}
        learnt = noise.learn([[lines for lines, _ in repeats] for repeats in read])
        return replace(self, learnt=learnt, masked=tuple(sorted(masked)), old=tuple(old), new=tuple(new))

    @property
    def objection(self) -> str | None:
        if not (all_pass(self.old) and all_pass(self.new)) or self.printed(self.old) != self.printed(
            self.new
        ):
            return None
        texts = {run.printed for run in (*self.old, *self.new)}
        if texts == {""}:
            return "The script prints nothing on either end."
        return (
            "Noise is all that differs between the ends." if len(texts) > 1 else "Both ends print the same."
        )

    @property
    def remarks(self) -> Sequence[str]:
        failing = [runs for runs in (self.old, self.new) if runs and combine(runs).outcome.is_failure]
        return ["A build that fails is not compared: leave out --compare to find that."] if failing else []

    def is_unsure(self, runs: Runs) -> bool:
        return all_pass(runs) and len(runs) < REPEATS

    def label(self, runs: Runs) -> Label | None:
        return self.printed(runs) if all_pass(runs) else None

    def printed(self, runs: Runs) -> tuple[str, ...]:
        """Without noise, and without lines that only some of the repeats have."""
        first, *others = (self.learnt.cleaned(_lines(run)[0]) for run in runs)
        if all(other == first for other in others):
            return first
        common = set(first).intersection(*others)
        return tuple(dict.fromkeys(line for line in first if line in common))

    def differ(self, before: Runs, after: Runs) -> bool | None:
        if None in (labels := (self.label(before), self.label(after))) or labels[0] == labels[1]:
            return False
        slow = before[0].duration + before[0].startup > SLOW_SECONDS
        wanted = REPEATS_AT_A_SLOW_EDGE if slow else REPEATS_AT_AN_EDGE
        return True if min(len(before), len(after)) >= wanted else None

    def words(self, before: Runs, after: Runs, when: str) -> str:
        return f"prints something else {when}"

    def tell(self, track: Sequence[Reading]) -> Story:
        phrases = []
        for before, after in self.turns(track):
            label = self.label(track[after].runs)
            twin = next((one for one in track[:before][::-1] if self.label(one.runs) == label), None)
            phrase = self.phrase(track[before], track[after], after == before + 1)
            phrases.append(phrase.replace("something else", f"as {twin.name} did") if twin else phrase)
        return Story("; ".join(phrases), None) if phrases else super().tell(track)

    def brief(self, runs: Runs) -> str:
        if not all_pass(runs):
            return combine(runs).message
        first, *rest = self.printed(runs) or ["(nothing)"]
        return first[:200] + (f" (and {len(rest)} more lines)" if rest else "")

    def contrast(self, before: Runs, after: Runs) -> Contrast:
        ignored = (*self.masked, *self.learnt.described)[:MOST_DIFF_LINES]
        if not (all_pass(before) and all_pass(after)):
            return Contrast(ignored=ignored)
        lines = list(difflib.unified_diff(self.printed(before), self.printed(after), lineterm="", n=1))[2:]
        return Contrast(diff=tuple(lines[:MOST_DIFF_LINES]), ignored=ignored)


def _lines(run: Run) -> tuple[tuple[str, ...], tuple[str, ...]]:
    file = run.setup.file if run.setup else ""
    stem = file.removesuffix(".tar.gz").removesuffix(".zip")
    version = stem.split("-")[1] if file.endswith(".whl") else stem.rpartition("-")[2]
    return noise.lines_of(run.printed, version.partition(".post")[0])
