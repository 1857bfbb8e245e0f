"""An interpreter that the machine has, else one from conda-forge."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from wheelbisect.envs.conda import Conda
from wheelbisect.model import pythons
from wheelbisect.system import process

# Asking is the only way to tell a working interpreter from a version manager's shim or a partial build.
_ASK = (
    "import bz2, ctypes, os, sqlite3, ssl, sys, zlib\n"
    "print(sys.implementation.name, '%d.%d' % sys.version_info[:2] + sys.abiflags.strip('m'),"
    " os.path.realpath(sys.executable))"
)


class Interpreters:
    def __init__(self, conda: Conda) -> None:
        self._conda = conda
        self._found: dict[str, Path | None] = {}
        self._mutex = threading.Lock()

    @contextlib.contextmanager
    def use(self, python: str) -> Iterator[Path]:
        with self._mutex:
            if python not in self._found:
                self._found[python] = next(
                    filter(None, (_verify(p, python) for p in _candidates(python))), None
                )
        if found := self._found[python]:
            yield found
        else:
            with self._conda.prefix(f"python={python}") as (prefix, _):
                yield (prefix / "bin" / f"python{python}").resolve()


def _candidates(python: str) -> Iterator[Path]:
    name = f"python{python}"
    if os.environ.get("WHEELBISECT_PYTHONS") == "conda-forge":
        return
    if python == pythons.RUNNING:
        yield Path(sys.executable).resolve()
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv") / "versions"
    uv = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "uv" / "python"
    for folder, pattern in ((pyenv, f"{python}.*"), (uv, f"cpython-{python}.*")):
        yield from sorted(folder.glob(f"{pattern}/bin/{name}"), reverse=True)
    yield from (Path(folder, name) for folder in os.get_exec_path() if os.path.isabs(folder))


def _verify(path: Path, python: str) -> Path | None:
    if not os.access(path, os.X_OK):
        return None
    keep = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    try:
        answer = process.run([path, "-I", "-S", "-c", _ASK], env=keep, timeout=60).output.strip()
    except OSError:
        return None
    expected = f"cpython {python} "
    return Path(answer.removeprefix(expected)) if answer.startswith(expected) else None
