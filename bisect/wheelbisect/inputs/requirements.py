"""Requirements files, as a list of what to install."""

from __future__ import annotations

import re
from pathlib import Path

from wheelbisect.config import tables
from wheelbisect.model.errors import UsageError

_INCLUDE = re.compile(r"(?:-r|--requirement)[\s=]*(.+)")
_EDITABLE = re.compile(r"(?:-e|--editable)[\s=]*")
_EGG = re.compile(r"(\w+\+\S+?)[#&]egg=([\w.-]+(?:\[[^]]*\])?)")
_MAX_DEPTH = 20


def read(path: Path, depth: int = 0) -> list[str]:
    """Requirements, and local paths made absolute. Other options, such as an index, are passed over."""
    if depth > _MAX_DEPTH:
        raise UsageError(f"{path} includes itself", "Remove the -r line that leads back to it.")
    try:
        text = tables.decode(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}", "Check the path.") from None
    found = []
    for written in text.replace("\\\n", " ").splitlines():
        line = re.sub(r"(^|\s)#.*|\s--(hash|config-settings)\b.*", "", written).strip()
        line = line[editable.end() :] if (editable := _EDITABLE.match(line)) else line
        if included := _INCLUDE.fullmatch(line):
            found += read(path.parent / included[1], depth + 1)
        elif egg := _EGG.match(line):
            found.append(f"{egg[2]} @ {egg[1]}")
        elif is_path(line := line.removeprefix("file:")):
            # pip takes such a path from the working folder, though people often mean the file's own.
            bases = [base for base in (Path.cwd(), path.parent) if (base / line.partition("[")[0]).exists()]
            found.append(f"{bases[0] if bases else Path.cwd()}/{line}" if line.startswith(".") else line)
        elif line and not line.startswith("-"):
            found.append(tables.requirement(line, str(path)))
    return found


def is_path(text: str) -> bool:
    """
    >>> [is_path(text) for text in (".", ".[test]", "libs/core", "a-1-py3-none-any.whl", "a", "a @ file:///a")]
    [True, True, True, True, False, False]
    """
    return bool(re.match(r"[.~/]|[\w .-]+/|[\w.+-]+\.whl$", text))
