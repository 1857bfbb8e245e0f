"""A commit's wheel: from the cache, or built in a private checkout."""

from __future__ import annotations

import contextlib
import os
import re
import shlex
import zipfile
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from wheelbisect.commits.checkout import check_out, project_folder
from wheelbisect.commits.graph import plain_name
from wheelbisect.commits.history import commit_date
from wheelbisect.commits.repository import GitError, Repository, environment
from wheelbisect.model.digest import digest
from wheelbisect.system import process
from wheelbisect.system.files import locked, remove_tree, sha256_of, write_atomically

# (project folder, python, output folder, the commit's date)
StandardBuild = Callable[[Path, Path, Path, datetime], process.Finished]


class Unbuildable(Exception):
    def __init__(self, reason: str, log: Path) -> None:
        super().__init__(reason, log)
        self.reason = reason
        self.log = log


class Builder:
    def __init__(
        self,
        repo: Repository,
        cache: Path,
        package: str,
        python: Path,
        python_version: str,
        how: str | StandardBuild,
        offline: bool,
    ) -> None:
        self._repo, self._package, self._python, self._how = repo, package, python, how
        self._offline = offline
        command = (how, _scripts_in(how)) if isinstance(how, str) else None
        self._home = cache.resolve() / "builds" / digest(package, python_version, command, repo.subfolder)

    def wheel(self, commit: str, on_build: Callable[[str, Path], None]) -> Path:
        folder = self._home / commit
        log, failure = folder / "build.log", folder / "failed"
        # Every commit is built at one path, which lets a compiler cache hit. So builds take turns.
        with locked(self._home / "lock"):
            if ready := next(folder.glob("*.whl"), None):
                return ready
            if not failure.exists():
                folder.mkdir(exist_ok=True)
                on_build(commit, log)
                try:
                    built = self._build(commit, log)
                    return built.rename(folder / built.name)
                except GitError as error:
                    with open(log, "a") as handle:
                        handle.write(f"\n{error.message}\n")
                    write_atomically(failure, error.message)
                finally:
                    remove_tree(self._home / "work")
            raise Unbuildable(failure.read_text(), log)

    def forget_failures(self) -> None:
        """A killed search resumes past its failures. A new one tries again: a compiler may have arrived."""
        with locked(self._home / "lock"):
            for failure in self._home.glob("*/failed"):
                failure.unlink()

    def _build(self, commit: str, log: Path) -> Path:
        work = self._home / "work"
        checkout, out = work / "checkout", work / "out"
        remove_tree(work)
        out.mkdir(parents=True)
        with open(log, "wb", buffering=0) as handle:
            check_out(self._repo, commit, checkout, self._offline)
            project = project_folder(checkout, self._repo.subfolder)
            committed = set(checkout.glob("**/dist/*.whl"))
            if isinstance(self._how, str):
                given = {"PYTHON": self._python, "OUT": out, "CHECKOUT": checkout, "COMMIT": commit}
                env = environment() | {f"WHEELBISECT_{name}": str(value) for name, value in given.items()}
                done = process.run(["sh", "-c", expand(self._how)], env=env, cwd=checkout, sink=handle.write)
            else:
                done = self._how(project, self._python, out, commit_date(self._repo, commit))
                handle.write(done.output.encode())
        if done.code or done.stopped:
            last = next((line.strip() for line in reversed(done.output.splitlines()) if line.strip()), "")
            raise GitError(f"{done.stopped or f'exit status {done.code}'}{last and ': '}{last[:200]}")
        in_dist = {wheel for folder in (checkout, project) for wheel in folder.glob("dist/*.whl")} - committed
        return self._choose(sorted(out.rglob("*.whl")) or sorted(in_dist))

    def _choose(self, wheels: list[Path]) -> Path:
        if not wheels:
            raise GitError("it left no wheel in $WHEELBISECT_OUT or in dist/")
        # `pip wheel` leaves the dependencies' wheels as well. A lone wheel may have a flavour's other name.
        own = [wheel for wheel in wheels if plain_name(wheel.name.split("-")[0]) == plain_name(self._package)]
        if len(own or wheels) > 1:
            raise GitError(f"it left several wheels, and not exactly one of {self._package}")
        wheel = (own or wheels)[0]
        if not zipfile.is_zipfile(wheel):
            raise GitError(f"{wheel.name} is not a wheel")
        return wheel


def expand(command: str) -> str:
    """Turn placeholders into their variables, so that no path is ever parsed by the shell."""
    quote = ""

    def replace(match: re.Match[str]) -> str:
        nonlocal quote
        if match[1]:
            variable = f"${{WHEELBISECT_{match[1].upper()}}}"
            return {"": f'"{variable}"', '"': variable, "'": f"'\"{variable}\"'"}[quote]
        if match[0] in "\"'" and quote in ("", match[0]):
            quote = "" if quote else match[0]
        return match[0]

    return re.sub(r"""\\.|["']|(?<!\$)\{(python|out|checkout|commit)\}""", replace, command)


def _scripts_in(command: str) -> list[str]:
    """Hashes of the user's scripts that a command names, so that editing one builds again."""
    hashes = []
    with contextlib.suppress(ValueError):
        for word in shlex.split(command):
            path = Path(os.path.expanduser(os.path.expandvars(word)))
            with contextlib.suppress(OSError):
                if path.is_absolute() and path.is_file():
                    script = path.suffix in (".sh", ".bash", ".py") or os.access(path, os.X_OK)
                    hashes += [sha256_of(path)] if script else []
    return hashes
