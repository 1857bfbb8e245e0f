"""From two builds to the commits between them, and the suspects among those."""

from __future__ import annotations

import contextlib
import functools
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wheelbisect.commits import clues, graph, history, suspects
from wheelbisect.commits.ends import Span, find_span, is_stale
from wheelbisect.commits.ranking import rank_span
from wheelbisect.commits.repository import GitError, Repository, open_repository
from wheelbisect.commits.sides import Side, is_fix
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import BisectError, CancelledError
from wheelbisect.model.origin import Candidate, Commits, Origin, Proof, Suspect, Trouble
from wheelbisect.model.run import Outcome

MAX_SUSPECTS = 10


@dataclass(frozen=True)
class Source:
    """Where a package's history is."""

    given: str  # a path or a URL; empty for the project's own
    own: str | None
    tag_format: str | None
    cache: Path
    offline: bool


@dataclass(frozen=True)
class Change:
    before: Side
    after: Side
    repro_text: str
    nightlies: Sequence[Build] = ()


@dataclass(frozen=True)
class Ranking:
    """What a proof starts from."""

    change: Change
    repo: Repository
    span: Span
    suspects: Sequence[suspects.Suspect]
    page: str | None

    def describe(self, name: str) -> Candidate:
        commit, nightly = self.span.graph[name], None
        if landing := self._landings.get(name):
            nightly = graph.first_nightly(self.span.graph[landing].date, self.change.nightlies)
        day, url = commit.date.date().isoformat(), graph.commit_url(self.page, name)
        return Candidate(commit=name, subject=commit.subject, date=day, url=url, nightly=nightly)

    @functools.cached_property
    def _landings(self) -> dict[str, str]:
        span = self.span
        return graph.landings(span.newer, graph.mainline(span.newer, span.base, span.after.commit))


Prove = Callable[[Ranking], tuple[Proof, Trouble | None]]


def investigate(source: Source, change: Change, say: Callable[[str], None], prove: Prove | None) -> Origin:
    """Trouble is part of the result and never raised, since the answer about builds stands without it."""
    origin = Origin(Commits())
    try:
        ranking, origin = _rank(source, change, say)
        proof, trouble = prove(ranking) if prove else (None, None)
    except CancelledError:
        raise
    except BisectError as error:
        proof, trouble = None, Trouble(error.message, error.hint)
    except OSError as error:
        proof, trouble = None, Trouble(str(error), "Check the disk and its permissions.")
    return replace(origin, commits=replace(origin.commits, proof=proof, error=trouble))


def _rank(source: Source, change: Change, say: Callable[[str], None]) -> tuple[Ranking, Origin]:
    before, after = change.before, change.after
    where = source.given or source.own
    if not where:
        raise GitError(f"{after.build.package} does not name its repository", "Pass --repo PATH or URL.")
    repo = open_repository(where, source.cache, source.offline, say)
    started = time.monotonic()
    # Where one failure gives way to another, the commit may explain either the fix or the new failure.
    failures = {
        fixed: clues.gather(after.build.package, change.repro_text, side.run, other.run)
        for fixed, side, other in ((False, after, before), (True, before, after))
        if side.run.outcome is not Outcome.PASS or fixed == is_fix(before, after)
    }
    span = _span(source, change, repo, next(iter(failures.values())))
    say(f"ranking the commits from {span.base[:10]} to {span.after.commit[:10]}")
    ranked, blind = rank_span(repo, span, failures, source.cache)
    page = repo.url if graph.web_address(repo.url) else source.own or repo.origin()
    ranking = Ranking(change, repo, span, ranked, page)
    best = tuple(_best(ranking))
    commits = Commits(
        before=span.before,
        after=span.after,
        merge_base=span.base,
        count=len(span.newer),
        older_branch_count=len(span.older),
        without_contents=blind,
        may_be_behind=is_stale(repo, span.after),
        weak=suspects.is_weak(ranked),
        seconds=round(time.monotonic() - started, 2),
    )
    return ranking, Origin(commits, best, graph.compare_url(page, span.before.commit, span.after.commit))


def _best(ranking: Ranking) -> Iterator[Suspect]:
    best = ranking.suspects[:MAX_SUSPECTS]
    originals = history.originals(ranking.repo, [one.commit for one in best], ranking.span.after.commit)
    for suspect in best:
        evidence = list(suspect.evidence) or ["is in the range; nothing else points to it"]
        if original := originals.get(suspect.commit.id):
            evidence.append(f"is a backport of {original[:10]}")
        about = vars(ranking.describe(suspect.commit.id))
        yield Suspect(**about, evidence=tuple(evidence), score=round(suspect.score, 2))


def _span(source: Source, change: Change, repo: Repository, found: clues.Clues) -> Span:
    before, after = ((side.build, side.recorded) for side in (change.before, change.after))
    modules = {*found.modules, *(p.file.split("/")[0].removesuffix(".py") for p in found.places if p.source)}
    if repo.url and not source.offline:
        # The cache's clone may be older than the builds.
        with contextlib.suppress(GitError):
            span = find_span(repo, before, after, source.tag_format, modules)
            if not is_stale(repo, span.after):
                return span
        repo.update()
    return find_span(repo, before, after, source.tag_format, modules)
