"""IPython's magics as plain Python. What would run a shell is left out."""

from __future__ import annotations

import re

from wheelbisect.inputs import pasted, script

_WRAPPERS = ("time", "timeit", "capture", "prun", "memit", "python", "python3")
_LINE = re.compile(r"^([ \t]*)(?:([\w, ]+=)[ \t]*)?(?:[%!][^=\s].*|! .*|\?.*|[\w.]+\?\??)$", re.MULTILINE)
_TIMED = re.compile(r"%(?:time|timeit|prun|memit) +(?:-[nrp] *\d+ +|-[a-z] +)*(.+)")
_VARIABLE = re.compile(r"%(?:set_)?env +(\w+)[ =]+(.*)")


def without(cell: str) -> str:
    """
    >>> without("%time x = f()\\n!rm -r data\\ny = 5 % 2"), without("%%bash\\nls")
    ('x = f()\\npass\\ny = 5 % 2', '')
    """
    first, _, body = cell.lstrip().partition("\n")
    if first.startswith("%%"):
        name, *arguments = first[2:].split() or [""]
        if name in ("writefile", "file") and arguments and re.fullmatch(r"\w[\w.-]*", arguments[-1]):
            mode = "a" if "-a" in arguments else "w"
            return f"with open({arguments[-1]!r}, {mode!r}) as _file:\n    _file.write({body!r})"
        return without(body) if name in _WRAPPERS else ""
    if script.parses(cell):
        return cell
    mask = pasted.masked(cell)
    parts, done, depth = [], 0, 0
    for match in _LINE.finditer(mask):
        above = mask[done : match.start()]
        depth += sum(map(above.count, "([{")) - sum(map(above.count, ")]}"))
        line = cell[match.start() : match.end()]
        parts += [cell[done : match.start()], line if depth > 0 else match[1] + _plain(line, match[2])]
        done = match.end()
    return "".join([*parts, cell[done:]])


def _plain(line: str, target: str | None) -> str:
    if timed := _TIMED.search(line):
        return f"{target} {timed[1]}" if target else timed[1]
    if variable := _VARIABLE.search(line):
        return f"__import__('os').environ[{variable[1]!r}] = {variable[2].strip()!r}"
    return "pass"
