"""`bisect shell`: a shell in a build's environment."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from wheelbisect.questions import inference
from wheelbisect.runner.workspace import Workspace


def shell(space: Workspace, version: str) -> int:
    build = space.catalog.find(inference.default_package(space), version)
    wanted = space.planner.plan(None, build)
    # A twin of the cells' environment, so that an open shell holds up no run.
    with space.environments.use(wanted, space.runner.reuse.environment_key(wanted) + " shell") as environment:
        own = {name: os.environ[name] for name in ("HOME", "USER", "TERM", "DISPLAY") if name in os.environ}
        variables = {**own, **environment.target.variables(space.options.env)}
        variables["PS1"] = f"({build.package} {build.name}) $ "
        space.events.note(
            f"{build.package} {build.name} on Python {environment.setup.python}. Leave with exit."
        )
        if environment.broken:
            space.events.note(f"warning: it does not import: {environment.broken.message}")
        program = os.environ.get("SHELL") or "/bin/sh"
        # Start-up files would put another Python first on the PATH.
        bare = {"bash": ["--norc"], "zsh": ["-f"], "fish": ["--no-config"]}.get(Path(program).name, [])
        return subprocess.run([program, *bare], env=variables, check=False).returncode
