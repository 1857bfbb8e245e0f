"""An answer below the level of builds: suspected commits, and a proof from source."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from wheelbisect.model.fields import OPTIONAL

ProofStatus = Literal["proven", "day", "range", "unstable", "failed"]


@dataclass(frozen=True, kw_only=True)
class Candidate:
    commit: str = ""
    subject: str = ""
    date: str = ""
    url: str | None = None
    nightly: str | None = None  # the first that has it


@dataclass(frozen=True, kw_only=True)
class Suspect(Candidate):
    evidence: tuple[str, ...] = ()
    score: float = 0.0


@dataclass(frozen=True)
class End:
    """The commit that a build was made from."""

    commit: str
    found_by: str  # "wheel", "tag" or "date"
    detail: str


@dataclass(frozen=True)
class ProofStep:
    commit: str
    sample: int
    label: str | None  # "before", "after", another failure's signature, or None if it was not judged
    outcome: str  # a cell's, or "unbuildable"
    message: str


@dataclass(frozen=True)
class Unbuilt:
    commit: str
    reason: str
    log: str


@dataclass(frozen=True)
class Proof:
    status: ProofStatus
    steps: tuple[ProofStep, ...] = ()
    unbuildable: tuple[Unbuilt, ...] = ()
    built: int = 0
    before: str | None = field(default=None, metadata=OPTIONAL)
    after: str | None = field(default=None, metadata=OPTIONAL)
    candidate_count: int | None = field(default=None, metadata=OPTIONAL)
    candidates: tuple[Candidate, ...] | None = field(default=None, metadata=OPTIONAL)
    older_branch: bool | None = field(default=None, metadata=OPTIONAL)

    @property
    def commit(self) -> str | None:
        return self.candidates[0].commit if self.status == "proven" and self.candidates else None


@dataclass(frozen=True)
class Trouble:
    """Why there are no suspects, or no proof. The answer about builds still stands."""

    message: str
    hint: str


@dataclass(frozen=True)
class Commits:
    """The range between two builds. Only `error` is there if it could not be found."""

    before: End | None = field(default=None, metadata=OPTIONAL)
    after: End | None = field(default=None, metadata=OPTIONAL)
    merge_base: str | None = field(default=None, metadata=OPTIONAL)
    count: int | None = field(default=None, metadata=OPTIONAL)
    older_branch_count: int | None = field(default=None, metadata=OPTIONAL)
    without_contents: int | None = field(default=None, metadata=OPTIONAL)
    may_be_behind: bool | None = field(default=None, metadata=OPTIONAL)
    weak: bool | None = field(default=None, metadata=OPTIONAL)
    seconds: float | None = field(default=None, metadata=OPTIONAL)
    proof: Proof | None = field(default=None, metadata=OPTIONAL)
    error: Trouble | None = field(default=None, metadata=OPTIONAL)


@dataclass(frozen=True)
class Origin:
    """All that the repository told about one change."""

    commits: Commits
    suspects: tuple[Suspect, ...] = ()
    compare_url: str | None = None
