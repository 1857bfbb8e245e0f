"""The small commands: one cell, a shell's environment, the list of builds, a new repro, the cache."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from string import Template

from wheelbisect.app import subject
from wheelbisect.app.lab import Lab
from wheelbisect.config import tables
from wheelbisect.envs.environments import Environment
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history, pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError
from wheelbisect.model.run import Run
from wheelbisect.model.untyped import Json
from wheelbisect.system.files import BUNDLED, remove_tree
from wheelbisect.verdicts.failure import combine


def run_once(lab: Lab, repro: Repro, build: Build, sink: Callable[[bytes], object]) -> Run:
    """Always a real run, since its purpose is to see the output."""
    wanted = lab.plan(repro, build)
    if skipped := lab.inapplicable(repro, wanted):
        return skipped
    runs = []
    for sample, ran in enumerate(lab.execute(wanted, [repro] * lab.options.repeat, sink)):
        lab.save(repro, wanted, sample, ran)
        runs.append(ran.run)
    return combine(runs)


def default_package(lab: Lab) -> str:
    """For a command without a repro: --package, the project's, or the first profile's."""
    named = [*lab.options.packages, lab.options.default_package, *(one.package for one in lab.profiles)]
    return subject.named(next(filter(None, named)))[0]


def shell_environment(lab: Lab, build: Build) -> contextlib.AbstractContextManager[Environment]:
    """A twin of the cells' environment, so that an open shell holds up no run."""
    wanted = lab.plan(None, build)
    return lab.environments.use(wanted, lab.environment_key(wanted) + " shell")


def list_builds(lab: Lab) -> Json:
    package = default_package(lab)
    specifier = tables.specifier(lab.options.versions or "", "--versions")
    specifier &= subject.named(next(iter(lab.options.packages), package))[1]
    listed = []
    for build in history.select(lab.builds(package), specifier):
        if history.is_release(build) or not lab.options.releases_only:
            python = next(iter(lab.plan(None, build).pythons), None)
            file = (pythons.best_file(build, python) if python else None) or build.files[0]
            facts = {"version": build.name, "date": build.day, "yanked": build.yanked, "python": python}
            listed.append({**facts, "file": file.name, "size": file.size, "source": file.source})
    return {"schema": 1, "package": package, "builds": listed}


def new_repro(name: str, package: str | None) -> Path:
    """Under ./repros/, where it can be named without its path, unless the name is a path."""
    path = Path(name) if name.endswith(".py") else Path(f"{name}.py")
    if not re.fullmatch(r"\w[\w .-]*", path.stem):
        raise UsageError(f"{name!r} is no good as a repro's name", "Use letters, digits and underscores.")
    path = path if "/" in name else "repros" / path
    if path.exists():
        raise UsageError(f"{path} already exists", "Choose another name.")
    package = subject.named(package)[0] if package else None
    text = Template((BUNDLED / "templates" / "repro.py.txt").read_text(encoding="utf-8")).substitute(
        package=f"package = {json.dumps(package)}" if package else '# package = "the-distribution"',
        title=json.dumps(path.stem.replace("_", " "), ensure_ascii=False),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def tend_cache(lab: Lab, action: str, results: bool) -> Json:
    usage = before = lab.cache.usage()
    if action != "info":
        lab.cache.prune(lab.cache.limit if action == "prune" else -1)
        if action == "clear":
            remove_tree(lab.cache.root / "listings")
            if results:
                lab.store.forget_all()
        usage = lab.cache.usage()
    total = sum(size for _, size in usage.values())
    return {
        "schema": 1,
        "path": str(lab.cache.root),
        "parts": {name: {"entries": count, "bytes": size} for name, (count, size) in usage.items()},
        "bytes": total,
        "limit": lab.cache.limit,
        "freed": max(sum(size for _, size in before.values()) - total, 0),
        "results": lab.store.count_runs(),
    }
