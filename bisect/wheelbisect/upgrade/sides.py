"""The two sides of an upgrade: two locks, a day that worked and today, or today and what is coming."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from wheelbisect.engine import boundary, suites
from wheelbisect.engine.prober import Point
from wheelbisect.engine.projects import SMALL_SDIST, Contents, Trials, Wanted, in_force, users_first
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.verdicts import PASS
from wheelbisect.envs.locks import Lock, LockSource, read_lock, supports
from wheelbisect.envs.resolve import NoWheelError, UnresolvedError
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs.command import Command
from wheelbisect.model import pythons
from wheelbisect.model.errors import UnavailableError, UsageError
from wheelbisect.model.plan import Pin, end_of_day, name_of, pin_of
from wheelbisect.model.text import listed
from wheelbisect.questions.inference import require_program
from wheelbisect.system import git
from wheelbisect.upgrade.mixes import Mixes, Pins, Sides, differing, fits, mix
from wheelbisect.upgrade.result import Culprit, Move

log = logging.getLogger(__name__)

TODAY = "today's releases"
_FIRST_DAY = end_of_day(datetime(2017, 6, 1, tzinfo=UTC))  # from about here, the oldest Python has wheels
_FIRST_STEPS, _STEP = (0, 7, 30, 90), 182  # days back from the start
_PATIENCE = 3  # further environments, once some tests pass that fail today
_LOOKS_BETWEEN = 12
Ends = tuple[LockSource, LockSource]
# What the lock's own tool installs; that and the project's test dependencies; or all extras and groups too.
Scope = Literal["own", "tests", "everything"]


class SideError(UnavailableError):
    """The old or the new environment of an upgrade cannot be installed, or never passes."""

    def __init__(self, problem: str, detail: str, is_conflict: bool = False) -> None:
        super().__init__(f"{problem}: {detail}")
        self.problem = problem
        self.detail = detail
        self.is_conflict = is_conflict


def check_locks(space: Workspace, repro: Command, ends: Ends) -> None:
    """Raise for what is wrong with the input, and have packages come from where the locks say."""
    python = _pythons(space, repro, ends)[0]
    old, new = _read(ends, repro, python)
    if not differing(old.pins, new.pins):
        hint = "Name the lock from before the upgrade."
        if ends[0].revision == "HEAD":
            hint = (
                "If the upgrade is committed, name the lock from before it: "
                f"bisect upgrade HEAD~1:{ends[1].path} {ends[1].path} -- ...\n"
                "To try today's releases without the lock, add --since DATE."
            )
        same = f"they pin the same versions for Python {python}"
        raise UsageError(f"{old.label} and {new.label} do not differ: {same}", hint)
    space.planner.adopt_sources(repro, _folders(old, new, repro))
    space.catalog.index.adopt(new.sources + old.sources)
    trials, sides = Trials(space.planner, repro, python, _folders(old, new, repro)), Sides(old.pins, new.pins)
    require_program(space, [trials.trial(sides.wanted(sides.names))])


def install_locks(space: Workspace, repro: Command, ends: Ends, scope: Scope = "own") -> Mixes:
    """Install both locks, and compile only as a last resort."""
    errors: list[SideError] = []
    for python, may_compile in _attempts(space, repro, ends):
        old, new = _read(ends, repro, python)
        space.runner.threads.map(space.catalog.index.check_hashes, [*old.pins.values(), *new.pins.values()])
        folders = _folders(old, new, repro)
        trials = Trials(space.planner, _leaving_to(old, new, repro), python, folders, may_compile)
        sides = Sides(old.pins, new.pins)
        if scope == "own":
            sides = replace(sides, without=_not_locked(new, repro, python))
        elif scope == "everything":
            sides = Sides(_required(old.pins), _required(new.pins))
        try:
            return _installed(space, trials, sides)
        except SideError as error:
            errors.append(error)
    raise errors[0]


def _not_locked(lock: Lock, repro: Command, python: str) -> tuple[str, ...]:
    """List the test dependencies that the lock's own tool leaves out, unless the command names one."""
    declared = map(Requirement, (*repro.project.test_dependencies, *repro.dependencies))
    names = {name_of(one.name) for one in declared if pythons.marker_holds(one.marker, python)}
    names -= {name for name, pin in lock.pins.items() if not pin.optional}
    if repro.groups or names & {repro.program, *map(name_of, repro.dependencies)}:
        return ()
    return tuple(sorted(names))


