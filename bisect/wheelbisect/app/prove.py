"""Prove a commit by building from source.

The two builds' outcomes steer the search, but a commit is claimed only from real runs of it and its parent.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wheelbisect.commits import history
from wheelbisect.commits.builder import Builder, Unbuildable
from wheelbisect.commits.ends import Span
from wheelbisect.commits.graph import Graph, landings, last_of_each_day, mainline
from wheelbisect.commits.repository import Repository
from wheelbisect.commits.suspects import Suspect
from wheelbisect.model.errors import BisectError
from wheelbisect.model.untyped import Json
from wheelbisect.search import boundary

if TYPE_CHECKING:
    from wheelbisect.app.blame import CommitRequest

BEFORE, AFTER = "before", "after"
# After this many commits without one verdict, the released commits are tried: they ought to build.
DOUBT = 3
MAX_MERGES = 3
MAX_LISTED = 20


@dataclass(frozen=True)
class _Found:
    """A commit that behaves like each build, and the commits that may be why they differ."""

    before: str
    after: str
    candidates: tuple[str, ...]


def prove(
    request: CommitRequest,
    repo: Repository,
    span: Span,
    ranked: Sequence[Suspect],
    describe: Callable[[str], Json],
    proof: Json,
) -> str | None:
    """The commit, if one is proven. `proof` is filled in on the way, so that an error leaves its steps."""
    proof.update(status="failed", steps=[], unbuildable=[], built=0)
    setup = request.after.run.setup
    with request.python() as python:
        builder = Builder(
            repo,
            request.cache,
            request.after.build.package,
            python,
            setup.python if setup else str(python),
            request.build_command or request.default_build,
            request.offline,
        )
        prover = _Prover(request, repo, span, ranked, builder, proof)
        try:
            found = prover.search()
        except _Stuck:
            builder.forget_failures()
            raise
        builder.forget_failures()
    order = {suspect.commit.id: at for at, suspect in enumerate(ranked)}
    candidates = sorted(found.candidates, key=lambda name: order.get(name, len(order)))
    proof.update(before=found.before, after=found.after, candidate_count=len(candidates))
    proof["candidates"] = [describe(name) for name in candidates[:MAX_LISTED]]
    judged = [name for name in (found.before, found.after) if prover.labels[name]]
    if any(prover.label(name, sample=1) != prover.labels[name] for name in judged):
        proof["status"] = "unstable"
    elif prover.proves(found):
        proof.update(status="proven", older_branch=candidates[0] in span.older)
        return candidates[0]
    else:
        proof["status"] = "day" if request.daily and prover.narrowest else "range"
    return None


class _Stuck(BisectError):
    """Building from source cannot give an answer."""


class _Prover:
    def __init__(
        self,
        request: CommitRequest,
        repo: Repository,
        span: Span,
        ranked: Sequence[Suspect],
        builder: Builder,
        proof: Json,
    ) -> None:
        self.request, self.repo, self.span, self.builder, self.proof = request, repo, span, builder, proof
        self.graph = span.older | span.newer
        self.top = ranked[0].commit if ranked and ranked[0].evidence else None
        # Cubed, so that hundreds of faint matches do not outweigh one good one.
        self.odds = {suspect.commit.id: suspect.score**3 for suspect in ranked}
        self.labels: dict[str, str | None] = {}
        self.wheels: dict[str, Path] = {}
        self.narrowest = False

    def search(self) -> _Found:
        span, daily = self.span, self.request.daily
        if not daily and (guessed := self._guess()):
            return guessed
        # The way from one build to the other leads back down the older one's branch, then up.
        down = mainline(span.older, span.base, span.before.commit)
        up = mainline(span.newer, span.base, span.after.commit)
        if daily:
            down, up = last_of_each_day(span.older, down), last_of_each_day(span.newer, up)
        steps = _steps(span.older, down)[::-1] + _steps(span.newer, up)
        found = self._bisect([*down[::-1], *up[1:]], steps)
        if not any(self.labels.values()):
            self._check_ends()
        if found is None:
            raise self._not_reproduced()
        return found if daily else self._descend(found)

    def proves(self, found: _Found) -> bool:
        commit = self.graph[found.candidates[0]]
        older = commit.id in self.span.older
        parent, child = (found.after, found.before) if older else (found.before, found.after)
        return self._ran(found) and found.candidates == (child,) and parent in commit.parents

    def _ran(self, found: _Found) -> bool:
        return (self.labels[found.before], self.labels[found.after]) == (BEFORE, AFTER)

    def label(self, commit: str, sample: int = 0) -> str | None:
        if sample == 0 and commit in self.labels:
            return self.labels[commit]
        step: Json = {"commit": commit, "sample": sample, "label": None}
        try:
            if commit not in self.wheels:
                self.wheels[commit] = self.builder.wheel(commit, self._building)
            step["label"], run = self.request.test(self.wheels[commit], commit, sample)
            step.update(outcome=run.outcome.value, message=run.message)
        except Unbuildable as error:
            step.update(outcome="unbuildable", message=error.reason)
            self.proof["unbuildable"].append(
                {"commit": commit, "reason": error.reason, "log": str(error.log)}
            )
            self.request.say(f"{commit[:10]} does not build: {error.reason}")
        self.proof["steps"].append(step)
        label: str | None = step["label"]
        if sample == 0:
            self.labels[commit] = label
            if len(self.labels) == DOUBT and not any(self.labels.values()):
                self._check_ends()
        return label

    def _building(self, commit: str, log: Path) -> None:
        self.proof["built"] += 1
        subject = self.graph[commit].subject[:60] if commit in self.graph else ""
        self.request.say(f"building {commit[:10]} {subject} (log: {log})")

    def _check_ends(self) -> None:
        if self.label(self.span.after.commit) or self.label(self.span.before.commit):
            return
        failed, tried = self.proof["unbuildable"], len(self.labels)
        if len(failed) < tried:
            step = next(step for step in self.proof["steps"] if step["outcome"] != "unbuildable")
            why = step["message"] or step["outcome"]
            raise _Stuck(
                f"the repro could not be judged on any of {tried} commits: {why}",
                "Check that the build makes a complete wheel for the target Python.",
            )
        command = self.request.build_command
        what = f"the build command `{command}`" if command else "the standard wheel build"
        raise _Stuck(
            f"{what} failed on all {tried} commits tried, both releases included: {failed[-1]['reason']}",
            f"See {failed[-1]['log']}" + ("" if command else ", or give a --build-command."),
        )

    def _not_reproduced(self) -> _Stuck:
        span, request = self.span, self.request
        end, side = (span.after, request.after)
        if self.labels.get(span.after.commit) in (AFTER, None):
            end, side = (span.before, request.before)
        step: Json = next((step for step in self.proof["steps"] if step["commit"] == end.commit), {})
        return _Stuck(
            f"built from source, {end.commit[:10]} ({step.get('outcome', 'not run')}) does not behave like "
            f"{side.build.name} ({side.run.outcome}), and no commit shows the change",
            "The cause may lie in how the wheels were built, or in a dependency.",
        )

    def _guess(self) -> _Found | None:
        """The top suspect and its parent, wherever in the graph they are."""
        if self.top is None or len(self.top.parents) != 1:
            return None
        child, parent = self.top.id, self.top.parents[0]
        self.odds[child] = 0  # if the search goes on, it was not this one
        if child in self.span.older:
            right = self.label(child) == BEFORE and self.label(parent) == AFTER
            return _Found(child, parent, (child,)) if right else None
        right = self.label(child) == AFTER and self.label(parent) == BEFORE
        return _Found(parent, child, (child,)) if right else None

    def _bisect(
        self, chain: Sequence[str], steps: Sequence[Sequence[str]], ends: tuple[str, str] = (BEFORE, AFTER)
    ) -> _Found | None:
        """`steps[i]` holds the commits that tell `chain[i]` from `chain[i + 1]`."""
        odds = [sum(self.odds.get(name, 0) for name in step) for step in steps]
        total, count = sum(odds) or 1, sum(map(len, steps)) or 1
        # Half of the weight is spread evenly, so misleading evidence costs about one more build.
        weights = [0, *(odd / total + len(step) / count for odd, step in zip(odds, steps, strict=True))]
        if self.request.daily and self.top:
            at = next(at for at, step in enumerate(steps) if self.top.id in step)
            if self.label(chain[at + 1]) == ends[1]:
                self.label(chain[at])
        while True:
            real = {at: self.labels[name] for at, name in enumerate(chain) if name in self.labels}
            last = len(chain) - 1
            seen = {**real, 0: real.get(0) or ends[0], last: real.get(last) or ends[1]}
            edge = boundary.answer(seen, *ends)
            probe = None if edge and edge.exact else boundary.next_probe(len(chain), seen, weights)
            if probe is None and edge:
                probe = next((at for at in (edge.after, edge.before) if at not in real), None)
            if probe is not None:
                self.label(chain[probe])
            elif edge is None:
                return None
            else:
                self.narrowest = edge.exact
                names = tuple(name for step in steps[edge.before : edge.after] for name in step)
                pair = chain[edge.before], chain[edge.after]
                return _Found(*(pair if ends[0] == BEFORE else pair[::-1]), names)

    def _descend(self, found: _Found) -> _Found:
        """Follow the change into the branch that a merge brought in."""
        older = found.candidates[0] in self.span.older
        ends = (AFTER, BEFORE) if older else (BEFORE, AFTER)
        low, high = (found.after, found.before) if older else (found.before, found.after)
        inside = {name: self.graph[name] for name in found.candidates}
        direct = high in inside and low in inside[high].parents
        merges = [inside[high]] if direct else [c for c in inside.values() if len(c.parents) > 1][:MAX_MERGES]
        cleared = direct and self._ran(found)
        for merge in merges:
            for tip in (p for p in (merge.parents if direct else merge.parents[1:]) if p in inside):
                deeper = self._search_branch(low, tip, ends)
                if deeper and self._ran(deeper) and (direct or self.proves(deeper)):
                    return deeper
                cleared = cleared and deeper is None and self.labels.get(tip) in ends
        # The merge itself is to blame only once each of its branches has been cleared.
        return _Found(found.before, found.after, (high,)) if cleared else found

    def _search_branch(self, low: str, tip: str, ends: tuple[str, str]) -> _Found | None:
        # The branch may have started before the older build, outside the range.
        fork = self.repo.ask("merge-base", low, tip)
        branch = history.commits(self.repo, low, tip)
        if self.label(tip) == ends[0] or fork is None:
            return None
        chain = mainline(branch, fork, tip)
        # After criss-cross merges, a branch can hold commits that both builds have.
        steps = [[name for name in step if name in self.graph] for step in _steps(branch, chain)]
        found = self._bisect(chain, steps, ends)
        return self._descend(found) if found and found.candidates else None


def _steps(graph: Graph, chain: Sequence[str]) -> list[list[str]]:
    """The commits that each link of a chain adds."""
    brought: dict[str, list[str]] = defaultdict(list)
    for name, step in landings(graph, chain).items():
        brought[step].append(name)
    return [brought[step] for step in chain[1:]]
