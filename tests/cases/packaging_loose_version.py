"""parse() should accept a version label that does not follow PEP 440."""

from packaging.version import parse

assert str(parse("3.1-autumn")) == "3.1-autumn"
