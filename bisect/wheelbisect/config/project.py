"""Project-wide settings: `[tool.bisect]` in the nearest pyproject.toml."""

from __future__ import annotations

import re
from pathlib import Path

from wheelbisect.config import tables
from wheelbisect.model.errors import UsageError

KEYS = {
    "package": str,
    "versions": str,
    "with": list,
    "python": list,
    "timeout": float,
    "jobs": int,
    "index-url": str,
    "find-links": list,
    "cache-dir": str,
    "cache-limit": str,
    "memory-limit": str,
    "out": str,
}


def load(folder: Path) -> tables.Table:
    """Paths in it are made absolute, since they are relative to the file."""
    file = next((f for p in (folder, *folder.parents) if (f := p / "pyproject.toml").is_file()), None)
    text = tables.decode(file.read_bytes()) if file else ""
    # Another project's broken file is no business of ours.
    if not file or not re.search(r"^[^#\n]*\bbisect\b", text, re.MULTILINE):
        return {}
    tools = tables.parse(text, file).get("tool")
    table = tools.get("bisect", {}) if isinstance(tools, dict) else {}
    settings = tables.checked(table, KEYS, f"[tool.bisect] of {file}")

    def placed(address: str) -> str:
        return address if "://" in address else str(file.parent / Path(address).expanduser())

    for key in settings.keys() & {"cache-dir", "out", "index-url"}:
        settings[key] = placed(settings[key])
    if "find-links" in settings:
        settings["find-links"] = [placed(address) for address in settings["find-links"]]
    return settings


def size(text: str, where: str) -> int:
    """
    >>> size("1.5 GB", "--cache-limit"), size("200m", "--memory-limit")
    (1500000000, 200000000)
    """
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?(?:([kmgt])(i?)b?|b)", text.strip().lower())
    if not match:
        raise UsageError(
            f"{text!r} in {where} is not a size", "Give a number and a unit, like 500MB or 20GB."
        )
    step: int = 1024 if match[3] else 1000
    return int(float(match[1]) * step ** " kmgt".index(match[2] or " "))
