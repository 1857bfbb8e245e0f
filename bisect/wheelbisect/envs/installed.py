"""What the packages in an environment declare."""

from __future__ import annotations

import contextlib
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name


def requirements(site: Path) -> dict[str, list[Requirement]]:
    found: dict[str, list[Requirement]] = {}
    for distribution in metadata.distributions(path=[str(site)]):
        declared = found.setdefault(canonicalize_name(distribution.name), [])
        for text in distribution.requires or ():
            with contextlib.suppress(InvalidRequirement):  # the resolver has the last word on such a line
                declared.append(Requirement(text))
    return found
