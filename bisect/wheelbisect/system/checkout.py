"""The files of a project's folder, and private copies of them. The folder itself is only ever read."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from stat import S_ISLNK
from tempfile import TemporaryDirectory

from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UsageError
from wheelbisect.model.events import megabytes
from wheelbisect.model.project import Project
from wheelbisect.system.files import BusyError, locked, remove_tree, stamp_of, walk

MAX_FILES = 200_000
MAX_BYTES = 5_000_000_000
_HASHED_BYTES = 1_000_000  # larger files are known by their size and time
_NEVER_COPIED = (
    *(".git", ".hg", ".svn", ".tox", ".nox", "wheelbisect.d", "node_modules"),
    *("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis"),
)
# A folder that holds one of these is an environment or a cache, whatever it is called.
_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")
_TOO_MUCH = "Run it in your project's own folder, and name what the command does not need in .gitignore."


def list_files(root: Path, also: Iterable[str] = ()) -> tuple[str, ...]:
    """Without ignored files and environments. The paths `also` are taken even if they are ignored."""
    listed = _unignored(root)
    found = _under(root, "") if listed is None else _expanded(root, listed)
    named = (name for path in also for name in _expanded(root, [path]) if not _is_covered(path, listed))
    files = set(itertools.islice(itertools.chain(found, named), 2 * MAX_FILES))
    if len(files) > MAX_FILES:
        raise UsageError(f"{root.name or root} holds more than {MAX_FILES:,} files", _TOO_MUCH)
    return tuple(sorted(files - _own_output(root, files)))


def key_of(root: Path, files: Sequence[str]) -> str:
    marks, total = [], 0
    for name in files:
        path = f"{root}/{name}"
        with contextlib.suppress(OSError):  # a copy leaves it out too
            stat = os.lstat(path)
            total += stat.st_size
            if S_ISLNK(stat.st_mode):
                mark = os.readlink(path) + (stamp_of(path) if os.path.isfile(path) else "")
            else:
                mark = stamp_of(path) if stat.st_size > _HASHED_BYTES else _checksum(path)
            marks.append((name, mark, stat.st_mode & 0o100))
        if total > MAX_BYTES:
            raise UsageError(f"{root.name or root} holds more than {megabytes(MAX_BYTES)}", _TOO_MUCH)
    return digest(marks)


@contextlib.contextmanager
def private_copy(project: Project, temp: Path) -> Iterator[Path]:
    """A copy that nobody else is using. One that was used before is repaired, which is far cheaper."""
    folder = temp / f"project-{digest(project.root, project.key)}"
    # Every copy comes from one snapshot, so that editing the project during a search changes nothing.
    snapshot = folder / "snapshot"
    with locked(folder / "snapshot.lock"):
        if not snapshot.exists():
            _copy(project.root, folder / "partial", project.files)
            (folder / "partial").rename(snapshot)
    with contextlib.ExitStack() as held:
        for number in itertools.count():
            with contextlib.suppress(BusyError):
                held.enter_context(locked(folder / f"{number}.lock", wait=False))
                break
        copy = folder / str(number) / (project.root.name or "project")
        _repair(snapshot, copy)
        yield copy


def lend_history(project: Project, copy: Path) -> None:
    """Give a copy the project's tags, from which many build backends take the version."""
    if (project.root / ".git").exists():
        bare = ["clone", "--quiet", "--shared", "--bare", str(project.root), ".git"]
        for words in (bare, ["config", "core.bare", "false"], ["reset", "--quiet"]):
            if _git(copy, *words) is None:
                return


def _checksum(path: str) -> str:
    """Read whole: `hashlib.file_digest` sets up a buffer that costs more than a small file does."""
    with open(path, "rb", buffering=0) as file:
        return hashlib.sha256(file.read()).hexdigest()


def _unignored(root: Path) -> list[str] | None:
    """What git would track, whether or not the folder is a repository. None without git."""
    listing = ["ls-files", "-z", "--others", "--exclude-standard", *(f"--exclude={n}" for n in _NEVER_COPIED)]
    found = _git(root, *listing, "--cached")
    if not found:  # no repository, or one that ignores this whole folder
        with TemporaryDirectory() as empty:
            _git(root, "init", "--quiet", "--bare", empty)
            found = _git(root, f"--git-dir={empty}", "--work-tree=.", *listing)
    return None if found is None else found.split("\0")[:-1]


