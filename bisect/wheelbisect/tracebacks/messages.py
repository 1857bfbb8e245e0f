"""The release that an error came with, read from its words and the builds' files where nothing can be run."""

from __future__ import annotations

import ast
import contextlib
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from wheelbisect.engine.verdicts import BUG, PASS, Label
from wheelbisect.index.listings import Archive
from wheelbisect.inputs import script
from wheelbisect.inputs.tracebacks import Traceback
from wheelbisect.model import pythons
from wheelbisect.model.builds import Build
from wheelbisect.model.plan import name_of
from wheelbisect.model.run import Frame
from wheelbisect.tracebacks.probes import BAD_CALL
from wheelbisect.tracebacks.scene import Scene, module_of, scopes
from wheelbisect.tracebacks.sights import Finding, find_edge, strides

log = logging.getLogger(__name__)

# Of an interface, unlike "the connection is no longer open" or "the row was removed".
_TAKEN_AWAY = re.compile(
    r"no longer (be )?(support|accept|allow|take|valid for|works)|(support|allow)\w* any ?more|deprecated"
    r"|downgrade|we changed|\b(removed|moved|renamed)\b.*(\buse\b|instead|\d\.\d|package|migrat)",
    re.IGNORECASE | re.DOTALL,
)
_WHEN = re.compile(r"(?:removed|no longer)(?:(?!deprecated|\. ).)*?(?<![\d.])(\d+\.\d+)", re.IGNORECASE)
_NATIVE_CHECK = re.compile(r"\.(?:h|hpp|c|cc|cpp|cu|rs)\b\W+\d+.*(?:Check failed|[Aa]ssert|ASSERT|panicked)")
_REQUIREMENT = re.compile(r"(?<![\w.-])([A-Za-z][\w.-]*?)(?:\[.*?\])?((?:[<>=!~]=?\d[\w.*]*,?)+)")
_JOINT = re.compile(r"""["'] *\+? *\\?\n *\+? *[rf]*["']""")  # between two parts of one string
# Python raises these where code meets what its author did not foresee.
_CRASHES = ("TypeError", "AttributeError", "KeyError", "IndexError", "UnboundLocalError", "NameError")
_SHORTEST = 24  # characters of a message that tell it from others


def infer(scene: Scene, error: Traceback) -> Finding | None:
    """Find the release that first gives an error, if the evidence is strong."""
    module = error.error.partition(":")[0].rpartition(".")[0]
    if error.frames:
        module = module_of(error.frames[-1].file)
    package = scene.package_of(module)
    if not package or package == pythons.PACKAGE:
        return None
    files = _Files(scene, package, module)
    readers = _new_line, _new_keyword, _new_message, _new_crash
    return next(filter(None, (read(files, error) for read in readers)), None)


def conflict(scene: Scene) -> Finding | None:
    """Read a message that gives both a requirement and the installed version that does not meet it."""
    message = " ".join(one.message for one in scene.chain if one.kind.endswith(("Conflict", "ImportError")))
    for name, written in _REQUIREMENT.findall(message):
        had = re.search(rf"(?<![\w.-]){re.escape(name)}(?: |==)(\d[\w.]*\w)", message)
        with contextlib.suppress(ValueError):  # no version, no specifier, or no such releases
            wanted, version = SpecifierSet(written.strip(",.")), Version(had[1] if had else "")
            builds = [] if version in wanted else scene.releases(name_of(name))
            at = [build.version for build in builds].index(version)
            allowed = [n for n, build in enumerate(builds) if build.version in wanted]
            good = min(allowed, key=lambda n: (n > at, abs(n - at)))
            evidence = f"the message asks for {name}{wanted}, and {version} is installed"
            return Finding(builds[good], builds[good + (1 if good < at else -1)], evidence=evidence)
    return None


