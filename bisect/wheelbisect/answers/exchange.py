"""Files that one build saves and another loads."""

from __future__ import annotations

import re
from dataclasses import replace

from wheelbisect.inputs.repro import Repro
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import BisectError, UsageError
from wheelbisect.model.run import Saved
from wheelbisect.runner.trial import Trial
from wheelbisect.runner.workspace import Workspace

AXIS = "saved-by"


def check(repro: Repro) -> None:
    defined = set(re.findall(r"^def (save|load)\(", repro.text, re.MULTILINE))
    if missing := [name for name in ("save", "load") if name not in defined]:
        raise UsageError(
            f"{repro.name} does not define {' or '.join(f'{name}(folder)' for name in missing)}",
            "To exchange files, a repro writes them in save(folder), and checks them in load(folder).",
        )


def saving(trial: Trial) -> Trial:
    return replace(trial, call="save", observe="")


def loading(trial: Trial, saved: Saved) -> Trial:
    return replace(trial, call="load", given=saved)


def saved_by(space: Workspace, repro: Repro, build: Build) -> Saved:
    check(repro)
    run = space.runner.run(saving(space.planner.trial(repro, build)))
    space.events.cell(f"{build.name} saves", run)
    if not run.saved:
        raise BisectError(
            f"{build.package} {build.name} could not save: {run.message}", "Choose another with --saved-by."
        )
    return run.saved
