"""What the packages of an environment require of each other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from wheelbisect.model import markers

# For each package, the versions that it allows of each package that it needs.
Requires = Mapping[str, Mapping[str, SpecifierSet]]


def in_force(declared: Mapping[str, Sequence[Requirement]], python: str) -> Requires:
    """Of each package's requirements, those for this Python and for the extras that another asks for.

    >>> declared = {"app": [Requirement("web[tls]")], "web": [Requirement("certs>=2; extra == 'tls'")]}
    >>> in_force(declared, "3.11")["web"]
    {'certs': <SpecifierSet('>=2')>}
    """
    found: dict[str, dict[str, SpecifierSet]] = {name: {} for name in declared}
    wanted = [(name, "") for name in declared]
    for name, extra in wanted:
        for requirement in declared.get(name, ()):
            if markers.holds(requirement.marker, python, extra):
                other = canonicalize_name(requirement.name)
                if other != name:
                    found[name][other] = found[name].get(other, SpecifierSet()) & requirement.specifier
                wanted += {(other, asked) for asked in requirement.extras}.difference(wanted)
    return found


def reach(edges: Mapping[str, Iterable[str]], *starts: str) -> set[str]:
    """
    >>> sorted(reach({"app": ["web"], "web": ["certs"], "cli": ["web"]}, "app"))
    ['app', 'certs', 'web']
    """
    found, queue = set(starts), list(starts)
    for name in queue:
        fresh = set(edges.get(name, ())) - found
        found |= fresh
        queue += fresh
    return found


def users_first(names: Iterable[str], edges: Mapping[str, Iterable[str]]) -> list[str]:
    """Each package before those that it needs."""
    return sorted(names, key=lambda name: (-len(reach(edges, name)), name))
