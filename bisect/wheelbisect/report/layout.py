"""A document arranged for reading: by repro and build, with equal neighbours folded into ranges."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from wheelbisect.model.signature import same_failure
from wheelbisect.model.story import Story, alike, tell
from wheelbisect.model.untyped import Json
from wheelbisect.report import cells
from wheelbisect.report.cells import FAILURES, UNTESTED, Axes
from wheelbisect.report.text import anchor, by_version, count, natural, web_address


class Entry:
    """A cell and its place among its neighbours."""

    def __init__(self, cell: Json) -> None:
        self.cell = cell
        self.axes = cells.axes_of(cell)
        self.kind = cells.kind(cell)
        self.point = cells.point(cell)
        self.id = anchor(cell["repro"], cell["package"], cell["version"], *map("=".join, self.axes))
        self.range = [self]  # shared by all builds in a row of the same result
        self.edge = False  # tells something else than the last build that was tested

    @property
    def result(self) -> tuple[str, str, str]:
        """What equal results have in common."""
        words = "" if self.kind == "pass" else self.cell.get("signature") or self.cell["message"]
        return self.kind, self.cell["outcome"], words.rstrip(".")

    def folds_with(self, other: Entry) -> bool:
        mine, theirs = self.result, other.result
        return mine == theirs or (mine[:2] == theirs[:2] and same_failure(mine[2], theirs[2]))

    @property
    def span(self) -> str:
        first, last = self.range[0].cell["version"], self.range[-1].cell["version"]
        return str(first) if first == last else f"{first} to {last}"


@dataclass
class Track:
    """One repro over one package's builds."""

    package: str
    entries: list[Entry]
    ranges: list[list[Entry]]
    story: Story

    @property
    def requirement(self) -> str | None:
        return self.package + self.story.specifier if self.story.specifier else None

    @property
    def tested(self) -> list[str]:
        return [entry.point.state for entry in self.entries if entry.point.state != "unknown"]

    @property
    def interest(self) -> tuple[bool, bool, int]:
        states = self.tested
        return "bug" in states or "flaky" in states, "pass" in states, len(states)


@dataclass
class Grid:
    """One repro under --python or --vary: the first axis across, builds and the other axes down."""

    id: str
    repro: str
    subject: str
    across: str
    down: str
    columns: list[str]
    rows: list[tuple[str, list[Entry | None]]]
    entries: list[Entry]

    @property
    def verdict(self) -> str:
        tested = [entry for entry in self.entries if entry.cell["outcome"] not in UNTESTED]
        passed = sum(entry.kind == "pass" for entry in tested)
        if not tested:
            return "could not be tested"
        return f"passes in {passed} of {count(len(tested), 'combination')} tested"

    @property
    def failures(self) -> list[list[Entry]]:
        """Equal failures together, the commonest first."""
        groups = defaultdict(list)
        for entry in self.entries:
            if entry.cell["outcome"] in FAILURES:
                groups[entry.result].append(entry)
        return sorted(groups.values(), key=len, reverse=True)


@dataclass
class Repro:
    name: str
    title: str
    url: str | None
    tracks: list[Track] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)

    @cached_property
    def lead(self) -> Track | None:
        """The flavour that says most: it shows the bug, has a way around it, and is the best tested."""
        return max(self.tracks, key=lambda track: track.interest, default=None)

    @cached_property
    def also(self) -> list[str]:
        """The flavours that fail on a version where the lead passes, which its story would hide."""
        fine = {e.cell["version"] for e in self.lead.entries if e.kind == "pass"} if self.lead else set()
        return [
            track.package
            for track in self.tracks
            if any(e.point.state in ("bug", "flaky") and e.cell["version"] in fine for e in track.entries)
        ]


@dataclass
class Row:
    package: str
    version: str
    date: str
    yanked: bool
    python: str
    entries: list[Entry | None]


