"""Where a lock's text comes from: PATH on the disk, or REVISION:PATH in git."""

from __future__ import annotations

import os
import shutil
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from wheelbisect.commits import repository
from wheelbisect.config import tables
from wheelbisect.model.errors import UsageError, did_you_mean

MAX_BYTES = 32 * 1024 * 1024
# In the order in which they are taken for the project's lock.
_USUAL = ("uv.lock", "pylock.toml", "poetry.lock", "pdm.lock")
_OTHERS = (
    "pylock.*.toml",
    "requirements*.txt",
    "*requirements.txt",
    "requirements*.lock",
    "requirements/*.txt",
)
_NAME_THEM = "Name both locks, as in `bisect upgrade main:uv.lock uv.lock -- pytest`."


@dataclass(frozen=True)
class Source:
    path: Path
    revision: str | None = None

    def __str__(self) -> str:
        return f"{self.revision}:{self.path}" if self.revision else str(self.path)

    def beside(self, name: str) -> Source:
        """A file that this one refers to, in the same revision."""
        return replace(self, path=Path(os.path.normpath(self.path.parent / name)))

    def text(self) -> str:
        data = self._from_git() if self.revision else self._from_disk()
        if len(data) > MAX_BYTES:
            raise UsageError(
                f"{self} is over the limit of {MAX_BYTES >> 20} MiB", "Check that it is the lock."
            )
        return tables.decode(data)

    def _from_disk(self) -> bytes:
        if self.path.is_dir() or not self.path.exists():
            near = [str(path) for path in self.path.parent.glob("*")]
            hint = did_you_mean(str(self), set(near) - {str(self)}) or "A lock is PATH or REVISION:PATH."
            raise UsageError(f"{self} is not a file", hint)
        with open(self.path, "rb") as handle:
            return handle.read(MAX_BYTES + 1)

    def _from_git(self) -> bytes:
        # To git, a path that starts with ./ is relative to this folder, and any other to the top.
        for path in (f"./{os.path.relpath(self.path)}", self.path):
            done = _git("cat-file", "blob", "--end-of-options", f"{self.revision}:{path}")
            if done.returncode == 0:
                return done.stdout
        said = repository.complaint(done.stderr.decode(errors="replace")).rstrip(".")
        hint = "Check the revision and the path. A shallow clone may have to fetch the revision first."
        raise UsageError(f"git cannot read {self}: {said}", hint)


def named(argument: str) -> Source:
    """
    >>> named("main:uv.lock").revision, named("uv.lock").revision
    ('main', None)
    """
    revision, _, path = argument.rpartition(":")
    return (
        Source(Path(path), revision) if revision and not os.path.exists(argument) else Source(Path(argument))
    )


def defaults(root: Path) -> tuple[Source, Source]:
    """The project's lock at HEAD, and on the disk. Of several, the one that has changed."""
    # A member of a workspace has its lock further up.
    folders = [root, *(folder for folder in root.parents if (folder / "uv.lock").is_file())]
    found = next(filter(None, map(_locks_in, folders)), [])
    if not found:
        raise UsageError(f"found no {', '.join(_USUAL)} or requirements file in this project", _NAME_THEM)
    if _git("rev-parse", "--verify", "HEAD").returncode:
        raise UsageError(f"{found[0]} has no git commit to be compared with", _NAME_THEM)
    committed = [path for path in found if not _git("cat-file", "-e", f"HEAD:./{path}").returncode]
    if not committed:
        raise UsageError(f"{found[0]} is not in the last commit", _NAME_THEM)
    changed = [path for path in committed if Source(path, "HEAD").text() != Source(path).text()]
    if len(changed) > 1 and changed[0].name not in _USUAL:
        example = f"bisect upgrade HEAD:{changed[0]} {changed[0]} -- ..."
        raise UsageError(
            f"several locks have changed: {', '.join(map(str, changed))}", f"Choose one: {example}"
        )
    chosen = (changed or committed)[0]
    return Source(chosen, "HEAD"), Source(chosen)


def on_disk(root: Path) -> list[Source]:
    return [Source(path) for path in _locks_in(root)]


def _locks_in(folder: Path) -> list[Path]:
    files = (path for pattern in (*_USUAL, *_OTHERS) for path in sorted(folder.glob(pattern)))
    return list(dict.fromkeys(Path(os.path.relpath(path)) for path in files if path.is_file()))


def _git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    if not shutil.which("git"):
        raise UsageError("reading a lock from a revision needs git", "Install git, or name two files.")
    env = {**repository.environment(), "LC_ALL": "C"}
    return subprocess.run(["git", *arguments], env=env, capture_output=True, stdin=subprocess.DEVNULL)