def _pythons(space: Workspace, repro: Command, ends: Ends) -> list[str]:
    """List the Pythons that the project allows and both locks were made for, the nearest to its own first."""
    usual, now = space.planner.default_python(repro), space.planner.now
    if space.planner.pythons or repro.project.python:
        return [usual]
    known = sorted(pythons.by_fit(now, now), key=pythons.minor)
    known.sort(key=lambda one: abs(pythons.minor(one) - pythons.minor(usual)))
    allowed = [one for one in known if pythons.allows(repro.project.requires_python, one)]
    if all(supports(end, usual) for end in ends):
        return allowed or [usual]
    return [one for one in allowed if all(supports(end, one) for end in ends)] or [usual]


def _attempts(space: Workspace, repro: Command, ends: Ends) -> Iterator[tuple[str, bool]]:
    """Yield each Python to try, and whether to compile. An old lock may have no wheels for a new Python."""
    usual, *others = _pythons(space, repro, ends)
    yield usual, False
    if others:
        pins = [pin for lock in _read(ends, repro, usual) for pin in lock.pins.values() if not pin.optional]
        listings = space.runner.threads.map(lambda pin: space.catalog.listed(pin.name), pins)
        builds = [
            replace(build, files=tuple(f for f in build.files if f.sha256 in pin.hashes or not pin.hashes))
            for pin, listed in zip(pins, listings, strict=True)
            for build in listed
            if build.version == pin.version
        ]
        yield from ((one, False) for one in pythons.usable([b for b in builds if b.files], others)[:1])
    yield usual, True


def _installed(space: Workspace, trials: Trials, sides: Sides) -> Mixes:
    try:
        return mix(trials, sides, _contents(space, trials, sides))
    except SideError as error:
        if not error.is_conflict:
            raise
        # The lock may have been made with overrides, which only the installed metadata can show.
        every = [*sides.old.values(), *sides.new.values()]
        # An override loses its markers, so a package that may not be needed here must not get one.
        names = frozenset(sides.names) - {pin.name for pin in every if pin.optional or not pin.version}
        try:
            forced = _contents(space, trials, replace(sides, overridden=names))
        except SideError:
            raise error from None
        states = [sides.installed(at, forced[at]) for at in (0, 1)]
        against = frozenset(
            name
            for pins, contents in zip(states, forced, strict=True)
            for user, needed in in_force(contents.declared, trials.python).items()
            for name, allowed in needed.items()
            if user in pins and name in pins and not fits(pins[name], allowed)
        )
        if not against:
            raise
    sides = replace(sides, old=_required(states[0]), new=_required(states[1]), overridden=against)
    return mix(trials, sides, _contents(space, trials, sides))


def _contents(space: Workspace, trials: Trials, sides: Sides) -> list[Contents]:
    def of(at: int) -> Contents:
        try:
            return trials.contents(space.runner, sides.wanted(sides.names if at else ()))
        except UnavailableError as error:
            problem = f"{sides.titles[at].capitalize()} does not install on Python {trials.python}"
            conflicts = isinstance(error, UnresolvedError) and not isinstance(error, NoWheelError)
            raise SideError(problem, error.message, conflicts) from None

    return space.runner.threads.map(of, [0, 1])


def _leaving_to(old: Lock, new: Lock, repro: Command) -> Command:
    """Drop the project's pins that were read from a lock, which would bring that lock into every mix."""
    project = repro.project
    settings = project.root / "pyproject.toml"
    written = settings.read_text(errors="replace").lower() if settings.is_file() else ""
    locked = {name for name in (*old.pins, *new.pins) if name not in written}

    def own(lines: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            text for text in lines if not (name_of(text) in locked and (pin_of(text) or "@" in text))
        )

    kept = replace(
        project, dependencies=own(project.dependencies), test_dependencies=own(project.test_dependencies)
    )
    return replace(repro, project=kept)


def _folders(old: Lock, new: Lock, repro: Command) -> list[Path]:
    """List the local projects beside this one. They are the same in every mix: as they are on the disk."""
    named = dict.fromkeys(folder.resolve() for folder in (*new.folders, *old.folders))
    return [folder for folder in named if folder.is_dir() and folder != repro.project.root.resolve()]


def _required(pins: Pins) -> dict[str, Pin]:
    return {name: replace(pin, optional=False) for name, pin in pins.items()}


def _read(ends: Ends, repro: Command, python: str) -> tuple[Lock, Lock]:
    return read_lock(ends[0], python, repro.project.name), read_lock(ends[1], python, repro.project.name)


