"""Mending what copying does to code. Sound code is never changed."""

from __future__ import annotations

import re
import textwrap

from wheelbisect.inputs import script

_SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " ")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"), "")
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_STRING_OR_COMMENT = re.compile(
    r"""#.*|"{3}(?:\\[\s\S]|[^\\])*?"{3}|'{3}(?:\\[\s\S]|[^\\])*?'{3}"""
    r"""|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'"""
)
_PRINT = re.compile(r"(?:^[ \t]*|[:;][ \t]*)print\b(?![ \t]*[(=.,)])[ \t]*", re.MULTILINE)
_EXCEPT = re.compile(r"^([ \t]*except[ \t]+(?:[\w.]+|\([^()\n]*\))),[ \t]*([a-z_]\w*[ \t]*:)", re.MULTILINE)
_STATEMENT = re.compile(r"\bimport \w|\b\w+ ?= ?\w[\w.]*[(\[]|\b\w+\.\w+\(|\bprint ?\(|\bdef \w+\(|\bassert ")


def with_plain_spaces(text: str) -> str:
    return text.translate(_SPACES | _INVISIBLE)


def masked(text: str) -> str:
    """Of the same length, with every string as a run of quotes and every comment as a run of hashes."""
    return _STRING_OR_COMMENT.sub(lambda match: ("#" if match[0][0] == "#" else '"') * len(match[0]), text)


def comments(text: str) -> list[str]:
    return [match[0].lstrip("# ") for match in _STRING_OR_COMMENT.finditer(text) if match[0][0] == "#"]


def mended(text: str) -> str:
    """The text as valid Python 3 if one of the usual repairs makes it so, and otherwise as it came.

    >>> print(mended("  if x:\\n  \\u00a0\\u00a0print 'a', x  # why"))
    if x:
      print('a', x)  # why
    """
    attempt = text
    for repair in (_spaces, textwrap.dedent, _first_line_indented, _python_2, _tabs, _straight_quotes):
        # `print >>file, text` parses, and only fails when it runs.
        if script.parses(attempt) and not re.search(r"\bprint *>>", masked(attempt)):
            return attempt
        attempt = repair(attempt)
    return attempt if script.parses(attempt) else text


def lost_line_breaks(text: str) -> bool:
    """Whether a line holds what were several lines of code, from an import on.

    After a comment the rest of such a line is valid Python, which does nothing.

    >>> lost_line_breaks("import toy # a gear x = toy.make(2) print(x.size)")
    True
    >>> lost_line_breaks("import toy  # toy.make(2) raises"), lost_line_breaks("import toy; toy.a(); toy.b()")
    (False, False)
    """
    lines = [line[:4000] for line in text.splitlines() if re.search(r"(?:\b|\\n)import \w", line[:4000])]
    for line in lines:
        code = line[line.index("import ") :]
        if script.parses(code.rstrip("'\" ")) and "#" not in code:
            continue  # a whole program on one line, as `python -c` takes it
        hidden = " ".join(comments(code))
        statements = hidden if script.parses(line.strip(" `")) else code
        if len(_STATEMENT.findall(statements)) >= (1 if len(hidden) > 100 else 2):
            return True
    return False


def _spaces(text: str) -> str:
    if " " not in text:
        return with_plain_spaces(text)
    # Inside a string, an odd space may be the very thing that shows the bug.
    pairs = zip(text, masked(text), strict=True)
    return "".join(char if mask == '"' else with_plain_spaces(char) for char, mask in pairs)


def _first_line_indented(text: str) -> str:
    """A selection often starts at the first letter, and so leaves out the first line's indentation."""
    first, newline, rest = text.lstrip("\n").partition("\n")
    if first[:1].isspace():
        return f"{first.lstrip()}{newline}{rest}"
    opens = masked(first).rstrip("# ").endswith((":", "(", "[", "{", ",", "\\"))
    return text if opens else f"{first}{newline}{textwrap.dedent(rest)}"


def _tabs(text: str) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda match: match[0].expandtabs(4), text)


def _straight_quotes(text: str) -> str:
    return text.translate(_QUOTES)


def _python_2(text: str) -> str:
    mask = masked(text)
    parts, done = [], 0
    for match in _PRINT.finditer(mask):
        if match.end() < done:
            continue
        end = _statement_end(mask, match.end())
        arguments = text[match.end() : end]
        options = ['end=" "'] if arguments.endswith(",") else []
        if redirected := re.match(r">>\s*([^,]+),?\s*", arguments):
            arguments, options = arguments[redirected.end() :], [*options, f"file={redirected[1]}"]
        inside = ", ".join(filter(None, [arguments.removesuffix(","), *options]))
        parts += [text[done : match.end()].rstrip(" \t"), f"({inside})"]
        done = max(end, match.end())
    return _EXCEPT.sub(r"\1 as \2", "".join([*parts, text[done:]]))


def _statement_end(mask: str, start: int) -> int:
    depth, at = 0, start
    while at < len(mask) and (depth > 0 or mask[at] not in "\n;#" or mask[at - 1] == "\\"):
        depth += (mask[at] in "([{") - (mask[at] in ")]}")
        at += 1
    return start + len(mask[start:at].rstrip())
