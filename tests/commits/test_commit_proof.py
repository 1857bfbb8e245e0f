import math
import shutil

import pytest
from demo_project import COMMAND, GOOD, RAISES, WRONG, Project, git, order, quoted, run_repro

from wheelbisect.cli.commits import lines
from wheelbisect.core.errors import CancelledError
from wheelbisect.core.model import Outcome, Run

# Breaks the total from a file that nothing in the repro or the failure names.
HIDDEN = {"demo/__init__.py": "import builtins\nbuiltins.sum = max\n"}
DECOY = ("Rework the basket total", {"demo/basket.py": GOOD.replace("(prices)\n", "(list(prices))\n")})


def proof(result):
    return result["commits"]["proof"]


def test_a_right_guess_costs_two_builds_and_a_rerun_none(project):
    parent = project.filler(10)[-1]
    culprit = project.commit("Tidy up", {"demo/basket.py": RAISES})
    project.filler(5, tag="v2.0")

    result = project.investigate(build=True)

    assert (result["commit"], proof(result)["built"]) == (culprit, 2)
    assert sorted(project.tested) == sorted((name, sample) for name in (parent, culprit) for sample in (0, 1))
    assert lines(result)[0] == f"Proven from source: {culprit[:10]}  2020-03-01  Tidy up"
    again = project.investigate(build=True)
    assert (again["commit"], proof(again)["built"]) == (culprit, 0)


def test_a_fix_is_proven(tmp_path):
    project = Project(tmp_path, WRONG)
    project.filler(2)
    fix = project.commit("Count everything", {"demo/basket.py": GOOD})
    project.filler(2, tag="v2.0")
    assert project.investigate(build=True)["commit"] == fix


@pytest.mark.parametrize("at", [0, 7, 20, 30])
def test_a_misleading_top_suspect_costs_only_a_few_builds_more(project, at):
    for number in range(31):
        if number == at:
            culprit = project.commit("Tune", HIDDEN)
        elif number == 12:
            decoy = project.commit(*DECOY)
        else:
            project.filler(1)
    project.git("tag", "v2.0")

    result = project.investigate(build=True)

    assert order(result)[0] == decoy == project.tested[0][0]
    assert result["commit"] == culprit
    assert proof(result)["built"] <= math.log2(32) + 3


def test_unbuildable_commits_are_stepped_around_and_their_logs_kept(project):
    project.filler(2)
    project.commit("Break the build", {"BROKEN": ""})
    project.commit(*DECOY)
    project.filler(6)
    project.commit("Repair the build", {"BROKEN": None})
    culprit = project.commit("Tune", HIDDEN)
    project.filler(2, tag="v2.0")

    result = project.investigate(build_command=COMMAND)

    assert result["commit"] == culprit
    failed = proof(result)["unbuildable"][0]
    assert failed["reason"] == "exit status 1: the compiler is unhappy"
    with open(failed["log"]) as log:
        assert "the compiler is unhappy" in log.read()
    assert "did not build" in lines(result)[-1]


def test_a_culprit_among_unbuildable_commits_gives_a_range_and_no_commit(project):
    project.filler(2)
    stretch = [
        project.commit("Break the build", {"BROKEN": ""}),
        project.commit("Tidy up", {"demo/basket.py": RAISES}),
        project.commit("Repair the build", {"BROKEN": None}),
    ]
    project.filler(2, tag="v2.0")

    result = project.investigate(build=True)

    assert (result["commit"], proof(result)["status"]) == (None, "range")
    candidates = [candidate["commit"] for candidate in proof(result)["candidates"]]
    assert (candidates[0], set(candidates)) == (stretch[1], set(stretch))
    assert "That leaves 3 commits" in lines(result)[1]


def test_a_release_commit_that_does_not_build_is_never_claimed(project):
    project.filler(2)
    project.commit("Tidy up", {"demo/basket.py": RAISES, "BROKEN": ""}, tag="v2.0")
    result = project.investigate(build=True)
    assert (result["commit"], proof(result)["status"], proof(result)["candidate_count"]) == (None, "range", 1)


def test_another_failure_is_taken_for_neither_side(project):
    project.filler(2)
    project.commit("Half done", {"demo/basket.py": "def total(prices):\n    return missing\n"})
    project.commit("Done", {"demo/basket.py": RAISES})
    project.filler(2, tag="v2.0")
    result = project.investigate(build=True)
    assert (result["commit"], proof(result)["candidate_count"]) == (None, 2)


