"""What was read from a bug report. Its fields are the keys of `reported` in a bisection's JSON."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wheelbisect.model.run import Outcome, Run

_CRASH = re.compile(r"Segmentation fault|Fatal Python error|Aborted|terminate called")
# What differs between the reporter's machine and this one: paths, addresses, times and other numbers.
_LOCAL = re.compile(r"\S*[/\\]\S*|0x[0-9a-f]+|\d+|\.\.\.$")
_COMPARED = 200


@dataclass(frozen=True)
class Reported:
    package: str | None = None
    good: str | None = None
    bad: str | None = None
    python: str | None = None
    requirements: tuple[str, ...] = ()  # from its pip lines, without the package itself
    error: str | None = None  # the line that ends its traceback
    reproduced: bool | None = None  # whether a run gave that error; None if it names none
    difference: str | None = None  # how the run's error differs, in words

    def compared_with(self, runs: Sequence[Run]) -> Reported:
        if not self.error:
            return self
        failures = [run for run in runs if run.outcome not in (Outcome.PASS, Outcome.SKIP)]
        if any(map(self.is_shown_by, failures)):
            return replace(self, reproduced=True, difference=None)
        if not failures:
            return replace(self, reproduced=False, difference="no run failed")
        same_kind = any(self._kind in f"{run.message}\n{run.detail}" for run in failures)
        how = "the same kind of error, in other words" if same_kind else "another error"
        return replace(self, reproduced=False, difference=f"the run gave {how}")

    def is_shown_by(self, run: Run) -> bool:
        if _CRASH.match(self.error or ""):
            return run.outcome is Outcome.CRASH
        said = f"{run.message}\n{run.detail}"
        message = _gist((self.error or "").partition(":")[2])[:_COMPARED]
        return (self._kind in said or run.outcome is Outcome.CRASH) and message in _gist(said)

    @property
    def _kind(self) -> str:
        return (self.error or "").partition(":")[0].rpartition(".")[2]


def _gist(text: str) -> str:
    return re.sub(r"[\W_]+", "", _LOCAL.sub("", text[:20000].lower()))
