import textwrap

import pytest

from support.tool import BAD, GOOD


@pytest.fixture
def releases(index):
    def add(name, *codes, requires=None):
        """Versions 1.0, 2.0 and so on. `requires` is by major version; "+" passes and "-" fails."""
        for number, code in enumerate(codes, 1):
            text = {"+": GOOD, "-": BAD}.get(code) or textwrap.dedent(code)
            index.add(name, f"{number}.0", text, requires=(requires or {}).get(number, ()))

    return add
