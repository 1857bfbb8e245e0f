"""--shrink and --markdown through the real command, with the results run by plain uv."""

import re
import shlex
import subprocess
from dataclasses import replace
from types import SimpleNamespace

import pytest
import uv
from packaging.version import Version

from support import simulated
from support.real_pytest import serve_pytest
from wheelbisect.inputs.options import Options
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.builds import Build
from wheelbisect.model.run import Events, Frame, Outcome, Run, Setup
from wheelbisect.shrinking.command import shrink
from wheelbisect.shrinking.judge import ends_alike
from wheelbisect.system.interrupts import Stopped

FINE = "def total(prices, **options):\n    return sum(prices)\n"
PICKY = FINE.replace("    return", "    if min(prices) < 0: raise ValueError('no refunds')\n    return")
ENDS = ("1.0", "2.0", "--package", "toy")


def code(shrunk):
    return shrunk["script"].partition("# ///\n")[2]


def plain_runs(tool, script, commands):
    """Run `uv run` lines in an empty folder, and return how each ended."""
    (tool.home / "repro.py").write_text(script)
    env = {**tool.env, "UV_DEFAULT_INDEX": tool.index.url, "UV_PYTHON_DOWNLOADS": "never"}
    return [
        subprocess.run([uv.find_uv_bin(), *words[1:]], cwd=tool.home, env=env, capture_output=True, text=True)
        for words in (shlex.split(line, comments=True) for line in commands)
    ]


def test_a_package_that_stops_importing_shrinks_to_its_import(tool):
    tool.history(FINE, "raise ImportError('half a package')")
    bug = tool.write("bug.py", "import json\nimport toy\n\nprint(json.dumps(toy.total([1, 2])))\n")
    shrunk = tool.bisect(bug, *ENDS, "--shrink")["shrunk"]
    assert code(shrunk).strip() == "import toy"
    assert [done.returncode for done in plain_runs(tool, shrunk["script"], shrunk["commands"])] == [0, 1]


def test_a_script_loses_its_helper_and_a_dependency_and_becomes_a_report(tool, releases, tmp_path):
    releases("toy", FINE, PICKY, PICKY)
    releases("spare", "+")
    canary = tmp_path / "canary"
    canary.write_text("alive")
    tool.write("helper.py", "def prices():\n    return [3, -1]\n")
    tool.write(
        "bug.py",
        f"""
        import os, spare, toy
        from helper import prices
        scratch = {str(canary)!r}
        scratch = "notes.txt"
        with open(scratch, "w") as notes: toy.total(prices(), rounded=True)
        """,
    )
    words = ("bug.py", *ENDS, "--with", "spare", "--shrink")

    shrunk = tool.bisect(*words)["shrunk"]

    assert code(shrunk) == "import toy\ntoy.total([-1])\n"
    assert '# dependencies = ["toy==2.0"]\n# ///' in shrunk["script"]
    assert (shrunk["lines_after"], shrunk["note"], canary.read_text()) == (2, "", "alive")
    report = tool(*words, "--markdown").out
    assert report.startswith("**Regression in toy 2.0: ValueError: no refunds**")
    assert "- Last good: toy 1.0, released 2024-01-01\n- First bad: toy 2.0, released" in report
    assert "- Newest release: toy 3.0 still fails" in report
    assert 'File "repro.py", line 6, in <module>\n    toy.total([-1])' in report
    assert str(tmp_path) not in report and "bisect" not in report
    script, lines = re.search(r"```python\n(.*?)```\n\n```sh\n(.*?)```", report, re.DOTALL).groups()
    good, bad, bare = plain_runs(tool, script, [*lines.splitlines(), "uv run repro.py"])
    assert good.returncode == 0, good.stderr
    assert bad.stderr.endswith("no refunds\n") and bare.stderr.endswith("no refunds\n")


@pytest.mark.thorough
def test_a_test_that_needs_pytest_stays_a_test_and_a_hidden_dependency_stays_too(tool, index, releases):
    serve_pytest(index)
    releases("toy", "import ink\nprint('ready')", "import ink")
    releases("ink", "+")
    tool.write(
        "test_it.py",
        """
        def test_fine(): pass
        def test_greeting(capsys):
            import toy
            assert capsys.readouterr().out
        """,
    )
    shrunk = tool.bisect(*ENDS, "--with", "ink", "--shrink", "--", "python", "-m", "pytest")["shrunk"]
    assert code(shrunk).startswith("def test_greeting(capsys):\n    import toy\n    assert capsys")
    assert '"ink==1.0"' in re.search("# dependencies = .*", shrunk["script"])[0]
    assert "could not become a plain script" in shrunk["note"]
    assert [run.returncode for run in plain_runs(tool, shrunk["script"], shrunk["commands"])] == [0, 1]


