"""An old release in a newer world, which is the commonest real report.

Running each build with the Python and dependencies of its day hides exactly that.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from packaging.requirements import Requirement
from packaging.version import Version

from wheelbisect.answers.bisector import ask
from wheelbisect.config.options import Options
from wheelbisect.model import history, plan, variants
from wheelbisect.model.answer import Bisection, Cause
from wheelbisect.model.builds import Build
from wheelbisect.model.run import Outcome, Run
from wheelbisect.questions.question import Question, nearer_to_the_report
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.failure import Failure

# How far from a build's date towards today the later worlds lie, in the order that they are tried.
LATER = (1, 1 / 2, 1 / 6)
# Which of the later releases are tried, to find one that copes.
STRIDES = (1, 4, 16, 64, 256)


@dataclass(frozen=True)
class LaterWorld:
    space: Workspace
    question: Question
    build: Build  # healthy in its day

    def leads(self, ends: Sequence[Build]) -> list[Bisection]:
        """What first breaks the build, and which release copes with that."""
        if not self.build.date or not (failing := self._failing_day(self.build.date)):
            return []
        day, run = failing
        if nearer := nearer_to_the_report(self.space, self.question, run):
            return replace(self, question=nearer).leads(ends)
        if not (broke := self._first_break(self.build.date, day)):
            return []
        culprit = (
            f"{broke.cause.name} {broke.cause.after}" if broke.cause else f"what was new on {broke.after}"
        )
        why = f"{self.build.package} {self.build.name} passes in its day, and {culprit} breaks it"
        if broke.reported and broke.reported.reproduced is False:
            why += ", though not with the reported error"
        leads = [replace(broke, why=why)]
        # The other end first, since that answers the question as it was asked.
        for candidates in ([end for end in ends if end != self.build], self._later_releases()):
            if lead := self._beside_one_that_copes(broke, candidates):
                verb = "copes" if lead.change == "fixed" else "is the first to fail"
                why = f"{lead.package} {lead.after} {verb} with {culprit}{_avoidance(lead, broke.cause)}"
                leads.append(replace(lead, why=why))
                if lead.change == "fixed":
                    break
        return leads

    def _first_break(self, born: datetime, day: datetime) -> Bisection | None:
        """Any failure counts, since the latest world may break the build for a second reason."""
        build, options = self.build, self.space.options
        self.space.events.note(f"{build.name} fails as of {day:%Y-%m-%d}: looking for what broke it.")
        extras = sorted({extra for text in options.packages for extra in Requirement(text).extras})
        held = build.package + (f"[{','.join(extras)}]" if extras else "") + f"=={build.name}"
        dated = replace(
            options, by_date=True, all=False, any_failure=not options.match, packages=[held], repo=None
        )
        question = replace(self.question, old=f"{born + plan.GRACE:%Y-%m-%d}", new=f"{day:%Y-%m-%d}")
        found = ask(self.space.asking(dated), question)
        return found if found and found.change == "broke" else None

    def _failing_day(self, born: datetime) -> tuple[datetime, Run] | None:
        planner = self.space.planner
        for day in dict.fromkeys(plan.end_of_day(born + (planner.now - born) * share) for share in LATER):
            trial = planner.trial(self.question.repro, self.build, as_of=day)
            run = self._try(trial, f"{self.build.name} as of {day:%Y-%m-%d}")
            if run.outcome.is_failure or run.outcome is Outcome.ABSENT or run.reason == "import":
                return day, run
            if planner.pythons and run.setup and not run.setup.dependencies:
                break  # nothing in its world can move
        return None

    def _later_releases(self) -> list[Build]:
        version = self.build.version
        builds = history.of_flavour(self.space.catalog.builds(self.build.package), variants.flavour(version))
        later = [build for build in builds if history.is_release(build) and build.version > version]
        return list(dict.fromkeys(later[:stride][-1] for stride in STRIDES if later))

    def _beside_one_that_copes(self, broke: Bisection, candidates: Sequence[Build]) -> Bisection | None:
        for other in candidates:
            world = self.space.asking(self._world_of(broke, other))
            run = self._try(world.planner.trial(self.question.repro, other), f"{other.name} in that world")
            if run.outcome is Outcome.PASS:
                return ask(world, replace(self.question, old=self.build.name, new=other.name))
        return None

    def _world_of(self, broke: Bisection, other: Build) -> Options:
        """The earliest in which both the break and the other build exist."""
        # What someone with an old release wants to know is which release to move to.
        options, python = replace(self.space.options, releases_only=True), broke.sides[1].python
        if python and broke.cause and broke.cause.name == "python":
            return replace(options, pythons=[python])
        released = min(other.date + plan.GRACE, self.space.planner.now) if other.date else None
        return replace(options, as_of=max(broke.sides[1].version, f"{released:%Y-%m-%d}" if released else ""))

    def _try(self, trial: Trial, title: str) -> Run:
        prober = Prober(self.space.runner, Failure(), self.space.events)
        point = Point(title, trial.plan.build, lambda: trial)
        prober.visit([point], "probe")
        return prober.result(point)


def _avoidance(lead: Bisection, cause: Cause | None) -> str:
    """A release that only keeps the culprit out must not be said to run with it."""
    if not cause or lead.change != "fixed":
        return ""
    for moved in lead.differences:
        if moved.name == cause.name and moved.after and Version(moved.after) < Version(cause.after):
            return f" by keeping it out: it installs {cause.name} {moved.after}"
    return ""
