"""How the fields of an answer appear in its JSON, where that is not simply by name."""

from __future__ import annotations

from collections.abc import Mapping

Marks = Mapping[str, object]

# Left out while it is None.
OPTIONAL: Marks = {"optional": True}
# For the terminal and the page alone.
HIDDEN: Marks = {"hidden": True}


def keyed(key: str) -> Marks:
    """For a key that cannot be a name in Python. pydantic reads `alias` too."""
    return {"alias": key}


def beside(other: str) -> Marks:
    """Optional, but shown as null once another field has a value."""
    return {**OPTIONAL, "beside": other}
