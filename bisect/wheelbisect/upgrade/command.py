"""`bisect upgrade [OLD NEW] -- COMMAND`: the changes of dependencies that break the command."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from packaging.version import Version

from wheelbisect.commits.result import Origin
from wheelbisect.engine.prober import steps_of
from wheelbisect.engine.projects import Trials, Wanted, project_prober
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.suites import WHOLE
from wheelbisect.engine.verdicts import PASS, Comparison
from wheelbisect.envs.locks import default_locks, named_lock
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs import edits
from wheelbisect.inputs.command import Command
from wheelbisect.inputs.options import Options
from wheelbisect.model import plan, text
from wheelbisect.model.errors import UsageError
from wheelbisect.model.run import Outcome
from wheelbisect.questions import command_lines
from wheelbisect.questions.command_lines import project_command, project_words
from wheelbisect.questions.inference import require_program
from wheelbisect.system.interrupts import Stopped, stop_note
from wheelbisect.upgrade import patch, sides
from wheelbisect.upgrade.culprits import CulpritSearch, compare
from wheelbisect.upgrade.mixes import Hold, Mixes, differing
from wheelbisect.upgrade.result import PRE_RELEASES, Culprit, Move, Upgrade
from wheelbisect.upgrade.sides import Ends, SideError, check_locks, install_locks

_ABANDONED = timedelta(days=365)


def find_culprits(space: Workspace, old: str | None, new: str | None) -> Upgrade:
    """Find the changes of dependencies that break the command, and check how to hold them back."""
    options = space.options
    repro = project_command(options, "upgrade")
    _check(options, old, new)
    ends = (named_lock(old), named_lock(new)) if old and new else _own_locks(space, repro)
    prober = project_prober(space, options.compare)
    space.planner.adopt_sources(repro)
    words = ["upgrade", *filter(None, (old, new))]
    work = _Work(space, repro, prober, words, Upgrade(python=space.planner.default_python(repro)))
    work.update(compared=options.compare)
    try:
        if ends:
            work.between_locks(ends)
        elif options.pre:
            work.against_prereleases()
        else:
            work.since_last_pass()
        if options.patch:
            work.write_patch(ends if work.answer.has_locks else None)
        work.go_further()
    except SideError as error:
        work.give_up(error.problem, error.detail)
    except Stopped as stop:
        work.stop(stop)
    command = command_lines.published(project_words(words, repro, options))
    return replace(work.answer, notes=tuple(prober.notes), steps=steps_of(prober), command=command)


def _check(options: Options, old: str | None, new: str | None) -> None:
    if (old is None) != (new is None):
        raise UsageError("an upgrade needs two locks", "Give both OLD and NEW, or neither.")
    if sum(map(bool, (old, options.since, options.pre))) > 1:
        raise UsageError("two locks, --since and --pre each say what to compare", "Give only one of them.")
    if options.compare and options.flaky:
        raise UsageError("--compare does not go with --flaky", "It repeats runs by itself.")
    if options.compare and options.shrink:
        raise UsageError("--compare does not go with --shrink here", "Shrink the culprit's own bisection.")
    if options.patch:
        edits.check_target(options.patch)


def _own_locks(space: Workspace, repro: Command) -> Ends | None:
    """Return the project's lock at HEAD and on the disk, or None if the search has to go by dates."""
    root = repro.project.root
    if space.options.since or space.options.pre or not (ends := default_locks(root)):
        return None
    is_abandoned = (last := sides.last_commit(root)) and space.planner.now - last > _ABANDONED
    return None if is_abandoned and ends[0].text() == ends[1].text() else ends


