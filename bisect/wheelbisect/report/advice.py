"""What to install: for the CPU and for each CUDA version, the tested build that passes most."""

from __future__ import annotations

import shlex
from collections import defaultdict
from dataclasses import dataclass
from itertools import chain

from packaging.version import InvalidVersion, Version

from wheelbisect.model.results import Axes
from wheelbisect.model.variants import series
from wheelbisect.report import grids
from wheelbisect.report.layout import Layout, Row
from wheelbisect.report.recipe import Recipe, recipes
from wheelbisect.report.text import by_version, count, natural, one_line


@dataclass(frozen=True)
class Pick:
    platform: str
    row: Row
    recipe: Recipe
    pins: dict[str, str]  # the dependencies that some grid varies, since those are known to matter
    rivals: int  # how many builds it was chosen from
    tried: tuple[str, ...]  # the repros that ran in the recipe's combination, if that is not the row's

    @property
    def company(self) -> str:
        return ", ".join([f"Python {self.recipe.environment.python}", *map(" ".join, self.pins.items())])

    @property
    def command(self) -> str | None:
        """Only where the dependencies that matter are known: today's may not work."""
        environment = self.recipe.environment
        if environment.dependencies and not self.pins:
            return None
        pins = {self.row.package: self.row.version, **self.pins}
        words = [f"python{environment.python}", "-m", "pip", "install", *map("==".join, pins.items())]
        return shlex.join(map(one_line, words))

    @property
    def caveat(self) -> str:
        sentences = []
        if self.tried:
            sentences.append(f"This is the newest combination that passes {', '.join(self.tried)}.")
        sentences.append(
            f"The best of {count(self.rivals, 'build')} tested."
            if self.rivals > 1
            else "The only build tested."
        )
        if untested := len(self.row.entries) - self.row.tested:
            sentences.append(f"{count(untested, 'repro')} did not run on it.")
        if not _is_final(self.row):
            sentences.append("It was yanked." if self.row.yanked else "It is a pre-release.")
        if self.recipe.environment.stub_driver:
            sentences.append("It ran on the CPU, not on a GPU.")
        return " ".join(sentences)


def picks(layout: Layout) -> list[Pick]:
    known = recipes(layout)
    varied = {name for grid in layout.grids for name, _ in grid.entries[0].axes}
    candidates = defaultdict(list)
    for row in chain(*layout.flavours.values()):
        compared = any(entry and entry.cell.group for entry in row.entries)
        if _passes(row) and not compared and (row.package, row.version, ()) in known:
            candidates[_platform(layout, row)].append(row)
    found = []
    for platform in sorted(candidates, key=natural):
        rows = candidates[platform]
        # Among equals the first wins, which is the plain package.
        row = max(rows, key=lambda one: (_is_final(one), _passes(one), by_version(one.version)))
        axes, tried = _newest_combination(layout, row)
        recipe = known.get((row.package, row.version, axes)) or known[row.package, row.version, ()]
        pins = {name: value for name, value in recipe.environment.dependencies.items() if name in varied}
        found.append(Pick(platform, row, recipe, pins, len(rows), tried if recipe.axes else ()))
    return found


def _platform(layout: Layout, row: Row) -> str:
    flavour, stem = series(row.package, row.version), layout.stem(row.package)
    if not any(layout.stem(other) == stem for other in layout.cuda):
        return stem if flavour == row.package else flavour
    device = f"CUDA {layout.cuda[flavour]}" if flavour in layout.cuda else "CPU"
    return device if len(set(map(layout.stem, layout.packages))) == 1 else f"{stem}, {device}"


def _passes(row: Row) -> int:
    """Counted instead of failures, so that a build gains nothing by being untested or lacking an API."""
    return sum(entry.kind == "pass" for entry in row.entries if entry)


def _is_final(row: Row) -> bool:
    try:
        return not (row.yanked or Version(row.version).is_prerelease)
    except InvalidVersion:
        return False


def _newest_combination(layout: Layout, row: Row) -> tuple[Axes, tuple[str, ...]]:
    """The newest in which every repro that was run passed, and those repros."""
    entries = [
        entry
        for grid in layout.grids
        for entry in grid.entries
        if not grid.is_exchange and (entry.cell.package, entry.cell.version) == (row.package, row.version)
    ]
    failed = {entry.axes for entry in entries if entry.kind not in ("pass", "skip")}
    passed = [entry for entry in entries if entry.kind == "pass" and entry.axes not in failed]
    best = grids.newest(passed)
    return (best.axes, tuple(e.cell.repro for e in passed if e.axes == best.axes)) if best else ((), ())
