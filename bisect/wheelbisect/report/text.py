"""Text from repros and result files, made fit to show and to sort."""

from __future__ import annotations

import re
from functools import lru_cache
from urllib.parse import quote

from packaging.version import Version

_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# What XML forbids, what a terminal would obey, and what reverses the text around it.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub("\ufffd", _COLOURS.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))


def one_line(text: str, limit: int = 300) -> str:
    text = " ".join(printable(text).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def clip(text: str, limit: int) -> str:
    """Keep both ends: the error may be at either."""
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]}\n[… the rest is in results.json …]\n{text[-(limit // 2) :]}"


def count(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def web_address(url: str | None) -> str | None:
    """The address, if it is one that may become a link."""
    return url if url and url.isprintable() and re.fullmatch(r"(?i)https?://[^\s/]\S*", url) else None


def anchor(*parts: str) -> str:
    """An element's id that needs no escaping in a link, and stays the same from one report to the next."""
    return "/".join(map(_quoted, parts))


@lru_cache(maxsize=8192)
def _quoted(part: str) -> str:
    return quote(part, safe="=+", errors="replace")


def natural(text: str) -> list[str]:
    """A sort key under which cu92 comes before cu100."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", text)]


@lru_cache(maxsize=8192)
def by_version(text: str) -> tuple[int, Version | list[str], str]:
    """A sort key: versions in their order, then anything else."""
    try:
        return 0, Version(text), text
    except ValueError:
        return 1, natural(text), text