@dataclass
class _Work:
    """The steps of one `upgrade`. Each adds to `answer`, so that it always says what is known."""

    space: Workspace
    repro: Command
    prober: SuiteProber
    words: Sequence[str]  # the subcommand, and the locks if the user named them
    answer: Upgrade
    search: CulpritSearch | None = None
    held: Hold | None = None

    def update(self, **values: object) -> None:
        self.answer = replace(self.answer, **values)  # type: ignore[arg-type]

    def between_locks(self, ends: Ends) -> None:
        self.update(old=str(ends[0]), new=str(ends[1]), has_locks=True)
        check_locks(self.space, self.repro, ends)
        mixes = install_locks(self.space, self.repro, ends)
        if mixes.sides.without:
            self.prober.visit([mixes.old], "end")
            if self.prober.result(mixes.old).outcome is not Outcome.PASS:
                mixes = install_locks(self.space, self.repro, ends, "tests")
        if names := text.listed(sorted(mixes.sides.overridden)):
            self.prober.note(f"The lock overrides what others require of {names}, so every mix does too.")
        self._explain(mixes, "The locks differ only in packages that the project does not install.")
        unused = set(differing(mixes.sides.old, mixes.sides.new)) - {*mixes.changes.old, *mixes.changes.new}
        if (names := text.listed(sorted(unused))) and not self.answer.culprits:
            self.prober.note(f"These changed, but are not installed by default: {names}.")
            with contextlib.suppress(SideError):
                mixes = install_locks(self.space, self.repro, ends, "everything")
                self._explain(mixes, self.answer.message)
                self.prober.note("So the command was also run with every package of the lock.")
        if mixes.old in self.prober.runs and not self.answer.culprits:
            self._beyond_locks(mixes)

    def _beyond_locks(self, mixes: Mixes) -> None:
        """Go on by dates where the command fails with both locks, and they leave some packages unpinned."""
        prober, old = self.prober, self.prober.result(mixes.old)
        if not (old.setup and old.outcome.is_failure):
            return
        if not (unpinned := sorted(old.setup.dependencies.keys() - {*mixes.sides.names, "setuptools"})):
            return
        prober.visit([mixes.new], "end")
        if not prober.result(mixes.new).outcome.is_failure:
            return
        said = f"The command fails with both locks, which do not pin {text.listed(unpinned)}."
        if len(self.words) > 1 or self.answer.compared:
            prober.note(f"{said} If the cause is among those, --since DATE finds it.")
            return
        prober.note(f"{said} So the search went on by date.")
        prober.verdict = replace(prober.tests, aside=frozenset(), at_stake=frozenset())
        self.answer, self.search = Upgrade(python=self.answer.python), None
        self.since_last_pass()

    def against_prereleases(self) -> None:
        self.update(old="today", new=PRE_RELEASES)
        mixes = sides.coming(self.space, self.prober, self._trials())
        self._explain(mixes, "No dependency has a pre-release that this project could install.")

    def since_last_pass(self) -> None:
        options, now, prober = self.space.options, self.space.planner.now, self.prober
        today = plan.parse_day(options.as_of or "today", now)
        since = plan.parse_day(options.since, now) if options.since else None
        if since and since >= today:
            raise UsageError(f"--since {options.since} is not in the past", "Give a day when it passed.")
        start = min(since or sides.last_commit(self.repro.project.root) or today, today)
        self.update(old=f"{start:%Y-%m-%d}", new="today")
        # A comparison needs a day when the command passes, like any other search.
        finder = project_prober(self.space) if options.compare else prober
        calendar = sides.Calendar(self.space, finder, self._trials(), today)
        good, python = calendar.newest_python(calendar.working(start))
        self.update(old=f"{good.day:%Y-%m-%d}", culprits=(python,) if python else ())
        mixes = calendar.against_today(good)
        if mixes.changes.groups or python:
            self._explain(mixes, "")
        elif aside := tuple(sorted(finder.tests.aside)):
            message = "No test that fails today passes on any day that was tried."
            self.update(status="no-change", message=message, set_aside=aside)
        else:
            self.update(status="no-change", message=f"The command passes with {sides.TODAY}.")
        if python and self.answer.status != "untestable":
            self._blame_python(calendar, mixes, python)
        if self.answer.verified and self.held and (setup := prober.result(self.held.point).setup):
            self.update(pins=dict(setup.dependencies))

    def write_patch(self, ends: Ends | None) -> None:
        path = self.space.options.patch
        if not (path and self.search and self.held and self.answer.verified):
            self.prober.note("No patch was written, as there is no hold that passed.")
            return
        setup, lock = self.prober.result(self.held.point).setup, ends[1] if ends else None
        assert setup
        files, steps = patch.for_hold(self.space.catalog, self.search.mixes, self.answer, setup, lock)
        try:
            self.update(patch=str(path), patch_commands=(files.write(path), *steps))
        except edits.PatchError as error:
            self.prober.note(f"No patch was written, as {error}.")

    def go_further(self) -> None:
        """Go on from each culprit to its commit and to a short script, as far as that was asked for."""
        for at, culprit in enumerate(self.answer.culprits):
            for known in _follow(self.space, self.prober, culprit):
                culprits = (*self.answer.culprits[:at], known, *self.answer.culprits[at + 1 :])
                shrunk = next((one.shrunk for one in culprits if one.shrunk), None)
                self.update(culprits=culprits, shrunk=shrunk)

    def give_up(self, problem: str, error: str) -> None:
        message = f"{problem}: {error}" if error else f"{problem}."
        self.update(status="untestable", message=message, problem=problem, error=error, culprits=())

    def stop(self, stop: Stopped) -> None:
        """Say what is known, without another run."""
        self.update(stopped=stop.reason)
        self.prober.note(stop_note(stop.reason))
        if self.held:
            return
        found = self.search.culprits if self.search else []
        if culprits := (*self.answer.culprits, *found):
            self.update(status="range", culprits=culprits, message="No hold was run yet.")
        else:
            self.give_up("No culprit is known yet", "")

    def _trials(self) -> Trials:
        trials = Trials(self.space.planner, self.repro, self.answer.python)
        require_program(self.space, [trials.trial(Wanted())])
        return trials

    def _blame_python(self, calendar: sides.Calendar, mixes: Mixes, python: Culprit) -> None:
        """Add Python to the culprits, unless the hold also passes on the project's own."""
        held = self.held or Hold((), mixes.new, self.prober.label(mixes.new) == PASS)
        if held.constraints and held.verified:
            own = calendar.trials
            usual = own.point(f"{held.point.name} on Python {own.python}", held.point.value)
            if self.prober.passes(usual, "hold"):
                self.prober.note(f"The search ran on Python {mixes.trials.python}, where old releases work.")
                self.held = replace(held, point=usual)
                self.update(python=own.python)
                return
        others = [one for one in self.answer.culprits if one is not python]
        self._conclude(mixes, held, [python, *others])

    def _explain(self, mixes: Mixes, if_same: str) -> None:
        prober, search = self.prober, CulpritSearch(self.prober, self.space.catalog, mixes)
        changed = tuple(sorted(mixes.changes.names(mixes.changes.order.everything)))
        self.search = search
        self.update(python=mixes.trials.python, changed=changed, old_title=mixes.sides.titles[0])
        self.update(status="no-change", message=if_same, problem="", error="")
        if not changed:
            return
        if isinstance(prober.verdict, Comparison):
            self._compare(mixes)
            return
        held, verdict = search.explain(), prober.tests
        flaky = verdict.wavering & (verdict.aside | verdict.flaky) - {WHOLE}
        self.update(set_aside=tuple(sorted(verdict.aside - verdict.wavering)), flaky=tuple(sorted(flaky)))
        if held:
            self._conclude(mixes, held, search.culprits)
        else:
            self._without_culprit(mixes)

    def _compare(self, mixes: Mixes) -> None:
        prober = self.prober
        found = compare(prober, self.space.catalog, mixes)
        if end := next((end for end in (mixes.old, mixes.new) if prober.label(end) is None), None):
            self.give_up(f"The command does not pass with {end.name}", prober.result(end).message)
        elif not found:
            what = "locks" if self.answer.has_locks else "sides"
            self.update(message=f"The two {what} do not differ in {self.answer.compared}.")
        elif not found[0]:
            self.give_up("The two sides differ, but no one change stands out", "")
        else:
            self._conclude(mixes, found[1], found[0])

    def _conclude(self, mixes: Mixes, held: Hold, culprits: list[Culprit]) -> None:
        setup = self.prober.result(held.point).setup
        installed = setup.dependencies if setup and held.verified else {}
        kept = set(map(plan.name_of, held.constraints))
        pinned = {name: pin.version for name, pin in mixes.changes.new.items() if pin.version}
        moved = [name for name in installed if name in pinned and Version(installed[name]) != pinned[name]]
        named = map(self._with_commands, culprits)
        self.held = held
        self.update(
            status="exact" if held.verified and all(one.exact for one in culprits) else "range",
            verified=held.verified,
            hold=held.constraints,
            culprits=tuple(sorted(named, key=lambda culprit: [move.name for move in culprit.changes])),
            also_held={name: installed[name] for name in moved if name not in kept},
            message=held.message,
        )

    def _without_culprit(self, mixes: Mixes) -> None:
        prober, (old, new) = self.prober, mixes.sides.titles
        if prober.label(mixes.old) != PASS:
            run = prober.result(mixes.old)
            how = "fails" if prober.label(mixes.old) else "cannot run"
            how = "sometimes fails" if run.outcome is Outcome.FLAKY else how
            self.give_up(f"The command {how} with {old}, so there is nothing to compare with", run.message)
        elif prober.label(mixes.new) is None:
            self.give_up(f"The command cannot run with {new}", prober.result(mixes.new).message)
        elif prober.label(mixes.new) != PASS:
            problem = f"The command fails with {new}, but its runs contradict each other"
            self.give_up(problem, prober.result(mixes.new).message)
        elif self.answer.set_aside or self.answer.flaky:
            self.update(message=f"No test that passes with {old} fails with {new}.")
        else:
            self.update(message=f"The command passes with {new}, as it does with {old}.")

    def _with_commands(self, culprit: Culprit) -> Culprit:
        """Add the commands that go on to a culprit's commits, in the environments that showed it."""
        options = replace(self.space.options, repo="", shrink=False)
        for move in _leads(culprit):
            words = project_words([*self.words, "--package", move.name], self.repro, options)
            culprit = _with_move(culprit, replace(move, command=command_lines.local(words, options)))
        return culprit


