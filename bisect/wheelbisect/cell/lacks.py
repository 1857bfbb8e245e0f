"""Telling a set-up that lacks something from a finding."""

from __future__ import annotations

import re
import sys
from collections.abc import Collection, Sequence
from pathlib import PurePath

from wheelbisect.cell import roots
from wheelbisect.cell.events import SCRATCH, Raised
from wheelbisect.cell.roots import Trail
from wheelbisect.model.run import Lack

# Those that some Python has, which need not be the one that runs the tool.
STANDARD = sys.stdlib_module_names | {
    *("aifc", "annotationlib", "asynchat", "asyncore", "audioop", "binhex", "cgi", "cgitb", "chunk"),
    *("compression", "crypt", "distutils", "dummy_threading", "formatter", "imghdr", "imp", "lib2to3"),
    *("macpath", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "parser", "pipes", "smtpd", "sndhdr"),
    *("spwd", "sunau", "symbol", "telnetlib", "uu", "xdrlib"),
}
_NO_MODULE = re.compile(r"No module named '([\w.]+)'")
_NEEDS = re.compile(r"install|requires? |is required|dependency|not available|no backend", re.IGNORECASE)
_NAMED = re.compile(
    r"Missing optional dependency '([\w.-]+)'|pip install ['\"`]?(\w[\w.-]*\w)(?![\w\[<>=.-])"
)
_WRONG_VERSION = re.compile(r"upgrade|downgrade|or newer|currently installed|or later", re.IGNORECASE)
_NO_FILE = re.compile(r"No such file|not found|does not exist|(cannot|unable to) (open|find)", re.IGNORECASE)


def find(
    trail: Trail, missed: Sequence[str], modules: Collection[str], strings: Sequence[str]
) -> Lack | None:
    """`modules` are the package's own, and `strings` those that the repro spells."""
    errors = [error for error in trail.errors if not roots.is_carrier(error)]

    def is_optional(name: str) -> bool:
        return "." not in name and name not in modules and name not in STANDARD and not name.startswith("_")

    for error in errors:
        named = _NO_MODULE.match(error.text) if error.kind in ("ModuleNotFoundError", "ImportError") else None
        name = named[1] if named else _asked_for(error, missed)
        if name and is_optional(name):
            return Lack("module", name)
    return _file(trail.root, strings)


def _asked_for(error: Raised, missed: Sequence[str]) -> str:
    """The dependency that a package says it needs."""
    if roots.is_check(error) or not error.deliberate:
        return ""
    if not _NEEDS.search(error.text) or _WRONG_VERSION.search(error.text):
        return ""
    words = set(re.findall(r"\w+", error.text.lower().replace("-", "_")))
    named = _NAMED.search(error.text)
    said = (named[1] or named[2]) if named else ""
    return next((name for name in reversed(missed) if name.lower() in words), said)


def _file(error: Raised, strings: Sequence[str]) -> Lack | None:
    if error.kind == "FileNotFoundError" and error.filename:
        name = error.filename.removeprefix(SCRATCH)
        # A placeholder stands for the environment, or for a folder that began empty.
        is_input = not name.startswith("<")
        is_spelled = any(PurePath(text).name == PurePath(name).name for text in strings)
        return Lack("file", name) if is_input and (is_spelled or roots.by_repro(error)) else None
    if error.kind != "FileNotFoundError" and not _NO_FILE.search(error.text):
        return None
    files = (text for text in strings if re.fullmatch(r"[^\s:]+\.\w{1,8}", text))
    said = (text for text in files if re.search(rf"(^|[\s'\"(]|{SCRATCH}){re.escape(text)}", error.text))
    return next((Lack("file", text) for text in said), None)
