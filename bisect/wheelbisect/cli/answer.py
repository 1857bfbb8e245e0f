"""A bisection's result as one screen of text, fit to paste into a bug report."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterator, Sequence

from wheelbisect.cli import commits
from wheelbisect.cli.progress import paint, plain
from wheelbisect.model.answer import Bisection, Difference, Side
from wheelbisect.model.run import Outcome

WIDTH = 100
_LISTED = 6
_HEALTHY = {Outcome.PASS, Outcome.ABSENT}


def render(result: Bisection, nightly_archive: bool) -> str:
    """`nightly_archive`: the profile names one, and it was not read."""
    lines = [paint(plain(_headline(result)), "bold", sys.stdout), ""]
    for label, text in _rows(result):
        first = f"  {label:<11} "
        unbroken = label == "reproduce" or "://" in text
        wrapped = [first + plain(text)] if unbroken else _wrap(text, first, " " * len(first))
        lines += wrapped
    if result.commits and (ranked := commits.lines(result.suspects, result.commits)):
        lines += ["", *map(plain, ranked)]
    if remarks := [*result.notes, *_advice(result, nightly_archive)]:
        lines += ["", *(line for remark in remarks for line in _wrap(remark, "", ""))]
    return "\n".join(lines)


def _wrap(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(
        plain(text, 400),
        WIDTH,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _headline(result: Bisection) -> str:
    repro, package, status = result.repro, result.package, result.status
    span = f"{package} {result.old} and {result.new}"
    if result.story is not None:
        return f"{repro} on {package} {result.old} to {result.new}: {result.story}"
    if status == "untestable":
        return f"{repro} could not be judged between {span}"
    if status == "no-change":
        outcomes = {side.outcome for side in result.sides}
        if outcomes <= _HEALTHY:
            return f"{repro} never reproduced between {span}"
        return (
            f"{repro} shows no change between {span}"
            if outcomes & _HEALTHY
            else f"{repro} fails on both {span}"
        )
    verb = {"broke": "broke", "fixed": "was fixed", "changed": "fails differently"}[
        result.change or "changed"
    ]
    dated = result.by_date
    if status == "range":
        where = f"between {'' if dated else package + ' '}{result.before} and {result.after}"
    else:
        where = f"on {result.after}" if dated else f"in {package} {result.after}"
    cause = result.cause
    culprit = f", because of {cause.name} {cause.after}" if cause and (dated or cause.name != package) else ""
    culprit += "" if cause else ", cause not isolated"
    sure = f" ({result.confidence:.1%} confidence)" if result.confidence else ""
    return f"{repro} {verb} {where}{culprit}{sure}"


def _rows(result: Bisection) -> Iterator[tuple[str, str]]:
    labels = {
        "broke": ("last good", "first bad"),
        "fixed": ("last bad", "first good"),
        "changed": ("before", "after"),
        None: ("old end", "new end"),
    }[result.change]
    sides = result.sides
    width = max(len(side.version) for side in sides)
    for label, side in zip(labels, sides, strict=True):
        yield label, _side(result, side, width)
    messages = list(dict.fromkeys(side.message for side in sides if side.message))
    for side in sides:
        if side.message and side.message in messages:
            yield ("failure" if len(messages) == 1 else f"on {side.version}"), side.message
            messages[messages.index(side.message)] = ""
    if result.between:
        untried = f" ({len(result.untried)} not tried)" if result.untried else ""
        yield "not judged", _some(result.between) + untried
    if result.releases and (result.releases.before, result.releases.after) != (result.before, result.after):
        yield "releases", f"{result.releases.before} to {result.releases.after}"
    if len(result.transitions) > 1:
        for number, edge in enumerate(result.transitions):
            said = f": {plain(edge.message, 60)}" if edge.message else ""
            yield (
                "" if number else "changes",
                f"{edge.before} -> {edge.after}: {edge.was} to {edge.became}{said}",
            )
    if result.specifier:
        yield "avoid with", f"{result.package}{result.specifier}"
    if result.change:
        yield "cause", _cause(result)
    if result.differences:
        yield "differs", _some([_difference(one) for one in result.differences])
    for number, line in enumerate((result.wheels or ())[:3]):
        yield "" if number else "wheels", line
    if all(side.commit for side in sides) and result.change:
        yield "commits", "..".join(side.commit[:10] for side in sides if side.commit)
    if result.compare_url:
        yield "compare", result.compare_url
    if result.reproduce:
        yield "reproduce", result.reproduce


def _side(result: Bisection, side: Side, width: int) -> str:
    version, counts = side.version, side.counts
    runs = ", ".join(f"{outcome} x{count}" if count > 1 else outcome for outcome, count in counts.items())
    facts = [
        f"{version:<{width}}",
        "" if result.by_date else result.dates[version] or "undated",
        f"Python {side.python}" if side.python else "",
        runs,
        "(yanked)" if version in result.yanked else "",
    ]
    return "  ".join(filter(None, facts))


def _cause(result: Bisection) -> str:
    cause = result.cause
    if not cause:
        return "not isolated: more than one thing differs, and none was shown to do it alone"
    if cause.name == result.package and not result.by_date:
        swapped = any(step.role == "cause" for step in result.steps)
        proof = (
            "swapping the environments changes nothing"
            if swapped
            else "Python and shared dependencies are the same"
        )
        return f"{cause.name} itself: {proof}"
    hidden = f" (not judged: {_some(cause.between)})" if cause.between else ""
    return f"{cause.name} {cause.before} -> {cause.after}{hidden}"


def _difference(one: Difference) -> str:
    if one.before and one.after:
        return f"{one.name} {one.before} -> {one.after}"
    return f"{one.name} {'added' if one.after else 'removed'}"


def _advice(result: Bisection, nightly_archive: bool) -> Iterator[str]:
    status, outcomes = result.status, {side.outcome for side in result.sides}
    if status == "no-change" and result.story is None:
        if outcomes <= _HEALTHY:
            yield "Only the ends were run: --all finds a bug that came and went, and --flaky a rare one."
        else:
            yield "To find where it began, try an older OLD; --all shows whether any build between passes."
    if status == "no-change" and outcomes <= _HEALTHY and not result.by_date:
        yield (
            "Each build had the Python and dependencies of its date, which can hide a bug: "
            "try --as-of today, --python or --by-date."
        )
    if status == "range" and len(result.transitions) > 1:
        yield "Some builds fail in another way. If that is the same bug, add --any-failure or --match."
    if status == "exact" and result.blames_package and not (result.by_date or result.story or result.commits):
        if result.neighbours:
            kind = "release" if "--releases-only" in result.command else "build"
            yield f"The sources searched hold no {kind} between {result.before} and {result.after}."
        sources = "--nightlies or --find-links" if nightly_archive else "--find-links"
        yield f"To look further, rank the commits with --repo, or add nightlies with {sources}."


def _some(items: Sequence[str]) -> str:
    more = f" and {len(items) - _LISTED} more" if len(items) > _LISTED else ""
    return ", ".join(items[:_LISTED]) + more
