"""`bisect bounds -- COMMAND`: the lowest release of each direct dependency with which the command passes."""

from __future__ import annotations

import contextlib
import copy
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import chain, islice
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from wheelbisect.bounds import result, search
from wheelbisect.bounds.result import Below, Bound, Bounds, Judgement
from wheelbisect.bounds.search import Dependency, Floors
from wheelbisect.engine import projects
from wheelbisect.engine.prober import Point, steps_of
from wheelbisect.engine.projects import Trials, Wanted, project_prober
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.verdicts import PASS
from wheelbisect.envs.locks import LockSource, locks_in, read_lock
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs import edits, project
from wheelbisect.inputs.command import Command
from wheelbisect.inputs.dialects import poetry_specifier
from wheelbisect.model import plan, pythons
from wheelbisect.model.errors import SourceError, UnavailableError, UsageError
from wheelbisect.model.plan import Installs, Project, name_of
from wheelbisect.model.pythons import marker_holds
from wheelbisect.model.run import Reason
from wheelbisect.questions import command_lines
from wheelbisect.questions.command_lines import project_command, project_words
from wheelbisect.questions.inference import require_program
from wheelbisect.system.interrupts import Stopped, stop_note

# Where today's releases break the command, those of so many years ago are tried.
_YEARS_BACK = (1, 2, 4)
_MOST_LOWERED = 32
_FOR_MAINTAINERS = re.compile(
    r"(^|-)(test|dev(el|-|$)|doc(s|umentation|$)|lint|typing|types|mypy|bench|ci$|release)"
)
# Where the lowest release lies above the declared one, but no run has shown that to fail.
_VERDICTS: dict[str, Judgement] = {"test-tools": "right", "conflicts": "right", "skips": "unproven"}
# The requirements of each extra, by the names of the project and the extra.
Extras = Mapping[tuple[str, str], Sequence[str]]


def find_bounds(space: Workspace, declared_only: bool = False) -> Bounds:
    """Find the lowest release of each direct dependency with which the command passes, and check each cap."""
    options = space.options
    repro = _with_members(project_command(options, "bounds"))
    space.planner.adopt_sources(repro)
    extras = _extras(repro)
    if not (extras or any(one.dependencies or one.installs is Installs.ALWAYS for one in _projects(repro))):
        hint = "Run it in the folder of its pyproject.toml."
        raise UsageError("this project declares no dependencies", hint)
    if options.patch:
        edits.check_target(options.patch)
    prober = project_prober(space)
    trials = Trials(space.planner, repro, _python(space, repro))
    answer = Bounds(python=trials.python, declared_only=declared_only)
    try:
        require_program(space, [trials.trial(Wanted())])
        for known in _steps(space, prober, _with_extras(space, prober, trials, extras), answer):
            answer = _placed(known, repro, extras)
    except Stopped as stop:
        prober.note(said := stop_note(stop.reason))
        answer = replace(answer, stopped=stop.reason, problem="No bound is known yet", message=said)
    if fault := next((one.run for one in prober.record if one.run.reason == Reason.SOURCE), None):
        raise SourceError(fault.message, "Finished runs are kept, so run it again to go on.")
    words = project_words(["bounds", *(["--declared"] if declared_only else [])], repro, options)
    return replace(
        answer,
        set_aside=tuple(sorted(prober.tests.aside)),
        flaky=tuple(sorted(prober.tests.flaky)),
        notes=tuple(prober.notes),
        steps=steps_of(prober),
        command=command_lines.published(words),
    )


