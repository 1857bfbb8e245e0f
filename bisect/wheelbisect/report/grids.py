"""One repro over further axes: Pythons and dependencies, or the build that saved a file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from wheelbisect.model.results import SAVED_BY, Axes
from wheelbisect.report.cells import axes_text, axis_name
from wheelbisect.report.text import anchor, by_version, count
from wheelbisect.report.tracks import Entry, span


@dataclass(frozen=True)
class GridRow:
    label: str
    entries: list[Entry | None]
    sentence: str = ""


@dataclass(frozen=True)
class Grid:
    id: str
    repro: str
    subject: str
    across: str
    down: str
    columns: list[str]
    rows: list[GridRow]
    entries: list[Entry]
    verdict: str

    @property
    def is_exchange(self) -> bool:
        return SAVED_BY in self.entries[0].cell.axes

    @property
    def failures(self) -> list[list[Entry]]:
        """Equal failures together, the commonest first."""
        groups = defaultdict(list)
        for entry in self.entries:
            if entry.cell.outcome.is_failure:
                groups[entry.result].append(entry)
        return sorted(groups.values(), key=len, reverse=True)

    @property
    def newest(self) -> Entry | None:
        """The newest combination that passes, where the grid is of one build."""
        if self.is_exchange or len({entry.cell.version for entry in self.entries}) > 1:
            return None
        return newest(entry for entry in self.entries if entry.kind == "pass")


def newest(entries: Iterable[Entry]) -> Entry | None:
    """The newest Python counts first."""
    return max(entries, key=lambda entry: [by_version(value) for _, value in entry.axes], default=None)


def combinations(entries: list[Entry]) -> Grid:
    """Under --python or --vary: the first axis across, builds and the other axes down."""
    repro, package = entries[0].cell.repro, entries[0].flavour
    names = [name for name, _ in entries[0].axes]
    versions = {entry.cell.version for entry in entries}
    builds_down = len(versions) > 1 or len(names) == 1
    placed: dict[tuple[str, Axes], dict[str, Entry]] = defaultdict(dict)
    for entry in entries:
        placed[entry.cell.version, entry.axes[1:]][entry.axes[0][1]] = entry
    columns = sorted({entry.axes[0][1] for entry in entries}, key=by_version)
    rows = []
    for version, axes in sorted(placed, key=lambda k: [by_version(k[0]), *(by_version(v) for _, v in k[1])]):
        label = " / ".join([version] * builds_down + [value for _, value in axes])
        rows.append(GridRow(label, [placed[version, axes].get(column) for column in columns]))
    tested = sum(entry.cell.tested for entry in entries)
    passed = sum(entry.kind == "pass" for entry in entries)
    return Grid(
        id="grid:" + anchor(repro, package, *names),
        repro=repro,
        subject=package if len(versions) > 1 else f"{entries[0].cell.package} {min(versions)}",
        across=axis_name(names[0]),
        down=" / ".join([package] * builds_down + names[1:]),
        columns=columns,
        rows=rows,
        entries=entries,
        verdict=f"passes in {passed} of {count(tested, 'combination')} tested"
        if tested
        else "could not be tested",
    )


def exchange(entries: list[Entry], axes: Axes) -> Grid:
    """Under --exchange: a row for each build that saved, and a column for each build that loaded."""
    repro, package = entries[0].cell.repro, entries[0].flavour
    pairs = {(entry.cell.axes[SAVED_BY], entry.cell.version): entry for entry in entries}
    savers, loaders = (sorted(set(side), key=by_version) for side in zip(*pairs, strict=True))
    _mark_own_failures(pairs)
    rows = []
    for saver in savers:
        row = [pairs.get((saver, loader)) for loader in loaders]
        rows.append(GridRow(saver, row, f"saved by {saver}: {_loads(saver, row)}"))
    judged = [entry for entry in entries if entry.cell.tested and entry.kind not in ("own", "absent")]
    failed = sum(entry.kind != "pass" for entry in judged)
    verdict = f"{failed} of {count(len(judged), 'pair')} fail{'s' if failed == 1 else ''}"
    return Grid(
        id="grid:" + anchor(repro, package, SAVED_BY, *map("=".join, axes)),
        repro=repro,
        subject=f"{package} ({axes_text(axes)})" if axes else package,
        across="loaded by",
        down="saved by",
        columns=loaders,
        rows=rows,
        entries=entries,
        verdict=verdict if judged else "no pair could be judged",
    )


def _mark_own_failures(pairs: dict[tuple[str, str], Entry]) -> None:
    """A build that fails on its own file is at fault in its row or column, unless a pass there clears it."""
    failed = {pair for pair, entry in pairs.items() if entry.cell.outcome.is_failure}
    passed = [pair for pair, entry in pairs.items() if entry.kind == "pass"]
    alone = {saver for saver, loader in failed if saver == loader}
    bad_files = alone - {saver for saver, _ in passed}
    bad_loaders = alone - {loader for _, loader in passed}
    for saver, loader in failed:
        if saver == loader or saver in bad_files or loader in bad_loaders:
            pairs[saver, loader].kind = "own"


def _loads(saver: str, row: list[Entry | None]) -> str:
    entries = [entry for entry in row if entry]
    if not any(entry.kind == "pass" or entry.cell.outcome.is_failure for entry in entries):
        return ": ".join(filter(None, ("not tested", entries[0].cell.message)))
    # Any other result ends a stretch, so that no range takes in a build that did not load the file.
    stretches = groupby(row, lambda entry: entry is not None and entry.kind == "pass")
    spans = [span([entry for entry in members if entry]) for passes, members in stretches if passes]
    phrases = [f"loads in {', '.join(spans)}"] if spans else []
    if any(entry.kind == "own" and entry.cell.version == saver for entry in entries):
        phrases.insert(0, "cannot load its own file")
    return "; ".join(phrases) or "loads in no build tested"
