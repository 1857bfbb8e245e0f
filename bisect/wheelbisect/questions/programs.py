"""Whether a command's program can be found, asked before any environment is made."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from packaging.requirements import Requirement

from wheelbisect.envs import contents
from wheelbisect.envs.install import LARGE_BYTES
from wheelbisect.inputs.command import NOT_FOUND
from wheelbisect.model import history, pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError, did_you_mean
from wheelbisect.model.plan import name_of
from wheelbisect.model.project import Project
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace


def require(space: Workspace, trials: Sequence[Trial]) -> None:
    """Refuse a program that neither the machine, the project nor a package of these trials has."""
    words = trials[0].repro.command
    if not words or words[0] == "python" or "/" in words[0] or shutil.which(words[0]):
        return
    program, plans = words[0], [trial.plan for trial in trials]
    projects = [project for plan in plans for project in plan.projects]
    wanted = {text for plan in plans for text in (*plan.requirements, *plan.constraints)}
    wanted |= {text for one in projects for text in (*one.dependencies, *one.test_dependencies)}
    if name_of(program) in map(name_of, wanted) or any(_may_have(one, program) for one in projects):
        return

    def provides(build: Build | None) -> bool:
        """True also where that cannot be seen cheaply."""
        wheels = [file for file in build.files if file.is_wheel] if build else []
        file = next(filter(pythons.for_this_platform, wheels), None)
        if not file or (file.size or 0) > LARGE_BYTES:
            return True
        with space.environments.installer.fetched(file) as (path, _):
            return contents.has_program(path, program)

    def newest(text: str) -> Build | None:
        builds = history.select(space.catalog.listed(name_of(text)), Requirement(text).specifier)
        return next(reversed(builds), None)

    if any(provides(plan.build) for plan in plans if plan.has_package):
        return
    with ThreadPoolExecutor() as threads:
        if any(threads.map(lambda text: provides(newest(text)), sorted(wanted))):
            return
    known = {"python", "pytest", *map(name_of, wanted), *(plan.build.package for plan in plans)}
    hint = did_you_mean(program, known) or "Add the package that provides it with --with."
    raise UsageError(f"{NOT_FOUND}: {program}", hint)


def _may_have(project: Project, program: str) -> bool:
    """Whether its own environment has the program, or its description names it or has to be run."""
    if (project.root / ".venv" / "bin" / program).exists() or "setup.py" in project.files:
        return True
    described = (project.root / name for name in ("pyproject.toml", "setup.cfg") if name in project.files)
    return any(program.encode() in path.read_bytes() for path in described)
