"""What each test of a suite did."""

from __future__ import annotations

from dataclasses import dataclass, field

from wheelbisect.model.untyped import Json


@dataclass(frozen=True)
class FailedTest:
    message: str
    signature: str
    root: str = ""  # the innermost real error's type


@dataclass(frozen=True)
class Tests:
    """By pytest's ids. A file that could not be collected counts as one failed test."""

    __test__ = False  # pytest would take the class for a group of tests

    failed: dict[str, FailedTest] = field(default_factory=dict)
    passed: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    finished: bool = True  # False if pytest crashed, hung or was interrupted before its last test

    @classmethod
    def from_json(cls, data: Json) -> Tests:
        failed = {name: FailedTest(**failure) for name, failure in data["failed"].items()}
        return cls(failed, tuple(data["passed"]), tuple(data["skipped"]), data["finished"])
