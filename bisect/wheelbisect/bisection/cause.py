"""What really changed the outcome, since Python and the dependencies move along with the package."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from packaging.utils import canonicalize_name
from packaging.version import Version

from wheelbisect.engine import versions
from wheelbisect.engine.boundary import weigh_guesses
from wheelbisect.engine.locate import locate
from wheelbisect.engine.prober import Axis, Found, Point, Prober
from wheelbisect.engine.story import Cause
from wheelbisect.index.catalog import Catalog
from wheelbisect.model import pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.data import digest
from wheelbisect.model.errors import SourceError
from wheelbisect.model.run import Setup

State = dict[str, str]  # versions by name, with Python's as "python"
Sides = tuple[Point[Build], Point[Build]]


@dataclass(frozen=True)
class Proven:
    """A cause, and the two points whose runs show it."""

    cause: Cause
    sides: Sides


def isolate(prober: Prober, catalog: Catalog, before: Point[Build], after: Point[Build]) -> Cause | None:
    """Find the cause of the change between two points that have run, or None if no swap shows one."""
    proven = Swaps(prober, catalog, before, after).prove()
    return proven.cause if proven else None


def state_of(setup: Setup | None) -> State:
    """Return the versions that an environment held, with Python's."""
    state = {**setup.dependencies, "python": setup.python} if setup else {}
    return {name: version for name, version in state.items() if version}


def installs_on(build: Build, python: str) -> bool:
    """Tell whether a Python can install a build without compiling it."""
    file = pythons.best_file(build, python)
    return bool(file and (file.is_wheel or not pythons.is_compiled(build)))


