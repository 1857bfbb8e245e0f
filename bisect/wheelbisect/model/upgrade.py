"""The answer of `bisect upgrade`. docs/projects.md describes its fields, which are the keys of its JSON."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from wheelbisect.model.answer import Measure, Status, Step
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

    @property
    def title(self) -> str:
        if self.was is None or self.to is None:
            return f"{'adding' if self.to else 'removing'} {self.name}"
        return f"{self.name} {brief(self.to if self.between else self.after or self.to)}"


@dataclass(frozen=True)
class Culprit:
    changes: tuple[Move, ...]
    failures: tuple[str, ...]  # the ids of tests, or else the command's error
    message: str
    tied: bool = False  # its packages cannot be installed apart
    exact: bool = True
    measure: Measure | None = field(default=None, metadata=OPTIONAL)
    diff: tuple[str, ...] | None = field(default=None, metadata=OPTIONAL)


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
    compared: str | None = field(default=None, metadata=OPTIONAL)

    @property
    def found(self) -> bool:
        return bool(self.culprits)


def brief(pin: str) -> str:
    """
    >>> brief("8.2.0"), brief("3f3ba92ae1" * 4)
    ('8.2.0', '3f3ba92ae1')
    """
    return pin[:10] if re.fullmatch("[0-9a-f]{40}", pin) else pin
