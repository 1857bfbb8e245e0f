"""What a report is made from. docs/results-format.md describes the fields, which are results.json's keys."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from wheelbisect.model.fields import HIDDEN, OPTIONAL
from wheelbisect.model.run import Outcome

# The axis of a cell that loads what another build saved.
SAVED_BY = "saved-by"

Axes = tuple[tuple[str, str], ...]


def in_order(axes: Iterable[tuple[str, str]]) -> Axes:
    """Python first, then by name."""
    return tuple(sorted(axes, key=lambda axis: (axis[0] != "python", axis[0])))


@dataclass(frozen=True, kw_only=True)
class Record:
    __pydantic_config__: ClassVar = {"allow_inf_nan": False}

    # Keys of a later release or of the user's own, which are written back as they were read.
    unknown: dict[str, object] = field(default_factory=dict, metadata=HIDDEN)


@dataclass(frozen=True, kw_only=True)
class Machine(Record):
    id: str = ""
    os: str = ""
    arch: str = ""
    cpus: int | None = None
    gpu: str | None = None


@dataclass(frozen=True, kw_only=True)
class ReproEntry(Record):
    name: str = ""
    title: str = ""
    url: str | None = None
    expect: str | None = None
    featured: bool | None = field(default=None, metadata=OPTIONAL)


@dataclass(frozen=True, kw_only=True)
class Environment(Record):
    id: str = ""
    package: str = ""
    version: str = ""
    date: str | None = None
    yanked: bool = False
    python: str | None = None
    axes: dict[str, str] = field(default_factory=dict)
    works: bool = False
    dependencies: dict[str, str] = field(default_factory=dict)
    cutoff: str | None = None
    stub_driver: bool = False
    file: str = ""
    sha256: str | None = None
    native: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    cuda: str | None = field(default=None, metadata=OPTIONAL)
    preload: tuple[str, ...] | None = field(default=None, metadata=OPTIONAL)


@dataclass(frozen=True)
class Measure(Record):
    """A time or an amount of memory, and the interval around it."""

    metric: str
    unit: str
    value: float
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True, kw_only=True)
class Cell(Record):
    """One repro in one environment."""

    repro: str
    package: str
    version: str
    outcome: Outcome
    message: str
    cached: bool
    environment: str | None = None
    axes: dict[str, str] = field(default_factory=dict)
    signature: str = ""
    expected: bool | None = None
    reason: str = ""
    output: str = ""
    duration: float | None = None
    startup: float | None = None
    device: str | None = None
    counts: dict[str, int] = field(default_factory=dict)
    command: str = ""
    machine: str | None = None
    python: str | None = None
    site: str | None = field(default=None, metadata=OPTIONAL)
    root: str | None = field(default=None, metadata=OPTIONAL)
    measure: Measure | None = field(default=None, metadata=OPTIONAL)
    group: str | None = field(default=None, metadata=OPTIONAL)
    conflicts: tuple[Cell, ...] | None = field(default=None, metadata=OPTIONAL)

    @property
    def identity(self) -> tuple[str, str, str, Axes]:
        return self.repro, self.package, self.version, in_order(self.axes.items())

    @property
    def tested(self) -> bool:
        return self.outcome not in (Outcome.SKIP, Outcome.UNAVAILABLE)


@dataclass(frozen=True)
class SavedBisection:
    """A bisection as it was written. It is parsed only to be shown, which a repeated matrix skips."""

    repro: str
    package: str
    question: tuple[str, ...]  # both ends, what was compared, and whose file was loaded
    written: dict[str, object]

    @property
    def identity(self) -> tuple[str, ...]:
        return self.repro, self.package, *self.question


@dataclass(frozen=True, kw_only=True)
class Results(Record):
    tool: str | None = None
    generated: str | None = None
    machines: tuple[Machine, ...] = ()
    repros: tuple[ReproEntry, ...] = ()
    environments: tuple[Environment, ...] = ()
    cells: tuple[Cell, ...]
    bisections: tuple[SavedBisection, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.cells or self.bisections)
