"""The two builds of an answer, as far as commits go."""

from __future__ import annotations

from dataclasses import dataclass

from wheelbisect.commits.graph import commit_in_version, compare_url
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.run import Outcome, Run


@dataclass(frozen=True)
class Side:
    build: Build
    run: Run

    @property
    def recorded(self) -> str | None:
        return self.run.setup.commit if self.run.setup else None


def is_fix(before: Side, after: Side) -> bool:
    return after.run.outcome is Outcome.PASS and before.run.outcome is not Outcome.PASS


def compare_link(before: Side, after: Side, repository: str | None, tag_format: str | None) -> str | None:
    """The page that lists the commits between two builds, or None where its address would be a guess."""

    def name(side: Side) -> str | None:
        version = side.build.version
        if known := side.recorded or commit_in_version(version):
            return known
        if not tag_format or version.is_prerelease or version.is_postrelease or history.nightly_date(version):
            return None
        return tag_format.replace("{version}", version.public)

    old, new = name(before), name(after)
    return compare_url(repository, old, new) if old and new and old != new else None
