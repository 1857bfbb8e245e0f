"""The other packages that a question may be about, besides the likeliest."""

from __future__ import annotations

import re

from packaging.utils import canonicalize_name

from wheelbisect.config.options import Options
from wheelbisect.inputs import module_names
from wheelbisect.model.run import Run
from wheelbisect.questions.distributions import Distributions

# Each costs two environments.
MOST = 4


def runs_can_decide(options: Options) -> bool:
    """Whether one run of each end tells if there is a change."""
    return not (options.compare or options.by_date or options.flaky or options.saved_by or options.match)


def blamed_instead(known: Distributions, package: str, failure: Run) -> list[str]:
    """The dependencies that an error went through or names, unless that goes for the package as well."""
    entered = {re.split(r"[/.]", frame.file)[0] for frame in failure.frames if not frame.in_repro}
    words = {*entered, *re.findall(r"\w+", failure.message)}
    blamed = {module_names.known(word) or canonicalize_name(word) for word in words}
    names = [name for name in failure.setup.dependencies if name in blamed] if failure.setup else []
    if not names or package in blamed or any(known.holds(package, module) for module in entered):
        return []
    return names
