"""The wheels' lists of files order the probes, and never decide the answer."""

import math

import pytest

from support.wheels import wheel
from wheelbisect.engine import boundary
from wheelbisect.engine.boundary import weigh_guesses

RAISES = "def work(): raise ValueError('the gears are jammed')"


@pytest.mark.parametrize("bad", [RAISES, "def work(): return 2"], ids=["traceback", "wrong value"])
def test_the_edge_at_which_the_file_changes_is_probed_first(tool, bad):
    (tool.folder / "wheels").mkdir()
    for number in range(40):
        files = {
            "toy/__init__.py": f"from toy.gears import work\nBUILD = {number}",
            "toy/gears.py": bad if number >= 7 else "def work(): return 1",
        }
        name, data = wheel("toy", f"1.{number}", files=files)
        (tool.folder / "wheels" / name).write_bytes(data)
    bug = tool.write("bug.py", "import toy\nassert toy.work() == 1")
    result = tool.bisect(bug, "1.0", "1.39", "--find-links", "wheels", "--no-index")
    assert (result["before"], result["after"]) == ("1.6", "1.7")
    assert {step["version"] for step in result["steps"]} == {"1.0", "1.6", "1.7", "1.39"}


@pytest.mark.thorough
def test_in_a_file_that_always_changes_the_failing_line_is_followed(tool):
    (tool.folder / "wheels").mkdir()
    for number in range(40):
        code = RAISES if number >= 7 else "def work(): return 1"
        name, data = wheel("toy", f"1.{number}", f"BUILD = {number}\n{code}")
        (tool.folder / "wheels" / name).write_bytes(data)
    bug = tool.write("bug.py", "import toy\ntoy.work()")
    result = tool.bisect(bug, "1.0", "1.39", "--find-links", "wheels", "--no-index")
    assert (result["before"], result["after"]) == ("1.6", "1.7")
    installed = {path.name.split("-")[1] for path in tool.cache.glob("*/environments/toy-*/")}
    assert installed == {"1.0", "1.6", "1.7", "1.39"}


@pytest.mark.parametrize("size", [16, 57, 236])
@pytest.mark.parametrize("likely", [[1], [9], [2, 11], [3, 5, 8, 13, 15], [2, 11, 11, 11, 11]])
def test_a_wrong_guess_costs_at_most_two_more_probes(size, likely):
    weights = weigh_guesses([1] * size, likely)
    for first_bad in range(1, size):
        seen = {0: "pass", size - 1: "bug"}
        while (probe := boundary.next_probe(size, seen, weights)) is not None:
            seen[probe] = "bug" if probe >= first_bad else "pass"
        assert len(seen) - 2 <= math.ceil(math.log2(size - 1)) + 2


def rounds(size, first_bad, weights, jobs):
    """Search with a slow repro and small builds, and return the probes of each round."""
    seen, made = {0: "pass", size - 1: "bug"}, []
    while (probe := boundary.next_probe(size, seen, weights)) is not None:
        gap = boundary.gap_around(seen, probe)
        made.append(boundary.round_of(gap, gap, weights, jobs, 60, 0.1))
        assert 0 < len(made[-1]) <= jobs and not seen.keys() & made[-1]
        seen |= {at: "bug" if at >= first_bad else "pass" for at in made[-1]}
    assert boundary.edges(seen) == [boundary.Edge(first_bad - 1, first_bad)]
    return made


@pytest.mark.parametrize("guess", [1, 100, 199])
def test_with_many_jobs_a_right_guess_takes_one_round_and_a_wrong_one_costs_none(guess):
    weights = weigh_guesses([1] * 200, [guess])
    for first_bad in range(1, 200):
        assert len(rounds(200, first_bad, weights, 16)) <= (1 if first_bad == guess else 2)


@pytest.mark.parametrize("jobs", [4, 5, 9])
@pytest.mark.parametrize("likely", [[1], [8, 9], [2, 11], [3, 5, 8, 13, 15], [2, 11, 11, 11, 11]])
def test_a_round_fits_the_jobs_whatever_the_guesses(jobs, likely):
    for first_bad in range(1, 30):
        assert len(rounds(30, first_bad, weigh_guesses([1] * 30, likely), jobs)) <= 4
