"""Below the level of builds: what the two wheels tell, and with --repo the commits between them."""

from __future__ import annotations

import contextlib
from dataclasses import replace

from wheelbisect.commits.sides import Side, compare_link
from wheelbisect.commits.wheels import wheel_evidence
from wheelbisect.model.answer import Bisection
from wheelbisect.model.builds import Build
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError, UnavailableError
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Prober

Sides = tuple[Point[Build], Point[Build]]


def explain(space: Workspace, prober: Prober, points: Sides, answer: Bisection) -> Bisection:
    before, after = (Side(point.value, prober.result(point)) for point in points)
    profile = space.catalog.profile(after.build.package)
    assert after.run.setup  # it was judged, so it ran
    repository = profile.repository or after.run.setup.repository
    link = compare_link(before, after, repository, profile.tag)
    answer = replace(answer, compare_url=link, wheels=_wheel_evidence(space, points, before, after))
    if space.options.repo is None:
        return answer
    from wheelbisect.answers.ranked import with_commits  # slow to import, and few questions need it

    return with_commits(space, prober, points, repository, answer)


def _wheel_evidence(space: Workspace, points: Sides, before: Side, after: Side) -> tuple[str, ...]:
    """Stored, so that a repeated bisection needs neither environment."""
    runner, trials = space.runner, [point.trial() for point in points]
    name = digest([runner.reuse.key(trial) for trial in trials])
    if stored := space.store.record("wheels", name):
        return tuple(stored["evidence"])
    with (
        contextlib.suppress(UnavailableError, SourceError, OSError),
        runner.environment(trials[0].plan, check=False) as old,
        runner.environment(trials[1].plan, check=False) as new,
    ):
        evidence = wheel_evidence(before, after, old.target.site, new.target.site, trials[1].repro.text)
        space.store.save_records("wheels", {name: {"evidence": evidence}})
        return tuple(evidence)
    return ()