def _steps(space: Workspace, prober: SuiteProber, trials: Trials, answer: Bounds) -> Iterator[Bounds]:
    """Do the search, and yield the answer whenever more of it is known."""
    base = _working(space, prober, trials)
    if prober.label(base) != PASS:
        said = prober.result(base).message
        problem = f"The command passes on Python {trials.python} with no releases that were tried"
        yield replace(answer, message=f"{problem}: {said}", problem=problem, error=said)
        return
    if tests := prober.result(base).tests:  # a test that stops running is no pass
        prober.verdict = replace(prober.tests, expected=frozenset(tests.passed))
    floors = search.without_idle(prober, _floors(space, prober, trials, base))
    sought = [one for one in floors.dependencies if one.declared or not answer.declared_only]
    lowest = {one.name: one.declared or one.working for one in sought}
    alone: dict[str, Version] = {}
    below: search.Obstacles = {}
    try:
        if not (answer.declared_only and prober.passes(floors.point(lowest), "together")):
            least = {one.name: one.declared if answer.declared_only else None for one in sought}
            lowest = search.search(prober, floors, least, alone, below)
        verified = prober.passes(floors.point(lowest), "together")
    except Stopped:
        known = [_bound(prober, one, alone[one.name], below[one.name]) for one in sought if one.name in alone]
        yield replace(answer, status="range" if known else "untestable", bounds=tuple(known))
        raise
    found = {
        one.name: _bound(prober, one, lowest.get(one.name), below.get(one.name))
        for one in floors.dependencies
    }
    is_unsure = any(
        one.verdict == "unproven" or (one.below and one.below.why == "test-tools") for one in found.values()
    )
    answer = replace(answer, status="range" if is_unsure or not verified else "exact", verified=verified)
    answer = replace(answer, message="" if verified else prober.result(floors.point(lowest)).message)
    yield replace(answer, bounds=tuple(found.values()))
    for one in floors.dependencies:
        cap, beyond = search.check_cap(prober, floors, one, _allowed_pythons(space, trials.repro))
        found[one.name] = replace(found[one.name], cap=cap, beyond=beyond)
        yield (answer := replace(answer, bounds=tuple(found.values())))
    if space.options.patch:
        yield _patched(prober, floors, answer, space.options.patch)


def _projects(repro: Command) -> list[Project]:
    """List the project and, at the root of a workspace, its members."""
    folders = [folder.resolve() for folder in project.members(repro.project.root)]
    return [repro.project, *(one for one in repro.siblings if one.root.resolve() in folders)]


def _with_members(repro: Command) -> Command:
    folders = project.members(repro.project.root)
    members = [project.load_project(folder.resolve(), tool=repro.program) for folder in folders]
    needed = [other for member in members for other in project.local_dependencies(member)]
    by_root = {one.root.resolve(): one for one in (*needed, *repro.siblings, *members)}
    return replace(repro, siblings=tuple(one for root, one in by_root.items() if root != repro.project.root))


def _extras(repro: Command) -> Extras:
    """Collect the optional dependencies that are for users, and not for working on the project."""
    return {
        (one.name, extra): needed
        for one in _projects(repro)
        for extra, needed in project.optional_dependencies(one.root).items()
        if not _FOR_MAINTAINERS.search(extra) and repro.program not in map(name_of, needed)
    }


def _with_extras(space: Workspace, prober: SuiteProber, trials: Trials, extras: Extras) -> Trials:
    """Add the optional dependencies to the project's own: all of them, or those that install together."""

    def added(to: Trials, lines: Iterable[str]) -> Trials | None:
        own = to.repro.project
        own = replace(own, dependencies=(*own.dependencies, *lines))
        more = replace(to, repro=replace(to.repro, project=own))
        with contextlib.suppress(UnavailableError):
            more.contents(space.runner, Wanted())
            return more
        return None

    if whole := extras and added(trials, chain(*extras.values())):
        return whole
    for (_, extra), needed in extras.items():
        if not (more := added(trials, needed)):
            prober.note(f"Left out, as it does not install beside the rest: the extra {extra}.")
        trials = more or trials
    return trials


def _placed(answer: Bounds, repro: Command, extras: Extras) -> Bounds:
    """Say of each bound which member and which extra declares it, and sort them."""
    places = {(one.name, ""): one.dependencies for one in _projects(repro)} | dict(extras)

    def placed(bound: Bound) -> Bound:
        naming = (place for place, lines in places.items() if bound.name in map(name_of, lines))
        member, extra = next(naming, (repro.project.name, ""))
        return replace(bound, extra=extra or None, member=None if member == repro.project.name else member)

    return replace(answer, bounds=tuple(sorted(map(placed, answer.bounds), key=lambda bound: bound.name)))


