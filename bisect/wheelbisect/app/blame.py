"""From two builds to the commits between them: what the wheels tell, the suspects, then the proof."""

from __future__ import annotations

import contextlib
import filecmp
import mmap
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from wheelbisect.commits import clues, history, suspects
from wheelbisect.commits import graph as commits
from wheelbisect.commits.ends import Span, find_span, is_stale
from wheelbisect.commits.ranking import rank_span
from wheelbisect.commits.repository import GitError, Repository, open_repository
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import BisectError, CancelledError
from wheelbisect.model.history import nightly_date
from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.untyped import Json
from wheelbisect.system import process

MAX_SUSPECTS = 10
FEW_FILES = 5


@dataclass(frozen=True)
class Side:
    build: Build
    run: Run

    @property
    def recorded(self) -> str | None:
        return self.run.setup.commit if self.run.setup else None


@dataclass(frozen=True)
class CommitRequest:
    repo: str  # a path or a URL; empty for the project's own
    repository: str | None  # the project's own
    tag_format: str | None
    before: Side
    after: Side
    repro_text: str
    nightlies: Sequence[Build]
    cache: Path
    offline: bool
    build: bool
    build_command: str | None
    daily: bool
    python: Callable[[], AbstractContextManager[Path]]
    # (checkout, python, output folder, the commit's date)
    default_build: Callable[[Path, Path, Path, datetime], process.Finished]
    # (wheel, commit, sample) -> "before", "after", another failure's label, or None if it can't be judged
    test: Callable[[Path, str, int], tuple[str | None, Run]]
    say: Callable[[str], None]


def compare_link(before: Side, after: Side, repository: str | None, tag_format: str | None) -> str | None:
    """The page that lists the commits between two builds, or None where its address would be a guess."""

    def name(side: Side) -> str | None:
        version = side.build.version
        if known := side.recorded or commits.commit_in_version(version):
            return known
        if not tag_format or version.is_prerelease or version.is_postrelease or nightly_date(version):
            return None
        return tag_format.replace("{version}", version.public)

    old, new = name(before), name(after)
    return commits.compare_url(repository, old, new) if old and new and old != new else None


def investigate(request: CommitRequest) -> Json:
    """The result's `suspects`, `commit` and `commits`. Trouble is reported in `commits`, never raised."""
    result: Json = {"suspects": [], "commit": None, "commits": {}}
    try:
        _investigate(request, result)
    except CancelledError:
        raise
    except BisectError as error:
        result["commits"]["error"] = {"message": error.message, "hint": error.hint}
    except OSError as error:
        result["commits"]["error"] = {"message": str(error), "hint": "Check the disk and its permissions."}
    return result


def _investigate(request: CommitRequest, result: Json) -> None:
    before, after = request.before, request.after
    where = request.repo or request.repository
    if not where:
        raise GitError(f"{after.build.package} does not name its repository", "Pass --repo PATH or URL.")
    repo = open_repository(where, request.cache, request.offline, request.say)
    started = time.monotonic()
    # Where one failure gives way to another, the commit may explain either the fix or the new failure.
    failures = {
        fixed: clues.gather(after.build.package, request.repro_text, side.run)
        for fixed, side in ((False, after), (True, before))
        if side.run.outcome is not Outcome.PASS or fixed == _is_fix(before, after)
    }
    span = _span(request, repo, next(iter(failures.values())))
    graph = span.older | span.newer
    request.say(f"ranking the commits from {span.base[:10]} to {span.after.commit[:10]}")
    ranked, blind = rank_span(repo, span, failures, request.cache)
    page = repo.url if commits.web_address(repo.url) else request.repository or repo.origin()
    landed = commits.landings(span.newer, commits.mainline(span.newer, span.base, span.after.commit))

    def describe(name: str) -> Json:
        known = graph[name]
        nightly = None
        if name in landed:
            nightly = commits.first_nightly(graph[landed[name]].date, request.nightlies)
        about = {"commit": name, "subject": known.subject, "date": known.date.date().isoformat()}
        return {**about, "url": commits.commit_url(page, name), "nightly": nightly}

    best = ranked[:MAX_SUSPECTS]
    originals = history.originals(repo, [suspect.commit for suspect in best], span.after.commit)
    for suspect in best:
        evidence = list(suspect.evidence) or ["is in the range; nothing else points to it"]
        if original := originals.get(suspect.commit.id):
            evidence.append(f"is a backport of {original[:10]}")
        entry = {**describe(suspect.commit.id), "evidence": evidence, "score": round(suspect.score, 2)}
        result["suspects"].append(entry)
    details: Json = result["commits"]
    details |= {
        "before": asdict(span.before),
        "after": asdict(span.after),
        "merge_base": span.base,
        "count": len(span.newer),
        "older_branch_count": len(span.older),
        "without_contents": blind,
        "may_be_behind": is_stale(repo, span.after),
        "weak": suspects.is_weak(ranked),
        "seconds": round(time.monotonic() - started, 2),
    }
    if link := commits.compare_url(page, span.before.commit, span.after.commit):
        result["compare_url"] = link
    if request.build or request.build_command or request.daily:
        details["proof"] = {}
        from wheelbisect.app.prove import prove

        result["commit"] = prove(request, repo, span, ranked, describe, details["proof"])


