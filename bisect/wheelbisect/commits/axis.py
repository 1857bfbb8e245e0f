"""Commits as points. Each is built from source when a search first asks for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from wheelbisect.commits.builder import Builder, Unbuildable
from wheelbisect.commits.graph import Graph
from wheelbisect.index import pages
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UnavailableError
from wheelbisect.model.origin import Unbuilt
from wheelbisect.runner.trial import Trial
from wheelbisect.search.axis import Point


class CommitPoints:
    def __init__(self, builder: Builder, like: Trial, commits: Graph, say: Callable[[str], None]) -> None:
        """Every commit runs with the Python and the date of `like`, so that only the commit varies."""
        self.unbuilt: dict[str, Unbuilt] = {}
        self.built = 0
        self._builder = builder
        self._like = like
        self._commits = commits
        self._say = say
        self._trials: dict[str, Trial] = {}

    def point(self, commit: str) -> Point[str]:
        return Point(commit, commit, lambda: self._trial(commit))

    def finish(self) -> None:
        self._builder.forget_failures()

    def _trial(self, commit: str) -> Trial:
        if commit not in self._trials:
            wanted = replace(self._like.plan, build=self._build(commit))
            self._trials[commit] = replace(self._like, plan=wanted)
        return self._trials[commit]

    def _build(self, commit: str) -> Build:
        try:
            wheel = self._builder.wheel(commit, self._announce)
        except Unbuildable as error:
            self.unbuilt[commit] = Unbuilt(commit, error.reason, str(error.log))
            self._say(f"{commit[:10]} does not build: {error.reason}")
            raise UnavailableError(error.reason) from None
        if not (named := pages.identify(wheel.name)):
            raise UnavailableError(f"{wheel.name} is not a wheel's name")
        return Build(*named, (pages.local_file(wheel, "commit"),))

    def _announce(self, commit: str, log: Path) -> None:
        self.built += 1
        subject = self._commits[commit].subject[:60] if commit in self._commits else ""
        self._say(f"building {commit[:10]} {subject} (log: {log})")
