"""Telling what a program said from the source lines that its tracebacks quote."""

from __future__ import annotations

import re

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# An exception group and pytest draw a margin before a nested traceback.
_MARGIN = re.compile(r"^(?:E(?= ))?[ |]*")
# Source follows these lines, indented further: a frame, pytest's short frame, a warning, a doctest.
_QUOTES = re.compile(r'File ".*", line \d+|\S+:\d+: in \S+$|\S.*:\d+: \w*Warning: |Failed example:$|Trying:$')
_PYTEST_FAILURE = re.compile(r"_{3,} .+ _{3,}$")
_PYTEST_SECTION = re.compile(r"[-=]{3,} .+ [-=]{3,}$")
# It holds the whole program of `python -c`.
_COMMAND = re.compile(r"Command '.*' (?=returned non-zero|died with|timed out)")


def without_source(text: str) -> str:
    r"""
    >>> without_source('  File "bug.py", line 2, in f\n    assert g(), "wrong total"\nKeyError: 1')
    '  File "bug.py", line 2, in f\nKeyError: 1'
    >>> without_source("conftest.py:1: in <module>\n    import toy\nE   KeyError: 1")
    'conftest.py:1: in <module>\nE   KeyError: 1'
    """
    kept = []
    quoted_beyond: int | None = None
    in_pytest_failure = False
    for line in _COLOUR.sub("", text).split("\n"):
        words = _MARGIN.sub("", line)
        indent = len(line) - len(words)
        is_pytest_error = quoted_beyond == 0 and line.startswith("E ")
        if quoted_beyond is not None and indent > quoted_beyond and not is_pytest_error:
            continue
        quoted_beyond = indent if _QUOTES.match(words) else None
        if _PYTEST_FAILURE.match(line) or _PYTEST_SECTION.match(line):
            in_pytest_failure = line.startswith("_")
        if not (in_pytest_failure and line.startswith(("    ", ">"))):
            kept.append(_COMMAND.sub("Command ", line))
    return "\n".join(kept)
