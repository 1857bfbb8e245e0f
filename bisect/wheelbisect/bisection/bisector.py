"""One question put to the engine: `start` runs its ends, and `Bisector.answer` finds the change."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from wheelbisect.bisection import conclusion
from wheelbisect.bisection.cause import Swaps, isolate
from wheelbisect.bisection.conclusion import Ends
from wheelbisect.bisection.hold import Holds
from wheelbisect.bisection.releases import (
    Releases,
    builds_between,
    day_points,
    likely_edges,
    narrow,
    native_sdists,
    note_backport,
    walk_back,
)
from wheelbisect.bisection.result import Bisection
from wheelbisect.bisection.survey import Survey, tracks_between, tracks_of
from wheelbisect.commits.clues import BuildRun, compare_link, wheel_evidence
from wheelbisect.engine.boundary import Edge
from wheelbisect.engine.locate import locate, prober_for, settle
from wheelbisect.engine.prober import Axis, Found, Point, Prober, steps_of
from wheelbisect.engine.story import Cause
from wheelbisect.engine.verdicts import PASS
from wheelbisect.execution import workspace
from wheelbisect.execution.trial import Trial
from wheelbisect.execution.workspace import Workspace
from wheelbisect.index.catalog import default_range, searched_builds
from wheelbisect.inputs.options import Options
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.data import digest
from wheelbisect.model.errors import SourceError, UnavailableError, UsageError
from wheelbisect.model.run import Outcome, Run
from wheelbisect.questions import command_lines
from wheelbisect.questions.inference import require_program
from wheelbisect.questions.proposals import Proposal, Question, Shown, Tried, pick, probe
from wheelbisect.system.interrupts import Stopped


class Unfinished(Stopped):
    """A bisection was stopped when it had something to tell."""

    def __init__(self, stop: Stopped, answer: Bisection) -> None:
        super().__init__(stop.reason)
        self.answer = answer.cut_short(stop.reason)


def start(space: Workspace, question: Question) -> Bisector:
    """Find a question's two ends and run them. Without ends, or with --all, that runs every build."""
    options, prober = space.options, _prober(space, question)
    revisions = _revisions(space, question)
    named = _named_ends(space, question, revisions)
    builds = searched_builds(space.catalog, options, question.package, named)
    names = {build: name for name, build in revisions.items()}
    likely = functools.partial(likely_edges, space)
    releases = Releases(builds, _trials(space, question), names, likely, native_sdists(space, builds))
    if not revisions:
        require_program(space, [releases.trial(build) for build in named or builds[-1:]])

    days: Sequence[Point[Build]] = ()
    survey = None
    if options.by_date:
        days = day_points(space, question, builds)
        ends = days[0], days[-1]
    elif named:
        old, new = named
        if not question.old:
            old = walk_back(prober, releases, new)
        ends = releases.point(old), releases.point(new)
        if options.all:
            survey = Survey(prober, releases, tracks_between(builds, old, new))
        elif question.old and ends[0].compiles:
            prober, ends = _skip_sdists(_prober(space, question), releases, ends) or (prober, ends)
    else:
        tracks = tracks_of(default_range(space.catalog, options, builds), options.all)
        survey = Survey(prober, releases, tracks)

    if survey:
        with _telling_range(prober, question):
            survey.scan()
        ends = survey.main_track[0], survey.main_track[-1]
    else:
        prober.start(*ends)
    runs = [prober.result(end) for end in ends]
    return Bisector(question, runs, _shown(prober, ends), space, prober, releases, ends, days, survey)


def _prober(space: Workspace, question: Question) -> Prober:
    def has_hooks(run: Run) -> bool:
        installed = (question.package, *run.setup.dependencies) if run.setup else ()
        return any(space.catalog.profile(name).hooks for name in installed)

    prober = prober_for(space.runner, space.events, question.repro, space.options)
    prober.has_hooks = has_hooks
    return prober


def _shown(prober: Prober, ends: Ends) -> Shown:
    if not prober.verdict.observe:
        return Shown.by([prober.result(end) for end in ends])
    return Shown.BREAK if len(set(map(prober.label, ends)) - {None}) == 2 else Shown.NOTHING


