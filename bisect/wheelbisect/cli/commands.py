"""One function for each command. Each returns the exit status."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from wheelbisect.app import bisection, chores, subject
from wheelbisect.app import matrix as matrices
from wheelbisect.app.lab import Lab
from wheelbisect.cli import answer, arguments, tables
from wheelbisect.cli.progress import Terminal, paint, plain
from wheelbisect.cli.settings import options_from
from wheelbisect.config import project
from wheelbisect.config.options import Options
from wheelbisect.inputs import repro as repros
from wheelbisect.model.errors import UsageError
from wheelbisect.model.events import megabytes
from wheelbisect.model.run import Outcome
from wheelbisect.model.untyped import Json
from wheelbisect.report import document as documents
from wheelbisect.report import publish


@dataclass(frozen=True)
class Call:
    arguments: Namespace
    project: dict[str, Any]
    options: Options

    @contextlib.contextmanager
    def lab(self, live: bool = True) -> Iterator[Lab]:
        with contextlib.closing(Terminal(live)) as terminal, Lab(self.options, terminal) as lab:
            yield lab

    def show(self, result: Json, text: Callable[[], str]) -> None:
        print(json.dumps(result, indent=1) if self.arguments.json else text())


def dispatch(parsed: Namespace) -> int:
    table = project.load(Path.cwd())
    commands = (find, matrix, run, shell, builds, report, new, cache, completion)
    command = next(one for one in commands if one.__name__ == parsed.command)
    return command(Call(parsed, table, options_from(parsed, table)))


def find(call: Call) -> int:
    with call.lab() as lab:
        result = bisection.bisect(lab, call.arguments.repro, call.arguments.old, call.arguments.new)
        archive = bool(lab.profile(result["package"]).nightlies) and not call.options.nightlies
    if not call.arguments.json:
        print(file=sys.stderr)
    elif error := result.get("commits", {}).get("error"):
        print(f"warning: {error['message']}\n{error['hint']}", file=sys.stderr)
    call.show(result, lambda: answer.render(result, archive))
    return 0 if result["status"] in ("exact", "range") else 1


def matrix(call: Call) -> int:
    baseline, out = _destination(call)
    with call.lab() as lab:
        document = matrices.matrix(lab, call.arguments.repros)
    return _publish(call, document, baseline, out, lambda: f"\n{tables.matrix(document)}\n\n")


def report(call: Call) -> int:
    baseline, out = _destination(call)
    if call.arguments.files:
        document = documents.merge([documents.load(file) for file in call.arguments.files])
    else:
        with call.lab() as lab:
            document = matrices.stored(lab)
        if not (document["cells"] or document["bisections"]):
            raise UsageError(
                "the cache holds no results", "Run `bisect matrix` first, or name a results.json."
            )
    return _publish(call, document, baseline, out, str)


def _destination(call: Call) -> tuple[Json | None, Path]:
    """Checked first, so that a mistake in either does not cost a run."""
    out = call.arguments.out or Path(call.project.get("out", "reports"))
    nearest = next(folder for folder in (out.absolute(), *out.absolute().parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise UsageError(f"cannot write the report to {out}", "Give --out a folder that you may write to.")
    return documents.load(call.arguments.baseline) if call.arguments.baseline else None, out


def _publish(call: Call, document: Json, baseline: Json | None, out: Path, table: Callable[[], str]) -> int:
    written = publish.write(document, out, replace=call.arguments.replace)
    if written.note:
        print(written.note, file=sys.stderr)
    changes = documents.compare(baseline, document) if baseline else []
    listed = [plain(change.text) for change in changes] or (
        ["Nothing changed since the baseline."] if baseline else []
    )
    extra = {"changes": [{"text": c.text, "new_failure": c.new_failure} for c in changes]} if baseline else {}
    call.show(document | extra, lambda: table() + "\n".join([*listed, f"Report: {written.index}"]))
    return int(any(change.new_failure for change in changes))


def run(call: Call) -> int:
    stream = sys.stderr if call.arguments.json else sys.stdout
    streamed = False

    def sink(chunk: bytes) -> None:
        nonlocal streamed
        streamed = streamed or bool(chunk)
        stream.buffer.write(chunk)
        stream.buffer.flush()

    with call.lab(live=False) as lab:
        repro = repros.find(call.arguments.repro)
        build = lab.find(subject.package_of(lab, repro), call.arguments.version)
        result = chores.run_once(lab, repro, build, sink)
    setup = result.setup
    shown = {key: value for key, value in result.to_json().items() if key not in ("setup", "frames")}
    shown |= {"schema": 1, "repro": repro.name, "package": build.package, "version": build.name}
    shown |= {"python": setup and setup.python, "dependencies": setup and setup.dependencies}

    def text() -> str:
        times = f"{result.duration:.1f} s after {result.startup:.1f} s of start-up"
        where = f" (Python {setup.python}, {times})" if setup else ""
        counts = "".join(f", {outcome} x{count}" for outcome, count in result.counts.items())
        outcome = paint(result.outcome, result.outcome, sys.stdout)
        head = f"{outcome}: {repro.name} on {build.package} {build.name}"
        lines = ["" if streamed else plain(result.output), head + counts + where, plain(result.message)]
        return "\n".join([*lines, *(setup.notes if setup else ())]).rstrip()

    call.show(shown, text)
    return int(result.outcome is not Outcome.PASS)


def shell(call: Call) -> int:
    with call.lab(live=False) as lab:
        build = lab.find(chores.default_package(lab), call.arguments.version)
        with chores.shell_environment(lab, build) as environment:
            own = {
                name: os.environ[name] for name in ("HOME", "USER", "TERM", "DISPLAY") if name in os.environ
            }
            variables = {**own, **environment.target.variables(lab.options.env)}
            variables["PS1"] = f"({build.package} {build.name}) $ "
            lab.events.note(
                f"{build.package} {build.name} on Python {environment.setup.python}. Leave with exit."
            )
            if environment.broken:
                lab.events.note(f"warning: it does not import: {environment.broken.message}")
            program = os.environ.get("SHELL") or "/bin/sh"
            # Start-up files would put another Python first on the PATH.
            bare = {"bash": ["--norc"], "zsh": ["-f"], "fish": ["--no-config"]}.get(Path(program).name, [])
            return subprocess.run([program, *bare], env=variables, check=False).returncode


def builds(call: Call) -> int:
    if call.arguments.name:
        call = replace(call, options=replace(call.options, packages=[call.arguments.name]))
    with call.lab() as lab:
        result = chores.list_builds(lab)
    rows = [
        (
            one["version"] + (" (yanked)" if one["yanked"] else ""),
            one["date"] or "-",
            megabytes(one["size"]) if one["size"] else "-",
            one["source"],
            one["python"] or "none",
        )
        for one in result["builds"]
    ]
    call.show(
        result,
        lambda: "\n".join(tables.columns([(result["package"], "date", "size", "source", "Python"), *rows])),
    )
    return 0


def new(call: Call) -> int:
    package = next(iter(call.options.packages), call.options.default_package)
    path = chores.new_repro(call.arguments.name, package)
    call.show({"schema": 1, "path": str(path)}, lambda: f"Wrote {path}. Edit it, then: bisect {path} OLD NEW")
    return 0


def cache(call: Call) -> int:
    with call.lab() as lab:
        result = chores.tend_cache(lab, call.arguments.action, call.arguments.results)
    rows = [
        (name, str(part["entries"] or ""), megabytes(part["bytes"])) for name, part in result["parts"].items()
    ]
    rows.append(("total", "", f"{megabytes(result['bytes'])} of {megabytes(result['limit'])}"))
    lines = [result["path"], *tables.columns(rows), f"{result['results']} results are stored."]
    lines += [f"Freed {megabytes(result['freed'])}."] if call.arguments.action != "info" else []
    if call.arguments.action == "clear" and result["results"]:
        lines.append("To forget the results too, add --results.")
    call.show(result, lambda: "\n".join(lines))
    return 0


def completion(call: Call) -> int:
    import shtab

    print(shtab.complete(arguments.build()[0], call.arguments.shell))
    return 0
