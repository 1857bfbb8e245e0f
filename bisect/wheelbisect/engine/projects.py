"""What `upgrade` and `bounds` share: the environments that run a project's command, and the answer."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from wheelbisect.engine.prober import Point, Status, Step, choose_comparison
from wheelbisect.engine.suite_prober import SuiteProber
from wheelbisect.engine.suites import EVERY_TEST, WHOLE, Fault
from wheelbisect.envs.contents import installed_requirements
from wheelbisect.execution.runner import Runner
from wheelbisect.execution.trial import Trial
from wheelbisect.execution.workspace import Planner, Workspace
from wheelbisect.inputs.command import Command
from wheelbisect.model.data import HIDDEN, OPTIONAL, digest
from wheelbisect.model.plan import Pin, name_of
from wheelbisect.model.pythons import marker_holds
from wheelbisect.model.text import listed, wrapped
from wheelbisect.system.interrupts import Stop

SMALL_SDIST = 1_000_000  # bytes; such a one compiles in seconds
# For each package, the versions that it allows of each package that it needs.
Requires = Mapping[str, Mapping[str, SpecifierSet]]


def in_force(declared: Mapping[str, Sequence[Requirement]], python: str) -> Requires:
    """Keep the requirements that apply on this Python, with the extras that any package asks for.

    >>> declared = {"app": [Requirement("web[tls]")], "web": [Requirement("certs>=2; extra == 'tls'")]}
    >>> in_force(declared, "3.11")["web"]
    {'certs': <SpecifierSet('>=2')>}
    """
    found: dict[str, dict[str, SpecifierSet]] = {name: {} for name in declared}
    wanted = [(name, "") for name in declared]
    for name, extra in wanted:
        for requirement in declared.get(name, ()):
            if marker_holds(requirement.marker, python, extra):
                other = canonicalize_name(requirement.name)
                if other != name:
                    found[name][other] = found[name].get(other, SpecifierSet()) & requirement.specifier
                wanted += {(other, asked) for asked in requirement.extras}.difference(wanted)
    return found


def reach(edges: Mapping[str, Iterable[str]], *starts: str) -> set[str]:
    """Collect these packages and all that they lead to.

    >>> sorted(reach({"app": ["web"], "web": ["certs"], "cli": ["web"]}, "app"))
    ['app', 'certs', 'web']
    """
    found, queue = set(starts), list(starts)
    for name in queue:
        fresh = set(edges.get(name, ())) - found
        found |= fresh
        queue += fresh
    return found


def users_first(names: Iterable[str], edges: Mapping[str, Iterable[str]]) -> list[str]:
    """Sort packages so that each comes before its own dependencies."""
    return sorted(names, key=lambda name: (-len(reach(edges, name)), name))


@dataclass(frozen=True)
class Wanted:
    """An environment, as the requirements that make it."""

    requirements: tuple[str, ...] = ()
    constraints: tuple[str, ...] = ()
    forced: bool = False  # the constraints win over what packages declare
    as_of: datetime | None = None
    without: tuple[str, ...] = ()  # test dependencies to leave out


@dataclass(frozen=True)
class Contents:
    """What an environment holds."""

    pins: Mapping[str, Pin]  # the packages that came from an index
    declared: Mapping[str, Sequence[Requirement]]  # by each package, and under "" by the user and the project
    modules: Mapping[str, str]  # the package that each top-level module belongs to


@dataclass(frozen=True)
class Trials:
    """Makes the trials of a project's command on one Python."""

    planner: Planner
    repro: Command
    python: str
    folders: Sequence[Path] = ()
    may_compile: bool = False

    def point(self, name: str, wanted: Wanted, only: Collection[Fault] = ()) -> Point[Wanted]:
        """Make the point of an environment. With `only`, just those tests run, if each can be named."""
        tests = sorted({fault.test for fault in only})
        chosen = () if WHOLE in tests else tuple(tests)
        trial = functools.cache(lambda: replace(self.trial(wanted), only=chosen))
        which = f"{len(chosen)} chosen {'test' if len(chosen) == 1 else 'tests'}" if chosen else ""
        return Point(name, wanted, trial, swapped=which, state=digest(self.python, vars(wanted), chosen))

    def trial(self, wanted: Wanted) -> Trial:
        """Make the trial that runs the whole command in an environment."""
        repro, own = self.repro, self.repro.project
        if wanted.without:  # the project's test extra goes too, as it would bring them back
            kept = tuple(text for text in own.test_dependencies if name_of(text) not in wanted.without)
            repro = replace(repro, project=replace(own, test_dependencies=kept, extras=()))
        trial = self.planner.without_package(
            repro, wanted.requirements, wanted.constraints, self.python, wanted.as_of, self.folders
        )
        plan = replace(trial.plan, forced=wanted.forced, may_compile=self.may_compile)
        return replace(trial, plan=plan)

    def contents(self, runner: Runner, wanted: Wanted) -> Contents:
        """Read an environment. This installs it if needed, which may raise."""
        plan = self.trial(Wanted()).plan
        with runner.environment(self.trial(wanted).plan, check=False) as environment:
            site, versions = environment.target.site, environment.setup.dependencies
            declared, modules = installed_requirements(site), _modules(site)
        declared[""] = [Requirement(text) for text in plan.requirements]
        for project in plan.projects:
            own = *project.dependencies, *project.test_dependencies, *project.addresses
            declared[""] += [*map(Requirement, own), *declared.get(project.name, ())]
        direct = {name_of(one.name) for needed in declared.values() for one in needed if one.url}
        pins = {name: Pin(name, Version(text)) for name, text in versions.items() if name not in direct}
        return Contents(pins, declared, modules)

    def allowed(self, contents: Contents) -> Mapping[str, SpecifierSet]:
        """Collect the project's own specifiers, which a requirement or a constraint of ours would replace."""
        constraints = [Requirement(text) for text in self.repro.project.constraints]
        return in_force({"": [*contents.declared[""], *constraints]}, self.python)[""]