def _skip_sdists(prober: Prober, releases: Releases, ends: Ends) -> tuple[Prober, Ends] | None:
    """Start at the first release with a wheel, if the change comes after it."""
    old, new = ends
    inside = filter(history.is_release, history.named_between(releases.builds, old.value, new.value))
    if not (wheel := next(itertools.filterfalse(releases.compiles, inside), None)):
        return None
    prober.start(first := releases.point(wheel), new)
    if _shown(prober, (first, new)) not in (Shown.BREAK, Shown.FIX):
        return None
    prober.note(f"{old.name} has no wheel and was not compiled, since the change comes after {first.name}.")
    return prober, (first, new)


@contextlib.contextmanager
def _telling_range(prober: Prober, question: Question) -> Iterator[None]:
    """If the search in the block is stopped, give the range that its runs have left."""
    try:
        yield
    except Stopped as stop:
        points = cast("Sequence[Point[Build]]", prober.searching)
        if prober.flaky or not (edge := prober.verdict.main_edge(prober.seen(points))):
            raise  # with a flaky bug, a pass does not bound the range
        found = Found(points, Edge(*edge), [(points[edge[0]], points[edge[1]])])
        answer = conclusion.describe(prober, (points[0], points[-1]), [found])
        known = replace(
            answer,
            repro=question.repro.name,
            old=question.old or answer.old,
            new=question.new or answer.new,
            status="range",
            hold=(),
            compared=prober.verdict.observe or None,
            steps=steps_of(prober),
        )
        raise Unfinished(stop, known) from None


def ask(proposal: Proposal) -> Bisection | None:
    """Run a whole bisection that the user did not ask for. Return None if it fails or finds nothing."""
    with contextlib.suppress(UsageError, SourceError):
        bisector = pick([proposal], start_proposal)
        if bisector and (answer := bisector.answer()).found:
            return answer
    return None


def start_proposal(proposal: Proposal) -> Bisector:
    """Run the ends of a proposal exactly as it stands."""
    return start(proposal.space, proposal.question)


def _revisions(space: Workspace, question: Question) -> dict[str, Build]:
    """Build the ends that are git revisions."""
    if space.options.repo is None or space.options.by_date:
        return {}
    from wheelbisect.commits.building import resolve_revisions  # slow to import, and few questions need it

    ends = [name for name in (question.old, question.new) if name]
    return resolve_revisions(space, question.repro, question.package, ends)


def _named_ends(
    space: Workspace, question: Question, revisions: dict[str, Build]
) -> tuple[Build, Build] | None:
    """Return (old, new), or (new, new) if only one version was given."""
    catalog, package, flavour = space.catalog, question.package, space.options.flavour
    if space.options.by_date or not question.new:
        return None
    if question.old and not revisions:
        return catalog.ends(package, question.old, question.new, flavour)
    names = question.old or question.new, question.new
    return history.ordered(*(revisions.get(name) or catalog.find(package, name, flavour) for name in names))


def _trials(space: Workspace, question: Question) -> Callable[[Build], Trial]:
    """Return the maker of each build's trial. With --saved-by, that build first saves its files."""
    repro = question.repro
    if not space.options.saved_by:
        return functools.partial(space.planner.trial, repro)
    saved = workspace.saved_by(space, repro, space.catalog.find(question.package, space.options.saved_by))
    return lambda build: workspace.loading(space.planner.trial(repro, build), saved)


