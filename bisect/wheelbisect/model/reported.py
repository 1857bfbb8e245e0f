"""What was read from a bug report. Its fields are the keys of `reported` in a bisection's JSON."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Reported:
    package: str | None = None
    good: str | None = None
    bad: str | None = None
    python: str | None = None
    requirements: tuple[str, ...] = ()  # from its pip lines, without the package itself
    error: str | None = None  # the line that ends its traceback
    reproduced: bool | None = None  # whether a run gave that error; None if it names none
    difference: str | None = None  # how the run's error differs, in words
