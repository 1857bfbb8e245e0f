"""Bisections in the database and in results files."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from wheelbisect.formats.answers import to_json
from wheelbisect.model.answer import Bisection
from wheelbisect.model.untyped import Json
from wheelbisect.runner.store import Store


def from_json(data: Json) -> Bisection:
    """Raises pydantic's ValidationError."""
    from pydantic import TypeAdapter

    return TypeAdapter(Bisection).validate_python(data)


def save(store: Store, answer: Bisection, repro_key: str) -> None:
    # These two name paths of this machine, and stored bisections get published.
    record = to_json(replace(answer, commits=None, reproduce=None)) | {"repro_key": repro_key}
    store.save_records("bisection", {f"{answer.repro} {answer.package} {answer.old} {answer.new}": record})


def stored(store: Store, repro_keys: Collection[str] | None = None) -> list[Bisection]:
    records = store.records("bisection")
    return [from_json(one) for one in records if repro_keys is None or one["repro_key"] in repro_keys]