def _git(folder: Path, *words: str) -> str | None:
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    command = ["git", "-c", "core.fsmonitor=false", *words]
    try:
        done = subprocess.run(command, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True)
    except FileNotFoundError:
        return None
    return None if done.returncode else os.fsdecode(done.stdout)


def _is_covered(path: str, listed: Sequence[str] | None) -> bool:
    return listed is None or any(name == path or name.startswith(f"{path}/") for name in listed)


def _expanded(root: Path, names: Sequence[str]) -> Iterator[str]:
    """git lists a submodule as one name, and lists the files of an environment that nobody ignored."""
    markers = (f"/{name}".partition(f"/{marker}") for name in names for marker in _MARKERS if marker in name)
    environments = tuple(f"{folder[1:]}/" for folder, found, _ in markers if found and folder)
    for name in names:
        path = f"{root}/{name}".rstrip("/")
        if name.startswith(environments):
            continue
        if os.path.isfile(path) or os.path.islink(path):
            yield name
        elif os.path.isdir(path):
            is_repository = os.path.exists(f"{path}/.git")
            inner = list_files(Path(path)) if is_repository else _under(Path(path), "")
            yield from (f"{name.rstrip('/')}/{file}" for file in inner)


def _under(root: Path, folder: str) -> Iterator[str]:
    entries = []
    with contextlib.suppress(OSError):
        entries = list(os.scandir(root / folder))
    if folder and any(entry.name in _MARKERS for entry in entries):
        return
    for entry in (entry for entry in entries if entry.name not in _NEVER_COPIED):
        if entry.is_dir(follow_symlinks=False):
            yield from _under(root, f"{folder}{entry.name}/")
        elif entry.is_symlink() or entry.is_file():
            yield folder + entry.name


def _own_output(root: Path, files: set[str]) -> set[str]:
    """Where this call's output is redirected to, which would make the project differ on every call."""
    streams = (Path(os.path.realpath(f"/dev/fd/{number}")) for number in (1, 2))
    return files & {str(path.relative_to(root)) for path in streams if path.is_relative_to(root)}


def _copy(source: Path, target: Path, names: Iterable[str]) -> None:
    folders = {""}
    target.mkdir(parents=True, exist_ok=True)
    for name in names:
        old, new = f"{source}/{name}", f"{target}/{name}"
        if (folder := os.path.dirname(name)) not in folders:
            os.makedirs(target / folder, exist_ok=True)
            folders.add(folder)
        with contextlib.suppress(FileNotFoundError, PermissionError):
            stat = os.lstat(old)
            if S_ISLNK(stat.st_mode):
                # A link into the project must lead into the copy, or a write would reach the original.
                end = Path(os.path.realpath(old))
                os.symlink(os.path.relpath(end, source / folder) if end.is_relative_to(source) else end, new)
                continue
            # Through the open files, which takes half the system calls of `shutil.copy2`.
            with open(old, "rb", buffering=0) as original, open(new, "wb") as copy:
                shutil.copyfileobj(original, copy)
                copy.flush()
                os.chmod(copy.fileno(), stat.st_mode)
                os.utime(copy.fileno(), ns=(stat.st_atime_ns, stat.st_mtime_ns))


def _repair(snapshot: Path, copy: Path) -> None:
    """Bytecode stays, since Python checks it against its source, and compiling a suite takes long."""
    wanted, present = _marks(snapshot), _marks(copy)
    for name, mark in present.items():
        if wanted.get(name) != mark:
            os.chmod((copy / name).parent, 0o755)
            os.unlink(copy / name)
    folders = {
        str(copy / parent) for folder in set(map(os.path.dirname, wanted)) for parent in _chain(folder)
    }
    for folder, inside, _ in os.walk(copy):
        for added in [name for name in inside if name != "__pycache__" and f"{folder}/{name}" not in folders]:
            if not os.path.islink(f"{folder}/{added}"):
                remove_tree(Path(folder, added))
    _copy(snapshot, copy, [name for name, mark in wanted.items() if present.get(name) != mark])


def _chain(folder: str) -> list[Path]:
    return [Path(folder), *Path(folder).parents]


def _marks(folder: Path) -> dict[str, object]:
    marks: dict[str, object] = {}
    for entry in walk(folder, skip="__pycache__"):
        stat = entry.stat(follow_symlinks=False)
        mark = (
            os.readlink(entry.path) if entry.is_symlink() else (stat.st_size, stat.st_mtime_ns, stat.st_mode)
        )
        marks[entry.path.removeprefix(f"{folder}/")] = mark
    return marks
