"""The results database. docs/results-format.md describes what is published from it."""

from __future__ import annotations

import contextlib
import json
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from wheelbisect.model.errors import BisectError, UsageError
from wheelbisect.model.run import Run
from wheelbisect.model.untyped import Json
from wheelbisect.system.files import locked

FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
-- Every run that may be reused. The key covers all that can change it; samples are repeats.
CREATE TABLE IF NOT EXISTS runs (
    key TEXT NOT NULL, sample INTEGER NOT NULL, repro TEXT NOT NULL, package TEXT NOT NULL,
    version TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (key, sample));
CREATE INDEX IF NOT EXISTS runs_by_repro ON runs (repro, package, version);
-- The latest cell, environment, bisection and so on of each name, as JSON.
CREATE TABLE IF NOT EXISTS records (
    kind TEXT NOT NULL, name TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (kind, name));
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Store:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._mutex = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._inode = 0

    def close(self) -> None:
        with self._mutex:
            if self._db:
                self._db.close()
            self._db = None

    def run(self, key: str, sample: int) -> Run | None:
        rows = self._execute("SELECT run FROM runs WHERE key = ? AND sample = ?", [(key, sample)])
        with contextlib.suppress(IndexError, KeyError, TypeError, ValueError, AttributeError):
            return Run.from_json({**_parsed(rows)[0], "cached": True})
        return None

    def save_run(self, key: str, sample: int, repro: str, package: str, version: str, run: Run) -> None:
        row = key, sample, repro, package, version, json.dumps(run.to_json())
        self._execute("INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?)", [row])

    def versions_run(self, repro: str, package: str) -> set[str]:
        rows = self._execute("SELECT version FROM runs WHERE repro = ? AND package = ?", [(repro, package)])
        return {version.decode(errors="replace") for (version,) in rows}

    def packages(self) -> list[str]:
        rows = self._execute("SELECT DISTINCT package FROM runs", [()])
        return [package.decode(errors="replace") for (package,) in rows]

    def count_runs(self) -> int:
        return int(self._execute("SELECT count(*) FROM runs", [()])[0][0])

    def record(self, kind: str, name: str) -> Json | None:
        rows = self._execute("SELECT record FROM records WHERE kind = ? AND name = ?", [(kind, name)])
        return next(iter(_parsed(rows)), None)

    def records(self, kind: str) -> list[Json]:
        rows = self._execute("SELECT record FROM records WHERE kind = ? ORDER BY rowid", [(kind,)])
        return _parsed(rows)

    def save_records(self, kind: str, records: dict[str, Json]) -> None:
        rows = [(kind, name, json.dumps(record)) for name, record in records.items()]
        self._execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", rows)

    def forget_all(self) -> None:
        for statement in ("DELETE FROM runs", "DELETE FROM records", "VACUUM"):
            self._execute(statement, [()])

    def _execute(self, statement: str, rows: Sequence[tuple[object, ...]], again: bool = True) -> list[Any]:
        with self._mutex:
            try:
                db = self._db or self._connect()
                with db:
                    return [found for row in rows for found in db.execute(statement, row).fetchall()]
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not (again and _is_damage(error)):
                    hint = "Check the disk's free space. The results stored so far are safe."
                    raise BisectError(f"cannot use the results database {self.path}: {error}", hint) from None
                self._set_aside()
        return self._execute(statement, rows, again=False)

    def _connect(self) -> sqlite3.Connection:
        with locked(self.path.with_suffix(".lock")):
            self.path.touch()
            self._inode = self.path.stat().st_ino
            db = self._db = sqlite3.connect(self.path, timeout=60, check_same_thread=False)
            db.text_factory = bytes  # decoded row by row, so that a damaged one spoils no other
            found = db.execute("PRAGMA user_version").fetchone()[0]
            if found > FORMAT:
                self._db = None
                db.close()
                hint = "Upgrade wheelbisect, or use another --cache-dir."
                raise UsageError(f"{self.path} was written by a newer wheelbisect (format {found})", hint)
            db.execute("PRAGMA synchronous = NORMAL")
            # The first release chose WAL, whose shared memory does not reach from one NFS client to
            # another. That can be undone only while nobody else has the database open.
            with contextlib.suppress(sqlite3.OperationalError):
                db.execute("PRAGMA journal_mode = DELETE")
            if found < FORMAT:
                db.executescript(_SCHEMA)
            return db

    def _set_aside(self) -> None:
        with locked(self.path.with_suffix(".lock")):
            # Another run may have set it aside already, and begun a new one.
            if self.path.exists() and self.path.stat().st_ino == self._inode:
                aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
                for suffix in ("", "-journal", "-wal", "-shm"):
                    with contextlib.suppress(FileNotFoundError):
                        Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
                self._warn(f"the results database is damaged; it was set aside as {aside}")
            if self._db:
                self._db.close()
            self._db = None


def _is_damage(error: sqlite3.DatabaseError | UnicodeDecodeError) -> bool:
    if isinstance(error, UnicodeDecodeError):  # SQLite's own message quoted a damaged schema
        return True
    return error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _parsed(rows: Sequence[tuple[bytes]]) -> list[Json]:
    """A damaged row counts as not stored, so its work is done again."""
    found = []
    for (text,) in rows:
        with contextlib.suppress(ValueError, TypeError, RecursionError):
            found.append(json.loads(text))
    return [one for one in found if isinstance(one, dict)]
