"""From what a search found to the answer that is shown and stored."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from wheelbisect.bisection.cause import state_of
from wheelbisect.bisection.result import Bisection, Change, Difference, Group, Pair, Side, Transition, Wording
from wheelbisect.engine.prober import Found, Point, Prober, Sides, Status
from wheelbisect.engine.verdicts import PASS, Comparison, Label, Reading
from wheelbisect.execution.trial import Trial
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.signature import same_failure
from wheelbisect.model.text import listed

# Weekends and failed builds skip a nightly or two. More than this is a gap.
_GAP_DAYS = 3

Ends = tuple[Point[Build], Point[Build]]


def describe(prober: Prober, ends: Ends, levels: Sequence[Found[Build]]) -> Bisection:
    """Turn what a search found at each level, the finest last, into an answer without a cause."""
    (old, new), found = ends, levels[-1]
    sides, shown = _sides(ends, found), failing(prober, ends, found)
    runs = [prober.result(side) for side in sides]
    turns = [point for pair in found.transitions for point in pair]
    named = dict.fromkeys([old, new, *sides, *found.between, *turns])
    answer = Bisection(
        subject=_subject(shown.trial().repro, runs),
        package=old.value.package,
        old=old.name,
        new=new.name,
        status=_status(prober, found, old, new),
        transitions=tuple(_transition(prober, *pair) for pair in found.transitions),
        message=prober.result(shown).message,
        reworded=_reworded(prober, levels, shown),
        sides=tuple(_side(side.name, run) for side, run in zip(sides, runs, strict=True)),
        dates={point.name: point.day for point in named},
        yanked=tuple(point.name for point in named if point.value.yanked and point.name == point.value.name),
        flaky=prober.flaky,
        set_aside=prober.uncounted or None,
        gap_days=_gap(found),
    )
    for remark in prober.verdict.remarks:
        prober.note(remark)
    if answer.gap_days:
        prober.note(f"There is a gap in the nightlies: {answer.gap_days} days lie between these two builds.")
    for side, run in zip(sides, runs, strict=True):
        for note in run.setup.notes if run.setup else ():
            prober.note(f"For {side.name}, {note}.")
    if not found.edge:
        return answer
    coarse = levels[0]
    return replace(
        answer,
        change=change_at(prober, found),
        before=found.before.name,
        after=found.after.name,
        between=tuple(point.name for point in found.between),
        untried=tuple(point.name for point in found.between if point not in prober.runs),
        other_failures=_other_failures(prober, found.between) or None,
        differences=_differences(prober, *sides),
        releases=Pair(coarse.before.name, coarse.after.name) if len(levels) > 1 and coarse.edge else None,
        witnesses=witnesses(prober, sides),
        confidence=min(round(found.confidence, 3), 0.999) if found.confidence < 1 else None,
    )


def witnesses(prober: Prober, sides: Ends) -> tuple[tuple[Trial, Run], ...]:
    """Pair the trial of each side with its combined run."""
    return tuple((side.trial(), prober.result(side)) for side in sides)


def failing(prober: Prober, ends: Ends, found: Found[Build]) -> Point[Build]:
    """Return the side that shows the bug."""
    before, after = _sides(ends, found)
    was, became = prober.result(before).outcome, prober.result(after).outcome
    if not became.is_failure and (was.is_failure or (found.edge and became is Outcome.PASS)):
        return before
    return after


def _subject(repro: Repro, runs: Sequence[Run]) -> str:
    if repro.argument or not repro.command:
        return ""
    return "The test suite" if any(run.tests for run in runs) else "The command"


def _sides(ends: Ends, found: Found[Build]) -> Ends:
    return (found.before, found.after) if found.edge else ends


def _status(prober: Prober, found: Found[Build], old: Point[Build], new: Point[Build]) -> Status:
    if found.edge:
        return "exact" if found.edge.exact else "range"
    judged = [point for point in found.points if point in prober.runs and prober.label(point) is not None]
    if not judged:
        return "untestable"
    unjudged = [point for point in (old, new) if prober.label(point) is None]
    if unjudged and prober.verdict.observe:
        return "untestable"
    if unjudged:
        what = "passes" if prober.label(judged[0]) == PASS else "fails"
        prober.note(f"It {what} on every build that was run and judged: {listed([p.name for p in judged])}.")
    # A build that lacks the API cannot have the bug; one that could not be run might.
    if any(prober.result(point).outcome is not Outcome.ABSENT for point in unjudged):
        return "untestable"
    differ = not unjudged and prober.label(old) != prober.label(new) and not prober.verdict.objection
    return "untestable" if differ and prober.flaky else "no-change"


def _reworded(prober: Prober, levels: Sequence[Found[Build]], shown: Point[Build]) -> tuple[Wording, ...]:
    """Collect the other messages of the same bug, in the unbroken stretch of failures beside the answer."""
    label, run = prober.label(shown), prober.result(shown)
    if not run.signature or prober.verdict.observe:
        return ()
    wordings: dict[str, Wording] = {}
    for found in reversed(levels):
        anchor = shown
        if found.edge:
            anchor = found.after if prober.label(found.after) == label else found.before
        judged = [point for point in found.points if prober.label(point) is not None]
        stretches = (list(points) for _, points in itertools.groupby(judged, prober.label))
        for point in next((points for points in stretches if anchor in points), []):
            other = prober.result(point)
            if not same_failure(other.signature, run.signature):
                wordings.setdefault(other.signature, Wording(point.name, other.message))
    return tuple(wordings.values())


def _other_failures(prober: Prober, between: Sequence[Point[Build]]) -> tuple[str, ...]:
    """Name the builds of a range that fail in another way, and those that lie untried between two such."""
    tried = prober.seen(between)
    fails = {at for at in tried if prober.result(between[at]).outcome.is_failure}
    inside = {at for a, b in pairwise(tried) if a in fails and b in fails for at in range(a, b)}
    return tuple(between[at].name for at in sorted(fails | inside))


def _gap(found: Found[Build]) -> int | None:
    if not found.edge or found.between:
        return None
    builds = found.before.value, found.after.value
    first, last = map(history.day, builds)
    if first and last and any(map(history.is_snapshot, builds)) and (last - first).days > _GAP_DAYS:
        return (last - first).days
    return None


def change_at(prober: Prober, found: Found[Build]) -> Change:
    """Tell whether the edge that was found is a break, a fix or neither."""
    before, after = (prober.result(side).outcome is Outcome.PASS for side in (found.before, found.after))
    if before == after or prober.verdict.observe:
        return "changed"
    return "broke" if before else "fixed"


def _transition(prober: Prober, before: Point[Build], after: Point[Build]) -> Transition:
    was, became = prober.result(before), prober.result(after)
    return Transition(before.name, after.name, was.outcome.value, became.outcome.value, became.message)


def _side(name: str, run: Run) -> Side:
    python, commit = (run.setup.python, run.setup.commit) if run.setup else (None, None)
    return Side(name, run.outcome, run.message, run.counts or {run.outcome.value: 1}, python, commit)


def _differences(prober: Prober, before: Point[Build], after: Point[Build]) -> tuple[Difference, ...]:
    """List what else differs between the two environments."""
    states = []
    for point in (before, after):
        state = {}
        if point.name != point.value.name:  # a day or a revision, whose name does not give the version
            state[point.value.package] = point.value.name
        if setup := prober.result(point).setup:
            state |= dict(package.split("=") for package in setup.native) | state_of(setup)
        states.append(state)
    old, new = states
    imports = after.trial().repro.imports
    names = sorted({*old, *new}, key=lambda name: (name != "python", name not in imports, name))
    return tuple(Difference(n, old.get(n), new.get(n)) for n in names if old.get(n) != new.get(n))


def confirm_steps(prober: Prober, found: Found[Build]) -> Found[Build]:
    """Confirm every change as the main one was confirmed, and drop those that do not hold."""
    prober.confirm(found.transitions)
    return replace(found, transitions=[pair for pair in found.transitions if prober.differ(*pair)])


def add_contrast(answer: Bisection, prober: Prober, ends: Ends, found: Found[Build]) -> Bisection:
    """Add how the two sides differ in what --compare compares."""
    sides = _sides(ends, found)
    verdict = prober.verdict
    assert isinstance(verdict, Comparison)
    before, after = (prober.runs[side] for side in sides)
    phrases = [_phrase(verdict, prober, found, pair) for pair in found.transitions]
    if found.edge and not phrases:
        span = "gradually from {} to {}" if found.gradual else "between {} and {}"
        phrases = [verdict.words(before, after, span.format(*(side.name for side in sides)))]
    contrast = verdict.contrast(before, after)
    shown = (verdict.brief(before), verdict.brief(after))
    grouped = answer.story is not None and not verdict.measures
    return replace(
        answer,
        message=shown[1],
        sides=tuple(replace(side, message=text) for side, text in zip(answer.sides, shown, strict=True)),
        transitions=tuple(
            replace(change, message=text) for change, text in zip(answer.transitions, phrases, strict=False)
        ),
        compared=verdict.observe,
        summary=answer.story or "; ".join(phrases) or None,
        measure=contrast.measure,
        diff=contrast.diff,
        ignored=contrast.ignored,
        groups=_groups(verdict, prober, found.points) if grouped else None,
        other_failures=None,
    )


def _phrase(verdict: Comparison, prober: Prober, found: Found[Build], pair: Sides) -> str:
    before, after = (Reading(point.name, point.day, prober.runs[point]) for point in pair)
    positions = [at for at, point in enumerate(found.points) if point in pair]
    hidden = len(positions) == 2 and positions[1] - positions[0] > 1
    return verdict.phrase(before, after, exact=not hidden)


def _groups(verdict: Comparison, prober: Prober, points: Sequence[Point[Build]]) -> tuple[Group, ...]:
    alike: dict[Label, list[Point[Build]]] = defaultdict(list)
    for at, label in verdict.judged(prober.seen(points)).items():
        alike[label].append(points[at])
    return tuple(
        Group(tuple(point.name for point in group), verdict.brief(prober.runs[group[0]]))
        for group in alike.values()
    )
