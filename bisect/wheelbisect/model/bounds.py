"""The answer of `bisect bounds`. docs/projects.md describes its fields, which are the keys of its JSON."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from wheelbisect.model.answer import Status, Step

Judgement = Literal["too-low", "right", "could-be-lower", "missing"]
Obstacle = Literal["fails", "does-not-install", "conflicts", "test-tools"]
_FLOORS = (">=", ">", "~=", "==", "===")


@dataclass(frozen=True)
class Below:
    """The release just under the lowest, or the declared one if it could not be tried, and what stops it."""

    version: str
    why: Obstacle
    message: str


@dataclass(frozen=True)
class Bound:
    name: str
    declared: str
    lowest: str | None  # None if it was not sought
    verdict: Judgement
    line: str  # for pyproject.toml
    below: Below | None = None


@dataclass(frozen=True, kw_only=True)
class Bounds:
    schema: int = 1
    status: Status = "untestable"
    verified: bool = False
    bounds: tuple[Bound, ...] = ()
    python: str
    declared_only: bool = False
    set_aside: tuple[str, ...] = ()
    flaky: tuple[str, ...] = ()
    message: str = ""  # why there is no answer, or why it is not verified
    notes: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    command: str = ""

    @property
    def holds(self) -> bool:
        return self.verified and all(bound.verdict != "too-low" for bound in self.bounds)


def has_floor(specifier: SpecifierSet) -> bool:
    return any(clause.operator in _FLOORS for clause in specifier)


def without_floor(specifier: SpecifierSet) -> SpecifierSet:
    """
    >>> [str(without_floor(SpecifierSet(text))) for text in (">=1,!=1.5,<3", "~=1.4.2", "==2.*", "==2.1")]
    ['!=1.5,<3', '<1.5', '<3', '<=2.1']
    """
    kept = []
    for clause in specifier:
        if clause.operator == "~=" or (clause.operator == "==" and clause.version.endswith("*")):
            release = Version(clause.version.replace("*", "0")).release[:-1]
            kept.append("<" + ".".join(map(str, [*release[:-1], release[-1] + 1])))
        elif clause.operator in ("==", "==="):
            kept.append(f"<={Version(clause.version).public}")
        elif clause.operator not in _FLOORS:
            kept.append(str(clause))
    return SpecifierSet(",".join(kept))


def with_floor(requirement: Requirement, lowest: Version) -> str:
    """
    >>> with_floor(Requirement("Toy[fast]~=1.2; os_name == 'posix'"), Version("1.5"))
    "Toy[fast]>=1.5,<2; os_name == 'posix'"
    """
    extras = f"[{','.join(sorted(requirement.extras))}]" if requirement.extras else ""
    clauses = [f">={lowest.public}", *sorted(map(str, without_floor(requirement.specifier)))]
    marker = f"; {requirement.marker}".replace('"', "'") if requirement.marker else ""
    return f"{requirement.name}{extras}{','.join(clauses)}{marker}"