@dataclass(frozen=True)
class Swaps:
    """Runs the two sides of a change with other versions of Python and of their dependencies."""

    prober: Prober
    catalog: Catalog
    before: Point[Build]
    after: Point[Build]
    forced: bool = False  # the versions win over what the packages require

    def state(self, side: Point[Build]) -> State:
        """Return the versions that a side was run with."""
        return state_of(self.prober.result(side).setup)

    @property
    def changed(self) -> list[str]:
        """The names that both sides have in different versions, other than the package's own."""
        old, new = self.state(self.before), self.state(self.after)
        shared = [name for name in old if name in new and name != self.after.value.package]
        return [name for name in shared if old[name] != new[name]]

    @property
    def first(self) -> list[Point[Build]]:
        """The swap that `prove` begins with, if it can be known beforehand."""
        return [self._visitor(self.after)] if self.changed and self._moved else []

    def prove(self) -> Proven | None:
        """Run one side in the other's environment. If that flips it, find the one change that does."""
        before, after = self.before, self.after
        package = Proven(Cause(after.value.package, before.value.name, after.value.name), (before, after))
        if not self.changed:
            return package if self._moved and self.state(before) and self.state(after) else None
        if not self._moved:
            return self._culprit(after, (before, after))
        # Where each side's requirements rule out the other's versions, they are overridden.
        for swaps, host in product((self, replace(self, forced=True)), (after, before)):
            if self._behaves_like(swaps._visitor(host), host):
                return package
            if not swaps._flips(host):
                continue
            if swaps.forced:
                return swaps._despite_requirements(host)
            if not (culprit := self._culprit(host, self._ends(host))):
                self.prober.note(
                    f"In the environment of {self._other(host).name}, {host.name} behaves like it. So the "
                    "cause lies in Python or the dependencies, though no single one of them could be named."
                )
            return culprit
        for name in self._raising:
            self.prober.note(
                f"No swap gave evidence. The error is raised in {name}, which moves from "
                f"{self.state(before)[name]} to {self.state(after)[name]} at the same time, so that is the "
                "first suspect."
            )
        return None

    def _despite_requirements(self, host: Point[Build]) -> Proven | None:
        """Weigh a forced swap that flips a side. Alone it is no proof: that side may need what it asks for.

        It is proof if the outcome follows the environment both ways, or if the side allows the culprit's
        two versions and is flipped by them alone.
        """
        other, proven = self._other(host), self._culprit(host, self._ends(host))
        if proven and self._flips(other):
            self.prober.note(
                f"{self.before.name} and {self.after.name} rule out each other's dependencies, so the cause "
                "was found by overriding that. Each then behaves like the other."
            )
            return proven
        suspect = "a dependency"
        if proven:
            cause, unforced = proven.cause, replace(self, forced=False)
            alone = (
                unforced._point(host, self.state(host) | {cause.name: one})
                for one in (cause.before, cause.after)
            )
            if all(map(self._behaves_like, alone, (self.before, self.after))):
                return proven
            suspect = f"{cause.name} {cause.after}"
        self.prober.note(
            f"Forced into the environment of {other.name}, which its requirements rule out, {host.name} "
            f"behaves like it. That points to {suspect}, but does not prove it."
        )
        return None

    def _culprit(self, host: Point[Build], ends: Sides) -> Proven | None:
        # Either the new dependencies install on the old Python, or the old ones on the new.
        python_first = sorted(self.changed, key=lambda name: name != "python")
        orders = dict.fromkeys([tuple(self.changed), tuple(python_first)])
        return next(filter(None, (self._find(host, ends, order) for order in orders)), None)

    def _find(self, host: Point[Build], ends: Sides, order: Sequence[str]) -> Proven | None:
        """Bisect over the first n changes, and then over the versions of the one that tips it."""
        old, new = self.state(self.before), self.state(self.after)
        states = [new | old | {name: new[name] for name in order[:n]} for n in range(len(order) + 1)]
        inner = [self._point(host, state) for state in states[1:-1]]
        weights = weigh_guesses([1] * len(states), [order.index(name) + 1 for name in self._raising])
        if not (found := self._locate(Axis([ends[0], *inner, ends[1]], weights))) or not found.edge:
            return None
        first, last = found.edge.before, found.edge.after
        if found.edge.exact:
            return self._narrow(host, order[first], states[first], (found.before, found.after))
        # Packages that cap each other left the states between unresolved: move each one by itself.
        for name in order[first:last]:
            if self._behaves_like(ahead := self._point(host, states[first] | {name: new[name]}), self.after):
                return self._narrow(host, name, states[first], (found.before, ahead))
            if self._behaves_like(behind := self._point(host, states[last] | {name: old[name]}), self.before):
                return self._narrow(host, name, states[last], (behind, found.after))
        return None

    def _narrow(self, host: Point[Build], name: str, state: State, ends: Sides) -> Proven | None:
        """Find the two versions of one package between which the outcome changes."""
        old, new = (Version(self.state(side)[name]) for side in (self.before, self.after))
        releases, yanked = [old, new], set[Version]()
        try:
            if name == "python":
                step = 1 if old < new else -1
                releases[1:1] = [Version(f"3.{minor}") for minor in range(old.minor + step, new.minor, step)]
            else:
                releases = versions.releases_between(self.catalog, name, old, new) or releases
                yanked = versions.yanked_releases(self.catalog, name)
        except SourceError as error:
            self.prober.note(f"The versions of {name} could not be listed: {error}.")
        axis = versions.release_axis(
            releases, ends, lambda one: self._point(host, state | {name: str(one)}), yanked
        )
        proven = self._along(axis, name, list(map(str, releases)))
        if proven and name == "python" and not proven.cause.between:
            return self._patch_release(host, state, proven.cause) or proven
        return proven

    def _patch_release(self, host: Point[Build], state: State, cause: Cause) -> Proven | None:
        """Narrow a change between two Python series to two patch releases of the newer one."""
        rising = pythons.minor(cause.before) < pythons.minor(cause.after)
        newer, side = (cause.after, self.after) if rising else (cause.before, self.before)
        try:
            names = [
                one.name for one in self.catalog.listed(pythons.PACKAGE) if pythons.series(one.name) == newer
            ]
        except SourceError:
            return None
        if len(names) < 2:
            return None
        # Most changes come with a series' first release, which costs one interpreter to see.
        if self._behaves_like(self._point(host, state | {"python": names[0]}), side):
            self.prober.note(f"The change is already in Python {names[0]}.")
            return None
        names = names[:: 1 if rising else -1]
        return self._along(
            Axis([self._point(host, state | {"python": one}) for one in names]), "python", names
        )

    def _along(self, axis: Axis[Build], name: str, names: Sequence[str]) -> Proven | None:
        """Find and confirm the change along the versions `names` of one package."""
        found = self._locate(axis)
        if not (found and found.edge and self.prober.confirm([(found.before, found.after)], "cause")):
            return None
        for note in versions.passing_breaks(self.prober, found, [f"{name} {one}" for one in names]):
            self.prober.note(note)
        before, *between, after = names[found.edge.before : found.edge.after + 1]
        return Proven(Cause(name, before, after, tuple(between)), (found.before, found.after))

    def _locate(self, axis: Axis[Build]) -> Found[Build] | None:
        found, label = locate(self.prober, axis, "cause"), self.prober.label
        is_ours = found.edge and (label(found.before), label(found.after)) == (
            label(self.before),
            label(self.after),
        )
        return found if is_ours else None

    def _point(self, host: Point[Build], state: State) -> Point[Build]:
        """Make the point of a side with other versions. Its title lists all that differs from its own."""
        own, trial = self.state(host), host.trial()
        moved = [f"{name}=={version}" for name, version in state.items() if own.get(name, version) != version]
        if not moved:
            return host
        python = state["python"] if trial.plan.has_package else host.value.name
        cutoffs = [cutoff for side in (self.before, self.after) if (cutoff := side.trial().plan.cutoff)]
        plan = replace(
            trial.plan,
            pythons=(python,) if installs_on(host.value, python) else (),
            constraints=tuple(f"{name}=={version}" for name, version in state.items() if name != "python"),
            forced=self.forced,
            cutoff=max(cutoffs) if len(cutoffs) == 2 else None,
            later=(),
            may_compile=False,
        )
        swapped = replace(trial, plan=plan)
        return Point(
            host.name, host.value, lambda: swapped, host.day, ", ".join(moved), digest(state, self.forced)
        )

    def _visitor(self, host: Point[Build]) -> Point[Build]:
        other = self._other(host)
        place = f"the environment of {other.name}" + ", forced" * self.forced
        return replace(self._point(host, self.state(other)), swapped=place)

    def _flips(self, host: Point[Build]) -> bool:
        return self._behaves_like(self._visitor(host), self._other(host))

    def _ends(self, host: Point[Build]) -> Sides:
        return (self._visitor(host), host) if host == self.after else (host, self._visitor(host))

    def _other(self, side: Point[Build]) -> Point[Build]:
        return self.before if side == self.after else self.after

    def _behaves_like(self, swap: Point[Build], side: Point[Build]) -> bool:
        self.prober.trust(swap, "cause")
        return self.prober.verdict.behaves_like(self.prober.runs[swap], self.prober.runs[side])

    @property
    def _moved(self) -> bool:
        return self.before.value.name != self.after.value.name

    @property
    def _raising(self) -> list[str]:
        """Those of the changed packages in which a side's error is raised."""
        innermost = [
            frame for side in (self.before, self.after) for frame in self.prober.result(side).frames[-1:]
        ]
        tops = {canonicalize_name(frame.file.partition("/")[0]) for frame in innermost}
        return [name for name in self.changed if name in tops]
