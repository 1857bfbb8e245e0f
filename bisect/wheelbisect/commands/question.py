"""From what the user gave to what is asked: the repro, the package and the two ends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from wheelbisect.commands import inference
from wheelbisect.inputs import forms
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.reported import Reported
from wheelbisect.model.run import Run
from wheelbisect.runner.workspace import Workspace


@dataclass(frozen=True)
class Question:
    repro: Repro  # its dependencies include `inferred`
    package: str
    old: str | None = None
    new: str | None = None  # without `old`: a bad version, to walk back from
    python: str | None = None  # the report's, to be held as if it were given with --python
    inferred: tuple[str, ...] = ()  # requirements, for --with in a printed command
    reported: Reported | None = None

    def outcome(self, failing: Run | None) -> Reported | None:
        """What was reported, with whether the failing run gave its error."""
        return self.reported


def understand(space: Workspace, argument: str, old: str | None = None, new: str | None = None) -> Question:
    repro = forms.find(argument)
    return Question(repro, inference.package_of(space, repro), old, new)


def for_matrix(space: Workspace, argument: str) -> Question:
    """Like `understand`, where --package may be given several times."""
    repro = forms.find(argument)
    packages = space.options.packages
    return Question(
        repro, inference.default_package(space) if packages else inference.own_package(space, repro)
    )


def supply(space: Workspace, question: Question, runs: Sequence[Run]) -> Question | None:
    """The question again with what the runs lacked, if that is certain enough to install."""
    return None
