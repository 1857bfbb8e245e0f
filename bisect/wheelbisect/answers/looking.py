"""Looking before running: where along an axis the files that matter to a failure change."""

from __future__ import annotations

import functools
import zipfile
import zlib
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from wheelbisect.index import remote
from wheelbisect.index.settings import Settings
from wheelbisect.model.builds import Build, File
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search import guesses
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Prober

# A shorter axis is halved in about as many probes as a right guess needs.
LEAST_BUILDS = 12
_MOST_BYTES = 4 << 20  # of one source file


def likely_edges(space: Workspace, prober: Prober, points: Sequence[Point[Build]]) -> Sequence[int]:
    """The positions at which the files that the failing end went through change."""
    ends = [end for end in (points[-1], points[0]) if end in prober.runs]
    failing = next((end for end in ends if prober.result(end).outcome.is_failure), None)
    wheels = [wheel for point in points if (wheel := _wheel(point.value))]
    if len(points) < LEAST_BUILDS or len(wheels) < len(points) or not failing:
        return ()
    # Stored, so that a repeated bisection asks no source, and takes the same way.
    name = digest(space.runner.reuse.key(failing.trial()), [wheel.identity for wheel in wheels])
    if stored := space.store.record("edges", name):
        return list(stored["positions"])
    if space.options.offline:
        return ()
    try:
        with space.events.doing("comparing the builds' lists of files"):
            edges = _look(space, prober, failing, wheels)
    except (remote.NoRangesError, SourceError, OSError, EOFError, zipfile.BadZipFile, zlib.error):
        return ()
    space.store.save_records("edges", {name: {"positions": edges}})
    return edges


def _look(space: Workspace, prober: Prober, failing: Point[Build], wheels: Sequence[File]) -> list[int]:
    """An edge at which a line of the traceback comes or goes is listed again, so that it weighs more."""
    contents = _Contents(space.catalog.index.settings)
    own = contents.checksums(_wheel(failing.value) or wheels[-1])
    frames = [frame for frame in prober.result(failing).frames if frame.file in own]
    # A wrong value leaves no traceback in the package, so one more run records where it went.
    went = [frame.file for frame in frames] or space.runner.run(
        replace(failing.trial(), observe="calls")
    ).called

    def files(wheel: File) -> Hashable:
        return tuple(map(contents.checksums(wheel).get, sorted(set(went))))

    def lines(wheel: File) -> Hashable:
        return tuple(frame.source.strip().encode() in contents.read(wheel, frame.file) for frame in frames)

    with ThreadPoolExecutor(guesses.MOST_CHANGES) as threads:

        def changes(state: Callable[[File], Hashable]) -> list[int]:
            return guesses.changes(
                len(wheels), lambda ats: list(threads.map(state, (wheels[at] for at in ats)))
            )

        of_files = changes(files) if went else []
        of_lines = changes(lines) if frames and len(of_files) != 1 else []
    return [*of_files, *of_lines * (len(of_files) + 1)]


class _Contents:
    """Each wheel is opened once, and each version of a file is fetched once."""

    def __init__(self, settings: Settings) -> None:
        self._open = functools.cache(lambda wheel: remote.open_zip(wheel, settings))
        self._by_checksum: dict[int | None, bytes] = {None: b""}

    def checksums(self, wheel: File) -> dict[str, int]:
        return {entry.filename: entry.CRC for entry in self._open(wheel).infolist()}

    def read(self, wheel: File, name: str) -> bytes:
        if (checksum := self.checksums(wheel).get(name)) not in self._by_checksum:
            with self._open(wheel).open(name) as file:
                self._by_checksum[checksum] = file.read(_MOST_BYTES)
        return self._by_checksum[checksum]


def _wheel(build: Build) -> File | None:
    return min((file for file in build.files if file.is_wheel), key=lambda file: file.name, default=None)