def _modules(site: Path) -> dict[str, str]:
    return {
        module: canonicalize_name(record.parent.name.partition("-")[0])
        for record in site.glob("*.dist-info/RECORD")
        for module in set(re.findall(r"^\w+", record.read_text(errors="replace"), re.MULTILINE))
    }


def project_prober(space: Workspace, compare: str | None = None) -> SuiteProber:
    """Make the prober for which every failing test counts, or the one for a value of --compare."""
    options = space.options
    verdict = choose_comparison(compare) if compare else EVERY_TEST
    prober = SuiteProber(space.runner, verdict, space.events, options.repeat, options.flaky)
    prober.sets_limit = not options.timeout
    return prober


@dataclass(frozen=True, kw_only=True)
class ProjectAnswer:
    """The keys that both commands have in their JSON."""

    schema: int = 1
    status: Status = "untestable"
    verified: bool = False
    python: str
    set_aside: tuple[str, ...] = ()
    flaky: tuple[str, ...] = ()
    message: str = ""  # why there is no answer, or why it is not verified
    # Without an answer, the two parts of `message`: what went wrong, and the error that showed it.
    problem: str = field(default="", metadata=HIDDEN)
    error: str = field(default="", metadata=HIDDEN)
    notes: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    command: str = ""
    patch: str | None = field(default=None, metadata=OPTIONAL)
    patch_commands: tuple[str, ...] | None = field(default=None, metadata=OPTIONAL)
    stopped: Stop | None = field(default=None, metadata=OPTIONAL)

    def note_lines(self, good_side: str) -> list[str]:
        """Write the notes, after naming the tests that did not count."""
        aside = {f"with {good_side} too": self.set_aside, "only sometimes": self.flaky}
        notes = [f"Set aside, as they fail {when}: {listed(ids)}." for when, ids in aside.items() if ids]
        return [line for note in (*notes, *self.notes) for line in wrapped(note)]

    def patch_lines(self) -> list[str]:
        """Tell the user how to apply the patch, if there is one."""
        if not self.patch_commands:
            return []
        return ["To apply the patch:", "", *(f"    {command}" for command in self.patch_commands)]
