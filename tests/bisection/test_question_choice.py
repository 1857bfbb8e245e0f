"""What the runs of the two ends settle: which package is meant, and which of a report's versions."""

import socket

import pytest

from support.tool import BAD, GOOD, OTHER, PYTHON, USES_TOY
from wheelbisect.bisection import candidates
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs.options import Options
from wheelbisect.model.errors import NoCodeError, UsageError
from wheelbisect.model.run import Events
from wheelbisect.questions.question import understand

CODE = f"```python\n{USES_TOY}```\n"
OPTIONAL = "try: from gear import work\nexcept ImportError: work = int"
ERROR = "It gives `ValueError: the gears are jammed`.\n"


@pytest.fixture
def choose(tool, monkeypatch):
    """The package, the two ends, what is compared and the reading, with nothing run but ends."""
    monkeypatch.chdir(tool.folder)
    for name in ("HOME", "PIP_CONFIG_FILE", "PIP_INDEX_URL"):
        monkeypatch.setenv(name, tool.env[name])

    def choose(name, text, *ends):
        tool.write(name, text)
        with Workspace(Options(cache_dir=tool.cache, pythons=[PYTHON]), Events()) as space:
            chosen = candidates.choose(space, understand(space, name, *ends))
        words = [chosen.question.package, *(end.name for end in chosen.ends)]
        return " ".join(
            filter(None, [*words, chosen.space.options.compare, chosen.question.repro.argument[len(name) :]])
        )

    return choose


def test_the_ends_choose_between_packages_with_the_same_versions(choose, index):
    for name, codes in {"toy": (GOOD, GOOD), "gear": (GOOD, BAD)}.items():
        for year in range(2019, 2024):
            index.add(name, f"{year}.0", codes[year > 2019], f"{year}-01-01")
    ends = "2019.0", "2020.0"
    # The ends of toy differ too, but only because they are dated.
    assert choose("bug.py", "import toy, gear\ntoy.work(); gear.work()", *ends) == "gear 2019.0 2020.0"
    with pytest.raises(UsageError, match="the ends of toy and of gear show no clear change"):
        choose("bug.py", "import toy, gear\ntoy.work()", *ends)


def test_where_no_ends_differ_the_package_with_the_optional_dependency_is_meant(choose, index):
    for year in range(2019, 2024):
        index.add("gear", f"{year}.0", GOOD, f"{year}-01-01")
        index.add("toy", f"{year}.0", OPTIONAL, f"{year}-01-01", requires=["gear; extra == 'fast'"])
    assert choose("bug.py", "import gear, toy\ntoy.work()", "2019.0", "2020.0") == "toy 2019.0 2020.0"


def test_a_dependency_is_meant_only_where_the_package_has_no_part_in_the_error(choose, index):
    toy = "from gear import work as borrowed\ndef work(): borrowed()"
    for version, code, month in (("1.0", GOOD, 1), ("2.0", BAD, 3)):
        index.add("gear", version, code, f"2024-0{month}-01")
        index.add("toy", version, toy, f"2024-0{month + 1}-01", requires=["gear"])
    header = '# /// script\n# dependencies = ["toy"]\n# ///\n'
    assert choose("bug.py", f"{header}import toy\ntoy.work()", "1.0", "2.0") == "toy 1.0 2.0"
    assert choose("bug.py", f"{header}import toy\ntoy.borrowed()", "1.0", "2.0") == "gear 1.0 2.0"


def test_a_dependency_with_two_versions_in_a_report_is_tried_when_the_package_shows_nothing(choose, index):
    index.add("gear", "7.0", GOOD, "2023-01-01")
    index.add("gear", "8.0", BAD, "2024-06-01")
    for version in ("1.0", "2.0"):
        index.add("toy", version, OPTIONAL, "2024-01-01", requires=["gear; extra == 'fast'"])
    text = f"```\npip install toy==2.0\n```\n{CODE}```diff\n-gear==7.0\n+gear==8.0\n```\n"
    assert choose("issue.md", text) == "gear 7.0 8.0"


def test_the_runs_correct_a_reports_ends(choose, tool):
    tool.history(GOOD, GOOD, BAD, BAD)
    cases = {
        "It works in 2.0 and in 3.0.": "toy 2.0 3.0",
        f"It works in 3.0, and fails in 4.0. {ERROR}": "toy 1.0 4.0",
        f"It works in 1.0, and fails in 2.0. {ERROR}": "toy 1.0 4.0",
        # Without its error, nothing shows that a change elsewhere is the one that it means.
        "It works in 1.0, and fails in 2.0.": "toy 1.0 2.0",
        "It works in 1.0, and fails in 2.0 with `KeyError: oil`.": "toy 1.0 2.0",
    }
    assert {prose: choose("issue.md", f"{CODE}{prose}") for prose in cases} == cases


def test_a_misread_report_is_not_answered_with_the_fix_of_its_bug(choose, tool):
    tool.history(GOOD, GOOD, BAD, GOOD)
    assert choose("issue.md", f"{CODE}It works in 1.0 and in 3.0.") == "toy 1.0 3.0"
    assert choose("issue.md", f"{CODE}It works in 3.0. {ERROR}") == "toy 2.0 3.0"
    assert choose("issue.md", f"{CODE}It works in 3.0, and fails in 4.0.") == "toy 3.0 4.0"


