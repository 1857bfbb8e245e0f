"""--compare warnings: the change is a warning that appears, goes, or becomes an error."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from wheelbisect.model.answer import Contrast
from wheelbisect.model.run import Outcome, Run, Warned, combine
from wheelbisect.model.signature import normalise
from wheelbisect.verdicts.comparison import Comparison
from wheelbisect.verdicts.verdict import Label, Runs

ERROR = "error"
CONFIRMATIONS = 3
# How near a warning is to the repro. Only the nearest kind in which builds differ is compared.
OWN, ON_IMPORT, FOREIGN = range(3)


@dataclass(frozen=True)
class Warnings(Comparison):
    match: str | None = None
    nearness: int = OWN
    old: Runs = ()
    new: Runs = ()
    observe = "warnings"

    def calibrated(self, old: Runs, new: Runs, everything: Collection[Runs]) -> Warnings:
        passing = [runs for runs in everything if combine(runs).outcome is Outcome.PASS]
        varied = (
            near
            for near in (OWN, ON_IMPORT, FOREIGN)
            if len({replace(self, nearness=near).label(runs) for runs in passing}) > 1
        )
        # Where the repro's own warning ends in an error, that is its story, whatever else varies.
        own = any(self._chosen(runs, OWN) for runs in passing) and len(passing) < len(everything)
        return replace(self, nearness=OWN if own else next(varied, OWN), old=tuple(old), new=tuple(new))

    @property
    def objection(self) -> str | None:
        label = self.label(self.old)
        if label is None or label != self.label(self.new):
            return None
        if label == ERROR:
            return "Both ends fail, so there are no warnings to compare."
        which = "warning that matches --match" if self.match else "warning of the repro's own"
        return "Both ends warn alike." if label else f"Neither end gives a {which}."

    def label(self, runs: Runs) -> Label | None:
        outcome = combine(runs).outcome if runs else Outcome.SKIP
        if outcome is Outcome.PASS:
            return frozenset(self._chosen(runs, self.nearness))
        return ERROR if outcome.is_failure or outcome is Outcome.ABSENT else None

    def differ(self, before: Runs, after: Runs) -> bool | None:
        if self.label(before) == self.label(after):
            return False
        return True if min(len(before), len(after)) >= CONFIRMATIONS else None

    def weight(self, before: Runs, after: Runs) -> float:
        """A warning that comes or goes, then one that is reworded, then an error."""
        if ERROR in (self.label(before), self.label(after)):
            return 0
        return 1 if self._places(before) == self._places(after) else 2

    def words(self, before: Runs, after: Runs, when: str) -> str:
        was, became = self.label(before), self.label(after)
        if became == ERROR:
            return f"an error {when}"
        if was == ERROR:
            return f"{'runs, with a warning,' if became else 'runs'} {when}"
        old, new = self._places(before), self._places(after)
        if old == new or not (old < new or new < old):
            return f"warns differently {when}"
        if old < new:
            return f"{'another warning' if old else 'warns'} {when}"
        return f"{'one warning is gone' if new else 'no longer warns'} {when}"

    def brief(self, runs: Runs) -> str:
        if combine(runs).outcome is not Outcome.PASS:
            return combine(runs).message
        return "; ".join(self._texts(runs)) or "no warning"

    def contrast(self, before: Runs, after: Runs) -> Contrast:
        old, new = self._texts(before), self._texts(after)
        gone, come = [text for text in old if text not in new], [text for text in new if text not in old]
        others = [one for runs in (before, after) for one in runs[0].warnings if _text(one) not in old + new]
        return Contrast(
            diff=(*(f"-{text}" for text in gone), *(f"+{text}" for text in come)),
            ignored=tuple(dict.fromkeys(map(_text, others))),
        )

    def _chosen(self, runs: Runs, nearness: int) -> dict[tuple[str, str], Warned]:
        """By the repro's line and the wording. One that only some repeats gave is left out."""
        first, *others = (
            {
                (one.site, normalise(_text(one))): one
                for one in run.warnings
                if self._counts(one, run, nearness)
            }
            for run in runs
        )
        return {key: one for key, one in first.items() if all(key in other for other in others)}

    def _counts(self, warned: Warned, run: Run, nearness: int) -> bool:
        if self.match:
            return bool(re.search(self.match, _text(warned)))
        return _nearness(warned, run) == nearness

    def _places(self, runs: Runs) -> set[str]:
        return {site for site, _ in self._chosen(runs, self.nearness)}

    def _texts(self, runs: Runs) -> list[str]:
        return list(dict.fromkeys(map(_text, self._chosen(runs, self.nearness).values())))


def _nearness(warned: Warned, run: Run) -> int:
    top = re.split(r"[/.]", warned.file)[0].lower()
    others = {name.replace("-", "_") for name in run.setup.dependencies} if run.setup else set()
    if not warned.site or top in others:
        return FOREIGN
    return ON_IMPORT if warned.on_import else OWN


def _text(warned: Warned) -> str:
    return f"{warned.category}: {' '.join(warned.message.split())}"[:500]
