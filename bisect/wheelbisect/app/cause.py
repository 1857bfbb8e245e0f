"""What really changed the outcome, since Python and the dependencies move along with the package."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from packaging.version import Version

from wheelbisect.app.hunt import Found, Hunt, Stop
from wheelbisect.model import history, pythons
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError
from wheelbisect.model.run import Setup
from wheelbisect.model.untyped import Json

State = dict[str, str]  # versions by name, with Python's as "python"


def state_of(setup: Setup) -> State:
    return {
        **{name: version for name, version in setup.dependencies.items() if version},
        "python": setup.python,
    }


def isolate(hunt: Hunt, before: Stop, after: Stop) -> Json | None:
    """Run one side in the other's environment. If that flips it, find the one change that does."""
    setups = hunt.result(before).setup, hunt.result(after).setup
    if not (setups[0] and setups[1]):
        return None
    old, new = state_of(setups[0]), state_of(setups[1])
    changed = [name for name in old if name in new and old[name] != new[name]]
    package = {"name": after.build.package, "before": before.build.name, "after": after.build.name}
    moved = before.build.name != after.build.name
    if not changed:
        return package if moved else None
    if not moved:
        return _Swapper(hunt, after, (before, after)).culprit((before, after), old, new, changed)
    # Where each side's requirements rule out the other's versions, they are overridden. That can show
    # that the package is the cause, but it is no ground for blaming a dependency.
    for forced, (host, other, theirs) in product((False, True), ((after, before, old), (before, after, new))):
        swapper = _Swapper(hunt, host, (before, after), forced)
        guest = swapper.stop(theirs, f"the environment of {other.name}" + (", forced" if forced else ""))
        label = hunt.trust(guest, "cause")
        if label == hunt.label(host):
            return package
        if label == hunt.label(other) and forced:
            hunt.note(
                f"Forced into the environment of {other.name}, which its requirements rule out, {host.name} "
                "behaves like it. That points to a dependency."
            )
            return None
        if label == hunt.label(other):
            culprit = swapper.culprit((guest, host) if host == after else (host, guest), old, new, changed)
            if not culprit:
                hunt.note(
                    f"In the environment of {other.name}, {host.name} behaves like it. So the cause lies in "
                    "Python or the dependencies, though no single one of them could be named."
                )
            return culprit
    return None


class _Swapper:
    def __init__(self, hunt: Hunt, host: Stop, sides: tuple[Stop, Stop], forced: bool = False) -> None:
        self._forced = forced
        self._hunt = hunt
        self._host = host
        self._labels = hunt.label(sides[0]), hunt.label(sides[1])
        cutoffs = [cutoff for side in sides if (cutoff := side.plan().cutoff)]
        self._cutoff = max(cutoffs) if len(cutoffs) == 2 else None

    def stop(self, state: State, description: str) -> Stop:
        build, python = self._host.build, state["python"]
        file = pythons.best_file(build, python)
        installs = file and (file.is_wheel or not pythons.is_compiled(build))
        wanted = replace(
            self._host.plan(),
            pythons=(python,) if installs else (),
            constraints=tuple(f"{name}=={version}" for name, version in state.items() if name != "python"),
            forced=self._forced,
            cutoff=self._cutoff,
            later=(),
            may_compile=False,
        )
        return Stop(self._host.name, self._host.day, build, lambda: wanted, description, digest(state))

    def culprit(self, ends: tuple[Stop, Stop], old: State, new: State, changed: Sequence[str]) -> Json | None:
        # Either the new dependencies install on the old Python, or the old ones on the new.
        orders = dict.fromkeys([tuple(changed), tuple(sorted(changed, key=lambda name: name != "python"))])
        return next(filter(None, (self._find(ends, old, new, order) for order in orders)), None)

    def _find(self, ends: tuple[Stop, Stop], old: State, new: State, order: Sequence[str]) -> Json | None:
        """Bisect over the first n changes, and then over the versions of the one that tips it."""
        states = [{**new, **old, **{name: new[name] for name in order[:n]}} for n in range(len(order) + 1)]
        inner = [self.stop(states[n], f"{order[n - 1]}=={new[order[n - 1]]}") for n in range(1, len(order))]
        found = self._locate([ends[0], *inner, ends[1]])
        if not found or not found.edge:
            return None
        first, last = found.edge.before, found.edge.after
        if found.edge.exact:
            return self._pair(order[first], states[first], (found.before, found.after), old, new)
        # Packages that cap each other left the states between unresolved: move each one by itself.
        for name in order[first:last]:
            ahead = self.stop({**states[first], name: new[name]}, f"{name}=={new[name]}")
            if self._hunt.trust(ahead, "cause") == self._labels[1]:
                return self._pair(name, states[first], (found.before, ahead), old, new)
            behind = self.stop({**states[last], name: old[name]}, f"{name}=={old[name]}")
            if self._hunt.trust(behind, "cause") == self._labels[0]:
                return self._pair(name, states[last], (behind, found.after), old, new)
        return None

    def _pair(self, name: str, state: State, ends: tuple[Stop, Stop], old: State, new: State) -> Json | None:
        """The two versions of one package between which the outcome changes."""
        versions = self._versions_between(name, old[name], new[name])
        inner = [self.stop({**state, name: version}, f"{name}=={version}") for version in versions]
        found = self._locate([ends[0], *inner, ends[1]])
        if not found or not found.edge:
            return None
        pair = [stop for stop in (found.before, found.after) if stop.swapped and not self._hunt.flaky]
        self._hunt.sample(pair, "cause")
        if any(map(self._hunt.wavers, pair)):
            return None
        names = [old[name], *versions, new[name]]
        between = names[found.edge.before + 1 : found.edge.after]
        return {
            "name": name,
            "before": names[found.edge.before],
            "after": names[found.edge.after],
            "between": between,
        }

    def _locate(self, stops: Sequence[Stop]) -> Found | None:
        found = self._hunt.locate(stops, "cause")
        labels = found.edge and (self._hunt.label(found.before), self._hunt.label(found.after))
        return found if labels == self._labels else None

    def _versions_between(self, name: str, old: str, new: str) -> list[str]:
        low, high = sorted([Version(old), Version(new)])
        if name == "python":
            inside = [f"3.{minor}" for minor in range(low.minor + 1, high.minor)]
        else:
            try:
                builds = self._hunt.lab.listed(name)
            except SourceError as error:
                self._hunt.note(f"The versions of {name} could not be listed: {error}.")
                builds = []
            inside = [b.name for b in builds if low < b.version < high and history.is_release(b)]
        return inside if Version(old) == low else inside[::-1]
