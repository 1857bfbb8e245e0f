"""A bisection's answer in one line."""

from __future__ import annotations

from wheelbisect.model.answer import Bisection
from wheelbisect.model.run import Outcome

HEALTHY = {Outcome.PASS, Outcome.ABSENT}


def headline(result: Bisection) -> str:
    repro, package = (
        result.repro + (f" saved by {result.saved_by}" if result.saved_by else ""),
        result.package,
    )
    span = f"{package} {result.old} and {result.new}"
    if result.story is not None:
        return f"{repro} on {package} {result.old} to {result.new}: {result.story}"
    if result.leads:
        return f"{repro} does not fail on {span} as they were run, but {'; '.join(map(_found, result.leads))}"
    if result.status == "untestable":
        return f"{repro} could not be judged between {span}"
    if result.status == "no-change":
        return f"{repro} {_agreement(result)} {span}"
    what = f"on {package}: {result.summary}" if result.summary else _change(result)
    sure = f" ({result.confidence:.1%} confidence)" if result.confidence else ""
    return f"{repro} {what}{_culprit(result)}{sure}"


def _found(lead: Bisection) -> str:
    return lead.why or headline(lead)


def _agreement(result: Bisection) -> str:
    outcomes = {side.outcome for side in result.sides}
    if result.compared:
        return f"shows no change in {result.compared} between"
    if outcomes <= HEALTHY:
        return "never reproduced between"
    return "shows no change between" if outcomes & HEALTHY else "fails on both"


def _change(result: Bisection) -> str:
    named = "" if result.by_date else f"{result.package} "
    others = result.other_failures or ()
    if result.change == "broke" and others and others[0] == result.between[0]:
        return f"fails from {named}{others[0]}; this way from {result.after}"
    if result.change == "fixed" and others and others[-1] == result.between[-1]:
        return f"fails this way up to {named}{result.before}; passes from {result.after}"
    verb = {"broke": "broke", "fixed": "was fixed", "changed": "fails differently"}[
        result.change or "changed"
    ]
    if result.status == "range":
        return f"{verb} between {named}{result.before} and {result.after}"
    return f"{verb} {'on' if result.by_date else 'in'} {named}{result.after}"


def _culprit(result: Bisection) -> str:
    cause = result.cause
    if not cause:
        return ", cause not isolated" if result.transitions else ""
    return f", because of {cause.name} {cause.after}" if result.by_date or not result.blames_package else ""
