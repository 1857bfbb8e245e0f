import json

from made_up import showcase


def test_a_report_can_be_of_some_repros_and_packages(tool):
    file = tool.write("all.json", json.dumps(showcase()))
    chosen = tool("report", file, "--repro", "b*", "--package", "demo-cu92", "--json").json
    assert {(cell["repro"], cell["package"]) for cell in chosen["cells"]} == {("bind", "demo-cu92")}
    mistyped = tool("report", file, "--repro", "bind", "--repro", "hagn")
    assert mistyped.code == 2
    assert "no result matches --repro hagn" in mistyped.said
    assert "hang on demo" in mistyped.said
