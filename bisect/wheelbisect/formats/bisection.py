"""Bisections in the database and in results files."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace

from wheelbisect.formats.answers import to_json
from wheelbisect.model.answer import Bisection
from wheelbisect.model.origin import Commits
from wheelbisect.model.untyped import Json
from wheelbisect.runner.store import Store


def from_json(data: Json) -> Bisection:
    """Raises pydantic's ValidationError."""
    return _reader()(data)


@functools.cache
def _reader() -> Callable[[Json], Bisection]:
    from pydantic import TypeAdapter

    return TypeAdapter(Bisection).validate_python


def save(store: Store, answer: Bisection, repro_key: str) -> None:
    """Stored bisections get published, so what can name a path of this machine is left out."""
    transitions = tuple(replace(one, commits=_public(one.commits)) for one in answer.transitions)
    public = replace(answer, commits=_public(answer.commits), transitions=transitions, reproduce=None)
    name = answer.repro, answer.package, answer.old, answer.new, answer.compared, answer.saved_by
    store.save_records(
        "bisection", {" ".join(filter(None, name)): to_json(public) | {"repro_key": repro_key}}
    )


def _public(commits: Commits | None) -> Commits | None:
    return commits and replace(commits, proof=None, error=None)
