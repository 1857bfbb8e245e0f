"""Work that an answer does not need is left out, and work done ahead changes no answer."""

from support.tool import BAD, GOOD
from support.wheels import wheel

VERSIONS = 17


def logging_imports(log, code):
    """Each import leaves a line. The shell writes it, so that it is no claim on a fixed path."""
    return f"import os\nos.system('echo %s >> {log}' % __version__)\n{code}"


def test_an_error_after_the_import_needs_no_check_of_the_environment(tool, tmp_path):
    log = tmp_path / "imports"
    bug = tool.history(*(logging_imports(log, code) for code in (GOOD, BAD)))
    result = tool.bisect(bug, "1.0", "2.0", "--jobs", "1")
    assert result["after"] == "2.0"
    assert sorted(log.read_text().split()) == sorted(step["version"] for step in result["steps"])


def test_an_error_that_hides_a_failed_import_is_still_checked(tool):
    tool.history("raise ImportError('half a package')")
    script = "try:\n    import toy\nexcept ImportError:\n    toy = None\ntoy.work()"
    assert tool.each({"bug": script})["bug"]["outcome"] == "unavailable"


def test_a_run_made_ahead_is_used_once_and_changes_no_step(tool, tmp_path):
    log = tmp_path / "imports"
    bug = tool.history(*(logging_imports(log, GOOD if at < 3 else BAD) for at in range(VERSIONS)))
    ahead = tool.bisect(bug, "1.0", f"{VERSIONS}.0", "--jobs", "2")
    asked = [step["version"] for step in ahead["steps"]]
    assert sorted(version for version in log.read_text().split() if version in asked) == sorted(asked)
    assert ahead["steps"] == tool.bisect(bug, "1.0", f"{VERSIONS}.0", "--jobs", "1", "--fresh")["steps"]


def test_a_swap_and_a_hold_that_start_ahead_run_once_and_change_no_step(tool, index, tmp_path):
    log = tmp_path / "imports"
    for number, code in enumerate((GOOD, BAD), 1):
        day = f"2024-0{number}-01"
        index.add("helper", f"{number}.0", date=day)
        index.add("toy", f"{number}.0", logging_imports(log, code), day, requires=["helper"])
    words = tool.write("bug.py", "import toy\ntoy.work()"), "1.0", "2.0"
    steps = tool.bisect(*words, "--jobs", "2")["steps"]
    assert [(step["role"], step["cached"]) for step in steps[-2:]] == [("cause", False), ("hold", False)]
    assert sorted(log.read_text().split()) == sorted(step["version"] for step in steps)
    assert steps == tool.bisect(*words, "--jobs", "1", "--fresh")["steps"]


def test_a_value_that_is_new_in_every_run_is_not_followed_through_the_builds(tool):
    (tool.folder / "wheels").mkdir()
    for number in range(40):
        code = "import time\ndef work(): return time.time_ns()" if number >= 7 else GOOD
        name, data = wheel("toy", f"1.{number}", files={"toy/__init__.py": code})
        (tool.folder / "wheels" / name).write_bytes(data)
    bug = tool.write("bug.py", "import toy\nfound = toy.work()\nassert found == 1")
    result = tool.bisect(bug, "1.0", "1.39", "--find-links", "wheels", "--no-index")
    assert (result["before"], result["after"]) == ("1.6", "1.7")
    assert {step["version"] for step in result["steps"]} == {"1.0", "1.6", "1.7", "1.39"}
