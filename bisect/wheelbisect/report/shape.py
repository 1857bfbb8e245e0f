"""The shape of a results document, and the check that a parsed file has it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from wheelbisect.model.run import Outcome

SCHEMA = 1


class ShapeError(ValueError):
    """Says what is wrong. `path` grows as the error travels outwards, so a sound file never builds one."""

    path = ""


@dataclass(frozen=True)
class Record:
    """An object with known keys. Others are let through, and an optional key may be null."""

    fields: dict[str, Any]
    required: tuple[str, ...] = ()


def _texts(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), str)


# A shape is a type, a Record, [shape] for a list, or {str: shape} for a mapping.
_CELL = Record(
    {
        **_texts("repro package version python message environment signature reason output device"),
        **_texts("command machine"),
        "outcome": Outcome,
        "cached": bool,
        "expected": bool,
        "axes": {str: str},
        "duration": float,
        "startup": float,
        "counts": {str: float},
    },
    required=("repro", "package", "version", "outcome", "message", "cached"),
)
_CELL.fields["conflicts"] = [_CELL]

_ENVIRONMENT = Record(
    {
        **_texts("id package version date python cutoff file sha256"),
        **dict.fromkeys(("yanked", "stub_driver", "works"), bool),
        "axes": {str: str},
        "dependencies": {str: str},
        "native": [str],
        "notes": [str],
    }
)

_BISECTION = Record(
    {
        **_texts("repro package old new command status change before after message commit compare_url"),
        "between": [str],
        "dates": {str: str | None},
        "transitions": [Record(_texts("before after from to"))],
        "steps": [Record({**_texts("version role date message with"), "outcome": Outcome})],
        "cause": Record(_texts("name before after")),
        "suspects": [Record({**_texts("commit subject date url"), "evidence": [str]})],
        "confidence": float,
        "notes": [str],
    }
)

DOCUMENT = Record(
    {
        **_texts("tool generated"),
        "machines": [Record({**_texts("id os arch gpu"), "cpus": float})],
        "repros": [Record(_texts("name title url expect"))],
        "environments": [_ENVIRONMENT],
        "cells": [_CELL],
        "bisections": [_BISECTION],
    },
    required=("cells",),
)

_OUTCOMES = tuple(outcome.value for outcome in Outcome)


def check(value: Any, shape: Any = DOCUMENT) -> None:
    if shape is float:
        _expect(type(value) in (int, float) and abs(value) < 1e15, value, "a number")
    elif shape is bool:
        _expect(isinstance(value, bool), value, "true or false")
    elif shape is Outcome:
        _expect(value in _OUTCOMES, value, f"one of {', '.join(_OUTCOMES)}")
    elif isinstance(shape, list):
        _expect(isinstance(value, list), value, "a list")
        for index, item in enumerate(value):
            _check_inside(index, item, shape[0])
    elif isinstance(shape, dict):
        _expect(isinstance(value, dict), value, "an object")
        for key, item in value.items():
            _check_inside(key, item, shape[str])
    elif isinstance(shape, Record):
        _expect(isinstance(value, dict), value, "an object")
        for key in shape.required:
            if value.get(key) is None:
                raise ShapeError(f'has no "{key}"')
        for key, item in value.items():
            if item is not None and key in shape.fields:
                _check_inside(key, item, shape.fields[key])
    else:
        _expect(isinstance(value, shape), value, "a string")


def _check_inside(key: str | int, value: Any, shape: Any) -> None:
    try:
        check(value, shape)
    except ShapeError as error:
        error.path = (f"[{key}]" if isinstance(key, int) else f".{key}") + error.path
        raise


def _expect(holds: bool, value: Any, wanted: str) -> None:
    if not holds:
        raise ShapeError(f"is {value!r:.40}, and should be {wanted}")
