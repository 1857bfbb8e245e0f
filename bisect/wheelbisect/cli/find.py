"""`bisect REPRO [OLD NEW]`."""

from __future__ import annotations

import sys

from wheelbisect.cli import answer, markdown
from wheelbisect.cli.call import Call
from wheelbisect.commands import bisect as bisection
from wheelbisect.formats.answers import to_json


def find(call: Call) -> int:
    with call.workspace() as space:
        result = bisection.bisect(space, call.arguments.repro, call.arguments.old, call.arguments.new)
        archive = bool(space.catalog.profile(result.package).nightlies) and not call.options.nightlies
    if not call.arguments.json:
        print(file=sys.stderr)
    elif result.commits and (error := result.commits.error):
        print(f"warning: {error.message}\n{error.hint}", file=sys.stderr)
    if call.arguments.markdown:
        call.show(to_json(result), lambda: markdown.bisection(result, space.cache.root))
    else:
        call.show(to_json(result), lambda: answer.render(result, archive))
    return int(not result.found)