@pytest.mark.parametrize("fork", ["v1.0", "v1.1"])
def test_the_search_descends_through_nested_merges(project, fork):
    project.filler(2, tag="v1.1")
    project.git("checkout", "-b", "inner", fork)
    project.filler(2)
    culprit = project.commit("Tune", HIDDEN)
    project.filler(2)
    project.git("checkout", "-b", "outer", fork)
    project.filler(2)
    project.git("merge", "--no-ff", "-m", "Merge inner", "inner")
    project.git("checkout", "main")
    project.commit(*DECOY)
    project.merge("outer")
    project.filler(2, tag="v2.0")
    assert project.investigate(project.side("1.1"), build=True)["commit"] == culprit


def test_a_right_guess_inside_a_merged_branch_still_costs_two_builds(project):
    project.git("checkout", "-b", "topic")
    project.filler(2)
    culprit = project.commit("Tidy up", {"demo/basket.py": RAISES})
    project.filler(2)
    project.merge("topic")
    project.filler(2, tag="v2.0")
    result = project.investigate(build=True)
    assert (result["commit"], proof(result)["built"]) == (culprit, 2)


def test_two_harmless_branches_that_clash_prove_their_merge(project):
    project.git("checkout", "-b", "topic")
    project.commit("Add a switch", {"demo/__init__.py": "SKIP = 1\n"})
    project.git("checkout", "main")
    reader = "import demo\n\ndef total(prices):\n    return sum(prices[getattr(demo, 'SKIP', 0):])\n"
    project.commit("Read a switch", {"demo/basket.py": reader})
    merge = project.merge("topic")
    project.filler(1, tag="v2.0")
    assert project.investigate(build=True)["commit"] == merge


def test_an_unbuildable_merge_is_searched_through_its_branch(project):
    project.git("checkout", "-b", "topic")
    project.filler(1)
    culprit = project.commit("Tune", HIDDEN)
    project.commit("Break the build", {"BROKEN": ""})
    project.git("checkout", "main")
    project.commit(*DECOY)
    project.merge("topic")
    project.commit("Repair the build", {"BROKEN": None}, tag="v2.0")
    assert project.investigate(build=True)["commit"] == culprit


@pytest.mark.parametrize("misled", [False, True])
def test_a_fix_that_only_the_older_release_got(tmp_path, misled):
    project = Project(tmp_path, WRONG)
    if misled:
        project.commit("Rework the basket total", {"demo/basket.py": WRONG + "    # prices\n"})
    project.filler(3, tag="v2.0")
    project.git("checkout", "-b", "stable", "v1.0")
    project.filler(1)
    fix = project.commit("Count everything", {"demo/basket.py": GOOD})
    project.filler(1, tag="v1.1")

    result = project.investigate(project.side("1.1"), build=True)

    assert result["commit"] == fix
    assert "Only the older build has this commit" in lines(result)[-1]


def test_daily_builds_only_each_days_last_commit(project):
    days = []
    for day in range(8):
        made = project.filler(1, hours=22)
        made.append(project.commit("Tune", HIDDEN) if day == 5 else project.filler(1)[0])
        days.append(made + project.filler(1))
    project.git("tag", "v2.0")

    result = project.investigate(daily=True)

    assert {name for name, _ in project.tested} <= {day[-1] for day in days}
    found = proof(result)
    assert (result["commit"], found["status"]) == (None, "day")
    assert (found["before"], found["after"]) == (days[4][-1], days[5][-1])
    assert {candidate["commit"] for candidate in found["candidates"]} == set(days[5])
    assert "a day apart" in lines(result)[0]


def test_daily_proves_a_commit_that_was_alone_on_its_day(project):
    project.filler(6, hours=24)
    culprit = project.commit("Tidy up", {"demo/basket.py": RAISES}, hours=24)
    project.filler(6, hours=24, tag="v2.0")
    result = project.investigate(daily=True)
    assert (result["commit"], proof(result)["built"]) == (culprit, 2)


@pytest.fixture
def culprit(project):
    project.filler(5)
    found = project.commit("Tidy up", {"demo/basket.py": RAISES})
    project.filler(14, tag="v2.0")
    return found


