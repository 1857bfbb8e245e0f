"""What the first release stored opens whole. 6c9c40d wrote the files in stored/, and they never change."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("stored")
RELEASED = json.loads((STORED / "results.json").read_text())


def holds(found, wanted):
    """Everything wanted is there. Keys may have been added, and lists reordered."""
    if isinstance(wanted, dict):
        return isinstance(found, dict) and all(k in found and holds(found[k], v) for k, v in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(any(holds(f, w) for f in found) for w in wanted)
    return found == wanted


@pytest.fixture
def database(tool):
    path = tool.cache / "wheelbisect.d" / "results.sqlite"
    path.parent.mkdir(parents=True)
    return shutil.copy(STORED / "results.sqlite", path)


@pytest.mark.parametrize("files", [(), (STORED / "results.json",)], ids=["database", "results.json"])
def test_a_report_is_rendered_from_it(tool, database, files):
    assert tool("report", *files).code == 0
    written = json.loads((tool.folder / "reports" / "results.json").read_text())
    for key in ("schema", "cells", "environments", "repros", "machines", "bisections"):
        assert holds(written[key], RELEASED[key]), key


def test_new_results_go_beside_the_old_ones(tool, database):
    with closing(sqlite3.connect(database)) as db:
        before = set(db.execute("SELECT * FROM runs"))
    assert tool.outcomes(tool.history("def work(): pass")) == ["pass"]
    with closing(sqlite3.connect(database)) as db:
        assert set(db.execute("SELECT * FROM runs")) > before
