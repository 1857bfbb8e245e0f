"""A folder of its own for each cell, holding a copy of the repro and of the files that it uses."""

from __future__ import annotations

import contextlib
import shutil
from collections.abc import Collection
from pathlib import Path

from wheelbisect.inputs import script
from wheelbisect.inputs.repro import LARGE_BYTES, Repro

_MAX_SPARES = 500
_SMALL_BYTES = 256 * 1024


def fill(folder: Path, repro: Repro, shadowed: Collection[str]) -> list[Path]:
    """Returns the spares: neighbours that the repro does not seem to use, placed in case it does."""
    for name in repro.files:
        source, target = repro.root / name, folder / name
        if name != repro.script and Path(Path(name).parts[0]).stem in shadowed and name.endswith(".py"):
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        if name == repro.script:
            target.write_text(repro.text, encoding="utf-8")
        elif source.stat().st_size > LARGE_BYTES:
            target.symlink_to(source)
        else:
            shutil.copy(source, target)
    spares = []
    for source in script.visible(repro.root)[:_MAX_SPARES] if repro.node is None else ():
        target = folder / source.name
        if (
            source.suffix == ".py"
            or source.name.startswith(".")
            or source.stem in shadowed
            or target.exists()
        ):
            continue
        with contextlib.suppress(OSError):
            # A copy where that is cheap, so that writing to it leaves the user's file alone.
            if source.is_file() and source.stat().st_size <= _SMALL_BYTES:
                shutil.copy(source, target)
            else:
                target.symlink_to(source)
            spares.append(target)
    return spares
