"""Profiles: what is special about a package, as data in `repros/NAME/profile.toml`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from wheelbisect.config import tables
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UsageError
from wheelbisect.system.files import BUNDLED

HOOKS = "_hooks.py"
KEYS = {
    "package": str,
    "flavours": str,
    "module": str,
    "brings": list,
    "featured": list,
    "repository": str,
    "tag": str,
    "commit-file": str,
    "nightlies": str,
    "versions": str,
    "fold-post-releases": bool,
    "cuda": str,
    "matrix": dict,
    "full": dict,
    "env": dict,
    "error-lines": list,
    "absent-lines": list,
    "rewrite": dict,
}


@dataclass(frozen=True)
class Profile:
    """docs/repros.md explains each key. The default is a package with nothing special."""

    package: str = ""
    flavours: str = ""
    module: str | None = None
    brings: tuple[str, ...] = ()
    featured: tuple[str, ...] = ()
    repository: str | None = None
    tag: str | None = None
    commit_file: str | None = None
    nightlies: str | None = None
    versions: str = ""
    fold_post_releases: bool = False
    cuda: str | None = None
    matrix: dict[str, str] = field(default_factory=dict)
    full: dict[str, str] = field(default_factory=dict)
    env: dict[str, str] = field(default_factory=dict)
    error_lines: tuple[str, ...] = ()
    absent_lines: tuple[str, ...] = ()
    rewrite: dict[str, str] = field(default_factory=dict)
    hooks: str = ""  # the source of the file that runs inside each environment

    def covers(self, package: str) -> bool:
        return package == self.package or bool(re.fullmatch(self.flavours, package))

    def cuda_version(self, package: str) -> str | None:
        match = re.fullmatch(self.cuda, package) if self.cuda else None
        return ".".join(match.groups()) if match else None

    @property
    def key(self) -> str:
        """Covers what can change a result, and no more."""
        return digest(self.module, self.env, self.error_lines, self.absent_lines, self.rewrite, self.hooks)


def folders() -> list[Path]:
    """Where repros and profiles are looked for, the user's before the bundled ones."""
    found = [folder.resolve() for folder in (Path("repros"), BUNDLED / "repros") if folder.is_dir()]
    return list(dict.fromkeys(found))


def load_all() -> list[Profile]:
    files = [file for f in folders() for file in (*f.glob("profile.toml"), *sorted(f.glob("*/profile.toml")))]
    return [load(file) for file in files]


def load(file: Path) -> Profile:
    table = tables.checked(tables.parse(tables.decode(file.read_bytes()), file), KEYS, str(file))
    if "package" not in table:
        raise UsageError(f"{file} names no package", 'Add a line like package = "numpy".')
    for key in ("matrix", "full", "env", "rewrite"):
        if not all(isinstance(value, str) for value in table.get(key, {}).values()):
            raise UsageError(f"[{key}] in {file} has a value that is not text", "Put it in quotes.")
    patterns = [table.get("flavours", ""), table.get("cuda", ""), *table.get("rewrite", {})]
    for text in (*patterns, *table.get("error-lines", []), *table.get("absent-lines", [])):
        tables.pattern(text, str(file))
    for text in (
        table.get("versions", ""),
        *table.get("matrix", {}).values(),
        *table.get("full", {}).values(),
    ):
        tables.specifier(text, str(file))
    hooks = file.with_name(HOOKS)
    table["hooks"] = tables.decode(hooks.read_bytes()) if hooks.is_file() else ""
    values: tables.Table = {
        k.replace("-", "_"): tuple(v) if isinstance(v, list) else v for k, v in table.items()
    }
    return Profile(**values)
