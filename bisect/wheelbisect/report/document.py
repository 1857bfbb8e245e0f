"""Reading, writing, merging and comparing results documents. docs/results-format.md describes them."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UsageError
from wheelbisect.model.untyped import Json
from wheelbisect.report.cells import FAILURES, agree, build_name, distinct, identity
from wheelbisect.report.shape import SCHEMA, ShapeError, check
from wheelbisect.report.text import count, one_line

MAX_BYTES = 256 * 2**20

_HINT = "Give a results.json as `bisect matrix` wrote it, or run the matrix again to make a new one."


def load(path: Path) -> Json:
    try:
        with open(path, "rb") as handle:
            data = handle.read(MAX_BYTES + 1)
    except OSError as error:
        hint = f"Did you mean {path / 'results.json'}?" if isinstance(error, IsADirectoryError) else _HINT
        raise UsageError(f"Cannot read {path}: {error.strerror}.", hint) from None
    if len(data) > MAX_BYTES:
        raise UsageError(
            f"{path} is larger than {MAX_BYTES // 2**20} MiB, the limit for a results file.",
            "Split the matrix by repro or by package.",
        )
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte order mark.
        document = json.loads(data)
    except json.JSONDecodeError as error:
        where = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        problem = f"is not valid JSON: {where}" if data.strip() else "is empty"
        raise UsageError(f"{path} {problem}.", _HINT) from None
    except UnicodeDecodeError as error:
        message = f"{path} is not UTF-8 or UTF-16 text: see byte {error.start}."
        raise UsageError(message, "If it was edited, save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise UsageError(f"{path} holds a number too long, or nesting too deep, to read.", _HINT) from None

    schema = document.get("schema") if isinstance(document, dict) else None
    if type(schema) is not int or schema < 1:
        raise UsageError(f'{path} is not a results file: it needs "schema": 1, a whole number.', _HINT)
    if schema > SCHEMA:
        raise UsageError(
            f"{path} has schema {schema}, which is newer than the {SCHEMA} that this version reads.",
            "Upgrade wheelbisect.",
        )
    if "cells" not in document and "steps" in document:  # what `bisect REPRO OLD NEW --json` prints
        document = {"schema": schema, "cells": [], "bisections": [document]}
    try:
        check(document)
    except ShapeError as error:
        where = one_line(error.path.lstrip(".")) or "it"
        raise UsageError(f"{path} is damaged: {where} {error}.", _HINT) from None
    except RecursionError:
        raise UsageError(f"{path} holds nesting too deep to read.", _HINT) from None
    return dict(document)


def dumps(document: Json) -> str:
    """One cell to a line: that suits diff and grep, and is several times faster than indenting."""
    entries = []
    for key, value in document.items():
        if isinstance(value, list) and value:
            items = ",\n".join(f"  {json.dumps(item)}" for item in value)
            entries.append(f" {json.dumps(key)}: [\n{items}\n ]")
        else:
            entries.append(f" {json.dumps(key)}: {json.dumps(value)}")
    return "{\n" + ",\n".join(entries) + "\n}\n"


def merge(documents: Sequence[Json]) -> Json:
    """A real result beats `skip` and `unavailable`. Among equals the later document wins."""
    merged: Json = {"schema": SCHEMA}
    machines: dict[object, Json] = {}
    repros: dict[object, Json] = {}
    environments: dict[object, Json] = {}
    bisections: dict[object, Json] = {}
    cells: list[Json] = []
    for document in documents:
        merged.update(document)
        for machine in document.get("machines") or ():
            machines[machine.get("id") or digest(machine)] = machine
        for repro in document.get("repros") or ():
            known = {key: value for key, value in repros.get(repro.get("name"), {}).items() if value}
            repros[repro.get("name")] = {**repro, **known, **{k: v for k, v in repro.items() if v}}
        for bisection in document.get("bisections") or ():
            bisections[bisection_identity(bisection)] = bisection
        renamed = {}
        for environment in document.get("environments") or ():
            name = environment.get("id") or digest(environment)
            # Two machines can fill one plan differently: only one of them needs the stub driver.
            if environments.setdefault(name, environment) != environment:
                renamed[name] = digest(environment)
                environments[renamed[name]] = {**environment, "id": renamed[name]}
        cells += (_repointed(cell, renamed) for cell in document["cells"])

    if dates := [document["generated"] for document in documents if document.get("generated")]:
        merged["generated"] = max(dates)
    parts = {"machines": machines, "repros": repros, "environments": environments, "bisections": bisections}
    merged.update({key: list(part.values()) for key, part in parts.items() if part})
    merged["cells"] = distinct(cells)
    return merged


def bisection_identity(bisection: Json) -> tuple[str | None, ...]:
    ends = bisection.get("old") or bisection.get("before"), bisection.get("new") or bisection.get("after")
    return bisection.get("repro"), bisection.get("package"), *ends


def _repointed(cell: Json, renamed: dict[str, str]) -> Json:
    if cell.get("environment") in renamed:
        cell = {**cell, "environment": renamed[cell["environment"]]}
    if cell.get("conflicts"):
        cell = {**cell, "conflicts": [_repointed(other, renamed) for other in cell["conflicts"]]}
    return cell


@dataclass(frozen=True)
class Change:
    text: str
    new_failure: bool = False


def compare(baseline: Json, current: Json) -> list[Change]:
    """What differs from the baseline, new failures first."""
    return sorted(_changes(baseline, current), key=lambda change: not change.new_failure)


def _changes(baseline: Json, current: Json) -> Iterator[Change]:
    unmatched = {identity(cell): cell for cell in distinct(baseline["cells"])}
    for cell in distinct(current["cells"]):
        old = unmatched.pop(identity(cell), None)
        if old and agree(old, cell):
            continue
        was, now = old["outcome"] if old else "not in the baseline", cell["outcome"]
        text = f"{cell['repro']} on {build_name(cell)}: {was} -> {'a different ' if was == now else ''}{now}"
        if cell["message"] and now != "pass":
            text += f": {one_line(cell['message'], 160)}"
        stopped_importing = was == "pass" and now == "unavailable" and cell.get("reason") == "import"
        yield Change(one_line(text, 1000), stopped_importing or (now in FAILURES and was not in FAILURES))
    if unmatched:
        yield Change(f"Not run this time: {count(len(unmatched), 'cell')} of the baseline")
