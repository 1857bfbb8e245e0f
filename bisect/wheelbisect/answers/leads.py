"""When both ends pass: the other conditions under which the bug may show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from wheelbisect.answers import command_lines, flavours
from wheelbisect.answers.bisector import Bisector
from wheelbisect.answers.later_world import LaterWorld
from wheelbisect.model.answer import Bisection, Hint
from wheelbisect.model.events import Events
from wheelbisect.model.run import Outcome
from wheelbisect.questions.question import Question
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search.prober import Prober
from wheelbisect.verdicts.choice import comparison

_DIFFERENCES = {"output": "print different things", "warnings": "warn differently"}


def follow_up(space: Workspace, question: Question, bisector: Bisector, answer: Bisection) -> Bisection:
    options, outcomes = space.options, {side.outcome for side in answer.sides}
    if answer.found or options.compare or options.by_date or options.saved_by or answer.story:
        return answer
    healthy = outcomes <= {Outcome.PASS, Outcome.ABSENT} and Outcome.PASS in outcomes
    wants_cuda = outcomes == {Outcome.SKIP} and "cuda" in question.repro.needs
    if not (healthy or wants_cuda):
        return answer
    space.events.note(
        "The bug shows on neither end, so other conditions are tried. --no-leads turns that off."
    )
    ends = [end.value for end in bisector.ends]
    leads, hints = flavours.tried(space, question, ends)
    for end in bisector.ends[::-1] if not options.as_of else ():
        if not leads and bisector.prober.result(end).outcome is Outcome.PASS:
            leads = LaterWorld(space, question, end.value).leads(ends)
    if outcomes == {Outcome.PASS} and not options.command:
        hints += _quiet_differences(space, bisector)
    return replace(answer, leads=tuple(leads), hints=tuple(hints))


def _quiet_differences(space: Workspace, bisector: Bisector) -> Iterator[Hint]:
    prints = any(bisector.prober.result(end).output for end in bisector.ends)
    for kind, what in _DIFFERENCES.items():
        if kind == "output" and not prints:
            continue
        prober = Prober(space.runner, comparison(kind), Events())
        prober.start(*bisector.ends)
        if prober.confirm([bisector.ends]):
            options = replace(space.options, compare=kind, flaky=False, match=None, any_failure=False)
            yield Hint(f"The two ends {what}.", command_lines.local(bisector.words(options), options))
