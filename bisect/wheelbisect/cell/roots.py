"""From the error that ended a run to the innermost real one."""

from __future__ import annotations

import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wheelbisect.cell import tracebacks
from wheelbisect.cell.events import Failure, Raised, Report
from wheelbisect.model.run import Frame

BACKGROUND = ("thread", "task", "future", "unread")
# Errors that only carry another.
_CARRIERS = (
    *("CalledProcessError", "CollectError", "ConftestImportFailure", "UnexpectedException"),
    *("ExceptionGroup", "BaseExceptionGroup", "MultiError"),
)
# `try: table[key]` is a way to ask, and a rewrite may ask with `in`.
_LOOKUPS = ("KeyError", "IndexError", "AttributeError", "StopIteration")
_CHECKERS = ("unittest/", "_pytest/", "testing")


@dataclass(frozen=True)
class Trail:
    """The errors from the outermost to the root."""

    errors: tuple[Raised, ...]
    stack: tuple[Frame, ...] = ()
    test: str = ""
    where: str = "main"
    elsewhere: bool = False  # the root is another process's
    aside: tuple[Raised, ...] = ()  # the rest of the chains, which were only being handled meanwhile
    after: Raised | None = None  # an error that the repro swallowed before its own check failed

    @property
    def root(self) -> Raised:
        return self.errors[-1]

    @property
    def shown(self) -> Raised:
        """The first that has something to say."""
        return next((error for error in self.errors if not is_carrier(error)), self.root)

    @property
    def subject(self) -> Raised:
        """The first that is not the repro's own complaint."""
        real = (error for error in self.errors if not is_carrier(error) and not is_check(error))
        return next(real, self.shown)


def trace(failure: Failure, report: Report, output: str) -> Trail:
    trail = follow(failure)
    if failure.where != "main":
        return trail
    root = trail.root
    is_bare = is_carrier(root)
    if is_bare or is_check(root):
        if cause := next(_causes(root, [one for one in report.failures if one is not failure], output), None):
            return _joined(trail, cause)
        caught = (one for one in (*report.failures, *tracebacks.printed(output)) if one.where == "caught")
        if swallowed := next((one for one in caught if str(one.chain[0]) != str(failure.chain[0])), None):
            return _joined(trail, swallowed) if is_bare else replace(trail, after=follow(swallowed).root)
    elif all(one.in_repro or one.file.startswith("<") for one in root.frames):
        # The repro tripped over what a thread failed to deliver.
        lost = (one for one in report.failures if one.leader and one.where == "thread")
        return next(map(follow, lost), trail)
    return trail


def follow(failure: Failure) -> Trail:
    """Along one chain, for as long as each error stands for the next."""
    errors = failure.chain[:1]
    for inner in failure.chain[1:]:
        if not _stands_for(errors[-1], inner):
            break
        errors = (*errors, inner)
    aside = failure.chain[len(errors) :]
    # A pool sends back its worker's traceback as text.
    if errors[-1].kind.endswith("RemoteTraceback"):
        remote = tracebacks.printed(errors[-1].text)
        errors = (*errors[:-1], *(follow(remote[-1]).errors if remote else ()))
    return Trail(
        errors or failure.chain[:1], failure.stack, failure.test, failure.where, not failure.leader, aside
    )


def is_carrier(error: Raised) -> bool:
    return error.kind in _CARRIERS or (error.kind.endswith("Exit") and error.status is not None)


def is_check(error: Raised) -> bool:
    """Whether the repro raised it, or a helper such as `assertEqual` did on the repro's behalf."""
    if error.kind == "SystemExit" or (by_repro(error) and error.deliberate):
        return True
    own = [at for at, frame in enumerate(error.frames) if frame.in_repro]
    below = error.frames[own[-1] + 1 :] if own else error.frames
    by_checker = not below or any(part in below[-1].file for part in _CHECKERS)
    return error.kind in ("AssertionError", "Failed") and by_checker


def by_repro(error: Raised) -> bool:
    return bool(frames := callers(error)) and frames[-1].in_repro


def callers(error: Raised) -> list[Frame]:
    """Python's import machinery and a module's __getattr__ raise on behalf of their caller."""
    return [f for f in error.frames if f.function != "__getattr__" and "/importlib/" not in f.file]


def signal_name(number: int) -> str:
    return next((known.name for known in signal.Signals if known == number), f"signal {number}")


def _stands_for(outer: Raised, inner: Raised) -> bool:
    if is_check(outer) or is_carrier(outer):
        return inner.link == "cause" or outer.kind != "CalledProcessError"
    if inner.kind in _LOOKUPS and len(inner.frames) == 1 and not inner.deliberate:
        return False
    # With or without `from`, since adding it changes no bug.
    handler, raiser = inner.frames[:1], outer.frames[-1:]
    in_handler = [(f.file, f.function) for f in handler] == [(f.file, f.function) for f in raiser]
    return inner.link == "cause" or (outer.deliberate and in_handler)


def _causes(ending: Raised, failures: Sequence[Failure], output: str) -> Iterator[Failure]:
    """What an exit, a failed child or the repro's own check may have been about, the likeliest first."""
    is_child = ending.kind == "CalledProcessError"
    yield from (one for one in failures if one.where == "test" and not (is_child and one.leader))
    if not is_child:
        yield from (one for one in failures if one.leader and one.where in BACKGROUND)
    if is_child and (ending.status or 0) < 0:
        frames = tracebacks.dumped(ending.output or output)
        yield Failure(
            "main", (Raised(signal_name(-(ending.status or 0)), "in a child", frames),), leader=False
        )
    children = [one for one in failures if not one.leader and one.where == "main"]
    yield from (one for one in reversed(children) if is_child or not is_carrier(follow(one).root))
    texts = tracebacks.printed(ending.output or output)
    yield from (one for one in reversed(texts) if not one.leader or (is_child and ending.output))
    if "Fatal Python error" in output and (frames := tracebacks.dumped(output)):
        yield Failure("main", (Raised("crash", "in a child", frames),), leader=False)


def _joined(trail: Trail, cause: Failure) -> Trail:
    inner = follow(cause)
    return Trail(
        (*trail.errors, *inner.errors),
        (*trail.stack, *inner.stack),
        inner.test,
        inner.where if inner.where in BACKGROUND else trail.where,
        inner.elsewhere,
        (*trail.aside, *inner.aside),
    )
