"""TOML as people save it, checked against the keys that mean something."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from wheelbisect.model.errors import UsageError, did_you_mean

Table = dict[str, Any]

_KINDS = {
    str: "text in quotes",
    bool: "true or false",
    float: "a positive number",
    int: "a positive whole number",
    list: "a list of texts",
    dict: "a table",
}


def decode(data: bytes, declared: str = "utf-8") -> str:
    """Text with any byte-order mark, any line ends, in UTF-8 or else a Windows or Latin code page."""
    if data.isascii():  # nearly always, and the library takes longer to import than the tool to start
        text = data.decode()
    else:
        from bs4 import UnicodeDammit

        text = (
            UnicodeDammit(data, user_encodings=[declared, "utf-8", "cp1252", "latin-1"]).unicode_markup or ""
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse(text: str, where: str | Path) -> Table:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{where} is not valid TOML: {error}", "Correct it and run again.") from None
    except RecursionError:
        raise UsageError(f"{where} is nested too deeply to read", "Nest it under 100 levels.") from None


def checked(table: object, kinds: Mapping[str, type], where: str) -> Table:
    """The table with its keys in lower case and with dashes. One text may stand for a list of one."""
    if not isinstance(table, dict):
        raise UsageError(f"{where} must be a table", "Write it under a [heading].")
    clean: Table = {}
    for written, value in table.items():
        key = written.lower().replace("_", "-")
        if key not in kinds:
            hint = did_you_mean(key, kinds) or f"The keys are {', '.join(kinds)}."
            raise UsageError(f"unknown key {written!r} in {where}", hint)
        clean[key] = [value] if kinds[key] is list and isinstance(value, str) else value
        if not _fits(clean[key], kinds[key]):
            raise UsageError(f"{written} in {where} is {value!r}", f"It must be {_KINDS[kinds[key]]}.")
    return clean


def requirement(text: str, where: str) -> str:
    try:
        return str(Requirement(text))
    except (InvalidRequirement, RecursionError):
        raise UsageError(
            f"{text!r} in {where} is not a requirement", "Write it like numpy==1.23.5."
        ) from None


def package(text: str) -> tuple[str, SpecifierSet]:
    """A --package value as a name and a specifier."""
    parsed = Requirement(requirement(text, "--package"))
    return canonicalize_name(parsed.name), parsed.specifier


def specifier(text: str, where: str) -> SpecifierSet:
    try:
        return SpecifierSet(f"=={text}" if re.fullmatch(r"v?\d[\w.*+]*", text.strip()) else text)
    except InvalidSpecifier:
        raise UsageError(f"{text!r} in {where} is not a specifier", "Write it like '>=1.4,<1.7'.") from None


def pattern(text: str, where: str) -> str:
    try:
        re.compile(text)
    except (re.error, RecursionError, OverflowError) as error:
        hint = "Put a backslash before brackets and other special characters."
        raise UsageError(f"{text!r} in {where} is not a regular expression: {error}", hint) from None
    return text


def _fits(value: object, kind: type) -> bool:
    if kind in (int, float):
        return isinstance(value, kind | int) and not isinstance(value, bool) and value > 0
    if isinstance(value, list):
        return kind is list and all(isinstance(item, str) for item in value)
    return isinstance(value, kind)
