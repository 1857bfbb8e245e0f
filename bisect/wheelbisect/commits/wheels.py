"""What two installed builds tell about a change, without their repository."""

from __future__ import annotations

import filecmp
import mmap
from collections.abc import Sequence
from pathlib import Path

from wheelbisect.commits import clues
from wheelbisect.commits.graph import plain_name
from wheelbisect.commits.sides import Side, is_fix
from wheelbisect.model.builds import Build

FEW_FILES = 5


def wheel_evidence(
    before: Side, after: Side, before_site: Path, after_site: Path, repro_text: str
) -> list[str]:
    """What two installed builds tell without their repository, in short sentences."""
    fixed = is_fix(before, after)
    found = clues.gather(after.build.package, repro_text, (before if fixed else after).run)
    old, new = _installed(before_site, before.build), _installed(after_site, after.build)
    if not old or not new:
        return []
    failing, other = (old, new) if fixed else (new, old)
    news = f"{'is gone' if fixed else 'is new'} in {after.build.name}"
    try:
        changed = [name for name in sorted({*old, *new}) if not _same(old.get(name), new.get(name))]
        places = [place for place in found.places if place.file in failing]
        evidence = []
        for place in places:
            source = place.source.strip()
            if source and not _holds([other[place.file]] if place.file in other else [], source):
                what = "The failing line" if place == found.places[0] else "A line of the traceback"
                evidence.append(f"{what} {news}: {place.file}:{place.line}: {source[:80]}")
                break
        # Only a changed file can have gained or lost the text.
        here, there = ([files[name] for name in changed if name in files] for files in (failing, other))
        for phrase in clues.phrases(found.message)[:3]:
            if not _holds(there, phrase) and (file := _holds(here, phrase)):
                evidence.append(f'The message\'s text "{phrase[:60]}" {news} ({file.name}).')
                break
    except OSError:
        return []
    passed = list(dict.fromkeys(place.file for place in places))
    if not changed:
        evidence.append("The two builds install identical files.")
    elif len(changed) <= FEW_FILES:
        evidence.append(f"Only {', '.join(changed)} changed.")
    elif touched := [name for name in passed if name in changed]:
        evidence.append(f"Changed files in the traceback: {', '.join(touched[:FEW_FILES])}.")
    elif passed:
        evidence.append("No file in the traceback changed.")
    return evidence


def _installed(site: Path, build: Build) -> dict[str, Path]:
    """The package's own files, by their path in site-packages."""
    wanted = plain_name(build.package)
    for record in site.glob("*.dist-info/RECORD"):
        if plain_name(record.parent.stem.rpartition("-")[0]) == wanted:
            names = (line.rsplit(",", 2)[0] for line in record.read_text(errors="replace").splitlines())
            kept = (n for n in names if not n.startswith(("..", record.parent.name)) and n[-4:] != ".pyc")
            return {name: site / name for name in kept if (site / name).is_file()}
    return {}


def _same(a: Path | None, b: Path | None) -> bool:
    return a is not None and b is not None and filecmp.cmp(a, b, shallow=False)


def _holds(files: Sequence[Path], text: str) -> Path | None:
    """The first file with this text in it. A compiled library can be a gigabyte, so none is read whole."""
    for file in files:
        if file.stat().st_size:
            with open(file, "rb") as handle, mmap.mmap(handle.fileno(), 0, access=mmap.ACCESS_READ) as data:
                if data.find(text.encode(errors="replace")) >= 0:
                    return file
    return None
