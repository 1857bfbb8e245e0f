"""What a profile's hooks, flavours and folded post-releases do to a bisection."""

import pytest

from support.tool import BAD, GOOD


def edge(result):
    return result["status"], result["before"], result["after"]


def profile(tool, text="", hooks=None):
    tool.write("repros/toy/profile.toml", f'package = "toy"\nmodule = "toy"\n{text}')
    if hooks:
        tool.write("repros/toy/_hooks.py", hooks)


def test_what_only_a_hook_causes_is_not_the_packages_fault(tool):
    bug = tool.history(GOOD, GOOD, GOOD, BAD)
    profile(tool, hooks="def after_import(toy):\n    if toy.__version__ >= '2': toy.work = lambda: int('x')")
    result = tool.bisect(bug, "1.0", "4.0")
    assert edge(result) == ("exact", "3.0", "4.0")
    assert "fail with the profile's hooks, and pass in plain Python" in result["notes"][0]


def test_an_error_that_only_a_hook_reads_still_counts(tool):
    bug = tool.history("KEPT = []\n" + GOOD, "KEPT = []\ndef work(): KEPT.append(ValueError('late'))")
    profile(tool, hooks="def before_exit(toy):\n    if toy.KEPT: raise toy.KEPT[0]")
    result = tool.bisect(bug, "1.0", "2.0")
    assert edge(result) == ("exact", "1.0", "2.0")
    assert "never reads the error" in result["notes"][0]


@pytest.mark.parametrize("code, outcome", [("toy.work()", "unavailable"), ("int('x')", "fail")])
def test_a_dependency_that_cannot_compute_excuses_only_errors_that_went_through_it(
    tool, index, code, outcome
):
    tool.history(BAD)
    index.add("user", "1.0", f"import toy\ndef work(): {code}", requires=["toy"])
    profile(tool, hooks="def check(toy): toy.work()")
    assert tool.outcomes(tool.write("uses.py", "import user\nuser.work()"), "--package", "user") == [outcome]


def test_a_change_is_placed_among_folded_post_releases(tool, index):
    bug = tool.history(GOOD)
    profile(tool, "fold-post-releases = true")
    for version in ("2.0.post1", "2.0.post2"):
        index.add("toy", version, BAD)
    assert tool.bisect(bug)["story"] == "broke in 2.0.post1"


def test_a_cheap_flavour_is_tried_and_a_cuda_one_is_a_hint(tool, index):
    bug = tool.history(GOOD, GOOD)
    flavours = 'flavours = "toy-.*"\ncuda = "toy-cu(1)(0)"\n[full]\ntoy-cu10 = ""\n'
    for name, version, code in [
        (n, *pair) for n in ("toy-cu10", "toy-mkl") for pair in (("1.0", GOOD), ("2.0", BAD))
    ]:
        index.add(name, version, files={"toy/__init__.py": code})
    profile(tool, flavours)
    (hint,) = tool.bisect(bug, "1.0", "2.0")["hints"]
    assert hint["command"].startswith("bisect bug.py 1.0 2.0 --package toy-cu10")
    profile(tool, flavours + 'toy-mkl = ""')
    (lead,) = tool.bisect(bug, "1.0", "2.0")["leads"]
    assert (lead["package"], *edge(lead)) == ("toy-mkl", "exact", "1.0", "2.0")
