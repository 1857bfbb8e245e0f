"""What the answers of `upgrade` and `bounds` have in common, on a terminal and as Markdown."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from wheelbisect.cli import markdown
from wheelbisect.cli.call import Call
from wheelbisect.cli.progress import paint, plain
from wheelbisect.formats.answers import to_json
from wheelbisect.model.bounds import Bounds
from wheelbisect.model.redact import with_placeholders, without_addresses
from wheelbisect.model.upgrade import Upgrade
from wheelbisect.verdicts.suite import listed

WIDTH = 100


def show(call: Call, result: Upgrade | Bounds, headline: str, body: Sequence[str]) -> None:
    def terminal() -> str:
        return "\n".join([paint(plain(headline), "bold", sys.stdout), "", *map(plain, body)]).rstrip()

    def comment() -> str:
        details = [markdown.fenced([plain(line) for line in body])] if body else []
        parts = [markdown.heading(headline), *details, "Found with:", markdown.fenced([result.command], "sh")]
        places = {str(call.options.cache_folder): "<cache>", str(Path.cwd()): ".", str(Path.home()): "~"}
        return with_placeholders(without_addresses("\n\n".join(parts)), places)

    if not call.arguments.json:
        print(file=sys.stderr)
    call.show(to_json(result), comment if call.arguments.markdown else terminal)


def joined(names: Sequence[str]) -> str:
    """
    >>> joined(["a"]), joined(["a", "b", "c"])
    ('a', 'a, b and c')
    """
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def paragraphs(*parts: Sequence[str]) -> list[str]:
    return [line for part in parts if part for line in ("", *part)][1:]


def wrapped(text: str, label: str = "", indent: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(
        WIDTH, label, indent or " " * len(label), break_long_words=False, break_on_hyphens=False
    )
    return wrapper.wrap(plain(text, 400))


def remarks(result: Upgrade | Bounds, good_side: str) -> list[str]:
    said = (
        [f"Set aside, as they fail {good_side} too: {listed(result.set_aside)}."] if result.set_aside else []
    )
    said += [f"Set aside, as they fail only sometimes: {listed(result.flaky)}."] if result.flaky else []
    return [line for remark in (*said, *result.notes) for line in wrapped(remark)]