@dataclass(frozen=True)
class _Files:
    """One module through the releases of its package, or with `whole` all of their files."""

    scene: Scene
    package: str
    module: str
    whole: bool = False

    @property
    def series(self) -> set[str]:
        """The series, such as 2.1, of the releases that fit the frames."""
        return set(map(_series, self.scene.installed(self.package)))

    def read(self, build: Build, what: str, look: Callable[[str], str]) -> str | None:
        """Look at the text of one release."""
        return self.scene.read(
            build, (self.module, what, self.whole), lambda a: look(self._text(a)), self.whole
        )

    def parts(self, message: str) -> list[str]:
        """Find how much of each line of a message the installed release has."""

        def look(text: str) -> str:
            return "\n".join(_longest_part(line, text) for line in message.splitlines())

        found = self.read(self.scene.likely(self.package), f"parts of {message}", look) or ""
        return [part for part in found.split("\n") if len(part) >= _SHORTEST]

    def label(self, build: Build, part: str) -> Label | None:
        """Tell whether a release has a text."""
        return self.read(build, f"has {part}", lambda text: BUG if part in text else PASS)

    def arrival(self, part: str, only_lately: bool = False) -> Finding | None:
        """Find the release that a text of the installed one came with, unless it only moved between files.

        With `only_lately`, that has to be in a series that may be installed, or after a good release.
        """
        found = self.edge(lambda build: self.label(build, part), only_lately)
        if not found or replace(self, whole=True).label(found.good, part) == BUG:
            return None
        return replace(found, evidence=f"{found.bad.name} is the first release whose files have {part!r}")

    def edge(self, label: Callable[[Build], Label | None], only_lately: bool = False) -> Finding | None:
        """Find two neighbours, of which the later is the first to be like the installed release."""
        builds, likely = self.scene.releases(self.package), self.scene.likely(self.package)
        earlier = builds[: builds.index(likely)]
        guesses = strides(earlier)
        if only_lately:
            guesses = [build for build in earlier if _series(build) not in self.series][-1:]
            said = {one.version for one in self.scene.report.mentions if one.role == "good"}
            guesses += [build for build in earlier if build.name in said][-1:]
        with self.scene.space.events.doing(f"looking for the error in the releases of {self.package}"):
            found = find_edge(builds, label, likely, guesses)
        return found if found and not found.between else None

    def function(self, build: Build, frame: Frame) -> str:
        """Read a frame's function from a release. It is empty if its module has none of that name."""

        def look(source: str) -> str:
            lines = zip(source.split("\n"), scopes(source), strict=True)
            return "\n".join(line for line, scope in lines if frame.function in (scope or ["<module>"]))

        return (
            replace(self, module=module_of(frame.file), whole=False).read(build, frame.function, look) or ""
        )

    def _text(self, archive: Archive) -> str:
        if not self.whole:
            return _JOINT.sub("", archive.source(self.module) or "")
        texts = []
        for member in archive.members:
            if re.search(r"\.so(\.\d+)*$", member):
                texts.append(
                    b"\n".join(re.findall(rb"[ -~]{%d,}" % _SHORTEST, archive.read(member))).decode()
                )
            elif member.endswith(".py") and "/tests/" not in member:
                texts.append(_JOINT.sub("", archive.text(member)))
        return "\n".join(texts)


def _new_line(files: _Files, error: Traceback) -> Finding | None:
    """Find when a line came that always fails on a Python with which its release cannot be run here."""
    scene, line = files.scene, "".join(frame.source for frame in error.frames[-1:])
    imported = re.match(r"(?:from|import) (\w+)", line)
    is_import = (
        error.kind in ("ImportError", "ModuleNotFoundError") and imported and script.is_standard(imported[1])
    )
    always_fails = error.kind == "SyntaxError" or (is_import and error.frames[-1].function == "<module>")
    if not (always_fails and line and scene.installed(files.package)):
        return None
    can_run = not scene.is_ancient and scene.allows_python(scene.likely(files.package))
    return None if can_run else files.arrival(line)


def _new_keyword(files: _Files, error: Traceback) -> Finding | None:
    """Find when a package began to pass a keyword to a method that someone else overrides or supplies."""
    call = BAD_CALL.search(error.message) if error.kind == "TypeError" else None
    if not (call and call["callee"] and call["keyword"] and error.frames and files.series):
        return None
    method, keyword = call["callee"].rpartition(".")[2], call["keyword"]

    def look(source: str) -> str:
        nodes = ast.walk(script.tree_or_none(source) or ast.Module([], []))
        calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "attr", "") == method]
        passed = {one.arg for call in calls for one in call.keywords}
        return BUG if keyword in passed else PASS * bool(calls)

    def label(build: Build) -> Label | None:
        return files.read(build, f"passes {keyword} to {method}", look) or None

    if label(files.scene.likely(files.package)) != BUG or not (found := files.edge(label)):
        return None
    return replace(found, evidence=f"{found.bad.name} is the first release to pass {keyword}= to {method}()")


