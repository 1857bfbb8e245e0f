"""--markdown: an answer as a comment to paste into an issue, with no path of this machine."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wheelbisect.answers.command_lines import published
from wheelbisect.cli import answer
from wheelbisect.cli.headline import headline
from wheelbisect.cli.progress import plain
from wheelbisect.model.answer import Bisection
from wheelbisect.model.redact import with_placeholders


def bisection(result: Bisection, cache: Path) -> str:
    public = _public(result)
    links = [f"[The commits between the two builds](<{result.compare_url}>)"] if result.compare_url else []
    parts = [heading(headline(public)), fenced(answer.body(public)), *links, "Found with:"]
    text = "\n\n".join([*parts, fenced([public.command], "sh")])
    return with_placeholders(text, {str(cache): "<cache>", str(Path.cwd()): ".", str(Path.home()): "~"})


def heading(text: str) -> str:
    return "**" + re.sub(r"([\\`*_\[\]<>&|~@#$])", r"\\\1", plain(text)) + "**"


def fenced(lines: Sequence[str], language: str = "text") -> str:
    """Inside a fence that is longer than any of its own, a repro's text stays text."""
    text = "\n".join(lines)
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def _public(result: Bisection) -> Bisection:
    def line(command: str) -> str:
        return published(shlex.split(command))

    return replace(
        result,
        command=line(result.command),
        reproduce=result.reproduce and line(result.reproduce),
        leads=tuple(map(_public, result.leads)),
        hints=tuple(replace(hint, command=line(hint.command)) for hint in result.hints),
    )
