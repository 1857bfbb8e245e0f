"""`bisect upgrade`, and its answer as text."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator
from dataclasses import replace

from wheelbisect.answers.command_lines import published
from wheelbisect.axes.hold import KEPT_OUT
from wheelbisect.cli.call import Call
from wheelbisect.cli.projects import joined, paragraphs, remarks, show, wrapped
from wheelbisect.commands import upgrade as command
from wheelbisect.model.upgrade import Culprit, Move, Upgrade, brief
from wheelbisect.verdicts.suite import listed


def upgrade(call: Call) -> int:
    with call.workspace() as space:
        result = command.upgrade(space, call.arguments.old, call.arguments.new)
    shown = _public(result) if call.arguments.markdown else result
    culprits = (list(_culprit(culprit, shown.compared)) for culprit in shown.culprits)
    body = paragraphs(_compared(shown), *culprits, remarks(shown, "with the old lock"), list(_advice(shown)))
    show(call, result, _headline(shown), body)
    return int(not result.found)


def _headline(result: Upgrade) -> str:
    if not result.found:
        return result.message.partition(": ")[0].rstrip(".")
    if result.compared:
        return f"The command's {result.compared} changed: {'; '.join(one.message for one in result.culprits)}"
    names = [" plus ".join(move.title for move in culprit.changes) for culprit in result.culprits]
    return f"The command {'broke' if result.status == 'exact' else 'seems to break'} with {joined(names)}"


def _compared(result: Upgrade) -> list[str]:
    count = f": {len(result.changed)} changed, on Python {result.python}" if result.changed else ""
    error = "" if result.found else result.message.partition(": ")[2]
    return [
        *wrapped(f"{result.old} to {result.new}{count}", "  locks       "),
        *wrapped(error, "  error       "),
    ]


def _culprit(culprit: Culprit, compared: str | None) -> Iterator[str]:
    for move in culprit.changes:
        yield from wrapped(_move(move, compared), f"  {move.name:<11} ")
    if len(culprit.changes) > 1 and (culprit.tied or not compared):
        together = "They cannot be installed apart." if culprit.tied else "They break it only together."
        yield from wrapped(together, " " * 14)
    if not culprit.exact and not any(move.between for move in culprit.changes):
        yield from wrapped(
            "Not certain: a second run disagreed, or a smaller mix would not install.", " " * 14
        )
    tests = [failure for failure in culprit.failures if failure != culprit.message]
    yield from wrapped(listed(tests), "  breaks      ")
    yield from wrapped(culprit.message, "  change      " if compared else "  error       ")
    yield from (" " * 14 + line for line in culprit.diff or ())
    yield from (f"  its commit  {move.command}" for move in culprit.changes if move.command)


def _move(move: Move, compared: str | None) -> str:
    if move.was is None or move.to is None:
        return f"added, at {move.to}" if move.to else f"removed, from {move.was}"
    if not move.after:
        return f"{brief(move.was)} to {brief(move.to)}"
    unsure = f"; between them, {listed(move.between)} could not be judged" if move.between else ""
    if compared:
        return f"{move.was} to {move.to}: it changes between {move.before} and {move.after}{unsure}"
    return f"{move.was} to {move.to}: {move.before} passes, and {move.after} fails{unsure}"


def _advice(result: Upgrade) -> Iterator[str]:
    if not result.found:
        return
    if result.verified:
        rest = "every other upgrade" if not result.also_held else "the other upgrades"
        how = "behaved like the old one" if result.compared else "passed"
        yield from wrapped(f"Hold these back, and {rest} can stay. The new lock was run that way, and {how}.")
    else:
        yield from wrapped(f"Holding these back is not enough, or could not be tried: {result.message}")
    yield ""
    removed = {move.name for culprit in result.culprits for move in culprit.changes if move.to is None}
    for line in result.hold:
        why = "  # keeps it out" if line.endswith(KEPT_OUT) else ""
        yield f"    {line}" + (
            "  # add it to your dependencies" if line.partition("==")[0] in removed else why
        )
    if result.also_held:
        yield ""
        pins = ", ".join(f"{name} at {version}" for name, version in sorted(result.also_held.items()))
        yield from wrapped(f"Their requirements also keep {pins}.")


def _public(result: Upgrade) -> Upgrade:
    def move(one: Move) -> Move:
        return replace(one, command=one.command and published(shlex.split(one.command)))

    old, new = (os.path.basename(lock) if os.path.isabs(lock) else lock for lock in (result.old, result.new))
    culprits = tuple(replace(one, changes=tuple(map(move, one.changes))) for one in result.culprits)
    return replace(result, old=old, new=new, culprits=culprits)