def _new_message(files: _Files, error: Traceback) -> Finding | None:
    """Find when a message came.

    Most messages answer a mistake, and many are reworded from time to time. So this one has to say that
    something was taken away, or be a new check in a series that may be installed.
    """
    message = re.split(r"Stack trace|\[bt\]", f"{error.message}\n{error.below}")[0][:1500]
    is_native = bool(_NATIVE_CHECK.search(message))
    is_raised = not is_native and any(frame.source.startswith("raise") for frame in error.frames[-1:])
    is_placed = len(files.series) in (1, 2)
    if not (_TAKEN_AWAY.search(message) or (is_placed and (is_raised or is_native))):
        return None
    if not (is_raised and files.parts(message)):
        files = replace(files, whole=True)
    parts = files.parts(message)
    log.debug("%s has this much of the message: %r", files.package, parts)
    # The rest of it was filled in as it ran, or is the reporter's own text.
    says_so = bool(_TAKEN_AWAY.search(" ".join(parts)))
    said = " ".join(line for line in message.splitlines() if any(part in line for part in parts))
    if not parts or not (says_so or (is_placed and (is_native or not files.whole))):
        return None
    if not (found := files.arrival(max(parts, key=len), only_lately=not says_so)):
        return None
    if re.search(rf"(?<![\d.]){re.escape(_series(found.bad))}(?!\d)", said):
        return found
    builds = files.scene.releases(files.package)
    if (named := _WHEN.search(said)) and named[1] in map(_series, builds[1:]):
        since = list(map(_series, builds)).index(named[1])
        evidence = f"the message, which came with {found.bad.name}, names {named[1]}"
        is_earlier = 0 < since < builds.index(found.bad)
        return Finding(builds[since - 1], builds[since], evidence=evidence) if is_earlier else None
    if files.whole:
        return found
    # A check in a new function counts together with its caller's, from which it may only have been moved.
    is_new_function = not files.function(found.good, error.frames[-1])
    frames = _last_frames(files, error, 1 + is_new_function)
    before, after = ("".join(files.function(one, f) for f in frames) for one in (found.good, found.bad))
    is_new_check = before.count("raise ") < after.count("raise ")
    return found if is_new_check and (before or says_so) else None


def _new_crash(files: _Files, error: Traceback) -> Finding | None:
    """Find when a function came that crashes far from the user's code, on a path that was there before.

    That has to be in the very series that was installed, and its line must not have come from elsewhere.
    """
    frames = _last_frames(files, error, 3)
    if error.kind not in _CRASHES or len(frames) < 3 or len(files.series) != 1:
        return None
    *callers, last = frames
    if len(last.source) < _SHORTEST or last.source.startswith("raise") or not last.function.isidentifier():
        return None
    found = files.arrival(last.source, only_lately=True)
    if not found or replace(files, whole=True).label(found.good, f"def {last.function}(") != PASS:
        return None
    return found if all(files.function(found.good, frame) for frame in callers) else None


def _last_frames(files: _Files, error: Traceback, most: int) -> list[Frame]:
    return [frame for frame in error.frames[-most:] if files.scene.package_at(frame) == files.package]


def _series(build: Build) -> str:
    return ".".join(map(str, build.version.release[:2]))


def _longest_part(line: str, text: str) -> str:
    """Find the longest run of a line's words that a text has. The rest was filled in as it ran.

    >>> _longest_part("gear 3 is jammed for good", 'f"gear {n} is jammed for good"')
    'is jammed for good'
    """
    cuts = [match.start() for match in re.finditer(r"\w+|\W|$", line)]
    best, start = "", 0
    for end in cuts:
        while line[cuts[start] : end] not in text:
            start += 1
        if (part := line[cuts[start] : end].strip()).count(" ") > 2:
            best = max(best, part, key=len)
    return best