class Layout:
    def __init__(self, document: Json) -> None:
        self.document = document
        self.environments: dict[str, Json] = {e.get("id"): e for e in document.get("environments") or ()}
        self.entries = [Entry(cell) for cell in cells.distinct(document["cells"])]
        self.packages = sorted({entry.cell["package"] for entry in self.entries}, key=natural)
        self.repros = self._repros()
        self.columns = [repro for repro in self.repros if repro.tracks]
        self.grids = [grid for repro in self.repros for grid in repro.grids]
        self.flavours = self._flavours()

    @property
    def title(self) -> str:
        """Flavours are usually named after a plain package, which then names the report."""
        names = self.packages
        stems = [name for name in names if not any(name.startswith(f"{other}-") for other in names)]
        return f"{', '.join(stems)} compatibility" if 0 < len(stems) <= 3 else "Package compatibility"

    @property
    def scope(self) -> str:
        builds = len({(entry.cell["package"], entry.cell["version"]) for entry in self.entries})
        flavours = f" in {len(self.packages)} flavours" if len(self.packages) > 1 else ""
        return f"{count(len(self.repros), 'repro')} on {count(builds, 'build')}{flavours}"

    @property
    def provenance(self) -> str:
        """When and where the results were made."""
        when = (self.document.get("generated") or "")[:10]
        where = "; and on ".join(dict.fromkeys(map(machine_text, self.document.get("machines") or ())))
        parts = [text for text in (when, where) if text]
        return f"Made on {', on '.join(parts)}." if parts else ""

    @property
    def unavailable(self) -> dict[str, list[Row]]:
        """The builds on which nothing could run, by the reason given."""
        reasons = defaultdict(list)
        for row in chain(*self.flavours.values()):
            run = [entry.cell for entry in row.entries if entry and entry.kind != "skip"]
            if run and all(cell["outcome"] == "unavailable" for cell in run):
                reasons[run[0]["message"]].append(row)
        return dict(reasons)

    def _repros(self) -> list[Repro]:
        groups: dict[str, dict[tuple[str, tuple[str, ...]], list[Entry]]] = {}
        for entry in self.entries:
            key = entry.cell["package"], tuple(name for name, _ in entry.axes)
            groups.setdefault(entry.cell["repro"], {}).setdefault(key, []).append(entry)
        described = {repro.get("name"): repro for repro in self.document.get("repros") or ()}
        repros = []
        for name in (name for name in {**described, **groups} if name in groups):
            about = described.get(name, {})
            repro = Repro(name, about.get("title") or "", web_address(about.get("url")))
            for package, axes in sorted(groups[name], key=lambda key: (natural(key[0]), key[1])):
                entries = sorted(groups[name][package, axes], key=lambda e: by_version(e.cell["version"]))
                if axes:
                    repro.grids.append(_grid(name, package, axes, entries))
                else:
                    repro.tracks.append(_track(package, entries))
            repros.append(repro)
        return repros

    def _flavours(self) -> dict[str, list[Row]]:
        builds: dict[str, dict[str, list[Entry | None]]] = {package: {} for package in self.packages}
        for column, repro in enumerate(self.columns):
            for track in repro.tracks:
                rows = builds[track.package]
                for entry in track.entries:
                    if entry.cell["version"] not in rows:
                        rows[entry.cell["version"]] = [None] * len(self.columns)
                    rows[entry.cell["version"]][column] = entry
        known = {(e.get("package"), e.get("version")): e for e in self.environments.values()}
        flavours: dict[str, list[Row]] = {package: [] for package in builds if builds[package]}
        for package, rows in builds.items():
            for version in sorted(rows, key=by_version):
                pythons = Counter(e.cell["python"] for e in rows[version] if e and e.cell.get("python"))
                python = pythons.most_common(1)[0][0] if pythons else ""
                about = known.get((package, version), {})
                date, yanked = about.get("date") or "", bool(about.get("yanked"))
                flavours[package].append(Row(package, version, date, yanked, python, rows[version]))
        return flavours


def machine_text(machine: Json) -> str:
    system = " ".join(filter(None, (machine.get("os"), machine.get("arch")))) or "a machine"
    parts = [count(machine["cpus"], "CPU")] if machine.get("cpus") else []
    if "gpu" in machine:
        parts.append(f"a GPU ({machine['gpu']})" if machine["gpu"] else "no GPU")
    return f"{system} with {' and '.join(parts)}" if parts else system


def _track(package: str, entries: list[Entry]) -> Track:
    ranges: list[list[Entry]] = []
    tested: Entry | None = None
    for entry in entries:
        if ranges and ranges[-1][0].folds_with(entry):
            entry.range = ranges[-1]
            entry.range.append(entry)
        else:
            ranges.append(entry.range)
        if entry.cell["outcome"] not in UNTESTED:
            entry.edge = tested is not None and not alike(tested.point, entry.point)
            tested = entry
    return Track(package, entries, ranges, tell([entry.point for entry in entries]))


def _grid(repro: str, package: str, names: tuple[str, ...], entries: list[Entry]) -> Grid:
    versions = {entry.cell["version"] for entry in entries}
    builds_down = len(versions) > 1 or len(names) == 1
    placed: dict[tuple[str, Axes], dict[str, Entry]] = defaultdict(dict)
    for entry in entries:
        placed[entry.cell["version"], entry.axes[1:]][entry.axes[0][1]] = entry
    columns = sorted({entry.axes[0][1] for entry in entries}, key=by_version)
    rows = []
    for version, axes in sorted(placed, key=lambda k: [by_version(k[0]), *(by_version(v) for _, v in k[1])]):
        label = " / ".join([version] * builds_down + [value for _, value in axes])
        rows.append((label, [placed[version, axes].get(column) for column in columns]))
    return Grid(
        id="grid:" + anchor(repro, package, *names),
        repro=repro,
        subject=package if len(versions) > 1 else f"{package} {min(versions)}",
        across="Python" if names[0] == "python" else names[0],
        down=" / ".join([package] * builds_down + list(names[1:])),
        columns=columns,
        rows=rows,
        entries=entries,
    )
