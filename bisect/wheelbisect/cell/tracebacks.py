"""Reading errors back from printed text, for processes that could not report them."""

from __future__ import annotations

import re
from dataclasses import replace

from wheelbisect.cell.events import Failure, Raised, frame
from wheelbisect.model.run import Frame

_TRACEBACK = re.compile(
    r"^(?:(?P<cause>The above exception was the direct cause).*\n\n"
    r"|(?P<context>During handling of the above).*\n\n"
    r"|(?P<child>Process \S+:)\n)?"
    r".{0,200}?Traceback \(most recent call last\):\n"
    r"(?P<frames>(?: .*\n)+)"
    r"(?:[\w<>]+\.)*(?P<kind>\w+)(?:: (?P<text>.*))?$",
    re.MULTILINE,
)
_FRAME = re.compile(r'^  File "(.*)", line (\d+), in (.+)\n(?:    (.*))?', re.MULTILINE)
_CURRENT_THREAD = re.compile(r"^(?:Current thread|Stack) .*\n((?:  .*\n?)+)", re.MULTILINE)
_DUMPED_FRAME = re.compile(r'^  File "(.*)", line (\d+) in (.+)', re.MULTILINE)


def printed(text: str) -> list[Failure]:
    r"""Each traceback, with those that it was chained to.

    >>> (one,) = printed('Traceback (most recent call last):\n  File "a", line 1, in f\nm.Oops: no\n')
    >>> str(one.chain[0])
    'Oops: no'
    """
    found: list[Failure] = []
    for match in _TRACEBACK.finditer(text):
        rows = enumerate(_FRAME.findall(match["frames"]))
        frames = tuple(
            frame(file, int(line), name, source, at == 0) for at, (file, line, name, source) in rows
        )
        deliberate = bool(frames) and frames[-1].source.startswith(("raise", "assert"))
        raised = Raised(match["kind"], match["text"] or "", frames, deliberate=deliberate)
        link = "cause" if match["cause"] else "context" if match["context"] else ""
        if link and found:
            inner, *rest = found[-1].chain
            found[-1] = replace(found[-1], chain=(raised, replace(inner, link=link), *rest))
        else:
            found.append(
                Failure("main" if match["child"] else "caught", (raised,), leader=not match["child"])
            )
    return found


def dumped(text: str) -> tuple[Frame, ...]:
    """Where faulthandler saw a crash, outermost first. Empty if that was in a thread with no Python."""
    dumps = _CURRENT_THREAD.findall(text)
    rows = enumerate(reversed(_DUMPED_FRAME.findall(dumps[-1] if dumps else "")))
    frames = (frame(file, int(line), name, "", at == 0) for at, (file, line, name) in rows)
    return tuple(one for one in frames if not one.file.startswith(("<wheelbisect>", "<frozen")))
