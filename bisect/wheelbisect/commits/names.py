"""Weigh commits by the names that they share with a repro and its failure.

Names are all there is for a wrong value with no traceback. A rare name outweighs a common one.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from wheelbisect.commits.clues import Clues, Name, is_telling, key, keys_in, words
from wheelbisect.commits.graph import Candidate, Kind, unit_of

# Where a commit can match a name: the points, and the reason given.
FIELDS = {
    "subject": (4.0, "its subject names {}"),
    "path": (2.5, "changes a file named after {}"),
    "home": (2.5, "changes the code behind {}"),
    "scope": (2.5, "edits code named after {}"),
    "lines": (1.5, "its changed lines use {}"),
    "tests": (1.5, "its tests use {}"),
    "notes": (2.5, "its release note names {}"),
    "body": (0.7, "its description names {}"),
}
PART_OF_A_NAME = 0.4


def weigh(
    candidates: Sequence[Candidate], clues: Clues, sources: Mapping[str, str]
) -> Iterator[tuple[str, str, float]]:
    """A commit, a reason and its points, for each place where a commit matches names."""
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
            # "CliRunner" is one match, not one more for "cli" and for "runner".
            points = {
                k: weights[k]
                * _rarity(counts[where, k], len(candidates))
                * _rarity(len(files[k]), len(sources) + 10) ** 0.5
                for k in sorted(ks)
                if not any(k != other and k in other for other in ks & whole)
            }
            best = sorted(points, key=lambda k: -points[k])
            if best:
                # Each further name adds less, so that many common ones never outweigh a rare one.
                total = sum(points[k] * 0.7**order for order, k in enumerate(best))
                yield commit, reason.format(", ".join(shown[k] for k in best[:3])), worth * total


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
        "notes": keys_in(" ".join(c.added for c in candidate.of(Kind.NOTES) if code)) & whole,
        "body": keys_in(candidate.commit.body) & whole,
    }


def _spellings(text: str) -> set[str]:
    """Keys for the words of a text, singular too, and for runs of them: "batch norm" names `BatchNorm`."""
    parts = words(text)
    runs = {"".join(parts[at : at + n]) for n in (1, 2, 3) for at in range(len(parts))}
    return runs | {run.removesuffix("s") for run in runs} | {key(name) for name in re.findall(r"\w+", text)}


def _rarity(matches: int, among: int) -> float:
    """1 for the only match, falling towards 0 when everything matches."""
    return math.log((among + 1) / max(matches, 1)) / math.log(among + 1) if among else 1.0