def _allowed_pythons(space: Workspace, repro: Command) -> list[str]:
    """List the Pythons that may be used, the oldest first."""
    supported = ",".join(filter(None, (one.requires_python for one in _projects(repro))))
    now = space.planner.now
    known = sorted(pythons.by_fit(now, now), key=pythons.minor)
    return space.planner.pythons or [one for one in known if pythons.allows(supported, one)]


def _python(space: Workspace, repro: Command) -> str:
    allowed = _allowed_pythons(space, repro)
    if allowed and any(one.requires_python for one in _projects(repro)):
        return allowed[0]
    return space.planner.default_python(repro)


def _working(space: Workspace, prober: SuiteProber, trials: Trials) -> Point[Wanted]:
    """Find an environment where the command passes, or else the one where the most of its tests do."""

    def merit(point: Point[Wanted]) -> tuple[bool, int]:
        passes, tests = prober.passes(point, "end"), prober.result(point).tests
        return passes, len(tests.passed) if tests else 0

    best = newest = trials.point("the newest releases", Wanted())
    for name, wanted in _candidates(space, trials):
        if not merit(best)[0]:
            best = max(best, trials.point(name, wanted), key=merit)
    # A test that fails in all of these may still pass within some range of one dependency.
    for name, wanted in islice(_lowered(space, prober, trials, best), _MOST_LOWERED):
        if merit(best)[0]:
            break
        wanted = replace(best.value, constraints=(*best.value.constraints, *wanted.constraints))
        faults = prober.faults(best)
        prober.visit([few := trials.point(name, wanted, faults)], "end")
        mended = {fault.test for fault in faults} - {fault.test for fault in prober.faults(few)}
        if mended and prober.label(few) is not None:
            best = max(best, trials.point(name, wanted), key=merit)
    prober.set_baseline(best)
    if best != newest:
        said = prober.result(newest).message.rstrip(".")
        prober.note(f"The command fails with {newest.name} ({said}), so the search starts from {best.name}.")
    return best


def _lowered(
    space: Workspace, prober: SuiteProber, trials: Trials, bad: Point[Wanted]
) -> Iterator[tuple[str, Wanted]]:
    """Yield older releases of one dependency at a time, evenly spread, most of those that the error names."""
    run = prober.result(bad)
    if not run.setup or prober.label(bad) == PASS:
        return
    said = " ".join([run.message, *(f"{frame.file} {frame.source}" for frame in run.frames)])
    words, ranked = set(map(name_of, re.findall(r"\w+", said))), []
    for one in _floors(space, prober, trials, bad).dependencies:
        older = [v for v in one.releases[-2::-1] if v in one.requirement.specifier and v not in one.unfit]
        # Read backwards, the bits of 0, 1, 2 and so on halve a range again and again.
        spread = sorted(range(len(older)), key=lambda at: f"{at:016b}"[::-1])
        ranked += [(turn / (4 if one.name in words else 1), one, older[at]) for turn, at in enumerate(spread)]
    for _, one, version in sorted(ranked, key=lambda entry: entry[0]):
        limit = one.requirement.specifier & f"<={version.public}"
        yield f"{one.name} {version}", Wanted(constraints=(f"{one.name}{limit}",))


def _candidates(space: Workspace, trials: Trials) -> Iterator[tuple[str, Wanted]]:
    own = trials.repro.project
    # A constraint takes the place of the project's own specifier, so that has to be given again.
    direct = set(map(name_of, own.dependencies))
    tools = [Requirement(text) for text in own.test_dependencies if name_of(text) not in direct]
    for lock in map(LockSource, locks_in(own.root)[:1]):
        with contextlib.suppress(UsageError):  # a requirements file need not be a lock
            pins = read_lock(lock, trials.python, own.name).pins.values()
            caps = [f"{pin.name}<={pin.version.public}" for pin in pins if pin.version]
            kept = [f"{tool.name}{tool.specifier}" for tool in tools if tool.specifier and not tool.marker]
            yield f"the releases of {lock}", Wanted(constraints=(*caps, *kept))
    for years in () if space.options.as_of else _YEARS_BACK:
        day = plan.end_of_day(space.planner.now.replace(day=1) - timedelta(days=365 * years))
        yield f"the releases of {day:%Y-%m-%d}", Wanted(as_of=day)