@dataclass(frozen=True)
class Bisector(Tried):
    """A question whose ends have run, with all that the search between them needs."""

    space: Workspace
    prober: Prober
    releases: Releases
    ends: Ends
    days: Sequence[Point[Build]]  # with --by-date
    survey: Survey | None  # where every build was run

    def answer(self) -> Bisection:
        """Search between the ends, confirm the change, and find its cause and the way around it."""
        with _telling_range(self.prober, self.question):
            levels = self._levels()
        found = levels[-1]
        answer = self._describe(levels)
        try:
            if found.edge and found.transitions:
                answer = self._with_causes(answer, found)
                specifier = answer.specifier if answer.is_all_its_own else None
                if holds := self._holds(levels, answer.cause, specifier):
                    answer = replace(answer, hold=holds.find())
                answer = self._with_files(answer, found)
                if self.space.options.repo is not None:
                    answer = self._with_commits(answer, found)
                self._add_notes(answer, found)
        except Stopped as stop:
            raise Unfinished(stop, self._with_record(answer)) from None
        return self._with_record(answer)

    def words(self, options: Options) -> list[str]:
        """Return the command line that asks this question again, under some options."""
        question = self.question
        ends = [end.name for end in self.ends] if question.new else []
        return command_lines.bisect(question.repro, question.package, ends, question.printed(options))

    def _reproduce(self, point: Point[Build]) -> str:
        question, options, version = self.question, self.question.printed(self.space.options), point.name
        if self.days:
            options, version = replace(options, as_of=point.name), point.value.name
        is_revision = version in self.releases.names.values()
        words = command_lines.run(question.repro, question.package, version, options, source=is_revision)
        return command_lines.local(words, options)

    def _levels(self) -> list[Found[Build]]:
        """Return the confirmed answer at each level of builds, the finest last."""
        prober = self.prober
        if self.survey:
            levels = [self.survey.conclude(has_ends=bool(self.question.new))]
        else:
            prober.searching = self.ends
            levels = settle(prober, self.ends, self._search)
        if prober.verdict.observe:
            levels[-1] = conclusion.confirm_steps(prober, levels[-1])
        return levels

    def _search(self) -> list[Found[Build]]:
        if self.days:
            return [locate(self.prober, Axis(self.days))]
        levels = narrow(self.prober, self.releases, self.ends[0].value, self.ends[1].value)
        found = levels[-1]
        if found.edge and found.transitions and self.prober.can_run_in_parallel([found.before, found.after]):
            # The package itself is the usual cause, so its swap and its hold run beside the confirmation.
            holds = self._holds(levels)
            later = [*self._swaps(found.before, found.after).first, *(holds.first if holds else ())]
            self.prober.anticipate(later, every=True)
        return levels

    def _swaps(self, before: Point[Build], after: Point[Build]) -> Swaps:
        return Swaps(self.prober, self.space.catalog, before, after)

    def _describe(self, levels: Sequence[Found[Build]]) -> Bisection:
        prober, options, found = self.prober, self.space.options, levels[-1]
        answer = conclusion.describe(prober, self.ends, levels)
        if self.survey:
            story = self.survey.tell({})
            answer = replace(answer, story=story.text, specifier=story.specifier)
        if options.compare:
            answer = conclusion.add_contrast(answer, prober, self.ends, found)
        if found.edge and found.transitions:
            nearer = builds_between(self.releases.builds, found.before.value, found.after.value)
            answer = replace(answer, neighbours=not (found.between or nearer))
        failing = conclusion.failing(prober, self.ends, found)
        failures = [run for point in (failing, *self.ends) if (run := prober.result(point)).message]
        return replace(
            answer,
            repro=self.question.repro.name,
            hold=(),
            saved_by=options.saved_by,
            releases_only=options.releases_only,
            reported=self.question.outcome(*failures),
            command=command_lines.local(self.words(options), options),
            reproduce=self._reproduce(failing),
        )

    def _with_record(self, answer: Bisection) -> Bisection:
        return replace(answer, steps=steps_of(self.prober), notes=tuple(self.prober.notes))

    def _with_causes(self, answer: Bisection, found: Found[Build]) -> Bisection:
        """Add the cause of the main change, and where every build was run, that of every change."""
        prober, main = self.prober, (found.before, found.after)
        if proven := self._swaps(*main).prove():
            answer = replace(answer, cause=proven.cause, witnesses=conclusion.witnesses(prober, proven.sides))
        if not self.survey or (answer.compared and self.space.options.repo is None):
            return answer
        causes = {main: answer.cause}
        for sides in found.transitions:
            if sides != main:
                with prober.between(*sides):
                    causes[sides] = isolate(prober, self.space.catalog, *sides)
        pairs = zip(answer.transitions, found.transitions, strict=True)
        answer = replace(answer, transitions=tuple(replace(one, cause=causes[sides]) for one, sides in pairs))
        return replace(answer, story=self.survey.tell(causes).text)

    def _holds(
        self, levels: Sequence[Found[Build]], cause: Cause | None = None, specifier: str | None = None
    ) -> Holds | None:
        """Return the search for a way around the change, unless neither side of it works."""
        prober, coarse = self.prober, next(level for level in levels if level.edge)
        is_fix = conclusion.change_at(prober, levels[-1]) == "fixed"
        if not prober.verdict.observe and prober.label(coarse.after if is_fix else coarse.before) != PASS:
            return None
        swaps = self._swaps(coarse.before, coarse.after)
        return Holds(swaps, self.releases, self.ends, is_fix, not coarse.between, cause, specifier)

    def _with_files(self, answer: Bisection, found: Found[Build]) -> Bisection:
        """If the package is the cause, add how its two builds' files differ, and a link to their commits."""
        sides = found.before, found.after
        if not _is_own(answer.cause, sides):
            return answer
        before, after = (BuildRun(side.value, self.prober.result(side)) for side in sides)
        profile = self.space.catalog.profile(after.build.package)
        assert after.run.setup  # it was judged, so it ran
        link = compare_link(before, after, profile.repository or after.run.setup.repository, profile.tag)
        return replace(answer, compare_url=link, wheels=_wheel_evidence(self.space, sides, before, after))

    def _with_commits(self, answer: Bisection, found: Found[Build]) -> Bisection:
        """Add the commits of the main change, and where every build was run, those of every change."""
        from wheelbisect.commits.command import find_origin  # slow to import, and few questions need it

        space, main = self.space, (found.before, found.after)
        if self.releases.names:  # no build lies after the last release, so only source builds can narrow it
            space = space.with_options(replace(space.options, build=True))

        def origin(cause: Cause | None, sides: Ends) -> dict[str, Any]:
            if not _is_own(cause, sides):
                self.prober.note(f"No commits were ranked, because the cause is not in {answer.package}.")
                return {}
            with self.prober.between(*sides):
                fields = vars(find_origin(space, self.prober, answer.package, sides))
            return {name: value for name, value in fields.items() if value is not None}

        own = origin(answer.cause, main)
        if self.survey:
            pairs = zip(answer.transitions, found.transitions, strict=True)
            each = [replace(one, **own if at == main else origin(one.cause, at)) for one, at in pairs]
            answer = replace(answer, transitions=tuple(each))
        return replace(answer, **own)

    def _add_notes(self, answer: Bisection, found: Found[Build]) -> None:
        if answer.change == "fixed" and not (self.survey or self.days):
            note_backport(self.prober, self.releases, found)
        if (reading := self.question.asked.given.reading) and reading.offline:
            self.prober.note("A build passed once it got as far as the network. What follows was not tested.")
        if self.space.options.saved_by:
            self._check_own_file(conclusion.failing(self.prober, self.ends, found).value)

    def _check_own_file(self, build: Build) -> None:
        space, trial = self.space, self.space.planner.trial(self.question.repro, build)
        saved = probe(space, workspace.saving(trial)).saved
        if not saved or probe(space, workspace.loading(trial, saved)).outcome is not Outcome.PASS:
            self.prober.note(f"{build.name} cannot load its own file either, so this is no incompatibility.")


def _is_own(cause: Cause | None, sides: Ends) -> bool:
    """Tell whether the package moved between two sides, and nothing else was shown to be the cause."""
    return sides[0].value != sides[1].value and (not cause or cause.name == sides[1].value.package)


def _wheel_evidence(space: Workspace, sides: Ends, before: BuildRun, after: BuildRun) -> tuple[str, ...]:
    """Compare the files of two builds. It is stored, so that a repeated bisection needs no environment."""
    runner, trials = space.runner, [side.trial() for side in sides]
    name = digest([runner.reuse.key(trial) for trial in trials])
    if stored := space.store.record("wheels", name):
        return tuple(stored["evidence"])
    with (
        contextlib.suppress(UnavailableError, SourceError, OSError),
        runner.environment(trials[0].plan, check=False) as old,
        runner.environment(trials[1].plan, check=False) as new,
    ):
        evidence = wheel_evidence(before, after, old.target.site, new.target.site, trials[1].repro.text)
        space.store.save_records("wheels", {name: {"evidence": evidence}})
        return tuple(evidence)
    return ()
