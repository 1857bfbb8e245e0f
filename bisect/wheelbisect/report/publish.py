"""Writing a report's folder, without losing a fuller report that was there."""

from __future__ import annotations

import hashlib
import json
import shlex
import shutil
import zlib
from dataclasses import dataclass
from pathlib import Path

from wheelbisect import __version__
from wheelbisect.model.errors import UsageError
from wheelbisect.model.untyped import Json
from wheelbisect.report.cells import UNTESTED, distinct, identity
from wheelbisect.report.document import bisection_identity, dumps, load
from wheelbisect.report.text import count
from wheelbisect.system.files import BUNDLED, sha256_of, write_atomically

FILES = ("results.json", "results.csv", "results.md", "junit.xml", "index.html")


@dataclass(frozen=True)
class Written:
    folder: Path
    index: Path
    note: str | None  # about what was there before, for the user to read


def write(document: Json, out: Path, *, replace: bool = False) -> Written:
    index = out / "index.html"
    try:
        note = None if replace else _protect(document, out)
        fingerprint = _fingerprint(document)
        forms = {} if _is_current(out, fingerprint) else _render(document, fingerprint)
        if forms:
            # The page vouches for the other files, so it is gone while they change and written last.
            index.unlink(missing_ok=True)
        for name, text in {"results.json": dumps(document), **forms}.items():
            write_atomically(out / name, text)
    except OSError as error:
        reason = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror or error
        hint = "Choose another folder with --out."
        raise UsageError(f"Cannot write the report to {out}: {reason}.", hint) from None
    return Written(out, index, note)


def _render(document: Json, fingerprint: str) -> dict[str, str]:
    # pandas and jinja2 take longer to import than a stored matrix takes to answer.
    from wheelbisect.report import junit, layout, markdown, page, table

    arranged = layout.Layout(document)
    return {
        "results.csv": table.render(arranged),
        "results.md": markdown.from_layout(arranged),
        "junit.xml": junit.render(document),
        "index.html": page.render(arranged, fingerprint),
    }


def _fingerprint(document: Json) -> str:
    """Changes with anything that the rendered files show, except for the date."""
    essence = {
        **document,
        "generated": None,
        "cells": _essentials(document["cells"]),
        "bisections": [{**b, "steps": _essentials(b.get("steps"))} for b in document.get("bisections") or ()],
    }
    sources = [*(BUNDLED / "templates").iterdir(), *Path(__file__).parent.glob("*.py")]
    code = [sha256_of(path) for path in sorted(sources) if path.is_file()]
    return hashlib.sha256(json.dumps([__version__, code, essence], sort_keys=True).encode()).hexdigest()


def _essentials(runs: list[Json] | None) -> list[Json]:
    # Outputs are most of a document, and a checksum is far quicker than spelling them as JSON.
    return [
        {**run, "cached": None, "output": zlib.crc32(str(run.get("output")).encode(errors="replace"))}
        for run in runs or ()
    ]


def _is_current(out: Path, fingerprint: str) -> bool:
    if not all((out / name).is_file() for name in FILES):
        return False
    with open(out / "index.html", "rb") as page:
        return fingerprint.encode() in page.read(1024)


def _protect(document: Json, out: Path) -> str | None:
    results, previous = out / "results.json", out / "previous"
    if not results.is_file():
        return None
    try:
        old = load(results)
    except UsageError as error:
        previous.mkdir(exist_ok=True)
        aside = previous / f"unreadable-{sha256_of(results)[:8]}.json"
        shutil.copyfile(results, aside)
        return f"{error.message} It was set aside as {aside}."
    lost = _lost(old, document)
    if not lost:
        return None

    kept = previous / "results.json"
    here, there, folder = (shlex.quote(str(path)) for path in (results, kept, out))
    advice = (
        f"\n  restore it:  bisect report {there} --out {folder} --replace"
        f"\n  merge both:  bisect report {there} {here} --out {folder}"
    )
    if _outweighs(kept, old):
        return f"Replaced a report with {lost} that this one lacks. A larger one stays in {previous}.{advice}"
    previous.mkdir(exist_ok=True)
    for name in FILES:
        if (out / name).is_file():
            shutil.copyfile(out / name, previous / name)
    return f"The report in {out} had {lost} that this one lacks, so it was copied to {previous}.{advice}"


def _lost(old: Json, new: Json) -> str:
    """In words, what only the old document holds. A real result that became a skip is lost too."""
    untested = {identity(cell): cell["outcome"] in UNTESTED for cell in distinct(new["cells"])}
    cells = sum(
        identity(cell) not in untested or (untested[identity(cell)] and cell["outcome"] not in UNTESTED)
        for cell in old["cells"]
    )
    before, after = (set(map(bisection_identity, d.get("bisections") or ())) for d in (old, new))
    numbers = {"result": cells, "bisection": len(before - after)}
    return " and ".join(count(number, noun) for noun, number in numbers.items() if number)


def _outweighs(path: Path, document: Json) -> bool:
    try:
        return _weight(load(path)) > _weight(document)
    except UsageError:
        return False


def _weight(document: Json) -> tuple[int, int]:
    real = sum(cell["outcome"] not in UNTESTED for cell in document["cells"])
    return real + len(document.get("bisections") or ()), len(document["cells"])
