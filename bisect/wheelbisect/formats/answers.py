"""The one place where an answer of any command becomes JSON."""

from __future__ import annotations

import dataclasses
import enum
from collections.abc import Mapping
from typing import Any

from wheelbisect.model.untyped import Json


def to_json(answer: Any) -> Json:
    """`answer` is a dataclass. model/fields.py has the marks that rename a field or leave it out."""
    return {
        field.metadata.get("alias", field.name): _plain(getattr(answer, field.name))
        for field in dataclasses.fields(answer)
        if _is_shown(answer, field)
    }


def _is_shown(answer: object, field: dataclasses.Field[object]) -> bool:
    marks = field.metadata
    if "optional" not in marks or getattr(answer, field.name) is not None:
        return "hidden" not in marks
    companion = getattr(answer, marks["beside"]) if "beside" in marks else None
    return companion is not None and companion is not False


def _plain(value: object) -> object:
    if value is None or type(value) in (str, int, float, bool):
        return value
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return to_json(value) if dataclasses.is_dataclass(value) else value
