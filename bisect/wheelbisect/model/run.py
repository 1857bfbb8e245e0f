"""What a repro did, and in which environment."""

from __future__ import annotations

import dataclasses
import enum
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wheelbisect.model.untyped import Json


class Outcome(enum.StrEnum):
    PASS = "pass"
    FAIL = "fail"
    CRASH = "crash"
    TIMEOUT = "timeout"
    FLAKY = "flaky"
    ABSENT = "absent"
    SKIP = "skip"
    UNAVAILABLE = "unavailable"

    @property
    def is_failure(self) -> bool:
        return self in (Outcome.FAIL, Outcome.CRASH, Outcome.TIMEOUT, Outcome.FLAKY)


@dataclass(frozen=True, slots=True)
class Frame:
    """One line of a Python traceback."""

    file: str  # relative to site-packages, or to the repro's folder
    line: int
    function: str
    source: str
    in_repro: bool


@dataclass(frozen=True)
class Setup:
    """What an environment turned out to hold."""

    python: str  # "3.7"
    dependencies: dict[str, str] = field(default_factory=dict)  # without the package itself
    cutoff: str | None = None  # UTC timestamp that dependencies were resolved as of
    native: tuple[str, ...] = ()  # conda-forge packages, as "name=version"
    stub_driver: bool = False
    file: str = ""
    sha256: str | None = None
    commit: str | None = None  # as recorded in the wheel
    repository: str | None = None  # from the package's metadata
    notes: tuple[str, ...] = ()
    interpreter: tuple[str, ...] = ()  # path and stamp, to notice an upgrade; never published

    @classmethod
    def from_json(cls, data: Json) -> Setup:
        values: Json = {key: tuple(v) if isinstance(v, list) else v for key, v in data.items()}
        return cls(**values)


@dataclass(frozen=True)
class Run:
    """What one repro did in one environment."""

    outcome: Outcome
    message: str = ""  # the error's one line
    signature: str = ""  # compares across builds; empty for a pass
    detail: str = ""  # the error's whole text
    output: str = ""
    frames: tuple[Frame, ...] = ()  # outermost first
    duration: float = 0.0
    startup: float = 0.0
    device: str | None = None
    reason: str = ""  # why `unavailable`: "import", "resolve", "source" or "setup"
    counts: dict[str, int] = field(default_factory=dict)  # by outcome, when repeated
    setup: Setup | None = None
    cached: bool = False

    def to_json(self) -> Json:
        return dataclasses.asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> Run:
        parsed = {
            "outcome": Outcome(data["outcome"]),
            "frames": tuple(Frame(**frame) for frame in data["frames"]),
            "setup": Setup.from_json(data["setup"]) if data["setup"] else None,
        }
        return cls(**{**data, **parsed})


def combine(runs: Sequence[Run]) -> Run:
    """One result for the repeats of a cell: `flaky` where they disagree."""
    if len(runs) == 1:
        return runs[0]
    failures = [run for run in runs if run.outcome.is_failure]
    passes = [run for run in runs if run.outcome is Outcome.PASS]
    counts = Counter(run.outcome.value for run in runs)
    shown = replace((failures or passes or runs)[0], counts=dict(counts), cached=all(r.cached for r in runs))
    return replace(shown, outcome=Outcome.FLAKY) if failures and passes else shown
