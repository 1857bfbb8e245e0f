"""The names and versions in `pip install` lines. Addresses, paths and options are never taken."""

from __future__ import annotations

import re

from packaging.requirements import InvalidRequirement, Requirement

_INSTALL = r"(?:(?:uv +)?pip[\d.]* +(?:-\w+ +)*install|uv +add|poetry +add) +([^`#;&|\n]*)"
# Prose can say "pip install toy and then run it", so only a whole line or a code span counts.
_COMMAND = re.compile(
    rf"(?:^[ \t]*(?:\S*[$>] |RUN |[%!] ?)?|`[$!%]? ?|&& )(?:sudo +)?(?:\S+ +-m +|\S*/)?{_INSTALL}",
    re.MULTILINE,
)
_WITHOUT_VALUE = re.compile(
    r"-[UqvI]+|--(upgrade|pre|user|quiet|verbose|dev|system|force-reinstall|ignore-installed|no-(?!binary).*|.*=.*)"
)
_ENGLISH = {"and", "then", "or", "to", "in", "on", "with", "but", "works", "fails", "gives", "is", "it"}
_TOOLS = {"pip", "wheel", "uv", "virtualenv", "jupyter", "ipython", "notebook"}


def requirements(text: str) -> list[str]:
    """
    >>> requirements('$ pip install -U -i https://example.org/simple "toy[fast]>=2" -r more.txt gear ./here')
    ['toy[fast]>=2', 'gear']
    """
    found = []
    for command in _COMMAND.finditer(text.replace("\\\n", " ")):
        arguments = re.sub(
            r"\S+ *@ *\S+| \d?> ?[/&]\S*", "", re.sub(r" *(==|>=|<=|~=|!=) *", r"\1", command[1])
        )
        is_value = False
        for word in (word.strip("\"'") for word in arguments.split()):
            if word in _ENGLISH:
                break
            if not is_value and (parsed := _requirement(word)):
                found.append(parsed)
            is_value = word.startswith("-") and not _WITHOUT_VALUE.fullmatch(word)
    return list(dict.fromkeys(found))


def _requirement(word: str) -> str | None:
    try:
        parsed = Requirement(word)
    except InvalidRequirement:
        return None
    is_file = re.search(r"\.(whl|zip|gz|txt|toml|py)$", parsed.name)
    return None if parsed.url or is_file or parsed.name.lower() in _TOOLS else str(parsed)
