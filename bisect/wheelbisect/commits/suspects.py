"""Rank commits by how well what they changed matches the clues. Nothing here is proof.

Each piece of evidence is worth some points. Evidence about one line, or about the message's text, counts
in full. Evidence about files and names counts for less the more commits share it and the larger the
commit is, since a large commit matches anything.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from wheelbisect.commits.clues import Clues, Name, is_telling, key, keys_in, words
from wheelbisect.commits.graph import Change, Commit, Kind, unit_of

LINE, BESIDE_LINE, MESSAGE, FUNCTION, FILE = 12.0, 4.0, 6.0, 5.0, 2.0
# Where a commit can match a name: the points, and the reason given.
FIELDS = {
    "subject": (4.0, "its subject names {}"),
    "path": (2.5, "changes a file named after {}"),
    "home": (2.5, "changes the code behind {}"),
    "scope": (2.5, "edits code named after {}"),
    "lines": (1.5, "its changed lines use {}"),
    "tests": (1.5, "its tests use {}"),
    "body": (0.7, "its description names {}"),
}
PART_OF_A_NAME = 0.4
# What is left of a score when the commit is unlikely to be what tells the two builds apart.
NO_CODE, NOT_SHIPPED, SAYS_DOCS, IN_BOTH, OLDER_BRANCH = 0.5, 0.1, 0.4, 0.1, 0.4
SAYS_FIX = 1.25
STRONG_SCORE, STRONG_LEAD = 5.0, 1.3

_LITERAL = re.compile(r'"([^"\n]{10,})"|\'([^\'\n]{10,})\'')
_PLACEHOLDER = re.compile(r"\{[^}]*\}|%(?:\(\w+\))?[-#\d.]*[a-zA-Z]+|\\.")
_DOCS = re.compile(r"\b(?:docs?|docstrings?|documentation|typos?|spelling)\b", re.I)
_FIX = re.compile(r"\b(?:(?:bug|hot)?fix|revert|correct|repair)", re.I)


@dataclass(frozen=True)
class Spot:
    """A place of the failure, found in the repository."""

    path: str
    line: int
    function: str
    source: str
    beside: tuple[str, ...] = ()  # the lines around it
    blamed: str | None = None  # the commit that last wrote it
    blamed_beside: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Candidate:
    commit: Commit
    changes: Sequence[Change]
    older_branch: bool = False  # the older build has it and the newer does not

    def of(self, kind: Kind) -> list[Change]:
        return [change for change in self.changes if change.kind is kind]


@dataclass(frozen=True)
class Suspect:
    commit: Commit
    score: float
    evidence: tuple[str, ...]


@dataclass
class _Tally:
    exact: dict[str, float] = field(default_factory=dict)
    loose: dict[str, float] = field(default_factory=lambda: defaultdict(float))


def rank(
    candidates: Sequence[Candidate],
    clues: Clues,
    spots: Sequence[Spot],
    sources: Mapping[str, str],
    fixed: bool,
) -> list[Suspect]:
    """Every candidate, best first. `sources` is the code of the failing build, by path."""
    tallies = {candidate.commit.id: _Tally() for candidate in candidates}
    for depth, spot in enumerate(spots):
        _weigh_spot(candidates, spot, depth, fixed, tallies)
    _weigh_native_calls(candidates, clues.native_calls, tallies)
    _weigh_message(candidates, clues.message, fixed, tallies)
    _weigh_missing(candidates, clues.missing, fixed, tallies)
    _weigh_names(candidates, clues, sources, tallies)
    shared = in_both(candidates)
    suspects = [_total(c, tallies[c.commit.id], fixed, c.commit.id in shared) for c in candidates]
    return sorted(suspects, key=lambda suspect: -suspect.score)


def is_weak(suspects: Sequence[Suspect]) -> bool:
    """Whether the best suspect has little against it, or hardly more than the next."""
    best, second, *_ = [*(suspect.score for suspect in suspects[:2]), 0.0, 0.0]
    return len(suspects) != 1 and (best < STRONG_SCORE or best < STRONG_LEAD * second)


def in_both(candidates: Sequence[Candidate]) -> set[str]:
    """Backports and their originals: commits whose edits the other branch made too, alone or squashed."""
    if not any(candidate.older_branch for candidate in candidates):
        return set()
    edits = {candidate.commit.id: set(_edits(candidate)) for candidate in candidates}
    branch: dict[bool, set[tuple[str, bool, str]]] = {True: set(), False: set()}
    for candidate in candidates:
        branch[candidate.older_branch] |= edits[candidate.commit.id]
    return {
        c.commit.id
        for c in candidates
        if (own := edits[c.commit.id]) and len(own & branch[not c.older_branch]) >= 0.9 * len(own)
    }


def _edits(candidate: Candidate) -> Iterator[tuple[str, bool, str]]:
    for change in candidate.of(Kind.CODE):
        for added, text in ((True, change.added), (False, change.removed)):
            yield from ((change.path, added, line) for line in _lines(text) if line)


def _total(candidate: Candidate, tally: _Tally, fixed: bool, shared: bool) -> Suspect:
    code = candidate.of(Kind.CODE)
    size = len(code) / 8 + sum(c.added.count("\n") + c.removed.count("\n") for c in code) / 400
    points = {reason: value / (1 + math.log1p(size)) for reason, value in tally.loose.items()} | tally.exact
    score = sum(points.values()) + 0.01
    reasons = sorted(points, key=lambda reason: -points[reason])
    reasons = [reason for reason in reasons if points[reason] >= 0.05 * score][:5]
    if not code and not tally.exact:
        score *= NO_CODE if candidate.of(Kind.OTHER) else NOT_SHIPPED
    elif _DOCS.search(candidate.commit.subject) and not candidate.of(Kind.TEST):
        score *= SAYS_DOCS  # docstrings are full of the right names
    if fixed != candidate.older_branch and _FIX.search(candidate.commit.subject):
        score *= SAYS_FIX
    if shared:
        score *= IN_BOTH
        reasons.insert(0, "unlikely: it was backported, so both builds have it")
    elif candidate.older_branch:
        score *= OLDER_BRANCH
        reasons.insert(0, "only the older build has it")
    return Suspect(candidate.commit, score, tuple(reasons))


def _rarity(matches: int, among: int) -> float:
    """1 for the only match, falling towards 0 when everything matches."""
    return math.log((among + 1) / max(matches, 1)) / math.log(among + 1) if among else 1.0


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines()]


def _weigh_spot(
    candidates: Sequence[Candidate], spot: Spot, depth: int, fixed: bool, tallies: Mapping[str, _Tally]
) -> None:
    share = 1 / (1 + 0.7 * depth)
    name = PurePosixPath(spot.path).name
    line = f"{'a line of the traceback' if depth else 'the failing line'}, {name}:{spot.line}"
    # A change to a submodule has the submodule's folder as its path.
    touching = [(c, ch) for c in candidates for ch in c.changes if f"{spot.path}/".startswith(f"{ch.path}/")]
    inside = [c for c, change in touching if _edits_function(change, spot.function)]
    for candidate, change in touching:
        tally, commit = tallies[candidate.commit.id], candidate.commit.id
        removes = fixed != candidate.older_branch
        net = Counter(_lines(change.removed if removes else change.added))
        net.subtract(_lines(change.added if removes else change.removed))
        # Blame knows who wrote a line. Who took it away, or wrote it on another branch, shows in the diffs.
        by_text = removes or spot.blamed is None
        if not by_text and commit != spot.blamed and commit in spot.blamed_beside:
            tally.exact[f"wrote the code beside {line}"] = BESIDE_LINE * share
        elif by_text and len(spot.source) > 5 and net[spot.source] > 0:
            tally.exact[f"{'changes' if removes else 'wrote'} {line}"] = LINE * share
        elif by_text and any(net[text] > 0 for text in spot.beside if len(text) > 12):
            tally.exact[f"changes the code beside {line}"] = BESIDE_LINE * share
        if _edits_function(change, spot.function):
            reason = f"changes {spot.function}() in {name}, which is in the traceback"
            tally.loose[reason] = max(tally.loose[reason], FUNCTION * share / len(inside) ** 0.3)
        else:
            reason = f"changes {name}, which the failure names"
            tally.loose[reason] = max(tally.loose[reason], FILE * share / len(touching) ** 0.3)
    if spot.blamed and spot.blamed in tallies:
        tallies[spot.blamed].exact[f"wrote {line}"] = LINE * share


def _edits_function(change: Change, function: str) -> bool:
    return function.isidentifier() and bool(re.search(rf"\b{function}\s*\(", change.scopes))


def _weigh_native_calls(
    candidates: Sequence[Candidate], calls: Sequence[str], tallies: Mapping[str, _Tally]
) -> None:
    scopes = {c.commit.id: "\n".join(change.scopes for change in c.of(Kind.CODE)) for c in candidates}
    for depth, call in enumerate(calls):
        pattern = re.compile(rf"\b{re.escape(call)}\s*\(")
        inside = [commit for commit, text in scopes.items() if call in text and pattern.search(text)]
        for commit in inside:
            points = FUNCTION / (1.5 + 0.1 * depth) / len(inside) ** 0.3
            tallies[commit].loose[f"changes {call}(), which is in the native stack"] = points


def _weigh_message(
    candidates: Sequence[Candidate], message: str, fixed: bool, tallies: Mapping[str, _Tally]
) -> None:
    found: dict[str, tuple[str, bool]] = {}
    for candidate in candidates if message else ():
        code = candidate.of(Kind.CODE)
        added, removed = "\n".join(c.added for c in code), "\n".join(c.removed for c in code)
        removes = fixed != candidate.older_branch
        more, fewer = (removed, added) if removes else (added, removed)
        pieces = {p.strip() for a, b in _LITERAL.findall(more) for p in _PLACEHOLDER.split(a or b)}
        said = [p for p in pieces if len(p) >= 10 and " " in p and p in message]
        if moved := [piece for piece in said if more.count(piece) > fewer.count(piece)]:
            found[candidate.commit.id] = max(sorted(moved), key=len), removes
    sharing = Counter(piece for piece, _ in found.values())
    for commit, (piece, removes) in found.items():
        reason = f'{"removes" if removes else "adds"} the message\'s text "{piece[:50]}"'
        tallies[commit].exact[reason] = MESSAGE * min(1.0, len(piece) / 20) / sharing[piece]


def _weigh_missing(
    candidates: Sequence[Candidate], name: str, fixed: bool, tallies: Mapping[str, _Tally]
) -> None:
    defined = re.compile(rf"(?:\b(?:def|class|import|as) |^\s*|[(,] ?){name}\b(?!\.)", re.M)
    found = {}
    for candidate in candidates if name else ():
        adds = fixed != candidate.older_branch
        code = [change for change in candidate.of(Kind.CODE) if name in change.added + change.removed]
        net = sum(len(defined.findall(c.added)) - len(defined.findall(c.removed)) for c in code)
        if net and (net > 0) == adds:
            found[candidate.commit.id] = f"{'adds' if adds else 'removes'} {name}, which the failure lacks"
    for commit, reason in found.items():
        tallies[commit].exact[reason] = LINE / len(found)


def _weigh_names(
    candidates: Sequence[Candidate], clues: Clues, sources: Mapping[str, str], tallies: Mapping[str, _Tally]
) -> None:
    whole = set(clues.names)
    weights = {k: name.weight for k, name in clues.names.items()}
    shown = {k: name.text for k, name in clues.names.items()}
    for name in clues.names.values():
        for part in words(name.text):
            if is_telling(part) and part not in whole:
                weights[part] = max(weights.get(part, 0), name.weight * PART_OF_A_NAME)
                shown[part] = part
    files: dict[str, list[str]] = defaultdict(list)
    for path, text in sources.items():
        for k in keys_in(text).intersection(weights):
            files[k].append(path)
    homes = {k: _homes(clues.names[k], files[k], sources) for k in whole}
    matches = {c.commit.id: _matches(c, whole, weights.keys(), homes) for c in candidates}
    counts = Counter((where, k) for found in matches.values() for where, ks in found.items() for k in ks)
    for commit, found in matches.items():
        for where, ks in found.items():
            worth, reason = FIELDS[where]
            points = {
                k: weights[k]
                * _rarity(counts[where, k], len(candidates))
                * _rarity(len(files[k]), len(sources) + 10) ** 0.5
                for k in sorted(ks)
            }
            best = sorted(points, key=lambda k: -points[k])
            if best:
                # Each further name adds less, so that many common ones never outweigh a rare one.
                total = sum(points[k] * 0.7**order for order, k in enumerate(best))
                tallies[commit].loose[reason.format(", ".join(shown[k] for k in best[:3]))] = worth * total


def _homes(name: Name, users: Sequence[str], sources: Mapping[str, str]) -> set[str]:
    """The few files that define a name, or failing that the few that mention it."""
    definition = re.compile(rf"(?:def|class|struct|fn) {re.escape(name.text)}\b")
    defining = [path for path in users if definition.search(sources[path])]
    # A plain word of a message can be mentioned anywhere, if only in a comment.
    distinctive = name.weight == 1 or len(words(name.text)) > 1
    units = {unit_of(path) for path in (users if distinctive and len(users) <= 5 else defining)}
    return units if len(units) <= 5 else set()


def _matches(
    candidate: Candidate, whole: set[str], parts: Collection[str], homes: Mapping[str, set[str]]
) -> dict[str, set[str]]:
    code = candidate.of(Kind.CODE)
    units = {unit_of(change.path) for change in code}
    # Only a scope's own name counts, not its parameters.
    scopes = " ".join(line.partition("(")[0] for change in code for line in change.scopes.splitlines())
    return {
        "subject": _spellings(candidate.commit.subject).intersection(parts),
        "path": {k for unit in units for k in _spellings(unit.rpartition("/")[2]) if k in parts},
        "home": {k for k in whole if homes[k] & units},
        "scope": _spellings(scopes) & whole,
        "lines": keys_in(" ".join(f"{c.added} {c.removed}" for c in code)) & whole,
        "tests": keys_in(" ".join(f"{c.added} {c.scopes}" for c in candidate.of(Kind.TEST))) & whole,
        "body": keys_in(candidate.commit.body) & whole,
    }


def _spellings(text: str) -> set[str]:
    """Keys for the words of a text, singular too, and for runs of them: "batch norm" names `BatchNorm`."""
    parts = words(text)
    runs = {"".join(parts[at : at + n]) for n in (1, 2, 3) for at in range(len(parts))}
    return runs | {run.removesuffix("s") for run in runs} | {key(name) for name in re.findall(r"\w+", text)}
