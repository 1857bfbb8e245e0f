"""A repro's header: PEP 723 metadata, with a table of our own."""

from __future__ import annotations

import re
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from wheelbisect.config import tables
from wheelbisect.inputs import pasted
from wheelbisect.model.errors import UsageError, did_you_mean

NEEDS = ("gpu", "no-gpu", "cuda")
KEYS = {
    "package": str,
    "title": str,
    "url": str,
    "expect": str,
    "needs": list,
    "timeout": float,
    "tests-import": bool,
    "exchange": bool,
}
_HEADER = re.compile(r"^# /// script[ \t]*\n((?:#(?:[ \t].*)?\n)*?)# ///[ \t]*$", re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class Header:
    dependencies: tuple[str, ...] = ()
    requires_python: str = ""
    package: str | None = None
    title: str = ""
    url: str | None = None
    expect: str | None = None
    needs: tuple[str, ...] = ()
    timeout: float | None = None
    tests_import: bool = False
    exchange: bool = False  # it defines save(folder) and load(folder)


def read(text: str, name: str) -> Header:
    where = f"the header of {name}"
    text = pasted.with_plain_spaces(text)
    match = _HEADER.search(text)
    if not match:
        if re.search(r"^# /// script[ \t]*$", text, re.MULTILINE):
            raise UsageError(
                f"{where} is not closed", "Start each of its lines with '# ', and end it with '# ///'."
            )
        return Header()
    body = "\n" * text.count("\n", 0, match.start(1)) + re.sub(r"(?m)^#[ \t]?", "", match[1])
    kinds = {"dependencies": list, "requires-python": str, "tool": dict}
    header = tables.checked(tables.parse(body, where), kinds, where)
    tools = {tool.lower(): table for tool, table in header.get("tool", {}).items()}
    for tool in tools.keys() - {"bisect"}:
        if tool == "wheelbisect" or did_you_mean(tool, ["bisect"]):
            raise UsageError(f"unknown table [tool.{tool}] in {where}", "Did you mean [tool.bisect]?")
    own = tables.checked(tools.get("bisect", {}), KEYS, where)
    tables.pattern(own.get("expect", ""), where)
    needs = tuple(re.sub("[ _]", "-", need.lower()) for need in own.get("needs", []))
    for need in set(needs) - set(NEEDS):
        raise UsageError(f"unknown need {need!r} in {where}", f"The needs are {', '.join(NEEDS)}.")
    return Header(
        dependencies=tuple(tables.requirement(one, where) for one in header.get("dependencies", [])),
        requires_python=str(tables.specifier(header.get("requires-python", ""), where)),
        package=canonicalize_name(own["package"]) if "package" in own else None,
        title=own.get("title", ""),
        url=own.get("url"),
        expect=own.get("expect"),
        needs=needs,
        timeout=own.get("timeout"),
        tests_import=own.get("tests-import", False),
        exchange=own.get("exchange", False),
    )
