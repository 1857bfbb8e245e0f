"""What differs between two locks, and which of those changes the packages' metadata ties together."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from wheelbisect.model.lock import Pin
from wheelbisect.model.requires import Requires, reach, users_first
from wheelbisect.model.run import Run
from wheelbisect.search.sets import Mix, Order

Pins = Mapping[str, Pin]


@dataclass(frozen=True)
class Changes:
    old: Pins
    new: Pins
    # The packages of each change. Those that cannot move apart are one change, led by its user.
    groups: Sequence[tuple[str, ...]]
    order: Order

    def names(self, mix: Iterable[int]) -> list[str]:
        return [name for change in sorted(mix) for name in self.groups[change]]

    def pins(self, mix: Mix) -> dict[str, Pin]:
        moved = set(self.names(mix))
        sides = {name: self.new if name in moved else self.old for name in {*self.old, *self.new}}
        return {name: side[name] for name, side in sorted(sides.items()) if name in side}

    def named_in(self, run: Run, mix: Mix) -> list[int]:
        """The changes whose packages a failure's traceback goes through, the innermost first."""
        # What comes before the project's first line is only the test runner.
        called = list(dropwhile(lambda frame: not frame.in_repro, run.frames))
        modules = [re.split(r"[/.]", frame.file)[0] for frame in reversed(called) if not frame.in_repro]
        words = [*modules, *re.findall(r"\w+", run.message)]
        number = {name: change for change in mix for name in self.groups[change]}
        return [number[name] for word in words if (name := canonicalize_name(word)) in number]


def differing(old: Pins, new: Pins) -> list[str]:
    return sorted(name for name in {*old, *new} if old.get(name) != new.get(name))


def between(old: Pins, new: Pins, old_requires: Requires, new_requires: Requires) -> Changes:
    changed = differing(old, new)
    takes: dict[str, set[str]] = {name: set() for name in changed}
    for user, used in _broken_by(old, new_requires, new):
        if user in takes and used in takes:
            takes[user].add(used)
    for user, used in _broken_by(new, old_requires, old):
        if user in takes and used in takes:
            takes[used].add(user)
    needs = {name: reach(takes, name) for name in changed}
    uses = {name: {*old_requires.get(name, ()), *new_requires.get(name, ())} for name in {*old, *new}}
    # Packages declare their lower bounds far better than their upper ones, so a new user of an old
    # package works more often than the other way round. Users therefore move first.
    ranked = users_first(changed, uses)
    groups: list[tuple[str, ...]] = []
    for first in ranked:
        for name in sorted(needs[first], key=lambda name: (len(needs[name]), name)):
            group = tuple(other for other in ranked if needs[other] == needs[name])
            groups += [] if group in groups else [group]
    number = {name: at for at, group in enumerate(groups) for name in group}
    order = Order([frozenset(number[name] for name in needs[group[0]]) for group in groups])
    return Changes(old, new, groups, order)


def overridden(pins: Pins, requires: Requires) -> set[str]:
    """The packages that a lock pins against what another of its packages declares."""
    pairs = ((name, allowed) for needed in requires.values() for name, allowed in needed.items())
    return {name for name, allowed in pairs if name in pins and not _fits(pins[name], allowed)}


def _broken_by(other: Pins, requires: Requires, own: Pins) -> Iterator[tuple[str, str]]:
    """The user and the used of each requirement that its own lock meets, and the other does not."""
    for user, needed in requires.items():
        for name, allowed in needed.items():
            if _fits(own.get(name), allowed) and not _fits(other.get(name), allowed):
                yield user, name


def _fits(pin: Pin | None, allowed: SpecifierSet) -> bool:
    return pin is not None and (pin.version is None or allowed.contains(pin.version, prereleases=True))