def _is_fix(before: Side, after: Side) -> bool:
    return after.run.outcome is Outcome.PASS and before.run.outcome is not Outcome.PASS


def _span(request: CommitRequest, repo: Repository, found: clues.Clues) -> Span:
    before, after = ((side.build, side.recorded) for side in (request.before, request.after))
    modules = {*found.modules, *(p.file.split("/")[0].removesuffix(".py") for p in found.places if p.source)}
    if repo.url and not request.offline:
        # The cache's clone may be older than the builds.
        with contextlib.suppress(GitError):
            span = find_span(repo, before, after, request.tag_format, modules)
            if not is_stale(repo, span.after):
                return span
        repo.update()
    return find_span(repo, before, after, request.tag_format, modules)


def wheel_evidence(
    before: Side, after: Side, before_site: Path, after_site: Path, repro_text: str
) -> list[str]:
    """What two installed builds tell without their repository, in short sentences."""
    fixed = _is_fix(before, after)
    found = clues.gather(after.build.package, repro_text, (before if fixed else after).run)
    old, new = _installed(before_site, before.build), _installed(after_site, after.build)
    if not old or not new:
        return []
    failing, other = (old, new) if fixed else (new, old)
    news = f"{'is gone' if fixed else 'is new'} in {after.build.name}"
    try:
        changed = [name for name in sorted({*old, *new}) if not _same(old.get(name), new.get(name))]
        places = [place for place in found.places if place.file in failing]
        evidence = []
        for place in places:
            source = place.source.strip()
            if source and not _holds([other[place.file]] if place.file in other else [], source):
                what = "The failing line" if place == found.places[0] else "A line of the traceback"
                evidence.append(f"{what} {news}: {place.file}:{place.line}: {source[:80]}")
                break
        # Only a changed file can have gained or lost the text.
        here, there = ([files[name] for name in changed if name in files] for files in (failing, other))
        for phrase in clues.phrases(found.message)[:3]:
            if not _holds(there, phrase) and (file := _holds(here, phrase)):
                evidence.append(f'The message\'s text "{phrase[:60]}" {news} ({file.name}).')
                break
    except OSError:
        return []
    passed = list(dict.fromkeys(place.file for place in places))
    if not changed:
        evidence.append("The two builds install identical files.")
    elif len(changed) <= FEW_FILES:
        evidence.append(f"Only {', '.join(changed)} changed.")
    elif touched := [name for name in passed if name in changed]:
        evidence.append(f"Changed files in the traceback: {', '.join(touched[:FEW_FILES])}.")
    elif passed:
        evidence.append("No file in the traceback changed.")
    return evidence


def _installed(site: Path, build: Build) -> dict[str, Path]:
    """The package's own files, by their path in site-packages."""
    wanted = commits.plain_name(build.package)
    for record in site.glob("*.dist-info/RECORD"):
        if commits.plain_name(record.parent.stem.rpartition("-")[0]) == wanted:
            names = (line.rsplit(",", 2)[0] for line in record.read_text(errors="replace").splitlines())
            kept = (n for n in names if not n.startswith(("..", record.parent.name)) and n[-4:] != ".pyc")
            return {name: site / name for name in kept if (site / name).is_file()}
    return {}


def _same(a: Path | None, b: Path | None) -> bool:
    return a is not None and b is not None and filecmp.cmp(a, b, shallow=False)


def _holds(files: Sequence[Path], text: str) -> Path | None:
    """The first file with this text in it. A compiled library can be a gigabyte, so none is read whole."""
    for file in files:
        if file.stat().st_size:
            with open(file, "rb") as handle, mmap.mmap(handle.fileno(), 0, access=mmap.ACCESS_READ) as data:
                if data.find(text.encode(errors="replace")) >= 0:
                    return file
    return None
