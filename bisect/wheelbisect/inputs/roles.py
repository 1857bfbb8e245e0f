"""Whether a sentence calls a version good or bad."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

Role = Literal["good", "bad"]
Span = tuple[int, int]

_GOOD = (
    r"work(?:s|ed|ing|around)?|fine|ok(?:ay)?|pass(?:es|ed|ing)?|good|succe(?:eds?|eded)|correct(?:ly)?"
    r"|success\w*\b(?! +(?:(?:un)?installed|built|downloaded))"
    r"|as expected|fix(?:e[sd])?|(?:re)?solve[sd]?|unaffected|happy|happily|go(?:es)? away|used to|properly"
)
_BAD = (
    r"fail\w*|br(?:eaks?|eaking|oke|oken)|crash\w*|\w*errors?|\w*exceptions?|rais\w+|throw\w*|bad|bugs?|wrong\w*"
    r"|incorrect\w*|regress\w*|hangs?|segfault\w*|problems?|issues?|affect\w+|reproduc\w+|happen\w*|occur\w*"
    r"|introduced|traceback|blows up|dies"
)
CUE = re.compile(rf"\b(?:({_GOOD})|{_BAD})\b|([\u2705\u2713\u2714])|[\u274c\u2717\u2718]", re.IGNORECASE)
_NEGATED = re.compile(
    r"(?:\b(?:no|not|never|without|cannot|stop\w*|unable|(?:do|does|did|is|was|are|ca|wo|[cw]ould)nt)|n['\u2019]t)"
    r"(?: +[a-z]+){0,2} +$",
    re.IGNORECASE,
)
_TURN = re.compile(r";|\b(?:but|while|whereas|however|although|though|yet|unlike)\b", re.IGNORECASE)
_PAUSE = re.compile(r"[,()]|\b(?:and|or)\b| - ", re.IGNORECASE)
_MOVE = re.compile(
    r"\b(?:(downgrad|revert|roll\w* back|(?:go\w*|went) back|pin)|upgrad|updat|bump|migrat|moved|switch)",
    re.I,
)
_CURES = re.compile(r"\b(?:fix(?:e[sd])?|(?:re)?solve[sd]?|helps|helped|go(?:es)? away)\b", re.IGNORECASE)
_NAME = r"(?:[\w.-]+ +){0,2}?(?:[\w.-]+==)?v?$"
_BELOW = re.compile(
    rf"(?:\b(?:before|prior to|below|(?:older|earlier|lower) than) +{_NAME}|< *v?$)", re.IGNORECASE
)
_UNCLEAR = re.compile(
    r"(?:\b(?:until|till|after|above|(?:newer|later) than) +(?:version +)?|(?<![-=])> *)v?$", re.I
)
_SINCE = re.compile(rf"\b(?:since|starting (?:with|from|in|at)|as of) +{_NAME}", re.IGNORECASE)
_FROM = re.compile(rf"\bfrom +{_NAME}", re.IGNORECASE)
_AGE = re.compile(r"\W*(?:(old|before|previous)|new|after)(?: +\w+)?\W*$", re.IGNORECASE)
_SUBJECT = re.compile(r"\W*(?:(?:and|or) +)?(?:the|my|our|I|we|it|now) +(?!same\b)\w+ +\w", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")
_ARROW = re.compile(r" *(?:-+>|=>|\u2192) *v?")


def opposite(role: Role | None) -> Role | None:
    return None if role is None else "bad" if role == "good" else "good"


def of_heading(text: str) -> Role | None:
    """What a heading, or a sentence that leads into a block, says of what follows."""
    cues = _cues(_TURN.split(text)[-1])
    if cues:
        return cues[-1][1]
    age = _AGE.match(text)
    return None if not age else "good" if age[1] else "bad"


def of_versions(sentence: str, versions: Sequence[Span]) -> list[Role | None]:
    """For the versions at these places in a sentence.

    >>> of_versions("It works in 1.0 but not in 2.0", [(12, 15), (27, 30)])
    ['good', 'bad']
    """
    roles: list[Role | None] = []
    earlier: Role | None = None
    for start, end in _between(_TURN, sentence):
        inside = [(a - start, b - start) for a, b in versions if start <= a < end]
        part = sentence[start:end]
        cues = _cues(part)
        plain = [_nearest_cue(part, span, inside) if cues else opposite(earlier) for span in inside]
        roles += [_directed(part, at, inside, role) for at, role in enumerate(plain)]
        earlier = roles[-1] if inside else cues[-1][1] if cues else earlier
    return roles


def _between(separator: re.Pattern[str], text: str) -> list[Span]:
    cuts = [0, *(match.start() for match in separator.finditer(text)), len(text)]
    return [(cuts[at], cuts[at + 1]) for at in range(len(cuts) - 1)]


def _cues(text: str) -> list[tuple[int, Role]]:
    found: list[tuple[int, Role]] = []
    end = -99
    for cue in CUE.finditer(text):
        is_good = bool(cue[1] or cue[2]) != bool(
            _NEGATED.search(text[max(cue.start() - 50, 0) : cue.start()])
        )
        # In "fixes the error" and "does not work correctly", the second word belongs to the first.
        if not re.fullmatch(r" +(?:(?:the|this|that|my) +)?", text[end : cue.start()] if found else "-"):
            found.append((cue.start(), "good" if is_good else "bad"))
        end = cue.end()
    return found


def _nearest_cue(text: str, version: Span, versions: Sequence[Span]) -> Role | None:
    clauses = _between(_PAUSE, text)
    start, end = next(clause for clause in clauses if clause[0] <= version[0] < clause[1])
    # In "2.0 (no problem on 1.0)", what the brackets say is about their own version.
    asides = [
        range(*match.span())
        for match in _ASIDE.finditer(text)
        if any(at in range(*match.span()) for at, _ in versions) and version[0] not in range(*match.span())
    ]
    cues = [cue for cue in _cues(text) if not any(cue[0] in aside for aside in asides)]
    before = [(at, role) for at, role in cues if at < version[0]]
    after = [(at, role) for at, role in cues if at > version[0]]
    own_before, own_after = bool(before) and before[-1][0] >= start, bool(after) and after[0][0] < end
    if own_before and own_after:
        # "1.0 works 2.0 fails" and "works 1.0 fails 2.0" differ only in which comes first.
        first_version = min(at for at, _ in versions if at >= start)
        leads = any(start <= at < first_version for at, _ in cues)
        return before[-1][1] if leads else after[0][1]
    if own_before or own_after:
        return before[-1][1] if own_before else after[0][1]
    if before and re.search(r"\bnot\b", text[start : version[0]]):
        return opposite(before[-1][1])
    continues_a_list = not re.search(r"\b(?!and|or)[a-z]{2}", text[start:end], re.IGNORECASE)
    if continues_a_list and before and any(before[-1][0] < at < version[0] for at, _ in versions):
        return before[-1][1]
    if after:
        return after[0][1]
    # A clause with a subject and a verb of its own says something else: "1.0 works, and 2.0 prints None".
    is_a_phrase = not text[version[1] : end].strip(" .`") and not _SUBJECT.match(text[start : version[0]])
    return before[-1][1] if before and (continues_a_list or is_a_phrase) else None


def _directed(text: str, at: int, versions: Sequence[Span], role: Role | None) -> Role | None:
    """What words such as "from", "to" and "before" make of the role that the nearest cue gives."""
    start, end = versions[at]
    lead = text[versions[at - 1][1] if at else 0 : start][-80:]
    onward = text[end : versions[at + 1][0]] if at + 1 < len(versions) else ""
    if _BELOW.search(lead):
        return opposite(role or "good")
    if _UNCLEAR.search(lead):
        return None
    if _ARROW.fullmatch(onward) or (at and _ARROW.fullmatch(lead)):
        return "good" if _ARROW.fullmatch(onward) else "bad"
    if re.search(r"\bbetween\b", text[:start], re.IGNORECASE) and len(versions) == 2 and role != "good":
        return "bad" if at else "good"
    moves = list(_MOVE.finditer(text[:start]))
    if moves and not CUE.search(text[moves[-1].end() : start]):
        is_cure = bool(_CURES.search(text[end:]))
        if moves[-1][1]:
            target: Role = "bad" if role == "bad" and _NEGATED.search(text[end:] + " ") else "good"
        else:
            target = "good" if is_cure else "bad"
        return opposite(target) if _FROM.search(lead) else target
    if _FROM.search(lead) and re.search(r"regress|chang", text[:start], re.IGNORECASE):
        return "good"
    return role or ("bad" if _SINCE.search(lead) else None)
