"""`bisect bounds`, and its answer as text."""

from __future__ import annotations

from wheelbisect.cli import tables
from wheelbisect.cli.call import Call
from wheelbisect.cli.projects import joined, paragraphs, remarks, show, wrapped
from wheelbisect.commands import bounds as command
from wheelbisect.model.bounds import Bound, Bounds


def bounds(call: Call) -> int:
    with call.workspace() as space:
        result = command.bounds(space, call.arguments.declared)
    body = paragraphs(
        _table(result), _obstacles(result), remarks(result, "with the newest releases"), _lines(result)
    )
    show(call, result, _headline(result), body)
    return int(not result.holds)


def _headline(result: Bounds) -> str:
    if not result.bounds:
        return result.message.partition(": ")[0]
    low = [bound.name for bound in result.bounds if bound.verdict == "too-low"]
    if not low:
        found = "is too low" if result.status == "exact" else "was shown to be too low"
        return f"No declared bound {found} on Python {result.python}"
    many = "bounds of {} are" if len(low) > 1 else "bound of {} is"
    return f"The declared {many.format(joined(low))} too low on Python {result.python}"


def _table(result: Bounds) -> list[str]:
    if not result.bounds:
        return wrapped(result.message.partition(": ")[2], "  error  ")
    rows = [(one.name, one.declared or "-", one.lowest or "-", _verdict(one)) for one in result.bounds]
    return [f"  {line}" for line in tables.columns([("", "declared", "lowest", ""), *rows])]


def _verdict(bound: Bound) -> str:
    untested = bound.verdict == "right" and bound.below and bound.below.why == "test-tools"
    return "not tested lower" if untested else bound.verdict.replace("-", " ")


def _obstacles(result: Bounds) -> list[str]:
    reasons = {
        "fails": "fails",
        "does-not-install": f"does not install on Python {result.python}",
        "conflicts": "is ruled out by another dependency",
        "test-tools": "cannot be tried with these test tools",
    }
    said = [(f"{one.name} {one.below.version}", one.below) for one in result.bounds if one.below]
    return [
        line
        for name, below in said
        for line in wrapped(f"{name} {reasons[below.why]}: {below.message}", "  ", "    ")
    ]


def _lines(result: Bounds) -> list[str]:
    if not result.bounds:
        return []
    if not result.verified:
        return wrapped(f"The lowest versions do not pass together: {result.message}")
    ran = "All the lowest versions were run together, and passed."
    if all(bound.verdict == "right" or not bound.lowest for bound in result.bounds):
        return [ran]
    return [f"{ran} For pyproject.toml:", "", *(f'    "{bound.line}",' for bound in result.bounds)]