def test_the_same_difference_in_output_has_to_remain(tool, releases):
    releases("toy", "def show(x): return x", "def show(x): return abs(x)")
    tool.write("bug.py", "import toy\nn = 2\nn = -5\nprint(toy.show(1))\nprint(toy.show(n))\n")
    shrunk = tool.bisect("bug.py", *ENDS, "--compare", "output", "--shrink")["shrunk"]
    assert code(shrunk) == "import toy\nn = -5\nprint(toy.show(n))\n"


def test_a_script_that_the_sandbox_stops_is_reported_as_it_was_without_paths_or_secrets(tool, releases):
    releases("toy", *"+-")
    log = tool.folder.parent / "log"
    tool.write("bug.py", f"import toy\nopen({str(log)!r}, 'w')\ntoken = 'hunter2hunter2'\ntoy.work()\n")
    report = tool("bug.py", *ENDS, "--shrink", "--markdown").out
    assert "import toy\nopen('<folder>/log', 'w')\ntoken = '****'\ntoy.work()\n" in report
    assert "This is the original, because" in report and "the sandbox kept it from" in report
    assert str(log.parent) not in report


def simulated_shrink(tmp_path, text, fails, **given):
    """Shrink with `fails(text, sample)` in place of runs on the bad side."""
    setup, builds = Setup("3.11"), [Build("toy", Version(name), ()) for name in ("1.0", "2.0")]
    runs = [Run(Outcome.PASS, setup=setup), replace(RAISED, setup=setup)]
    runner = SimpleNamespace(
        run=lambda trial, sample: runs[trial.plan.build == builds[1] and fails(trial.repro.text, sample)],
        threads=SimpleNamespace(map=map),
    )
    cache = SimpleNamespace(root=tmp_path)
    space = SimpleNamespace(options=Options(shrink=True), runner=runner, events=Events(), cache=cache)
    repro = Repro(name="bug", argument="bug.py", root=tmp_path, script="bug.py", text=text)
    trials = [replace(simulated.trial(build), repro=repro) for build in builds]
    return shrink(space, "toy", list(zip(trials, runs, strict=True)), **given)


LONG = "import toy\ntoy.wind()  # first\ntoy.work()\ntoy.rest()\n"


@pytest.mark.parametrize(
    ("fails", "flaky", "why"),
    [
        (lambda text, _: "wind" in text and "work" in text and "rest" in text, False, "none of it can go"),
        (lambda text, sample: "work" in text and sample != 2, False, "it is flaky: a shorter script"),
        (lambda *_: True, True, "it is flaky, so"),
    ],
)
def test_flaky_or_unshrinkable_input_comes_back_with_the_reason(tmp_path, fails, flaky, why):
    shrunk = simulated_shrink(tmp_path, LONG, fails, flaky=flaky)
    assert shrunk.script.endswith(LONG) and why in shrunk.note
    assert shrunk.lines_before == shrunk.lines_after == 4


def test_stopping_keeps_the_best_so_far(tmp_path):
    def fails(text, _):
        if "wind" not in text:
            raise Stopped("time-limit")
        return "work" in text

    shrunk = simulated_shrink(tmp_path, LONG, fails)
    assert shrunk.script.endswith("# ///\nimport toy\ntoy.wind()\ntoy.work()\n")
    assert (shrunk.stopped, shrunk.lines_after, shrunk.commands) == ("time-limit", 3, ())


TOP = Frame("repro.py", 1, "<module>", "", True)
RAISED = Run(Outcome.FAIL, signature="KeyError: 'a'", root="KeyError", function="get", frames=(TOP,))
CHECKED = Run(Outcome.FAIL, signature="AssertionError: # @ assert f([1, 2]) == 3", root="AssertionError")


@pytest.mark.parametrize(
    ("like", "change", "alike"),
    [
        (RAISED, {"site": "repro.py:9"}, True),
        (RAISED, {"signature": "KeyError: 'b'"}, False),
        (RAISED, {"function": "put"}, False),
        (RAISED, {"frames": (Frame("threading.py", 1, "run", "", False),)}, False),
        (RAISED, {"outcome": Outcome.SKIP}, False),
        (CHECKED, {"signature": "AssertionError @ assert f([2]) == 3"}, True),
        (CHECKED, {"signature": "AssertionError: # @ assert g([1, 2]) == 3"}, False),
    ],
)
def test_a_failure_is_known_without_its_lines(like, change, alike):
    assert ends_alike(replace(like, **change), like) == alike
