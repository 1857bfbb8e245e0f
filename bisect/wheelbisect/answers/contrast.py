"""What --compare adds to an answer: each step in words, and the two sides in full."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from wheelbisect.model.answer import Bisection, Group
from wheelbisect.model.builds import Build
from wheelbisect.search.axis import Found, Point
from wheelbisect.search.prober import Pair, Prober
from wheelbisect.verdicts.comparison import Comparison
from wheelbisect.verdicts.verdict import Label, Reading


def confirmed(prober: Prober, found: Found[Build]) -> Found[Build]:
    """Every step gets the confirmation that the main one had, and those that do not hold are dropped."""
    prober.confirm(found.transitions)
    return replace(found, transitions=[pair for pair in found.transitions if prober.differ(*pair)])


def add(answer: Bisection, prober: Prober, found: Found[Build], sides: Sequence[Point[Build]]) -> Bisection:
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
        change="changed" if found.edge else None,
        message=shown[1],
        sides=tuple(replace(side, message=text) for side, text in zip(answer.sides, shown, strict=True)),
        transitions=tuple(
            replace(one, message=text) for one, text in zip(answer.transitions, phrases, strict=False)
        ),
        compared=verdict.observe,
        summary=answer.story or "; ".join(phrases) or None,
        measure=contrast.measure,
        diff=contrast.diff,
        ignored=contrast.ignored,
        groups=_groups(verdict, prober, found.points) if grouped else None,
        other_failures=None,
    )


def _phrase(verdict: Comparison, prober: Prober, found: Found[Build], pair: Pair) -> str:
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
