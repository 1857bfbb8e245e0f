"""Environments between two locks: some packages have moved, and some are left to the resolver."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from wheelbisect.axes.changes import Changes, Pins
from wheelbisect.axes.trials import Trials, Wanted
from wheelbisect.search.axis import Point
from wheelbisect.search.sets import Mix
from wheelbisect.verdicts.faults import Fault

_NAMED = 3


@dataclass(frozen=True)
class Sides:
    """All that the two locks pin, whether it gets installed or not."""

    old: Pins
    new: Pins
    overridden: frozenset[str] = frozenset()  # pinned against what another package declares

    @property
    def names(self) -> list[str]:
        return sorted({*self.old, *self.new})

    def wanted(self, moved: Collection[str], loose: Mapping[str, str] = {}) -> Wanted:
        """`loose` has specifiers to stand in for pins."""
        requirements, constraints = [], []
        for name in self.names:
            side, other = (self.new, self.old) if name in moved else (self.old, self.new)
            pin = side.get(name) or other[name]
            text = name + loose[name] if name in loose else pin.requirement
            is_chosen = loose.get(name, "").startswith("==")
            may_be_absent = name not in side or (name in loose and name not in other)
            if is_chosen or not (may_be_absent or (pin.optional and not pin.address)):
                requirements.append(text)
            # Under force every constraint is an override, so only those that must be are given.
            if name in self.overridden if self.overridden else text not in requirements and not pin.address:
                constraints.append(text)
        return Wanted(tuple(requirements), tuple(constraints), forced=bool(self.overridden))


@dataclass(frozen=True)
class Mixes:
    trials: Trials
    sides: Sides
    changes: Changes

    def point(self, mix: Mix, only: Collection[Fault] = ()) -> Point[Wanted]:
        return self.trials.point(self._title(mix), self.wanted(mix), only)

    def wanted(self, mix: Mix, loose: Mapping[str, str] = {}) -> Wanted:
        is_new = mix and mix == self.changes.order.everything
        return self.sides.wanted(self.sides.names if is_new else self.changes.names(mix), loose)

    def free(self, mix: Mix) -> dict[str, str]:
        """Specifiers that let these packages take any release between their pins, so the newest that fits."""
        loose = {}
        for name in self.changes.names(mix):
            old, new = (side.get(name) for side in (self.changes.old, self.changes.new))
            if old and new and old.version and new.version and old.version < new.version:
                loose[name] = f">={old.version.public},<={new.version.public}"
            elif new and new.version and not old:
                loose[name] = f"<={new.version.public}"
            elif old and old.version and not new:
                loose[name] = f">={old.version.public}"
        return loose

    def _title(self, mix: Mix) -> str:
        everything = self.changes.order.everything
        moved, held = self.changes.names(mix), self.changes.names(everything - mix)
        if not moved or not held:
            return "the new lock" if moved else "the old lock"
        if len(moved) <= _NAMED:
            return f"only {', '.join(moved)} changed"
        if len(held) <= _NAMED:
            return f"all but {', '.join(held)} changed"
        return f"{len(moved)} of {len(moved) + len(held)} changes"
