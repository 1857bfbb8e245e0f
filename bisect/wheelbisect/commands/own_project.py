"""What `upgrade` and `bounds` share: the user's command, and the line that repeats an answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from wheelbisect.answers import command_lines
from wheelbisect.config.options import Options
from wheelbisect.inputs import command as commands
from wheelbisect.inputs.command import Command
from wheelbisect.model.errors import UsageError


def command(options: Options, subcommand: str) -> Command:
    if not options.command:
        example = f"bisect {subcommand} -- python -m pytest"
        raise UsageError(
            f"`bisect {subcommand}` needs the command that tests the project", f"Try `{example}`."
        )
    if len(set(options.pythons)) > 1:
        raise UsageError("only `bisect matrix` takes several Pythons", "Give --python once.")
    return commands.make(options.command)


def words(subcommand: Sequence[str], repro: Command, options: Options) -> list[str]:
    """The command line that repeats the answer."""
    plain = command_lines.bisect(repro, "", [], replace(options, packages=()))
    at = plain.index("--package")
    return ["bisect", *subcommand, *plain[1:at], *plain[at + 2 :]]
