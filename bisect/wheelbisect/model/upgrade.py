"""The answer of `bisect upgrade`. docs/projects.md describes its fields, which are the keys of its JSON."""

from __future__ import annotations

from dataclasses import dataclass, field

from wheelbisect.model.answer import Status, Step
from wheelbisect.model.fields import OPTIONAL, keyed


@dataclass(frozen=True)
class Move:
    """One package's change. A version is None on the side that lacks the package."""

    name: str
    was: str | None = field(metadata=keyed("from"))
    to: str | None
    before: str | None = None  # None also where there are no releases to narrow it to
    after: str | None = None
    between: tuple[str, ...] = ()  # releases that could not be judged, or that fail in another way
    command: str | None = field(default=None, metadata=OPTIONAL)  # goes on to the commit


@dataclass(frozen=True)
class Culprit:
    changes: tuple[Move, ...]
    failures: tuple[str, ...]  # the ids of tests, or else the command's error
    message: str
    tied: bool = False  # its packages cannot be installed apart
    exact: bool = True


@dataclass(frozen=True, kw_only=True)
class Upgrade:
    schema: int = 1
    status: Status = "untestable"
    verified: bool = False
    hold: tuple[str, ...] = ()
    culprits: tuple[Culprit, ...] = ()
    also_held: dict[str, str] = field(default_factory=dict)  # what `hold` keeps back along with them
    old: str
    new: str
    python: str
    changed: tuple[str, ...] = ()
    set_aside: tuple[str, ...] = ()
    flaky: tuple[str, ...] = ()
    message: str = ""  # why there is no culprit, or why `hold` is not verified
    notes: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    command: str = ""

    @property
    def found(self) -> bool:
        return bool(self.culprits)
