"""Points in history order, and what a search along them came to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from wheelbisect.runner.trial import Trial
from wheelbisect.search.boundary import Edge

P = TypeVar("P", covariant=True)


@dataclass(frozen=True)
class Point(Generic[P]):
    """One place where a trial can be run: a build, a day, a commit, or a build with something swapped."""

    name: str
    value: P = field(compare=False)
    # Made when it is needed, since a commit has to be built first. It may raise UnavailableError.
    trial: Callable[[], Trial] = field(compare=False)
    day: str | None = field(default=None, compare=False)
    swapped: str = ""
    state: str = ""  # tells apart two points that read the same

    @property
    def title(self) -> str:
        return f"{self.name} with {self.swapped}" if self.swapped else self.name


@dataclass(frozen=True)
class Axis(Generic[P]):
    points: Sequence[Point[P]]
    weights: Sequence[float] | None = None  # how likely the change is to lie just before each point
    # For points that are dear to make: two that were run already, and that the ends should behave like.
    # An end is then run only if the answer names it, and the search stops at its first exact edge.
    stand_ins: tuple[Point[object], Point[object]] | None = None


@dataclass(frozen=True)
class Found(Generic[P]):
    points: Sequence[Point[P]]
    edge: Edge | None = None
    transitions: Sequence[tuple[Point[P], Point[P]]] = ()
    confidence: float = 1.0
    gradual: bool = False

    @property
    def before(self) -> Point[P]:
        assert self.edge
        return self.points[self.edge.before]

    @property
    def after(self) -> Point[P]:
        assert self.edge
        return self.points[self.edge.after]

    @property
    def between(self) -> Sequence[Point[P]]:
        return self.points[self.edge.before + 1 : self.edge.after] if self.edge else ()