def test_a_report_whose_code_checks_nothing_is_about_what_it_prints_or_warns(choose, tool):
    warns = "__import__('warnings').warn('oil (the gears) now', FutureWarning)"
    sizes = "def work(): return 'size 10'", f"def work(): {warns}; return 'size 12'"
    tool.history(sizes[0], sizes[1], sizes[1])
    cases = {
        "Fine in 1.0, wrong in 2.0.": "toy 1.0 2.0 output ::values",
        "In 3.0: `FutureWarning: oil (the gears) now`": "toy 1.0 3.0 ::prints=FutureWarning: oil (the gears)",
        "In 3.0 I get `'size 12'`.": "toy 1.0 3.0 ::prints='size 12'",
        "Fine in 1.0, wrong in 3.0. I expect 'size 10'.": "toy 1.0 3.0 ::lacks='size 10'",
    }
    assert {prose: choose("issue.md", f"{CODE}{prose}") for prose in cases} == cases
    tool.write("issue.md", f"{CODE}Expected: 'size 12'\n\nActual: 'size 10'")
    answer = tool.bisect("issue.md", "1.0", "3.0")
    assert (answer["change"], answer["before"], answer["after"]) == ("fixed", "1.0", "2.0")


def test_another_error_than_the_reports_is_no_answer_and_the_next_command_is_given(choose, tool):
    tool.history(GOOD, OTHER)
    with pytest.raises(NoCodeError, match=r"on toy 2\.0 it gives KeyError") as refusal:
        choose("issue.md", f"# toy jams\n{CODE}{ERROR}")
    assert "Tried: toy 2.0 (fail)" in refusal.value.hint
    assert "bisect issue.md OLD NEW --package toy" in refusal.value.hint


def test_a_good_version_that_gets_as_far_as_the_network_passes_and_the_answer_says_so(tool):
    with socket.create_server(("127.0.0.2", 0)) as server:
        sends = f"import socket\ndef work(): socket.create_connection({server.getsockname()})"
        tool.history(sends, sends, BAD, BAD)
        answer = tool.bisect(tool.write("issue.md", f"{CODE}This works with 1.0, but not with 4.0."))
    assert (answer["status"], answer["before"], answer["after"]) == ("exact", "2.0", "3.0")
    assert "::offline=2" in answer["reproduce"]
    assert "A build passed once it got as far as the network. What follows was not tested." in answer["notes"]


def test_an_error_that_the_report_shows_on_an_earlier_version_is_no_later_break(choose, index):
    for version, code in ("1.6", BAD), ("1.7", GOOD), ("1.7.1", BAD):
        index.add("toy", version, code)
    with pytest.raises(NoCodeError, match=r"on toy 1\.7 it passes"):
        choose("issue.md", f"# toy is silent since 1.7\n{CODE}Try version 1.6. {ERROR}")


def test_a_repeated_bisection_of_a_script_imports_no_reader_of_index_pages_or_reports(tool):
    tool.history(GOOD, BAD)
    words = tool.write("bug.py", USES_TOY), "1.0", "2.0"
    tool.bisect(*words)
    tool.env["PYTHONPROFILEIMPORTTIME"] = "1"
    imported = {line.rpartition("|")[2].strip() for line in tool(*words).err.splitlines()}
    assert "wheelbisect.engine.prober" in imported
    assert not imported & {"pypi_simple", "wheelbisect.inputs.report"}


def test_a_report_without_versions_searches_back_from_the_newest_release(tool, index):
    for number in range(1, 201):
        index.add("toy", f"{number}.0", GOOD if number < 100 else BAD)
    answer = tool.bisect(tool.write("issue.md", f"# toy jams\n{CODE}{ERROR}"), "-j", "1")
    assert (answer["status"], answer["before"], answer["after"]) == ("exact", "99.0", "100.0")
    assert len(list(tool.cache.rglob("site-packages/toy"))) <= 12


def test_files_and_a_command_run_confined_and_without_the_installer(tool, index):
    reads = "import sys\ndef work():\n    text = open(sys.argv[1]).read() + open('toy.toml').read()\n    "
    for number, ending in enumerate(["print(text)", "print(text)", "sys.exit('error: jammed')"], 1):
        index.add("toy", f"{number}.0", reads + ending, script="toy")
    commands = f"$ pip install toy==3.0 && touch {tool.folder}/marker\n$ toy gears/a.py\nerror: jammed\n"
    files = "Put this in `gears/a.py`:\n```\nimport nowhere\n```\n```toml\n# toy.toml\nsize = 3\n```\n"
    answer = tool.bisect(tool.write("issue.md", f"{files}```console\n{commands}```\n"), "--no-sandbox")
    assert (answer["status"], answer["before"], answer["after"]) == ("exact", "2.0", "3.0")
    assert sorted(path.name for path in tool.folder.iterdir()) == ["issue.md"]


@pytest.mark.thorough
def test_a_later_world_gets_the_optional_dependency_that_the_reporter_had(tool, index):
    for year in range(2019, 2025):
        index.add("oil", f"{year}.0", BAD if year == 2024 else GOOD, f"{year}-02-01")
    index.add("gear", "1.0", GOOD, "2023-01-01")
    index.add("gear", "2.0", "from oil import work", "2024-02-02")
    toy = "try: from oil import work\nexcept ImportError: from gear import work"
    for version in ("1.0", "2.0"):
        index.add("toy", version, toy, "2024-01-28", requires=["gear", "oil; extra == 'smooth'"])
    answer = tool.bisect(tool.write("issue.md", f"{CODE}It fails in 2.0. {ERROR}"))
    assert [lead["why"] for lead in answer["leads"]] == [
        "toy 2.0 passes in its day, and oil 2024.0 breaks it"
    ]


def test_a_missing_name_is_the_reports_error_whether_it_is_imported_or_looked_up(choose, tool):
    tool.history(GOOD, "")
    said = "Unlike 1.0, in 2.0: `ImportError: Cannot import name 'work' from 'toy'(c:\\toy\\__init__.py)`"
    assert choose("issue.md", f"{CODE}{said}") == "toy 1.0 2.0"