def _floors(space: Workspace, prober: SuiteProber, trials: Trials, base: Point[Wanted]) -> Floors:
    own, setup = _projects(trials.repro), prober.result(base).setup
    assert setup
    installed = trials.contents(space.runner, base.value).declared
    # Only the built project knows the dependencies that a setup.py computes.
    written = [Requirement(text) for one in own for text in one.dependencies]
    written += [copy.copy(needed) for one in own for needed in installed.get(one.name, ())]
    direct: dict[str, Requirement] = {}
    for one in written:
        if marker_holds(one.marker, trials.python):
            direct.setdefault(name_of(one.name), one).specifier &= one.specifier
    local = {one.name for one in (*own, *trials.repro.siblings)}
    addressed = {name_of(text) for one in own for text in one.addresses}
    addressed |= {name for name, one in direct.items() if one.url}
    names = sorted((direct.keys() & setup.dependencies.keys()) - local - addressed)
    required = {name_of(one.name) for one in written if "extra" not in str(one.marker)}
    if skipped := ", ".join(sorted(required.difference(names, local))):
        prober.note(f"Left out, as not from an index or not for this Python or platform: {skipped}.")
    # Search a package before its own dependencies, so that they are not blamed for its old releases.
    names = projects.users_first(names, projects.in_force(installed, trials.python))
    listings = space.runner.threads.map(space.catalog.listed, names)
    dependencies = [
        Dependency.of(direct[name], Version(setup.dependencies[name]), builds, trials.python)
        for name, builds in zip(names, listings, strict=True)
    ]
    if not dependencies and prober.label(base) == PASS:
        problem = f"this project has no dependency to search on Python {trials.python}"
        raise UsageError(problem, "Check its pyproject.toml.")
    return Floors(trials, base, dependencies)


def _bound(prober: SuiteProber, one: Dependency, lowest: Version | None, below: Below | None) -> Bound:
    verdict: Judgement = "missing"
    if one.declared and lowest:
        verdict = "could-be-lower" if lowest < one.declared else "right"
    if one.declared and lowest and lowest > one.declared:
        verdict = _VERDICTS.get(below.why if below else "", "too-low")
        if below and below.why == "conflicts":
            prober.note(
                f"The other dependencies rule out {one.name} below {lowest}, so its lower bound harms nobody."
            )
    line = str(one.requirement).replace('"', "'")
    if lowest and verdict != "right" and not plan.pin_of(line):
        line = result.with_floor(one.requirement, lowest)
    return Bound(
        one.name, str(one.requirement.specifier), str(lowest) if lowest else None, verdict, line, below
    )


def _patched(prober: SuiteProber, floors: Floors, answer: Bounds, path: Path) -> Bounds:
    """Write the patch that raises the bounds that need it. It lowers none, and lifts no cap."""
    wrong = [one for one in answer.bounds if one.lowest and one.verdict not in ("right", "could-be-lower")]
    lowest = {one.name: Version(one.lowest) for one in answer.bounds if one.lowest}
    declared = {one.name: one.declared for one in floors.dependencies}
    after = {name: max(version, declared[name] or version) for name, version in lowest.items()}
    files = edits.Files([one.root for one in _projects(floors.trials.repro)], answer.python)

    def raised(version: str, declared: edits.Declared) -> str | None:
        specifier = SpecifierSet(poetry_specifier(declared.specifier))
        is_right = any(one.operator == "==" and "*" not in one.version for one in specifier)
        floor = SpecifierSet(",".join(str(one) for one in specifier if one.operator in (">", ">=", "~=")))
        if declared.is_for_tests or is_right or version not in floor:
            return None
        return result.raised(specifier, version)

    for one in wrong:
        why = "the oldest that was tested"
        if one.below:
            why = f"{one.name} {one.below.version}: {one.below.message}"
        files.rewrite(one.name, partial(raised, str(one.lowest)), why)
    if not files.are_edited:
        prober.note("No patch was written, as there is no bound to raise in the project's files.")
    elif not (answer.verified and prober.passes(floors.point(after), "together")):
        prober.note("No patch was written, as the corrected bounds do not pass together.")
    else:
        return replace(answer, patch=str(path), patch_commands=(files.write(path), *files.relock()))
    return answer
