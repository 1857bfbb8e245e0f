"""Taking this machine's paths and the user's secrets out of a run's texts."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from urllib.parse import quote

from wheelbisect.model.redact import with_placeholders, without_credentials
from wheelbisect.model.run import Run

MASK = "****"
# A shorter value is a setting such as 1 or yes, and masking it would garble every message.
SHORTEST = 4
# A shorter value may well be part of another word or number.
_DISTINCT = 8


def cleaner(places: Mapping[str, str], secrets: Iterable[str]) -> Callable[[str], str]:
    """
    >>> cleaner({"/home/a": "~"}, ["s3cr/t-pw", "1000"])("/home/a?s3cr%2Ft-pw took 1000 of 10000")
    '~?**** took **** of 10000'
    """
    forms = {form for secret in secrets for form in _forms(secret) if len(form) >= SHORTEST}
    patterns = [
        re.escape(form) if len(form) >= _DISTINCT else rf"(?<![^\W_]){re.escape(form)}(?![^\W_])"
        for form in sorted(forms, key=len, reverse=True)
    ]
    secret = re.compile("|".join(patterns) or "(?!)")
    return lambda text: without_credentials(secret.sub(MASK, with_placeholders(_valid(text), places)))


def masked(run: Run, secrets: Iterable[str]) -> Run:
    """For a run that was made without knowing which values are secret."""
    clean = cleaner({}, secrets)
    texts = {name: clean(getattr(run, name)) for name in ("message", "signature", "detail", "output")}
    return replace(run, **texts)  # type: ignore[arg-type]


def _forms(secret: str) -> list[str]:
    """As it is, as programs commonly print it, and each line of a key."""
    lines = [line.strip() for line in secret.splitlines() if len(line.strip()) >= _DISTINCT]
    escaped = [repr(secret)[1:-1], repr(secret.encode(errors="replace"))[2:-1], json.dumps(secret)[1:-1]]
    return [secret, *lines, *escaped, quote(secret, safe="", errors="replace")]


def _valid(text: str) -> str:
    """An error's text may hold lone surrogates, which no file or terminal takes."""
    return text.encode(errors="backslashreplace").decode()
