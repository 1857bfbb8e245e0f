"""The versions that a report mentions, in its sentences, its templates' fields and its dumps."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from packaging.utils import canonicalize_name

from wheelbisect.inputs import roles, table_cells
from wheelbisect.inputs.roles import Role
from wheelbisect.inputs.table_cells import Cell

_VERSION = re.compile(
    r"(?:(?<![\w./+])|(?<=\bv)|(?<=\bpython))\d+(?:\.(?:\d+|[x*]))+(?:[-.]?(?:a|b|rc|dev|post)\d+)*(?![\w%]|\.\d)",
    re.IGNORECASE,
)
_WORD = re.compile(r"[A-Za-z][\w.-]*\w|[A-Za-z]")
_FILLERS = {
    "v",
    "ver",
    "version",
    "versions",
    "release",
    "releases",
    "info",
    "is",
    "was",
    "package",
    "library",
}
_COMMON_WORDS = """
    a about after also am an and any are as at back before behavior behaviour below between both
    but by current currently earlier environment even first for from had has have however i
    if in including install installed installing it its just known last later latest like my new newer
    newest no not now of old older on only or our out over pin pinned pinning previous previously prior
    released run running same seen since stable starting still tested than that the then this though
    through till to tried try under unlike until up use used uses using versus vs we what when whereas
    which while with yes you your downgrade downgraded downgrading upgrade upgraded upgrading update
    updated bump bumps bumped bumping e.g i.e
"""
_ENGLISH = set(_COMMON_WORDS.split())
_PYTHONS = {"cpython": "python", "py": "python", "python3": "python", "sys": "python"}
_LABEL = re.compile(r"#+ .*|\*\*.*\*\*:?|-{3,}.*\w.*-{3,}|.*[:?]|Name: \S+")
_NEW_ITEM = re.compile(r"\s*(?:[-*+|#>]|\d+[.)] |\w[\w ]*: )")
_MAX_LINE = 2000


@dataclass(frozen=True)
class Mention:
    name: str | None  # the word that it stands beside, as a distribution's name
    version: str
    role: Role | None = None
    listed: bool = False  # in a dump, a field or a command, where a sentence would say more
    near: tuple[str, ...] = ()  # the sentence's earlier words, nearest first
    bounds: bool = False  # written as an upper bound, which is how people keep a bad version out


def find(text: str) -> list[Mention]:
    """
    >>> [(one.name, one.version, one.role) for one in find("Toy 1.4 was fine. It fails since v2.0.1.")]
    [('toy', '1.4', 'good'), (None, '2.0.1', 'bad')]
    """
    cells, text = table_cells.take(text)
    found = [mention for cell in cells for mention in _in_cell(cell)]
    label, label_role = "", None
    for line in _lines(text):
        sentences = re.split(r"(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)(?<=[.!?])\s+(?!#)", line)
        inside = [mention for sentence in sentences for mention in _in_sentence(sentence)]
        words = [word for word in _words(_VERSION.sub(" ", line)) if word not in _FILLERS]
        if inside and not words:
            inside = [replace(one, name=_subject(label)) for one in inside]
        is_sentence = any(word in _ENGLISH for word in words) and not re.search(
            r"\binstall(ed)? \S+[=-]", line
        )
        if not is_sentence and not any(one.role for one in inside):
            inside = [replace(one, role=label_role, listed=True) for one in inside]
        # A bare number under no such heading is more likely the program's output.
        is_field = re.search(r"version|release|environment", f"{label} {line}", re.IGNORECASE)
        found += [
            one for one in inside if one.name or not one.listed or is_field or one.version.count(".") > 1
        ]
        if _LABEL.fullmatch(line) or (is_sentence and "install" not in line):
            label = sentences[-1] if _LABEL.fullmatch(line) else ""
            label_role = roles.of_heading(label) if not inside else None
    return found


def _lines(text: str) -> Iterator[str]:
    """With wrapped sentences joined again, and without addresses, whose numbers are no versions."""
    held = ""
    for line in text.splitlines():
        line = re.sub(r"\]\([^)\s]*\)|\w+://\S+", " ", line[:_MAX_LINE])
        line = re.sub(
            r"(?<=\w)\[[\w,-]+\]|[`\[\"]|(?<!\w)'|'(?!\w)|\*\*(?=v?\d)|(?<=\d)\*\*", "", line
        ).strip()
        wraps = 55 < len(held) < _MAX_LINE and "  " not in held and not _LABEL.fullmatch(held)
        if wraps and line and not _NEW_ITEM.match(line):
            held = f"{held} {line}"
        else:
            yield from filter(None, [held])
            held = line
    yield from filter(None, [held])


def _words(text: str) -> list[str]:
    return [word.lower().removesuffix(".__version__") for word in _WORD.findall(text)]


def _in_sentence(sentence: str) -> Iterator[Mention]:
    matches = list(_VERSION.finditer(sentence))[:50]
    said = roles.of_versions(sentence, [match.span() for match in matches])
    name, start = None, 0
    for match, role in zip(matches, said, strict=True):
        lead = [word for word in _words(sentence[start : match.start()]) if word not in _FILLERS]
        owner = re.match(r" of (?:the )?([\w.-]*\w)", sentence[match.end() :])
        is_apart = re.search(r"[,;] *v?$", sentence[start : match.start()])
        if owner or lead:
            word = owner[1].lower() if owner else lead[-1]
            # In "toy 1.0 and 1.1" the name carries over.
            name = name if lead in (["and"], ["or"], ["to"]) else None if is_apart else _as_name(word)
        near = [_as_name(word) for word in reversed(_words(sentence[: match.start()]))]
        yield Mention(
            name,
            match[0].lower().replace("x", "*"),
            role,
            near=tuple(filter(None, near)),
            bounds=sentence[: match.start()].rstrip(" =").endswith("<"),
        )
        start = match.end()


def _in_cell(cell: Cell) -> Iterator[Mention]:
    """A table names the package in the column's heading and the result in the row, or the other way round."""
    if not _VERSION.search(cell.text):
        return
    beside = " ".join(other for other in cell.row if not _VERSION.search(other))
    column_role = roles.of_heading(cell.heading)
    role = column_role or roles.of_heading(beside)
    names = [] if column_role else [_subject(cell.heading)]
    names += [] if _VERSION.search(cell.row[0]) else [_subject(cell.row[0])]
    # Under "version", the row names the package. Under a package's name, the row names a machine.
    name = next(filter(None, names), None)
    for one in _in_sentence(cell.text):
        said = one.role or role
        yield replace(one, name=one.name or name, role=said, listed=not said)


def _as_name(word: str) -> str | None:
    if word in _ENGLISH or word in _FILLERS or roles.CUE.fullmatch(word):
        return None
    return _PYTHONS.get(word) or canonicalize_name(word)


def _subject(label: str) -> str | None:
    """Whose version a heading such as "Pandas version" or "Name: pandas" announces."""
    words = _words(label.removeprefix("Name: "))
    text = " ".join(words)
    beside = re.search(r"versions? of (?:the )?(\S+)", text) or re.search(r"(\S+) (?:versions?|info)\b", text)
    return _as_name(beside[1]) if beside else _as_name(text) if len(words) == 1 else None
