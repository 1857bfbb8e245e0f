"""`bisect REPRO [OLD NEW]`: both ends, the search, the confirmation, the cause, and the result."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from wheelbisect.app import answer, cause, commands, days, origins, subject
from wheelbisect.app.hunt import Found, Hunt, Stop
from wheelbisect.app.lab import Lab
from wheelbisect.app.narrow import builds_between, narrow
from wheelbisect.app.survey import survey
from wheelbisect.config import tables
from wheelbisect.inputs import repro as repros
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import UsageError
from wheelbisect.model.untyped import Json
from wheelbisect.search import noisy
from wheelbisect.verdicts.failure import BUG, PASS

# Beyond log2(n): two ends, two confirmations, one swap and one to spare.
SPARE_RUNS = 6
_RESTARTS = 5


def bisect(lab: Lab, argument: str, old: str | None, new: str | None) -> Json:
    options = lab.options
    _check(lab, old, new)
    repro = repros.find(argument)
    package = subject.package_of(lab, repro)
    hunt = Hunt(lab, repro)
    ends = (
        history.ordered(lab.find(package, old), lab.find(package, new))
        if old and new and not options.by_date
        else None
    )
    if ends and ends[0] == ends[1]:
        raise UsageError(f"both ends are {package} {ends[0].name}", "To run one build, use `bisect run`.")
    builds = [b for b in lab.builds(package) if history.is_release(b) or not options.releases_only]
    extra: Json = {}
    if old and new and options.by_date:
        stops = days.stops(hunt, package, old, new)
        first, last = stops[0], stops[-1]
        levels = _settle(hunt, first, last, len(stops), lambda: [hunt.locate(stops)])
    elif ends and not options.all:
        first, last = hunt.stop(ends[0]), hunt.stop(ends[1])
        inside = [build for build in builds if ends[0].version < build.version < ends[1].version]
        if not all(map(history.is_release, inside)):
            hunt.confidence = noisy.CONFIDENCE ** (1 / 3)  # up to three levels, whose doubts add up
        levels = _settle(hunt, first, last, len(inside) + 2, lambda: narrow(hunt, builds, *ends))
    else:
        found, extra = survey(hunt, builds if ends else _default_range(lab, package, builds), ends)
        first, last = map(hunt.stop, ends) if ends else (found.stops[0], found.stops[-1])
        levels = [found]

    found = levels[-1]
    result = {**answer.describe(hunt, package, first, last, levels), **extra}
    if found.edge:
        result["neighbours"] = not found.between and not builds_between(
            builds, found.before.build, found.after.build
        )
        result["cause"] = cause.isolate(hunt, found.before, found.after)
        if (result["cause"] or {"name": package})[
            "name"
        ] == package and found.before.build != found.after.build:
            result |= origins.explain(hunt, builds, found.before, found.after)
        elif options.repo is not None:
            hunt.note(f"No commits were ranked, because the cause is not in {package}.")
    words = commands.bisect(repro, package, [first.name, last.name] if old else [], options)
    result |= {"steps": hunt.steps, "notes": hunt.notes, "command": commands.published(words)}
    if result["status"] != "untestable":
        # The details of `commits` name paths of this machine, and stored bisections get published.
        record = {key: value for key, value in result.items() if key != "commits"} | {"repro_key": repro.key}
        lab.store.save_records("bisection", {f"{repro.name} {package} {first.name} {last.name}": record})
    shown = answer.failing(hunt, found, first, last)
    dated = replace(options, as_of=shown.name, by_date=False) if options.by_date else options
    return result | {
        "reproduce": commands.local(commands.run(repro, package, shown.build.name, dated), options)
    }


def _check(lab: Lab, old: str | None, new: str | None) -> None:
    options = lab.options
    if (old is None) != (new is None) or (options.by_date and old is None):
        raise UsageError(
            "a bisection needs two ends", "Give both OLD and NEW, or neither to see every change."
        )
    if len(lab.pythons) > 1:
        raise UsageError("only `bisect matrix` takes several Pythons", "Give --python once.")
    if options.by_date and (options.all or options.as_of):
        raise UsageError("--by-date does not go with --all or --as-of", "Leave one of them out.")
    if options.match and options.any_failure:
        raise UsageError("--match does not go with --any-failure", "Leave one of them out.")
    tables.pattern(options.match or "", "--match")


def _default_range(lab: Lab, package: str, builds: Sequence[Build]) -> list[Build]:
    profile = lab.profile(package)
    written = subject.named(lab.options.packages[0])[1] if lab.options.packages else ""
    specifier = tables.specifier(lab.options.versions or str(written) or profile.versions, "--versions")
    chosen = history.select(builds, specifier)
    if not chosen:
        raise UsageError(
            f"no build of {package} matches {specifier}", f"`bisect builds {package}` lists them."
        )
    return history.fold_posts(chosen) if profile.fold_post_releases else chosen


def _settle(hunt: Hunt, old: Stop, new: Stop, size: int, search: Callable[[], list[Found]]) -> list[Found]:
    """Search and confirm. Where a run contradicts an earlier one, search again by probability."""
    nothing = [Found([old, new], None, [])]
    for _ in range(_RESTARTS):
        hunt.start(old, new)
        hunt.check_steady([old, new])
        labels = hunt.label(old), hunt.label(new)
        if hunt.lab.options.match and BUG not in labels and None not in labels:
            hunt.note("Neither end's failure matches --match.")
            return nothing
        was_flaky = hunt.flaky
        levels = search()
        found = levels[-1]
        if hunt.flaky != was_flaky or (len(levels) > 1 and not found.edge):
            continue  # the coarser levels rest on passes that can no longer be trusted
        if not found.edge or found.confidence < 1:
            return levels
        pair = [found.before, found.after]
        hunt.sample([stop for stop in pair if len(hunt.samples[stop]) < 2], "confirm")
        # A flaky bug passes by luck, so a run to spare goes to the side that passed.
        if len(hunt.steps) + 2 <= math.ceil(math.log2(size)) + SPARE_RUNS:
            hunt.sample([stop for stop in pair if hunt.label(stop) == PASS], "confirm")
        if hunt.check_steady(pair):
            return levels
    hunt.note("Runs kept contradicting each other.")
    return nothing
