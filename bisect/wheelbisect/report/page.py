"""The report as one HTML file that needs neither a network nor JavaScript."""

from __future__ import annotations

import base64
import hashlib
from html import escape
from typing import Any

import jinja2
from markupsafe import Markup

from wheelbisect.model.untyped import Json
from wheelbisect.report import cells, recipe, text, timeline
from wheelbisect.report.cells import FAILURES, KINDS
from wheelbisect.report.layout import Entry, Layout, machine_text
from wheelbisect.system.files import BUNDLED

TEMPLATES = BUNDLED / "templates"

# Every cell gets at least a short panel. Full ones, with the output, are added up to this size.
PAGE_BYTES = 9_000_000
MAX_RECIPES = 500
MAX_RANGES = 2_000  # listed in the summary, over all repros and flavours

# Text from a document cannot hold this, because its angle brackets are escaped.
_PANELS = "<!-- panels -->"


def render(layout: Layout, fingerprint: str = "") -> str:
    script = (TEMPLATES / "report.js").read_text(encoding="utf-8")
    recipes = recipe.recipes(layout)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_printable,
    )
    environment.filters.update(
        line=text.one_line,
        clip=text.clip,
        counted=text.count,
        web=text.web_address,
        anchor=text.anchor,
        by_package=recipe.by_package,
    )
    shared: dict[str, Any] = {
        "layout": layout,
        "KINDS": KINDS,
        "recipes": dict(list(recipes.items())[-MAX_RECIPES:]),
        "recipes_left_out": max(0, len(recipes) - MAX_RECIPES),
        "range_limit": MAX_RANGES // max(1, sum(len(repro.tracks) for repro in layout.repros)),
        "machines": {m.get("id"): machine_text(m) for m in layout.document.get("machines") or ()},
        "conflicts": [entry for entry in layout.entries if entry.cell.get("conflicts")],
        "fits": _fits(layout),
        "squares": _squares,
        "facts": _facts,
        "kind_of": cells.kind,
        "build_name": cells.build_name,
        "axes_text": cells.axes_text,
        "script_for": recipe.script,
        "timeline": timeline.timeline,
        "verdict": timeline.verdict,
    }
    environment.globals.update(shared)
    page = environment.get_template("report.html").render(
        fingerprint=fingerprint,
        style=Markup("".join(path.read_text(encoding="utf-8") for path in sorted(TEMPLATES.glob("*.css")))),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    full_panel = vars(environment.get_template("panels.html").module)["cell_panel"]
    return page.replace(_PANELS, _panels(layout.entries, full_panel, PAGE_BYTES - _size(page)), 1)


def _fits(layout: Layout) -> bool:
    """Whether a laptop's window holds the matrix, in estimated pixels. Headings wrap at underscores."""
    widths = (max(56, 7 * max(map(len, repro.name.split("_"))) + 12) for repro in layout.columns)
    return sum(widths) <= 950


def _printable(value: object) -> object:
    if value is None:
        return ""
    return text.printable(value) if type(value) is str else value


def _size(html: str) -> int:
    return len(html.encode(errors="replace"))


def _panels(entries: list[Entry], full_panel: jinja2.runtime.Macro, room: int) -> str:
    for message_limit in (200, 60, 1):
        panels = {entry: _short_panel(entry, message_limit) for entry in entries}
        spare = room - sum(map(_size, panels.values()))
        if spare > 0:
            break
    for entry in sorted(entries, key=_need_of_detail, reverse=True):
        full = str(full_panel(entry))
        spare -= _size(full) - _size(panels[entry])
        if spare < 0:
            break
        panels[entry] = full
    return "".join(panels.values())


def _need_of_detail(entry: Entry) -> tuple[bool, ...]:
    failed, leads = entry.cell["outcome"] in FAILURES, entry.range[0] is entry
    return bool(entry.cell.get("conflicts")), leads and failed, leads, failed


# The next two are written once per cell. In a template they would take most of a large report's time,
# and optional quotes and end tags would take a tenth of its size.


def _short_panel(entry: Entry, message_limit: int) -> str:
    cell = entry.cell
    facts = [KINDS[entry.kind][1], cell.get("python") and f"Python {cell['python']}", cell.get("device")]
    if cell.get("duration"):
        facts.append(f"{cell['duration']:.1f} s")
    html = f'<div id="{entry.id}">{escape(text.printable(", ".join(filter(None, facts))))}'
    if cell["message"]:
        html += f"<samp>{escape(text.one_line(cell['message'], message_limit), quote=False)}</samp>"
    if cell.get("command"):
        html += f"<pre>{escape(text.printable(cell['command']), quote=False)}</pre>"
    return html + "</div>\n"


def _squares(entries: list[Entry | None]) -> Markup:
    html = []
    for entry in entries:
        if entry is None:
            html.append("<td>")
            continue
        marks = {"edge": entry.edge, "on": entry.range[0] is not entry, "split": entry.cell.get("conflicts")}
        classes = " ".join([entry.kind, *(mark for mark, holds in marks.items() if holds)])
        words = KINDS[entry.kind][1] + (", results conflict" if marks["split"] else "")
        html.append(f'<td class="{classes}"><a href="#{entry.id}">{words}</a>')
    return Markup("".join(html))


def _facts(cell: Json, environment: Json, machine: str | None) -> dict[str, str]:
    took = f"{cell['duration']:.2f} s" if cell.get("duration") else ""
    if took and cell.get("startup"):
        took += f" (start-up {cell['startup']:.2f} s)"
    counts = cell.get("counts") or {}
    facts = {
        "Python": cell.get("python"),
        "Duration": took,
        "Repeats": sum(counts.values()) > 1 and ", ".join(f"{n} {outcome}" for outcome, n in counts.items()),
        "Device": (cell.get("device") or "").upper(),
        "Dependencies": ", ".join(map(" ".join, (environment.get("dependencies") or {}).items())),
        "Libraries": ", ".join(environment.get("native") or ()),
        "Machine": machine,
    }
    return {name: value for name, value in facts.items() if value}
