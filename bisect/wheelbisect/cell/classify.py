"""From what a process did to an outcome, with the real error line picked out."""

from __future__ import annotations

import re
import signal
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from wheelbisect.model.run import Frame, Outcome, Run
from wheelbisect.model.signature import normalise
from wheelbisect.model.untyped import Json

SKIP_STATUS = 125
SCRATCH = "<repro>/"
SITE = "<site-packages>/"

_FATAL = re.compile(
    r"^\s*what\(\):\s*(.+)|(\bAssertion .* failed)|^Fatal Python error: (?!Abort|Seg)(.+)", re.M
)
_ERROR = re.compile(r"^(?:[\w.]+(?:Error|Exception)\b|(?i:bug|error|fail\w*|fatal)\b).*", re.MULTILINE)
_LACKS_ARGUMENT = re.compile(r"unexpected keyword argument|invalid keyword argument")
_DEVICE = re.compile(r"^device: (cpu|gpu)\b", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Rules:
    """What the package is called, and what its profile says about its errors."""

    modules: Collection[str] = ()
    error_lines: Sequence[str] = ()
    absent_lines: Sequence[str] = ()
    rewrites: Sequence[tuple[str, str]] = ()


def classify(status: int, stopped: str | None, events: Sequence[Json], output: str, rules: Rules) -> Run:
    """`events` are the harness's, and paths in them and in `output` are already placeholders."""
    device = _DEVICE.findall(output)
    run = _outcome(status, stopped, events, output, rules)
    if "No space left on device" in run.message:
        run = Run(Outcome.UNAVAILABLE, "the disk is full", reason="setup")
    site = " > ".join(f"{frame.file}:{frame.line}" for frame in run.frames if frame.in_repro)
    function = next((f.function for f in reversed(run.frames) if not f.in_repro), "")
    run = replace(run, site=site, function=function)
    return replace(run, output=output, device=device[-1].lower() if device else None)


def _outcome(status: int, stopped: str | None, events: Sequence[Json], output: str, rules: Rules) -> Run:
    by_kind = {event["event"]: event for event in events}
    errors = [event for event in events if event["event"] == "error"]
    raised = [error for error in errors if error["where"] != "exit"]
    status = status or abs(by_kind.get("exit", {}).get("status") or 0)
    if stopped and stopped.startswith("memory"):
        return Run(Outcome.SKIP, f"stopped at the {stopped}")
    if "start" not in by_kind:
        return Run(Outcome.UNAVAILABLE, f"Python did not start: {_last_line(output)}", reason="setup")
    # An error that ended the script explains a crash or a hang while Python shuts down.
    if fatal := [error for error in raised if error["where"] == "main"]:
        return _raised(fatal[0], rules)
    if stopped:
        return Run(Outcome.TIMEOUT, stopped, "timeout", root="hang")
    if status < 0:
        return _crash(-status, output, rules)
    if raised:
        return _raised(raised[0], rules)
    if "unfit" in by_kind:
        return Run(Outcome.SKIP, by_kind["unfit"]["text"])
    if status == SKIP_STATUS:
        return Run(Outcome.SKIP, _last_line(output) or "the repro exited with 125")
    if status == 0:
        return Run(Outcome.PASS)
    return _exited(status, errors[0] if errors else None, by_kind.get("exit", {}), output, rules)


def _crash(number: int, output: str, rules: Rules) -> Run:
    name = next((known.name for known in signal.Signals if known == number), f"signal {number}")
    said = ""
    if number == signal.SIGABRT:
        last_words = output[max(output.rfind("terminate called"), 0) :]
        fatal = _FATAL.search(last_words)
        said = _profile_line(last_words, rules) or ("".join(fatal.groups("")).strip() if fatal else "")
    if not said:
        return Run(Outcome.CRASH, f"killed by {name}", name, root=name)
    # One bug can abort in one release and raise in the next, so the signal is not in the signature.
    return Run(
        Outcome.CRASH, f"{name}: {said}"[:500], normalise(said, "", rules.rewrites), detail=said, root=name
    )


def _raised(error: Json, rules: Rules) -> Run:
    frames = _frames(error)
    kind, text = error["type"], error["text"].strip()
    picked = _profile_line(text, rules)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    first = " ".join(lines[: 2 if lines and lines[0].endswith(":") else 1])
    message = f"{kind}: {picked or first}"[:500].removesuffix(": ")
    # Python's import machinery and a module's __getattr__ raise on behalf of their caller.
    callers = [f for f in frames if f.function != "__getattr__" and "/importlib/" not in f.file]
    by_repro = bool(callers) and callers[-1].in_repro
    owner = (error["owner"] or "").partition(".")[0]
    outcome = Outcome.FAIL
    if by_repro and owner in sys.stdlib_module_names and owner not in rules.modules:
        unfit = f"the repro needs another Python; set requires-python in its header ({message})"
        return Run(Outcome.SKIP, unfit, frames=frames)
    if by_repro and kind == "ModuleNotFoundError" and error["owner"] == owner and owner not in rules.modules:
        missing = f"the repro imports {owner}, which is not installed here; add it with --with"
        return Run(Outcome.SKIP, missing, frames=frames)
    if by_repro and (owner in rules.modules or (kind == "TypeError" and _LACKS_ARGUMENT.search(text))):
        outcome = Outcome.ABSENT
    if any(re.search(pattern, text) for pattern in rules.absent_lines):
        outcome = Outcome.ABSENT
    checks = by_repro and (kind == "AssertionError" or callers[-1].source.startswith("raise"))
    if kind == "AssertionError" and not by_repro:
        # Raised by a helper such as numpy.testing.assert_allclose, on the repro's behalf.
        own = [frame for frame in frames if frame.in_repro]
        checks = bool(own) and "assert" in own[-1].source and "testing" in frames[-1].file
    statement = next(frame.source for frame in reversed(frames) if frame.in_repro) if checks else ""
    if kind == "AssertionError" and not text and frames:
        message = f"{kind}: {frames[-1].source}"
    signature = normalise(picked or message, "" if picked else statement, rules.rewrites)
    # Python's message names neither the spelling that people search for, nor whose code it is.
    lacked = re.match(r"module '[\w.]+' has no attribute '(\w+)'", text) if callers and not by_repro else None
    if lacked and (used := re.search(rf"\b[\w.]+\.{lacked[1]}\b", callers[-1].source)):
        message = f"{message.removesuffix('.')} ({used[0]} in {callers[-1].file})"
    prefix = {"thread": "in a thread: ", "unread": "never read by the repro: "}.get(error["where"], "")
    return Run(
        outcome,
        prefix + message,
        signature,
        detail=f"{kind}: {text}",
        frames=frames,
        root=kind,
        unread=error["where"] == "unread",
    )


def _exited(status: int, error: Json | None, exit_event: Json, output: str, rules: Rules) -> Run:
    frames = _frames(error) if error else ()
    statement = frames[-1].source if frames and frames[-1].in_repro else ""
    if error and exit_event.get("status") is None:  # sys.exit("what went wrong")
        said = error["text"].strip().partition("\n")[0]
    else:
        lines = _ERROR.findall(output)
        said = lines[-1].strip() if lines else ""
        said = _profile_line(said, rules) or said
    if said:
        return Run(Outcome.FAIL, said[:500], normalise(said, statement, rules.rewrites), said, frames=frames)
    # The last line is shown as a clue, but is too often not the error to go into the signature.
    last = _last_line(output)
    message = f"exit status {status}" + (f", after: {last}" if last else "")
    return Run(Outcome.FAIL, message, f"exit status {status} {statement}".strip(), frames=frames)


def _frames(error: Json) -> tuple[Frame, ...]:
    return tuple(
        Frame(file.removeprefix(SCRATCH).removeprefix(SITE), line, function, source, file.startswith(SCRATCH))
        for file, line, function, source in error["frames"]
    )


def _profile_line(text: str, rules: Rules) -> str:
    matches = (re.search(pattern, text, re.MULTILINE) for pattern in rules.error_lines)
    return next((" ".join(match[match.lastindex or 0].split()) for match in matches if match), "")


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2].strip()[:300]
