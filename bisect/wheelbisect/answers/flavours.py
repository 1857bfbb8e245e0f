"""Trying the same two releases in the other flavours that a profile lists."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wheelbisect.answers import command_lines
from wheelbisect.answers.bisector import ask
from wheelbisect.index.catalog import Catalog
from wheelbisect.model import history, plan
from wheelbisect.model.answer import Bisection, Hint
from wheelbisect.model.builds import Build
from wheelbisect.model.errors import SourceError, UsageError
from wheelbisect.questions.question import Question
from wheelbisect.runner.workspace import Workspace
from wheelbisect.system.cache import Cache

MOST_FLAVOURS = 2
_WHY_CUDA = "Some bugs show only in a CUDA build, which runs without a GPU but is a large download."


def tried(space: Workspace, question: Question, ends: Sequence[Build]) -> tuple[list[Bisection], list[Hint]]:
    """A CUDA build is only a hint, unless it is here already or the repro asks for it."""
    profile, repro = space.catalog.profile(question.package), question.repro
    named = {plan.name_of(text) for text in repro.dependencies}
    names = sorted({**profile.matrix, **profile.full}, key=lambda name: name not in named)
    names = [name for name in names if name != question.package]
    cuda = _offers(space.catalog, filter(profile.cuda_version, names), ends, most=1)
    others = _offers(space.catalog, itertools.filterfalse(profile.cuda_version, names), ends, MOST_FLAVOURS)
    about_gpus = repro.needs or re.search(r"gpu|cuda", repro.text, re.IGNORECASE)
    hints = []
    for old, new in itertools.chain(cuda, others) if about_gpus else itertools.chain(others, cuda):
        name, options = old.package, replace(space.options, packages=[old.package])
        is_wanted = name in named or "cuda" in repro.needs
        is_cheap = not profile.cuda_version(name) or all(_is_cached(space.cache, one) for one in (old, new))
        if not (is_wanted or is_cheap):
            options = replace(options, requirements=[*options.requirements, *question.inferred])
            words = command_lines.bisect(repro, name, [old.name, new.name], options)
            hints.append(Hint(_WHY_CUDA, command_lines.local(words, options)))
        elif lead := ask(space.asking(options), replace(question, package=name, old=old.name, new=new.name)):
            return [replace(lead, why=f"it shows on the flavour {name}")], []
    return [], hints


def _offers(
    catalog: Catalog, flavours: Iterable[str], ends: Sequence[Build], most: int
) -> Iterator[list[Build]]:
    """The same two releases in the first flavours that have them. Each is listed only when it is needed."""
    return itertools.islice(filter(None, (_counterparts(catalog, name, ends) for name in flavours)), most)


def _counterparts(catalog: Catalog, flavour: str, ends: Sequence[Build]) -> list[Build]:
    try:
        builds = catalog.listed(flavour)
        return [history.find(builds, end.name.partition(".post")[0]) for end in ends] if builds else []
    except (UsageError, SourceError):
        return []


def _is_cached(cache: Cache, build: Build) -> bool:
    return any((cache.root / "environments").glob(f"{build.package}-{build.name}-*/ready.json"))