def last_commit(root: Path) -> datetime | None:
    """Return the day of the last commit that touched a folder, if it is in a repository."""
    with contextlib.suppress(git.GitError, ValueError):
        seconds = int(git.run("log", "-1", "--no-show-signature", "--format=%ct", "--", ".", cwd=root).stdout)
        return end_of_day(datetime.fromtimestamp(seconds, UTC))
    return None


@dataclass(frozen=True)
class Day:
    """An environment of some day's releases that has been run."""

    trials: Trials
    day: datetime
    point: Point[Wanted]
    contents: Contents | None  # None if it does not install


@dataclass
class Calendar:
    """Runs the command with the releases of any day, and once for all days that install the same."""

    space: Workspace
    prober: SuiteProber
    trials: Trials  # on the project's own Python
    today: datetime
    _run: dict[Hashable, Day] = field(default_factory=dict)

    def run(self, day: datetime, python: str, pins: Sequence[str] = (), may_compile: bool = False) -> Day:
        """Run the command with the releases of a day, or with `pins` and that day's build tools."""
        trials = replace(self.trials, python=python, may_compile=may_compile)
        name, wanted = f"the releases of {day:%Y-%m-%d}", Wanted(tuple(pins), as_of=day)
        if day >= self.today and not pins:
            name, wanted = TODAY, Wanted()
        point = trials.point(name if python == self.trials.python else f"{name} on Python {python}", wanted)
        contents = None
        with contextlib.suppress(UnavailableError):  # the run says why
            contents = trials.contents(self.space.runner, wanted)
        key = (python, frozenset(contents.pins.values())) if contents else (point, may_compile)
        found = self._run.setdefault(key, Day(trials, day, point, contents))
        if contents and point in self.prober.runs and not self.prober.result(point).setup:
            del self.prober.runs[point]  # it did not install without a compiler
        self.prober.trust(found.point, "end")
        return found

    def passes(self, day: Day) -> bool:
        return self.prober.label(day.point) == PASS

    def working(self, start: datetime) -> Day:
        """Step back from a day until the command passes, or else take the day when the most tests do."""
        tried: list[Day] = []
        for day in self._steps(start):
            if self.passes(day):
                return day
            if day.contents and day not in tried:
                tried.append(day)
                best = max(tried, key=self._passed)
                if self.prober.limit is None:
                    self.prober.take_time_of(best.point)
            if self.passes(today := self.run(self.today, self.trials.python)):
                return today
            if tried and self._passed(best) > self._passed(today) and tried[:-_PATIENCE].count(best):
                break
        first, best = self.run(start, self.trials.python), max([today, *tried], key=self._passed)
        if not self._passed(best):
            problem = f"The command passes on no day from {start:%Y-%m-%d} back"
            raise SideError(problem, self.prober.result((tried or [first])[0].point).message)
        return best

    def newest_python(self, good: Day) -> tuple[Day, Culprit | None]:
        """Carry a working environment towards the project's own Python, and say which Python stops it."""
        self.prober.set_baseline(good.point)
        usual = self.trials.python
        if good.trials.python == usual:
            return good, None
        if found := next(filter(self.passes, self._carried(good, usual)), None):
            return found, None
        was = good.trials.python
        while True:
            python = f"3.{pythons.minor(good.trials.python) + 1}"
            if not (found := next(filter(self.passes, self._carried(good, python)), None)):
                break
            good = found
        tried = list(self._carried(good, python))
        bad = next((day for day in tried if day.contents), tried[0])
        # Python is the cause only if the very releases that fail on it pass on the one before.
        control = next(self._carried(bad, good.trials.python)) if bad.contents else bad
        runs = self.prober.runs[bad.point]
        faults = sorted(self.prober.faults(bad.point))
        return good, Culprit(
            changes=(Move(pythons.PACKAGE, was, usual, good.trials.python, python),),
            failures=tuple(fault.test for fault in faults if fault.test),
            message=suites.fault_message(runs, faults[0]) if faults else runs[0].message,
            exact=bool(faults) and self.passes(control) and self.prober.confirm([(control.point, bad.point)]),
        )

    def against_today(self, good: Day) -> Mixes:
        """Make the mixes between a working environment and today's releases on the same Python."""
        python = good.trials.python
        if not (today := self.run(self.today, python)).contents:
            today = self.run(self.today, python, may_compile=True)
        if not (good.contents and today.contents):
            said = self.prober.result(today.point).message
            raise SideError(f"The command passes with {good.point.name}, but today's do not install", said)
        titles, ends = (good.point.name, today.point.name), (good.point.value, today.point.value)
        sides = Sides(good.contents.pins, today.contents.pins, titles=titles, ends=ends, is_open=True)
        trials = replace(good.trials, may_compile=good.trials.may_compile or today.trials.may_compile)
        return mix(trials, sides, [good.contents, today.contents])

    def _steps(self, start: datetime) -> Iterator[Day]:
        """Run earlier and earlier days, and then those between two that fail in different ways."""
        size = max((start - _FIRST_DAY).days, 0) + 1
        seen: dict[int, Hashable] = {}

        def step(back: int) -> Iterator[Day]:
            day = start - timedelta(days=back)
            for python in self._pythons(day):
                yield (found := self.run(day, python))
                run = self.prober.result(found.point)
                seen[back] = (run.outcome, run.root, run.tests and frozenset(run.tests.failed))

        for back in sorted({*_FIRST_STEPS, *range(_STEP, size, _STEP), size - 1} & set(range(size))):
            yield from step(back)
        for _ in range(_LOOKS_BETWEEN):
            if (between := boundary.next_probe(size, seen)) is not None:
                yield from step(between)

    def _pythons(self, day: datetime) -> list[str]:
        """List the project's Python, and that of the day if it is an older one and the user chose none."""
        usual, supported = self.trials.python, self.trials.repro.project.requires_python
        fitting = (one for one in pythons.by_fit(day, self.today) if pythons.allows(supported, one))
        if self.space.planner.pythons or pythons.minor(dated := next(fitting, usual)) >= pythons.minor(usual):
            return [usual]
        log.debug("Python %s was not in common use by %s, so %s is tried too", usual, day.date(), dated)
        return [usual, dated]

    def _carried(self, good: Day, python: str) -> Iterator[Day]:
        """Run the same releases on another Python, then those of that Python's first days, and today's."""
        assert good.contents
        pins = good.contents.pins.values()
        builds = [b for pin in pins for b in self.space.catalog.listed(pin.name) if b.version == pin.version]
        files = [pythons.best_file(build, python) for build in builds if pythons.is_compiled(build)]
        sdists = [file.size or SMALL_SDIST for file in files if file and not file.is_wheel]
        is_quick = bool(sdists) and max(sdists) < SMALL_SDIST  # as a user's installer would compile them
        yield self.run(good.day, python, [pin.requirement for pin in pins], is_quick)
        for day in (pythons.released(python) + timedelta(days=30), pythons.settled(python), self.today):
            if day > good.day:
                yield self.run(end_of_day(day), python)

    def _passed(self, day: Day) -> int:
        tests = self.prober.result(day.point).tests
        return len(tests.passed) if tests and tests.finished else 0


