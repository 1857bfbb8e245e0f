import pytest
import pyparsing as pp

name = pp.Word(pp.alphas)("name")
unit = pp.Word(pp.alphanums + "/* ")("unit")  # units may have blanks inside
decl = name + pp.Suppress(":") + unit


@pytest.mark.parametrize("line, want", [
    ("mass:kg", "kg"),
    ("flow : litre/min", "litre/min"),
    ("torque : N * m", "N * m"),
])
def test_unit(line, want):
    assert decl.parse_string(line)["unit"] == want
