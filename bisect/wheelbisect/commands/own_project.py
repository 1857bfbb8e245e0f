"""What `upgrade` and `bounds` share: the command, checked before anything is installed."""

from __future__ import annotations

import re
import shutil
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from wheelbisect.commands import command_lines
from wheelbisect.config.options import Options
from wheelbisect.inputs import command as commands
from wheelbisect.inputs.command import Command
from wheelbisect.model.errors import UsageError, did_you_mean
from wheelbisect.model.plan import name_of

_WORD = re.compile(r"[a-z0-9]{2,}")


def command(options: Options, subcommand: str) -> Command:
    if not options.command:
        example = f"bisect {subcommand} -- python -m pytest"
        raise UsageError(
            f"`bisect {subcommand}` needs the command that tests the project", f"Try `{example}`."
        )
    if len(set(options.pythons)) > 1:
        raise UsageError("only `bisect matrix` takes several Pythons", "Give --python once.")
    return commands.make(options.command)


def check_program(repro: Command, packages: Collection[str]) -> None:
    """Only an install tells which programs a package has, but they nearly always bear its name."""
    program, project = repro.command[0], repro.project
    if program == "python" or "/" in program or shutil.which(program):
        return
    declared = (*repro.dependencies, *project.dependencies, *project.test_dependencies)
    known = {*packages, project.name, *map(name_of, declared)}
    plain = "".join(_WORD.findall(program.lower()))
    is_named = any(word in plain or plain in word for name in known for word in _WORD.findall(name)[:1])
    settings = (project.root / name for name in ("pyproject.toml", "setup.cfg", "setup.py"))
    if not is_named and not any(program in _text(path) for path in settings):
        hint = f"If one of the project's packages provides it, write `-- env {program}`."
        raise UsageError(f"command not found: {program}", did_you_mean(program, known) or hint)


def words(subcommand: Sequence[str], repro: Command, options: Options) -> list[str]:
    """The command line that repeats the answer."""
    plain = command_lines.bisect(repro, "", [], replace(options, packages=()))
    at = plain.index("--package")
    return ["bisect", *subcommand, *plain[1:at], *plain[at + 2 :]]


def _text(path: Path) -> str:
    return path.read_text(errors="replace") if path.is_file() else ""
