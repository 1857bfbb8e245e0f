"""Looking before running: where along an axis the files that matter to a failure change."""

from __future__ import annotations

import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from wheelbisect.index import remote
from wheelbisect.model.builds import Build, File
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import SourceError
from wheelbisect.runner.workspace import Workspace
from wheelbisect.search import guesses
from wheelbisect.search.axis import Point
from wheelbisect.search.prober import Prober

# A shorter axis is halved in about as many probes as a right guess needs.
LEAST_BUILDS = 12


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
    except (remote.NoRangesError, SourceError, OSError, zipfile.BadZipFile):
        return ()
    space.store.save_records("edges", {name: {"positions": edges}})
    return edges


def _look(space: Workspace, prober: Prober, failing: Point[Build], wheels: Sequence[File]) -> list[int]:
    def checksums(wheel: File) -> dict[str, int]:
        with remote.open_zip(wheel, space.catalog.index.settings) as archive:
            return {entry.filename: entry.CRC for entry in archive.infolist()}

    own = checksums(_wheel(failing.value) or wheels[-1])
    traceback = [frame.file for frame in prober.result(failing).frames if frame.file in own]
    # A wrong value leaves no traceback in the package, so one more run records where it went.
    files = sorted(set(traceback or space.runner.run(replace(failing.trial(), observe="calls")).called))
    if not files:
        return []

    def state(at: int) -> tuple[int | None, ...]:
        return tuple(map(checksums(wheels[at]).get, files))

    with ThreadPoolExecutor(guesses.MOST_CHANGES) as threads:
        return guesses.changes(len(wheels), lambda positions: list(threads.map(state, positions)))


def _wheel(build: Build) -> File | None:
    return min((file for file in build.files if file.is_wheel), key=lambda file: file.name, default=None)
