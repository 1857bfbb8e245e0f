"""The cells as JUnit XML: a suite per repro, a test case per build."""

from __future__ import annotations

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from wheelbisect.model.results import Cell
from wheelbisect.report.cells import KINDS, build_name, kind
from wheelbisect.report.layout import Layout
from wheelbisect.report.text import clip, one_line, printable

# CI systems refuse or choke on large files, so the failures share this many characters of output.
OUTPUT_BUDGET = 4_000_000


def render(layout: Layout) -> str:
    cells = [entry.cell for entry in layout.entries]
    share = max(100, OUTPUT_BUDGET // max(1, sum(cell.outcome.is_failure for cell in cells)))
    by_repro = defaultdict(list)
    for cell in cells:
        by_repro[one_line(cell.repro)].append(cell)

    root = Element("testsuites", _totals(cells), name="wheelbisect")
    for repro, members in by_repro.items():
        suite = SubElement(root, "testsuite", _totals(members), name=repro)
        for cell in members:
            name, time = one_line(build_name(cell)), f"{cell.duration or 0:.3f}"
            case = SubElement(suite, "testcase", classname=repro, name=name, time=time)
            message = one_line(cell.message, 1000)
            if cell.outcome.is_failure:
                failure = SubElement(case, "failure", type=str(cell.outcome), message=message)
                parts = cell.command, clip(cell.output, share)
                failure.text = printable("\n\n".join(filter(None, parts)))
            elif cell.outcome != "pass":
                SubElement(case, "skipped", message=": ".join(filter(None, (KINDS[kind(cell)][1], message))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _totals(cells: list[Cell]) -> dict[str, str]:
    failures = sum(cell.outcome.is_failure for cell in cells)
    passes = sum(cell.outcome == "pass" for cell in cells)
    return {
        "tests": str(len(cells)),
        "failures": str(failures),
        "errors": "0",
        "skipped": str(len(cells) - failures - passes),
        "time": f"{sum(cell.duration or 0 for cell in cells):.3f}",
    }
