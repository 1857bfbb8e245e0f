"""The small commands. Each returns the exit status."""

from __future__ import annotations

import sys
from dataclasses import replace

from wheelbisect.cli import arguments, tables
from wheelbisect.cli.call import Call
from wheelbisect.cli.progress import paint, plain
from wheelbisect.commands.builds import list_builds
from wheelbisect.commands.cache import tend
from wheelbisect.commands.new import new_repro
from wheelbisect.commands.run import run as run_cell
from wheelbisect.commands.shell import shell as open_shell
from wheelbisect.formats.answers import to_json
from wheelbisect.model.events import megabytes
from wheelbisect.model.run import Outcome


def run(call: Call) -> int:
    stream = sys.stderr if call.arguments.json else sys.stdout
    streamed = False

    def sink(chunk: bytes) -> None:
        nonlocal streamed
        streamed = streamed or bool(chunk)
        stream.buffer.write(chunk)
        stream.buffer.flush()

    with call.workspace(live=False) as space:
        result = run_cell(space, call.arguments.repro, call.arguments.version, sink)

    def text() -> str:
        times = f"{result.duration:.1f} s after {result.startup:.1f} s of start-up"
        where = f" (Python {result.python}, {times})" if result.python else ""
        counts = "".join(f", {outcome} x{count}" for outcome, count in result.counts.items())
        outcome = paint(result.outcome, result.outcome, sys.stdout)
        head = f"{outcome}: {result.repro} on {result.package} {result.version}"
        lines = ["" if streamed else plain(result.output), head + counts + where, plain(result.message)]
        return "\n".join([*lines, *result.notes]).rstrip()

    call.show(to_json(result), text)
    return int(result.outcome is not Outcome.PASS)


def shell(call: Call) -> int:
    with call.workspace(live=False) as space:
        return open_shell(space, call.arguments.version)


def builds(call: Call) -> int:
    if call.arguments.name:
        call = replace(call, options=replace(call.options, packages=[call.arguments.name]))
    with call.workspace() as space:
        result = list_builds(space)
    rows = [
        (
            one.version + (" (yanked)" if one.yanked else ""),
            one.date or "-",
            megabytes(one.size) if one.size else "-",
            one.source,
            one.python or "none",
        )
        for one in result.builds
    ]
    call.show(
        to_json(result),
        lambda: "\n".join(tables.columns([(result.package, "date", "size", "source", "Python"), *rows])),
    )
    return 0


def new(call: Call) -> int:
    package = next(iter(call.options.packages), call.options.default_package)
    path = new_repro(call.arguments.name, package)
    call.show({"schema": 1, "path": str(path)}, lambda: f"Wrote {path}. Edit it, then: bisect {path} OLD NEW")
    return 0


def cache(call: Call) -> int:
    with call.workspace() as space:
        result = tend(space.cache, space.store, call.arguments.action, call.arguments.results)
    rows = [(name, str(part.entries or ""), megabytes(part.bytes)) for name, part in result.parts.items()]
    rows.append(("total", "", f"{megabytes(result.bytes)} of {megabytes(result.limit)}"))
    lines = [result.path, *tables.columns(rows), f"{result.results} results are stored."]
    lines += [f"Freed {megabytes(result.freed)}."] if call.arguments.action != "info" else []
    if call.arguments.action == "clear" and result.results:
        lines.append("To forget the results too, add --results.")
    call.show(to_json(result), lambda: "\n".join(lines))
    return 0


def completion(call: Call) -> int:
    import shtab

    print(shtab.complete(arguments.build()[0], call.arguments.shell))
    return 0
