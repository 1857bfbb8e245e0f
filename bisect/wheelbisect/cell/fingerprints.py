"""The site, the function and the values of a failure. model/signature.py says how they are compared."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest

from wheelbisect.cell import roots, tracebacks
from wheelbisect.cell.events import Report
from wheelbisect.cell.roots import Trail
from wheelbisect.cell.sources import Sources
from wheelbisect.model.digest import digest
from wheelbisect.model.quotes import without_source
from wheelbisect.model.run import Frame
from wheelbisect.model.signature import normalise

_NUMBER = re.compile(r"(?<![\w.:])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![\w:]|\.\d)")


def site(trail: Trail, sources: Sources) -> str:
    """Like "bug.py:9 (shape='wide') > bug.py:4"."""
    if trail.where == "unread":  # it came up where the hook looked, not where it was made
        return ""
    steps = [f"{frame.file}:{sources.line(frame)}" for frame in trail.stack]
    for error in trail.errors:
        for frame, inner in zip_longest(error.frames, error.frames[1:]):
            if frame.in_repro:
                leaves_with = inner is not None and inner.function in ("__exit__", "__aexit__")
                cases, _ = sources.looped(frame, error.variables.get(frame, {}))
                step = f"{frame.file}:{sources.line(frame, leaves_with)}"
                steps.append(step + (f" ({', '.join(cases)})" if cases else ""))
    # Each once: how deep a recursion gets, and whether a comprehension has a frame, depend on the Python.
    return " > ".join(dict.fromkeys([*steps, *filter(None, [trail.test])]))


def function(trail: Trail, modules: Collection[str]) -> str:
    """The package's innermost, or else that of any installed package."""
    frames = [frame for error in trail.errors for frame in error.frames if _is_installed(frame)]
    own = [frame for frame in frames if re.split(r"[/.]", frame.file)[0] in modules]
    return (own or frames)[-1].function if frames else ""


def values(trail: Trail, report: Report, output: str, sources: Sources) -> str:
    """All that may tell two bugs apart and is too unsteady for the wording."""
    texts = [normalise(without_source(error.text)) for error in trail.errors if not roots.is_carrier(error)]
    texts += [error.kind for error in trail.aside[:1]]
    texts += [normalise(other) for error in trail.errors for other in error.others]
    texts += [one.test for one in report.failures if one.where == "test"]
    for error in trail.errors:
        own = [frame for frame in error.frames if frame.in_repro]
        for frame in own:
            texts += _exactly(sources.looped(frame, error.variables.get(frame, {}))[1])
        if own and roots.is_check(error):
            names, lines = sources.checked(own[-1])
            held = error.variables.get(own[-1], {})
            compared = [text for line, text in report.compared if line in lines]
            texts += _exactly([error.text, *compared, *(held[name] for name in names if name in held)])
    if roots.is_carrier(trail.root):
        texts += [normalise(text[-1000:]) for text in (trail.root.output, output)]
    return digest(texts)[:8]


def hang(report: Report, sources: Sources) -> str:
    """Where the repro was, and what it had called. It may only have been passing by, so this is no site."""
    frames = tracebacks.dumped(report.stack)
    own = [f"{frame.file}:{sources.line(frame)}" for frame in frames if frame.in_repro]
    called = [frame.function for frame in frames if _is_installed(frame)]
    return digest(own, called[:2])[:8] if frames else ""


def _exactly(texts: Sequence[str]) -> list[str]:
    """With their numbers, but for the last digits of a fraction."""
    numbers = [number for text in texts for number in _NUMBER.findall(text[:1000])]
    rounded = [number if number.lstrip("-").isdigit() else f"{float(number):.3g}" for number in numbers]
    return [*map(normalise, texts), *rounded]


def _is_installed(frame: Frame) -> bool:
    return not frame.in_repro and not frame.file.startswith(("<", "/", "~", "_pytest/", "pluggy/"))
