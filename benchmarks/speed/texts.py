"""Public reports and tracebacks, each from an empty cache: how many end within a minute."""

from __future__ import annotations

import json
import runpy
import shutil
import tomllib
from pathlib import Path

from timing import BISECT, ROOT, Times, call, folders, last_release, ratio

PATIENCE = 60
blamed = runpy.run_path(str(ROOT / "benchmarks" / "public_reports.py"))["blamed"]


def measure(saved: Path | None) -> None:
    """Time the texts in a folder that public_reports.py takes. It scores the answers, and this does not."""
    if not saved:
        print("            left out: the texts are not ours to publish, so name their folder with --texts")
        return
    names = list(tomllib.loads((saved / "answers.toml").read_text(encoding="utf-8")))
    for tools in folders(1):
        for way, program in ("now", BISECT), ("last release", last_release(tools)):
            times, found = Times(), set()
            for name, folder in zip(names, folders(len(names)), strict=True):
                (own := folder / "own").mkdir()
                shutil.copy(saved / name, own)
                command = ["timeout", PATIENCE, program, name, "--json", "--cache-dir", folder / "cache"]
                said = times.take(name, call, *command, cwd=own, check=False)
                if said and blamed(json.loads(said)):
                    found.add(name)
            quick = {name for name in names if times[name] < PATIENCE}
            ratio(f"of {len(names)} texts end within a minute, {way}", len(quick) / len(names), "0.9")
            print(f"            {len(quick)} did, and {len(quick & found)} of those name a release")