@pytest.mark.parametrize(
    "command",
    [
        '"$WHEELBISECT_PYTHON" "$WHEELBISECT_CHECKOUT/build.py" "$WHEELBISECT_OUT"',
        """"{python}" '{checkout}/build.py' {out} && test {commit} = $(git rev-parse HEAD)""",
        "out=dist; {python} build.py ${out}",
        COMMAND + " && touch {out}/dependency-1-py3-none-any.whl",
    ],
)
def test_the_build_commands_contract(project, culprit, tmp_path, command):
    assert project.investigate(build_command=command, cache=tmp_path / "it's a $cache")["commit"] == culprit


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("echo no compiler; exit 3", "exit status 3: no compiler"),
        ("true", "left no wheel"),
        ("touch {out}/demo-0-py3-none-any.whl", "is not a wheel"),
    ],
)
def test_a_build_command_that_never_works_stops_early_and_is_named(project, culprit, command, reason):
    result = project.investigate(build_command=command)
    error = result["commits"]["error"]
    assert f"the build command `{command}` failed" in error["message"]
    assert reason in error["message"]
    assert error["hint"].endswith("build.log")
    assert proof(result)["built"] <= 5
    assert (result["commit"], order(result)[0]) == (None, culprit)
    assert lines(result)[-2].startswith("No proof: the build command")


def test_failures_are_forgotten_once_a_search_ends(project, culprit, tmp_path):
    command = f"test -e {quoted(tmp_path / 'compiler')} && {COMMAND}"
    assert project.investigate(build_command=command)["commit"] is None
    (tmp_path / "compiler").touch()
    assert project.investigate(build_command=command)["commit"] == culprit


def test_editing_the_build_script_builds_again(project, culprit, tmp_path):
    script = tmp_path / "make.sh"
    for text in ("", "# faster\n"):
        script.write_text(f'{text}"$WHEELBISECT_PYTHON" build.py dist\n')
        assert proof(project.investigate(build_command=f"sh {quoted(script)}"))["built"] == 2


def test_an_interrupted_search_resumes_without_building_anything_twice(project, tmp_path):
    project.commit("Break the build", {"BROKEN": ""})
    project.commit(*DECOY)
    project.commit("Repair the build", {"BROKEN": None})
    project.filler(9)
    culprit = project.commit("Tune", HIDDEN)
    project.filler(9, tag="v2.0")
    command = f"echo {{commit}} >> {quoted(tmp_path / 'built')}; {COMMAND}"

    def interrupt(wheel, commit, sample):
        raise CancelledError("interrupted")

    with pytest.raises(CancelledError):
        project.investigate(build_command=command, test=interrupt)
    assert len((tmp_path / "built").read_text().split()) == 2
    assert project.investigate(build_command=command)["commit"] == culprit
    built = (tmp_path / "built").read_text().split()
    assert len(built) == len(set(built))


def test_no_commit_is_claimed_when_source_builds_lack_the_bug(project):
    project.commit(*DECOY)
    project.filler(4, tag="v2.0")
    project.commit("Only in the wheel", HIDDEN)
    result = project.investigate(after=project.side("2.0", "HEAD"), build=True)
    assert result["commit"] is None
    assert "(pass) does not behave like 2.0 (fail)" in result["commits"]["error"]["message"]


def test_no_commit_is_claimed_when_a_second_run_disagrees(project, culprit):
    def once(wheel, commit, sample):
        run = Run(Outcome.PASS) if sample else run_repro(wheel)
        return "before" if run.outcome is Outcome.PASS else "after", run

    result = project.investigate(build=True, test=once)
    assert (result["commit"], proof(result)["status"]) == (None, "unstable")
    assert lines(result)[0].startswith("Not proven")


def test_wheels_that_never_import_stop_the_search(project, culprit):
    result = project.investigate(
        build=True, test=lambda *_: (None, Run(Outcome.UNAVAILABLE, "no libdemo.so"))
    )
    assert "could not be judged on any of 5 commits: no libdemo.so" in result["commits"]["error"]["message"]


@pytest.mark.parametrize("source", ["borrowed", "relative"])
def test_the_checkout_has_its_submodules_at_the_right_commit(project, tmp_path, source):
    engine = tmp_path / "engine"
    git(tmp_path, "init", "-b", "main", engine)
    for text in (GOOD, WRONG):
        (engine / "__init__.py").write_text(text)
        git(engine, "add", ".")
        git(engine, "commit", "-m", "Change")
    project.git("submodule", "add", engine.as_uri() if source == "borrowed" else "../engine", "demo/engine")
    git(project.path / "demo/engine", "checkout", "HEAD~")
    project.commit("Use the engine", {"demo/basket.py": "from demo.engine import total\n"}, tag="v1.1")
    git(project.path / "demo/engine", "checkout", "main")
    culprit = project.commit("Update the engine", {})
    project.commit("Only for this test's wheel", {"demo/basket.py": WRONG})
    project.git("tag", "v2.0", culprit)
    sides = project.side("1.1", "v1.0"), project.side("2.0", "HEAD")
    shutil.rmtree(engine if source == "borrowed" else project.path / ".git/modules")
    assert project.investigate(*sides, build=True, offline=True)["commit"] == culprit
