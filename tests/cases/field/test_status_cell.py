import pytest
from termcolor import colored


@pytest.mark.parametrize("colour, code", [("red", 31), ("green", 32)])
def test_cell_is_coloured(colour, code):
    assert colored("EOL", colour) == "\x1b[%dmEOL\x1b[0m" % code
