"""Measure how often the top suspect is right, and whether "weak" warns when it is not.

    python benchmarks/suspects.py CLONES [NAME ...]

CLONES is a folder with a full clone of each repository in suspects.toml, under the repository's own name
(CLONES/click). A NAME picks a case, a package or a part. Nothing is built: the true commits are in the data.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TARGET = 0.9  # of the top suspects that are not called weak


@dataclass(frozen=True)
class Case:
    name: str
    package: str
    repository: str
    part: str
    versions: list[str]
    commit: str
    repro: str
    python: str = "3.11"


@dataclass(frozen=True)
class Result:
    rank: int | None  # None when the true commit is not listed
    weak: bool
    commits: int


def cases() -> Iterator[Case]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for package, project in data.items():
        for name, case in project.pop("cases").items():
            yield Case(name, package, **project, **case)


def measure(case: Case, clones: Path) -> Result:
    clone = clones.resolve() / case.repository.partition("/")[2]
    options = ["--package", case.package, "--python", case.python, "--releases-only", "--repo", str(clone)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "repro.py").write_text(case.repro, encoding="utf-8")
        command = [sys.executable, "-m", "wheelbisect", "repro.py", *case.versions, *options, "--json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    answer = json.loads(done.stdout or "{}")
    if not answer.get("suspects"):
        trouble = (answer.get("commits") or {}).get("error") or done.stderr[-1000:]
        sys.exit(f"{case.name} gave no suspects: {trouble}")
    ranks = (at for at, one in enumerate(answer["suspects"], 1) if one["commit"].startswith(case.commit))
    return Result(next(ranks, None), answer["commits"]["weak"], answer["commits"]["count"])


def summarise(part: str, results: list[Result]) -> bool:
    """Print a part's figures, and say whether it reaches the target."""
    sure = [result for result in results if not result.weak]
    first, right = (sum(result.rank == 1 for result in group) for group in (results, sure))
    near = sum(result.rank in (1, 2, 3) for result in results)
    print(f"{part}: {len(results)} changes; the true commit is first in {first}, in the top three in {near}")
    print(f"  not called weak: {right} of {len(sure)} right")
    print(f"  called weak: {first - right} of {len(results) - len(sure)} right")
    return right >= TARGET * len(sure)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("clones", type=Path)
    parser.add_argument("names", nargs="*")
    given = parser.parse_args()
    parts: dict[str, list[Result]] = defaultdict(list)
    for case in cases():
        if given.names and {case.name, case.package, case.part}.isdisjoint(given.names):
            continue
        result = measure(case, given.clones)
        parts[case.part].append(result)
        place = f"rank {result.rank or 'over 10'} of {result.commits}{', weak' if result.weak else ''}"
        print(f"{case.package:<15}{case.name:<24}{place}", flush=True)
    if not parts:
        parser.error("no case, package or part has such a name")
    reached = [summarise(part, results) for part, results in parts.items()]
    return int(not all(reached))


if __name__ == "__main__":
    sys.exit(main())