def _leads(culprit: Culprit) -> list[Move]:
    """List the moves that are narrowed to two releases which were both run."""
    return [move for move in culprit.changes if move.after and move.name in culprit.edges]


def _with_move(culprit: Culprit, move: Move) -> Culprit:
    return replace(culprit, changes=tuple(move if one.name == move.name else one for one in culprit.changes))


def _follow(space: Workspace, prober: SuiteProber, culprit: Culprit) -> Iterator[Culprit]:
    """Do what --repo and --shrink ask for, and yield the culprit whenever more is known of it."""
    chosen = set(map(plan.name_of, space.options.packages))
    leads = [move for move in _leads(culprit) if move.name in chosen or not chosen]
    origins: dict[str, Origin] = {}
    for move in leads if space.options.repo is not None else ():
        from wheelbisect.commits.command import find_origin  # slow to import, and seldom needed

        with prober.seeking(*culprit.faults) if culprit.faults else contextlib.nullcontext():
            origin = origins[move.name] = find_origin(space, prober, move.name, culprit.edges[move.name])
        known = replace(move, suspects=origin.suspects, commit=origin.commit, commits=origin.commits)
        yield (culprit := _with_move(culprit, replace(known, compare_url=origin.compare_url)))
    for move in leads[:1] if space.options.shrink else ():
        from wheelbisect.shrinking import command, upstream  # likewise

        sides = [(point.trial(), prober.result(point)) for point in culprit.edges[move.name]]
        shrunk = command.shrink(space, move.name, sides, culprit.failures[0])
        yield (culprit := replace(culprit, shrunk=shrunk))
        if shrunk.stopped:
            raise Stopped(shrunk.stopped)
        versions = str(move.before), *move.between, str(move.after)
        report = upstream.report(
            space, move.name, versions, sides, shrunk, origins.get(move.name), culprit.failures[0]
        )
        yield replace(culprit, report=report)
