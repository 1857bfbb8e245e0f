"""Reading from a repository what the ranking of suspects needs."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from wheelbisect.commits import blame, clues, history, suspects
from wheelbisect.commits.ends import Span
from wheelbisect.commits.graph import Candidate
from wheelbisect.commits.repository import Repository


def rank_span(
    repo: Repository, span: Span, failures: Mapping[bool, clues.Clues], cache: Path
) -> tuple[list[suspects.Suspect], int]:
    """`failures` is keyed by whether the newer build is rid of the failure."""
    views = []
    for fixed, found in failures.items():
        files = repo.files((span.before if fixed else span.after).commit)
        texts = history.sources(repo, files)
        within = None if fixed else (span.before.commit, span.after.commit)
        views.append((found, blame.spots(repo, found.places, files, texts, within), texts, fixed))
    # A merge is a suspect only for lines of its own. Otherwise the commits that it brings in are.
    blamed = {edit.commit for _, spots, _, _ in views for spot in spots for edit in spot.edits or ()}
    every = [*reversed(span.newer.values()), *reversed(span.older.values())]
    own = [commit for commit in every if len(commit.parents) < 2 or commit.id in blamed] or every
    changes, blind = history.changes(repo, [commit.id for commit in own], cache)
    candidates = [Candidate(c, changes.get(c.id, ()), c.id in span.older) for c in own]
    best: dict[str, suspects.Suspect] = {}
    for suspect in sorted((s for v in views for s in suspects.rank(candidates, *v)), key=lambda s: -s.score):
        best.setdefault(suspect.commit.id, suspect)
    return list(best.values()), blind
