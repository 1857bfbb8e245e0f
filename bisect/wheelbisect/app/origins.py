"""Below the level of builds: what the two wheels tell, and with --repo the commits between them."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from wheelbisect.app import blame
from wheelbisect.app.hunt import Hunt, Stop
from wheelbisect.index import pages
from wheelbisect.model import history
from wheelbisect.model.builds import Build
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError, UnavailableError
from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.untyped import Json
from wheelbisect.system.process import Finished


def explain(hunt: Hunt, builds: Sequence[Build], before: Stop, after: Stop) -> Json:
    lab = hunt.lab
    sides = blame.Side(before.build, hunt.result(before)), blame.Side(after.build, hunt.result(after))
    profile, setup = lab.profile(after.build.package), sides[1].run.setup
    assert setup  # it was judged, so it ran
    repository = profile.repository or setup.repository
    result: Json = {
        "compare_url": blame.compare_link(*sides, repository, profile.tag),
        "wheels": _wheel_evidence(hunt, before, after, sides),
    }
    if lab.options.repo is None:
        return result
    python = setup.python

    def default_build(checkout: Path, interpreter: Path, out: Path, when: datetime) -> Finished:
        return lab.environments.installer.build_wheel(checkout, interpreter, python, out, when)

    def test(wheel: Path, commit: str, sample: int) -> tuple[str | None, Run]:
        package, version = pages.identify(wheel.name) or ("", None)
        if version is None:
            return None, Run(Outcome.UNAVAILABLE, f"{wheel.name} is not a wheel's name", reason="setup")
        build = Build(package, version, (pages.local_file(wheel, "commit"),))
        # The boundary's Python and date, so that only the commit varies.
        wanted = replace(after.plan(), build=build, pythons=(python,))
        stop = Stop(commit, None, build, lambda: wanted)
        if sample:
            hunt.sample([stop], "commit")
        label = hunt.trust(stop, "commit")
        if hunt.wavers(stop) and not hunt.flaky:
            label = None
        names = {hunt.label(before): "before", hunt.label(after): "after"}
        return names.get(label, label), hunt.result(stop)

    request = blame.CommitRequest(
        repo=lab.options.repo,
        repository=repository,
        tag_format=profile.tag,
        before=sides[0],
        after=sides[1],
        repro_text=hunt.repro.text,
        nightlies=history.line(builds, after.build),
        cache=lab.cache.root / "commits",
        offline=lab.options.offline,
        build=lab.options.build,
        build_command=lab.options.build_command,
        daily=lab.options.daily,
        python=lambda: lab.environments.interpreters.use(python),
        default_build=default_build,
        test=test,
        say=lab.events.note,
    )
    with lab.cache.pool("commits"):
        return result | blame.investigate(request)


def _wheel_evidence(hunt: Hunt, before: Stop, after: Stop, sides: tuple[blame.Side, blame.Side]) -> list[str]:
    """Stored, so that a repeated bisection needs neither environment."""
    lab = hunt.lab
    name = digest([lab.key(hunt.repro, stop.plan()) for stop in (before, after)])
    if stored := lab.store.record("wheels", name):
        return list(stored["evidence"])
    with (
        contextlib.suppress(UnavailableError, SourceError, OSError),
        lab.environment(before.plan()) as old,
        lab.environment(after.plan()) as new,
    ):
        evidence = blame.wheel_evidence(*sides, old.target.site, new.target.site, hunt.repro.text)
        lab.store.save_records("wheels", {name: {"evidence": evidence}})
        return evidence
    return []
