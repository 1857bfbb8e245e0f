"""The report as GitHub-flavoured Markdown, for an issue or a CI summary."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from wheelbisect.model.untyped import Json
from wheelbisect.report.cells import KINDS, build_name
from wheelbisect.report.layout import Entry, Layout
from wheelbisect.report.text import count, one_line
from wheelbisect.report.timeline import verdict

# GitHub refuses an issue or a comment of more than 65,536 characters.
MAX_CHARACTERS = 65_000


def render(document: Json) -> str:
    return from_layout(Layout(document))


def from_layout(layout: Layout) -> str:
    lines, size = [], 0
    for line in _lines(layout):
        size += len(line) + 1
        if size > MAX_CHARACTERS:
            lines += ["", "*Cut here to fit an issue. The rest is in index.html.*"]
            break
        lines.append(line)
    return "\n".join(lines).rstrip() + "\n"


def _lines(layout: Layout) -> Iterator[str]:
    yield from (f"# {_text(layout.title)}", "", _text(f"{layout.scope}. {layout.provenance}"), "")
    if layout.repros:
        yield from _table(["Repro", "Bug", "Package", "History", "Passing builds"], _summary(layout))
        present = {entry.kind for entry in layout.entries}
        yield ", ".join(f"{symbol} {word}" for kind, (symbol, word, _) in KINDS.items() if kind in present)
        yield ""
    for package, rows in layout.flavours.items():
        yield from (f"## {_text(package)}", "")
        yield from _table(
            ["Build", "Python", *(_code(repro.name) for repro in layout.columns)],
            ([_text(row.version), _text(row.python), *map(_symbol, row.entries)] for row in rows),
        )
    for grid in layout.grids:
        yield from (f"## {_text(grid.repro)} on {_text(grid.subject)}", "")
        yield from _table(
            [_text(grid.down), *(_text(f"{grid.across} {column}") for column in grid.columns)],
            ([_text(label), *map(_symbol, entries)] for label, entries in grid.rows),
        )
    yield from _section("Conflicts", [_conflict(e.cell) for e in layout.entries if e.cell.get("conflicts")])
    yield from _section("Bisections", list(map(_bisection, layout.document.get("bisections") or ())))
    yield from _section("Failures", list(_failures(layout)))


def _summary(layout: Layout) -> Iterator[list[str]]:
    for repro in layout.repros:
        name, bug = _code(repro.name), _text(repro.title)
        if repro.url:
            bug = f"[{bug or 'report'}]({quote(repro.url, safe=':/?#@&=+%,;')})"
        if track := repro.lead:
            avoid = "all tested" if track.story.specifier == "" else _code(track.requirement or "", 2000)
            yield [name, bug, _text(track.package), _text(track.story.text), avoid]
        for grid in repro.grids:
            yield [name, bug, _text(grid.subject), grid.verdict, ""]


def _failures(layout: Layout) -> Iterator[str]:
    for repro in layout.repros:
        for members in repro.lead.ranges if repro.lead else ():
            first, cell = members[0], members[0].cell
            if first.point.outcome.is_failure:
                where = _text(f"{cell['package']} {first.span}")
                yield f"{_code(repro.name)} on {where}: {KINDS[first.kind][1]} {_code(cell['message'])}"
        for grid in repro.grids:
            for members in grid.failures:
                where = f"{_text(grid.subject)}, {count(len(members), 'combination')}"
                yield f"{_code(repro.name)} on {where}: {_code(members[0].cell['message'])}"


def _conflict(cell: Json) -> str:
    outcomes = " against ".join(result["outcome"] for result in (cell, *cell["conflicts"]))
    return f"{_code(cell['repro'])} on {_text(build_name(cell))}: {outcomes}"


def _bisection(bisection: Json) -> str:
    subject = f"{_code(bisection.get('repro') or 'A repro')} on {_text(bisection.get('package') or '')}"
    line = f"{subject}: {_text(verdict(bisection))}."
    if cause := bisection.get("cause"):
        before, after = (cause.get(side) or "none" for side in ("before", "after"))
        line += " " + _text(f"Cause: {cause.get('name') or 'unknown'} {before} → {after}.")
    if bisection.get("commit"):
        line += f" Commit, built and run: {_code(bisection['commit'][:10])}."
    elif bisection.get("suspects"):
        top = bisection["suspects"][0]
        line += f" First suspect: {_code((top.get('commit') or '')[:10] + ' ' + (top.get('subject') or ''))}."
    return line


def _section(title: str, items: list[str]) -> list[str]:
    return [f"## {title}", "", *(f"- {item}" for item in items), ""] if items else []


def _table(head: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield _row(head)
    yield "|" + "---|" * len(head)
    yield from map(_row, rows)
    yield ""


def _row(values: list[str]) -> str:
    # A bar ends a table's cell even inside a code span.
    return "| " + " | ".join(value.replace("|", "\\|") for value in values) + " |"


def _symbol(entry: Entry | None) -> str:
    return KINDS[entry.kind][0] + (" (conflict)" if entry.cell.get("conflicts") else "") if entry else ""


def _text(text: str) -> str:
    # The word joiner keeps GitHub from notifying whoever is named after an at sign.
    return re.sub(r"[\\`*_\[\]<>&~$#]", r"\\\g<0>", one_line(text)).replace("@", "@\u2060")


def _code(text: str, limit: int = 300) -> str:
    text = one_line(text, limit)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    pad = " " if "`" in text else ""
    return f"{fence}{pad}{text}{pad}{fence}" if text else ""
