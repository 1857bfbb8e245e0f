"""A shrunk repro as text: for the terminal, and as a bug report to paste upstream."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wheelbisect.bisection.result import Bisection, Shrunk
from wheelbisect.bisection.text import headline
from wheelbisect.commits.building import find_revisions
from wheelbisect.commits.result import Commits, Origin
from wheelbisect.execution.trial import cleaner
from wheelbisect.execution.workspace import Workspace
from wheelbisect.inputs.repro import read_header
from wheelbisect.model import history
from wheelbisect.model.builds import Build, flavour_of
from wheelbisect.model.errors import BisectError
from wheelbisect.model.plan import name_of
from wheelbisect.model.run import Outcome, Run
from wheelbisect.model.text import fenced, heading, listed, plain, without_secrets, wrapped
from wheelbisect.shrinking.judge import NAME, Judge, Sides, failing_test, judge_of
from wheelbisect.system.interrupts import Stopped

_FOLDER = re.compile(r"(?<![\w.:/>~])/(?!(?:dev|proc|sys|etc|usr)/)[\w.@-]+(?:/[\w.@-]+)+(?=/)")
# By whether the older and the newer side pass.
_WORDS: dict[tuple[bool, ...], tuple[str, str, str]] = {
    (True, False): ("Regression", "Last good", "First bad"),
    (False, True): ("Fix", "Last bad", "First good"),
}


def shrunk_lines(shrunk: Shrunk) -> list[str]:
    """Write the script, and how to run it, for the terminal."""
    lines = wrapped(shrunk.note)
    if shrunk.commands or shrunk.lines_after < shrunk.lines_before:
        title = f"Save this as {NAME}. It has {shrunk.lines_after} lines, and had {shrunk.lines_before}:"
        lines = [title, "", *plain(shrunk.script).splitlines(), "", *lines]
    labelled = zip(("before", "after"), shrunk.commands, strict=False)
    return lines + [f"  {label:<7}{command}" for label, command in labelled]


def bisection_report(space: Workspace, answer: Bisection) -> str:
    """Write the report of a bisection that went through `with_shrunk`. Without a change it is one line."""
    found = next((one for one in (answer, *answer.leads) if one.witnesses), None)
    if not (found and answer.shrunk):
        return heading(_hidden(space, headline(answer)))
    package, versions = found.package, [found.before or "", *found.between, found.after or ""]
    if cause := found.cause:
        package, versions = (
            cause.name,
            [cause.before, *(found.between if found.blames_package else cause.between or ()), cause.after],
        )
    origin = Origin(found.commits or Commits(), found.suspects, found.compare_url, found.commit)
    return report(space, package, versions, found.witnesses, answer.shrunk, origin)


def report(
    space: Workspace,
    package: str,
    versions: Sequence[str],
    sides: Sides,
    shrunk: Shrunk,
    origin: Origin | None,
    test: str = "",
) -> str:
    """Write a bug report on a change. This runs the script on the newest code too.

    `versions` has the two around the change, and between them any that could not be judged.
    """
    judge = judge_of(space, sides, failing_test(sides, test)) if shrunk.commands else None
    runs = [run for _, run in sides]
    later: list[str] = []
    with contextlib.suppress(Stopped):
        if judge:
            runs = judge.run(shrunk.script)
            later += _later_builds(replace(judge, like=runs), package, versions[-1], shrunk.script, origin)
    kind, *labels = _WORDS.get(
        tuple(run.outcome is Outcome.PASS for run in runs), ("Change", "Before", "After")
    )
    shown = runs[0] if kind == "Fix" else runs[1]
    before, *between, after = versions
    days = {build.name: f", released {build.day}" for build in space.catalog.listed(package) if build.day}
    facts = [
        f"{label}: {package} {one}{days.get(one, '')}"
        for label, one in zip(labels, (before, after), strict=True)
    ]
    title = f"{kind} in {package} {after}"
    if between:
        title = f"{kind} between {package} {before} and {after}"
        facts.append(f"The change may also lie in {listed(between)}")
    title = _hidden(space, f"{title}: {plain(shown.message, 120)}".removesuffix(": "))
    parts = [heading(title), "\n".join(f"- {fact}" for fact in [*facts, *_commit(origin), *later])]
    if shrunk.script:
        parts += [f"`{NAME}`:", fenced(plain(shrunk.script).splitlines(), "python")]
    if shrunk.commands:
        lines = [f"{line}  # {_outcome(run)}" for line, run in zip(shrunk.commands, runs, strict=True)]
        parts.append(fenced(lines, "sh"))
    if seen := (judge.difference(runs) if judge else []) or _traceback(shown):
        parts.append(fenced([plain(line) for line in seen]))
    text = "\n\n".join(filter(None, [*parts, plain(shrunk.note)]))
    if (public := _hidden(space, text)) != text:
        public += "\n\nLocal paths and values that may be secret were replaced, and the script may need them."
    return public


def _commit(origin: Origin | None) -> Iterator[str]:
    proof = origin and origin.commits.proof
    if origin and origin.commit and proof and proof.candidates:
        yield f"Commit: {proof.candidates[0].url or origin.commit}, shown by building it and its parent"
    elif origin and origin.suspects and not origin.commits.weak:
        yield f"Suspected commit, not proven: {origin.suspects[0].url or origin.suspects[0].commit}"
    if origin and origin.compare_url:
        yield f"All commits between them: {origin.compare_url}"


def _later_builds(judge: Judge, package: str, after: str, text: str, origin: Origin | None) -> Iterator[str]:
    """Say what the script does on the newest release, and with --repo on the main branch."""
    space, trial = judge.space, judge.trials[1]
    builds = history.of_flavour(space.catalog.listed(package), flavour_of(after))
    releases = [build for build in history.in_order(builds) if history.is_release(build) and not build.yanked]

    def result_on(build: Build, python: str | None = None) -> str:
        # What else the script asks for stays as it was, and the build brings the dependencies that it needs.
        asked = [one for one in read_header(text, NAME).dependencies if name_of(one) != package]
        # The project comes only if the script needs it, and the pins go only if they rule the build out.
        ways = (None, asked), (trial.repro, asked), (None, list(map(name_of, asked)))
        plans = (space.planner.plan(repro, build, python, wanted) for repro, wanted in ways)
        for plan in {plan.key: plan for plan in plans}.values():
            runs = replace(judge, trials=[judge.trials[0], replace(trial, plan=plan)]).run(text)
            if runs[1].outcome not in (Outcome.SKIP, Outcome.UNAVAILABLE):
                break
        else:
            return "could not be tried"
        if judge.accepts(runs):
            return f"still {_outcome(runs[1])}" if not space.options.compare else "still shows the difference"
        if runs[1].outcome is Outcome.PASS:
            return "passes" if not space.options.compare else "does not show this difference"
        return "fails in another way"

    for newest in releases[-1:]:
        yield f"Newest release: {package} {newest.name} {result_on(newest)}"
    # A merge base shows that --repo is this package's repository.
    if origin and origin.commits.merge_base and (setup := judge.like[1].setup):
        try:
            [revision] = find_revisions(space, trial.repro, package, [""], releases[-1:])
            with revision.build(space, setup.python) as build:
                yield f"Main branch, at {revision.commit[:10]}: {result_on(build, setup.python)}"
        except BisectError as error:
            space.events.note(f"the main branch could not be tried: {error.message}")
            yield "Main branch: could not be tried"


def _outcome(run: Run) -> str:
    if run.measured is not None:
        return f"measures {run.measured:.3g} {run.unit}"
    return "passes" if run.outcome is Outcome.PASS else "fails"


def _traceback(run: Run) -> list[str]:
    lines = ["Traceback (most recent call last):"] if run.frames else []
    for frame in run.frames:
        lines.append(f'  File "{frame.file}", line {frame.line}, in {frame.function}')
        lines.append(f"    {frame.source.strip()}")
    return lines + (run.detail or run.message).splitlines()[:20]


def _hidden(space: Workspace, text: str) -> str:
    """Replace this machine's folders, and whatever looks like a secret."""
    places = {str(space.cache.root): "<cache>", str(Path.cwd()): ".", str(Path.home()): "~"}
    text = cleaner(places, [space.options.env[name] for name in space.options.env_secret], exact=True)(text)
    text = _FOLDER.sub(lambda found: "<folder>" if os.path.isdir(found[0]) else found[0], text)
    return without_secrets(text)