def coming(space: Workspace, prober: SuiteProber, trials: Trials) -> Mixes:
    """Make the mixes between today's releases and the pre-releases and nightlies that are ahead of them."""
    try:
        today = ahead = trials.contents(space.runner, Wanted())
    except UnavailableError as error:
        raise SideError(f"Today's releases do not install on Python {trials.python}", error.message) from None
    own = trials.allowed(today)
    allowed = {name: own.get(name, SpecifierSet()) for name in today.pins}
    limits = {
        name: allowed[name] & f">={pin.version.public}" for name, pin in today.pins.items() if pin.version
    }
    early = {}
    for name, builds in zip(limits, space.runner.threads.map(space.catalog.listed, limits), strict=True):
        fit = (b.version for b in builds if not b.yanked and pythons.best_file(b, trials.python))
        newest, now = max(limits[name].filter(fit, prereleases=True), default=None), today.pins[name].version
        if newest and now and newest.is_prerelease and newest > now:
            early[name] = limits[name] & f">={newest.base_version}.dev0,<={newest.public}"
    # The resolver takes a pre-release only where it must, so each is asked for: all at once, or else in turn.
    wanted, taken = Wanted(), dict[str, SpecifierSet]()
    for names in [
        list(early),
        *([name] for name in users_first(early, in_force(today.declared, trials.python))),
    ]:
        if more := {name: early[name] for name in names if name not in taken}:
            attempt = Wanted(constraints=tuple(f"{name}{to}" for name, to in (limits | taken | more).items()))
            with contextlib.suppress(UnavailableError):
                ahead, wanted, taken = trials.contents(space.runner, attempt), attempt, taken | more
    if left_out := sorted(early.keys() - taken.keys()):
        prober.note(f"The pre-releases of {listed(left_out)} do not install beside the other packages.")
    sides = Sides(today.pins, ahead.pins, titles=(TODAY, "the pre-releases"), ends=(Wanted(), wanted))
    return mix(trials, sides, [today, ahead])
