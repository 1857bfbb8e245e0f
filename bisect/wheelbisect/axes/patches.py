"""From the Python series that causes a change to the patch release that brought it."""

from __future__ import annotations

from collections.abc import Callable

from wheelbisect.index.catalog import Catalog
from wheelbisect.model import pythons
from wheelbisect.model.answer import Cause
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import SourceError
from wheelbisect.search.axis import Axis, Point
from wheelbisect.search.locate import locate
from wheelbisect.search.prober import Prober


def narrow(
    prober: Prober,
    catalog: Catalog,
    cause: Cause,
    point: Callable[[str], Point[Build]],
    sides: tuple[Point[Build], Point[Build]],
) -> Cause:
    """`point` is the set-up on a given Python, and `sides` behave like the cause's two series."""
    rising = pythons.minor(cause.before) < pythons.minor(cause.after)
    newer = cause.after if rising else cause.before
    was, became = sides if rising else sides[::-1]
    try:
        releases = catalog.listed(pythons.PACKAGE)
    except SourceError:
        return cause
    names = [build.name for build in releases if pythons.series(build.name) == newer]
    if cause.between or len(names) < 2:
        return cause

    def behaves_like(one: Point[Build], side: Point[Build]) -> bool:
        return prober.verdict.behaves_like(prober.runs[one], prober.runs[side])

    points = [point(name) for name in names]
    # Most changes come with a series' first release, which costs one interpreter to see.
    prober.trust(points[0], "cause")
    if behaves_like(points[0], became):
        prober.note(f"The change is already in Python {names[0]}.")
        return cause
    found = locate(prober, Axis(points), "cause")
    if not (found.edge and behaves_like(found.before, was) and behaves_like(found.after, became)):
        return cause
    if not prober.confirm([(found.before, found.after)], "cause"):
        return cause
    before, *between, after = names[found.edge.before : found.edge.after + 1][:: 1 if rising else -1]
    return Cause(cause.name, before, after, tuple(between))
