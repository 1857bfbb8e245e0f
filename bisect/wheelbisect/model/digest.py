"""Names for keys and folders."""

from __future__ import annotations

import hashlib
import json


def digest(*parts: object) -> str:
    """A short, stable name for some values."""
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]
