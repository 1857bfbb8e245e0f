"""How long work tells whoever is watching what it is doing."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from wheelbisect.model.run import Run


class Events:
    """Ignores everything. Subclass it to show progress; any thread may call any method."""

    def note(self, text: str) -> None:
        """Something that the user should know."""

    def expect(self, cells: int) -> None:
        """This many more cells are going to be reported."""

    def passed_over(self, cells: int) -> None:
        """This many of the expected cells need no run, and are not reported one by one."""

    def cell(self, title: str, run: Run) -> None:
        """A cell has its result."""

    @contextlib.contextmanager
    def doing(self, text: str) -> Iterator[None]:
        """Something slow is under way."""
        yield


def megabytes(size: float) -> str:
    """
    >>> megabytes(25e6), megabytes(3.2e9), megabytes(900)
    ('25 MB', '3.2 GB', '1 kB')
    """
    if size >= 1e9:
        return f"{size / 1e9:.1f} GB"
    return f"{size / 1e6:.0f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"
