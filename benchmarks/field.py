"""Score a folder of repros on the first try, with no flags: `python benchmarks/field.py FOLDER [NAME ...]`.

The folder's cases.toml gives each command and its truth: the package, and either `before` and `after`
(with a `cause` where that is a dependency), or for an old release in a newer world the `lead` that
broke it and the release that `copes`. An answer is wrong if it names another edge or cause. It is no
answer if the tool asks, gives up, or gives only a range that holds the truth.
"""

from __future__ import annotations

import json
import shlex
import subprocess
import sys
import time
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.version import Version

RIGHT, NONE, WRONG = "right", "no answer", "wrong"


@dataclass(frozen=True)
class Case:
    command: str
    report: str
    package: str
    before: str = ""
    after: str = ""
    cause: str = ""
    lead: str = ""
    copes: str = ""
    note: str = ""


def verdict(case: Case, result: dict[str, Any]) -> str:
    if case.lead:
        return _of_leads(case, result)
    if result.get("status") not in ("exact", "range"):
        return NONE
    if result["package"] != case.package:
        return WRONG
    before, after = Version(result["before"]), Version(result["after"])
    if result["status"] == "range":
        return NONE if before <= Version(case.before) and Version(case.after) <= after else WRONG
    # The truth is a pair of releases, between which the tool may go on to a pre-release.
    if not Version(case.before) <= before < after <= Version(case.after):
        return WRONG
    if not result["cause"]:
        return NONE if case.cause else RIGHT
    name, *versions = case.cause.split() or [case.package]
    found = result["cause"]
    return RIGHT if found["name"] == name and versions in ([], [found["before"], found["after"]]) else WRONG


def _of_leads(case: Case, result: dict[str, Any]) -> str:
    if result.get("status") == "exact":
        return WRONG
    leads = result.get("leads", [])
    name, version = case.lead.split()
    causes = [lead["cause"] for lead in leads[:1] if lead["cause"]]
    fixes = [lead["after"] for lead in leads[1:] if lead["change"] == "fixed" and lead["status"] == "exact"]
    if any(cause["name"] != name or not _is_within(cause["after"], version) for cause in causes):
        return WRONG
    if any(not _is_within(fix, case.copes) for fix in fixes):
        return WRONG
    return RIGHT if causes and fixes else NONE


def _is_within(found: str, release: str) -> bool:
    """Whether it is that release or one of its pre-releases."""
    return Version(Version(found).base_version) == Version(release)


def _said(result: dict[str, Any]) -> str:
    edge = " ".join(str(result.get(key)) for key in ("package", "status", "change", "before", "after"))
    cause = (
        " ".join(str(result["cause"][key]) for key in ("name", "before", "after"))
        if result["cause"]
        else None
    )
    return "; ".join([f"{edge}, cause {cause}", *(lead["why"] for lead in result["leads"])])


def main(folder: Path, names: list[str]) -> int:
    tally: Counter[str] = Counter()
    for row in tomllib.loads((folder / "cases.toml").read_text(encoding="utf-8"))["case"]:
        case = Case(**row)
        if names and not any(name in case.command for name in names):
            continue
        started = time.monotonic()
        command = [sys.executable, "-P", "-m", "wheelbisect", *shlex.split(case.command), "--json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        result = json.loads(done.stdout or "{}")
        tally[found := verdict(case, result)] += 1
        said = _said(result) if "status" in result else "an error"
        print(f"{found:<10} bisect {case.command}: {said} ({time.monotonic() - started:.0f} s)", flush=True)
        if found != RIGHT:
            print(
                f"--- {case.command}\n{done.stderr[-4000:]}",
                *result.get("notes", []),
                file=sys.stderr,
                flush=True,
            )
    print(", ".join(f"{tally[kind]} {kind}" for kind in (RIGHT, NONE, WRONG)))
    return int(bool(tally[WRONG]))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
