"""The verdict that a --compare value names."""

from __future__ import annotations

from wheelbisect.model.errors import UsageError
from wheelbisect.verdicts.comparison import Comparison


def comparison(kind: str, match: str | None = None) -> Comparison:
    # These are slow to import, and most questions compare nothing.
    from wheelbisect.verdicts.numbers import Numbers
    from wheelbisect.verdicts.output import Output
    from wheelbisect.verdicts.warnings import Warnings

    if match and kind != "warnings":
        raise UsageError(f"--match does not go with --compare {kind}", "It picks a failure or a warning.")
    known = {
        "output": Output(),
        "warnings": Warnings(match),
        "time": Numbers("time"),
        "memory": Numbers("memory"),
    }
    if kind not in known:
        raise UsageError(f"cannot compare {kind!r}", f"Choose among {', '.join(known)}.")
    return known[kind]
