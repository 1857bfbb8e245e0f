"""Below the level of builds: what the two wheels tell, and with --repo the commits between them."""

from __future__ import annotations

import contextlib
import functools
from dataclasses import replace

from wheelbisect.answers import revisions
from wheelbisect.commits.axis import CommitPoints
from wheelbisect.commits.investigation import Change, Ranking, Source, investigate
from wheelbisect.commits.proof import Prover
from wheelbisect.commits.sides import Side, compare_link
from wheelbisect.commits.wheels import wheel_evidence
from wheelbisect.model import history
from wheelbisect.model.answer import Bisection
from wheelbisect.model.builds import Build
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError, UnavailableError
from wheelbisect.model.origin import Proof, Trouble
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
    options = space.options
    if options.repo is None:
        return answer
    source = Source(options.repo, repository, profile.tag, space.cache.root / "commits", options.offline)
    nightlies = history.line(space.catalog.listed(answer.package), after.build)
    change = Change(before, after, points[1].trial().repro.text, nightlies)
    builds = options.build or options.build_command or options.daily
    prove = functools.partial(_prove, space, prober, points) if builds else None
    with space.cache.pool("commits"):
        origin = investigate(source, change, space.events.note, prove)
    return replace(
        answer,
        suspects=origin.suspects,
        commit=origin.commits.proof.commit if origin.commits.proof else None,
        commits=origin.commits,
        compare_url=origin.compare_url or link,
    )


def _prove(space: Workspace, prober: Prober, sides: Sides, ranking: Ranking) -> tuple[Proof, Trouble | None]:
    after, trial = ranking.change.after, sides[1].trial()
    assert after.run.setup
    python = after.run.setup.python
    like = replace(trial, plan=replace(trial.plan, pythons=(python,)))
    with revisions.builder(space, ranking.repo, after.build.package, python) as builder:
        points = CommitPoints(builder, like, ranking.span.graph, space.events.note)
        return Prover(prober, sides, ranking, points).prove(space.options.daily, space.options.build_command)


def _wheel_evidence(space: Workspace, points: Sides, before: Side, after: Side) -> tuple[str, ...]:
    """Stored, so that a repeated bisection needs neither environment."""
    runner, trials = space.runner, [point.trial() for point in points]
    name = digest([runner.reuse.key(trial) for trial in trials])
    if stored := space.store.record("wheels", name):
        return tuple(stored["evidence"])
    with (
        contextlib.suppress(UnavailableError, SourceError, OSError),
        runner.environment(trials[0].plan) as old,
        runner.environment(trials[1].plan) as new,
    ):
        evidence = wheel_evidence(before, after, old.target.site, new.target.site, trials[1].repro.text)
        space.store.save_records("wheels", {name: {"evidence": evidence}})
        return tuple(evidence)
    return ()
