"""The local part of a version, after the plus sign.

What names a variant, such as `cu126`, is a flavour: builds of two flavours are no steps of one history.
What holds a date, a count or a commit says when the build was made, and is history.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass

from packaging.version import InvalidVersion, Version

PLAIN = "none"  # how people name the builds without a flavour
_DATED = re.compile(r"[a-z]*20\d\d[01]\d[0-3]\d(?:t?\d{2}|t?\d{4}|t?\d{6})?")
_COMMIT = re.compile(r"(?:git|sha|g)?([0-9a-f]{7,40})")
_COUNT = re.compile(r"(?:build|rev|r|patch|post|dev|nightly|snapshot|git|dirty)?\d*")


@dataclass(frozen=True, slots=True)
class Local:
    flavour: str = ""
    commit: str | None = None
    ordered: bool = False  # a date or a count comes before any commit, so that versions sort as history

    @property
    def is_history(self) -> bool:
        return self.ordered or self.commit is not None


@functools.lru_cache(maxsize=1 << 15)
def read(version: Version) -> Local:
    """
    >>> read(Version("1.16.0.dev0+git20250410.aeaed57"))
    Local(flavour='', commit='aeaed57', ordered=True)
    >>> read(Version("2.5.1+rocm6.2.4.git1234abc"))
    Local(flavour='rocm6.2.4', commit='1234abc', ordered=False)
    """
    named: list[str] = []
    commit, ordered, in_name = None, False, False
    for part in version.local.split(".") if version.local else ():
        if _DATED.fullmatch(part):
            ordered, in_name = ordered or not commit, False
        elif found := _COMMIT.fullmatch(part):
            commit, in_name = found[1], False
        elif _COUNT.fullmatch(part) and not (in_name and part.isdigit()):
            counts = bool(re.search(r"[1-9]", part))  # some projects write 0 before every commit
            ordered, in_name = ordered or (counts and not commit), False
        else:
            named.append(part)
            in_name = True
    return Local(".".join(named), commit, ordered)


def flavour(version: Version | str) -> str:
    """Empty for a plain build, and for text that is no version.

    >>> flavour("2.7.0.dev20250101+cu126"), flavour("3.1.0.dev0+1120.gcb632c1cab")
    ('cu126', '')
    """
    try:
        parsed = version if isinstance(version, Version) else Version(version)
    except InvalidVersion:
        return ""
    return read(parsed).flavour if parsed.local else ""


def series(package: str, version: Version | str) -> str:
    """The name of the history that a build belongs to.

    >>> series("torch", "2.6.0+cpu"), series("mxnet-cu101", "1.6.0")
    ('torch+cpu', 'mxnet-cu101')
    """
    return f"{package}+{flavour(version)}".removesuffix("+")


def parse(text: str) -> str:
    """
    >>> parse("+CU126"), parse("cpu-cxx11-abi"), parse("none")
    ('cu126', 'cpu.cxx11.abi', '')
    """
    name = re.sub(r"[-_]", ".", text.strip().lower().removeprefix("+"))
    return "" if name == PLAIN else name


def listed(flavours: Iterable[str]) -> str:
    return ", ".join(name or PLAIN for name in flavours)


def is_for_gpus(flavour: str) -> bool:
    """
    >>> [is_for_gpus(name) for name in ("pt20cu118", "rocm6.2", "cpu.cxx11.abi")]
    [True, True, False]
    """
    return bool(re.search(r"cu\d|cuda|rocm|xpu|gpu", flavour))
