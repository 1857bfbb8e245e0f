"""Choosing among the ways to read a report, by running them.

A session may have been recorded on a good version or on a bad one, and a report's blocks may be one
program or several. The text seldom says which, but only the right reading passes and fails where it should.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from packaging.version import Version

from wheelbisect.inputs import forms
from wheelbisect.inputs.forms import Given
from wheelbisect.inputs.sessions import Check
from wheelbisect.model.builds import Build
from wheelbisect.model.reported import Reported
from wheelbisect.model.run import Outcome, Run
from wheelbisect.runner.workspace import Workspace

_MOST_TRIED = 6
_MEANINGS: dict[str, str] = {
    Check.ERRORS: "The error that it recorded is taken as the bug.",
    Check.OUTPUT: "What it recorded is taken as right, so a build fails when it prints anything else.",
    Check.BUG: "What it recorded is taken as the bug, so a build fails when it prints the same.",
}


def better(space: Workspace, given: Given, reported: Reported, ends: Sequence[Build]) -> Given | None:
    if not given.report or len(given.report.readings) == 1 or "::" in given.repro.argument:
        return None
    if len(ends) == 1 and ends[0].name != reported.bad:
        return None  # nothing says what this build should do
    ends = sorted(ends, key=lambda build: build.version)
    if reported.bad and len(ends) == 2 and Version(reported.bad) <= ends[0].version:
        ends.reverse()  # it asks for a fix

    def runs(one: Given) -> list[Run]:
        return [space.runner.run(space.planner.trial(one.repro, build)) for build in ends]

    first = runs(given)
    passed = [run.outcome is Outcome.PASS for run in first]
    is_fix = passed == [False, True] and given.reading == Check.ERRORS
    if _shows_a_break(first) or is_fix or (reported.error and all(passed)):
        return None
    for reading in given.report.readings[1 : _MOST_TRIED + 1]:
        is_block = reading not in _MEANINGS
        if (reading == Check.BUG and not reported.bad) or (is_block and passed[-1]):
            continue
        other = forms.reread(given, reading)
        other = replace(other, repro=replace(other.repro, dependencies=given.repro.dependencies))
        found = runs(other)
        if _shows_a_break(found) and not (
            is_block and reported.error and not reported.is_shown_by(found[-1])
        ):
            meaning = _MEANINGS.get(
                reading, f"Its blocks fail on both ends together, so only this one runs:\n\n{other.code}"
            )
            space.events.note(f"{given.repro.name} is read as {other.repro.argument}. {meaning}")
            return other
    return None


def _shows_a_break(runs: Sequence[Run]) -> bool:
    *good, bad = runs
    return all(run.outcome is Outcome.PASS for run in good) and bad.outcome not in (
        Outcome.PASS,
        Outcome.SKIP,
        Outcome.UNAVAILABLE,
    )
