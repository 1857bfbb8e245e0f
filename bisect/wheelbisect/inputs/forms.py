"""From a REPRO argument to a repro: a script, a command, or a report in any form that it was saved in."""

from __future__ import annotations

import contextlib
import json
import logging
import os
import re
import shlex
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from wheelbisect.inputs import command, config, repro, script
from wheelbisect.inputs.repro import Repro
from wheelbisect.model.data import digest
from wheelbisect.model.errors import UsageError
from wheelbisect.model.text import fenced
from wheelbisect.system.files import write_atomically

if TYPE_CHECKING:
    from wheelbisect.inputs.programs import ReportReading
    from wheelbisect.inputs.report import Report

log = logging.getLogger(__name__)

_MAX_BYTES = 64 * 1024 * 1024  # pictures make a notebook or a mail large
# These are never run as shell scripts, whatever their first line says.
_NOT_COMMANDS = (".py", ".ipynb", ".md", ".markdown", ".txt", ".rst", ".eml", ".log", ".html", ".json")
_PIPED = re.compile(r"stdin-[0-9a-f]{8}")
_UNREADABLE = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word file or another ZIP archive",
    b"\xd0\xcf\x11\xe0": "a Word or Outlook file",
    b"{\\rtf": "a Word file in RTF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_MAIL_HEADERS = re.compile(r"(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t]+\S.*\n)*)+\n")
_PAGE = re.compile(r"\s*(?:<!--.*?-->\s*|<\?xml[^>]*>\s*)*<(?:!doctype html|html)", re.IGNORECASE | re.DOTALL)
_AROUND_THE_TEXT = "script, style, svg, nav, footer, button, template, noscript"
_PARAGRAPHS = "p, div, li, tr, h1, h2, h3, h4, h5, h6, blockquote"


@dataclass(frozen=True)
class Given:
    """A repro, and the report that it was made of, if any."""

    repro: Repro
    report: Report | None = None
    reading: ReportReading | None = None
    code: str = ""  # to show before it runs, where the user did not write it as a script


def find(argument: str, kept: Path) -> Given:
    """Make a repro of a path, a repro's name or `-`, which may be followed by `::TEST` or `::READING`."""
    try:
        argument = repeatable(argument, kept)
        location = argument.partition("::")[0]
        if _PIPED.fullmatch(location) and (kept / location).is_file():
            return _from_text(Path.cwd() / location, _read(kept / location), argument)
        path = repro.locate(location).resolve()
        if path.suffix.lower() not in _NOT_COMMANDS and command.accepts(path):
            log.debug("%s is run as a command: it is a shell script or a folder of tests", location)
            return Given(command.load(path, argument))
        if path.is_dir():
            raise UsageError(f"{location} is a folder", "Name a script in it.")
        return _from_text(path, _read(path), argument)
    except OSError as error:
        problem = f"cannot read {error.filename}: {error.strerror}"
        raise UsageError(problem, "Check its permissions.") from None


def repeatable(argument: str, kept: Path) -> str:
    """Return an argument that can be read again. What a pipe holds is saved in `kept` for that."""
    location, separator, selector = argument.partition("::")
    if re.match(r"https?://", location):
        fetch = f"gh issue view {shlex.quote(location)} --json title,body,comments"
        hint = f"For a GitHub issue, run: {fetch} | bisect -"
        raise UsageError("an address is not fetched, so save the report or pipe it in", hint)
    if location in ("-", "/dev/stdin") or Path(location).is_fifo():
        return _keep_piped(location, kept) + separator + selector
    return argument


def plain_text(argument: str, kept: Path) -> str:
    """Return the text of the report that a repeatable argument names, as its reader would see it."""
    location = argument.partition("::")[0]
    text = _read(kept / location if _PIPED.fullmatch(location) else repro.locate(location))
    if not script.is_notebook(text):
        return text
    from wheelbisect.inputs import readers

    return readers.read_notebook(text, location).text


def reread(given: Given, reading: ReportReading) -> Given:
    """Make a repro of the same report in another of its readings."""
    assert given.report
    argument = f"{given.repro.argument.partition('::')[0]}::{given.report.spell(reading)}".removesuffix("::")
    return _from_report(given.report, given.repro.root / given.repro.script, argument, given.repro.is_report)


def _from_text(path: Path, text: str, argument: str) -> Given:
    location, separator, test = argument.partition("::")
    report = _report_in(path, text, location)
    is_report = not _is_own_code(path, report)
    if report:
        return _from_report(report, path.with_suffix(".py"), argument, is_report)
    shown = ""
    if path.suffix.lower() != ".py":
        path, shown = path.with_suffix(".py"), script.mended(text)
    loaded = repro.load(path, text, argument, test if separator else None)
    return Given(_marked(loaded, is_report), code=shown)


def _marked(loaded: Repro, is_report: bool) -> Repro:
    """Mark a stranger's code. An address in its header is as little to be trusted as one in a pip line."""
    if not is_report:
        return loaded
    named = tuple(text for text in loaded.dependencies if "@" not in text)
    return replace(loaded, is_report=True, dependencies=named)


def _is_own_code(path: Path, report: Report | None) -> bool:
    """Tell whether a file holds the user's own code. Everything else runs in the sandbox by default."""
    suffix = path.suffix.lower()
    if suffix == ".ipynb":
        return True
    is_saved_as_script = suffix == ".py" or (not suffix and os.access(path, os.X_OK))
    return is_saved_as_script and not report


def _report_in(path: Path, text: str, name: str) -> Report | None:
    """Read a text as a report, or return None if it is a plain script."""
    suffix = path.suffix.lower()
    # An ordinary script does without the readers, whose import takes a twentieth of a repeated bisection.
    if suffix == ".py" and not text.lstrip().startswith("{"):
        tree = script.tree_or_none(script.mended(text))
        if tree and not script.only_imports(tree):
            return None
    from wheelbisect.inputs import readers

    return readers.read(text, name, suffix)


def _from_report(report: Report, path: Path, argument: str, is_report: bool) -> Given:
    reading = report.reading(argument.partition("::")[2])
    log.debug("%s is read as %s; it has %s", argument, reading, ", ".join(report.programs))
    program = report.programs[reading.program]
    loaded = repro.load(path, program.script(reading), argument, carried=program.carried)
    loaded = replace(
        _marked(loaded, is_report),
        has_commands=bool(program.commands),
        title=report.title or loaded.title,
        error=report.traceback.error if report.traceback else "",
        imports=tuple(top for top in loaded.imports if top not in program.modules),
        required=tuple(dotted for dotted in loaded.required if dotted.split(".")[0] not in program.modules),
    )
    return Given(loaded, report, reading, program.without(reading.without).shown)


def _read(path: Path) -> str:
    if path.suffix.lower() == ".py":
        return script.read(path)
    if path.stat().st_size > _MAX_BYTES:
        raise UsageError(f"{path} is over the limit of 64 MiB", "Leave out its pictures and its long logs.")
    return _visible_text(path.read_bytes(), path.name)


def _keep_piped(location: str, kept: Path) -> str:
    """Save what a pipe holds in the folder `kept`, and return the file's name."""
    is_stdin = location == "-"
    if is_stdin and sys.stdin.isatty():
        problem = "- reads a report from standard input, which is the terminal"
        raise UsageError(problem, "Pipe it in, or name a file.")
    with open(sys.stdin.fileno() if is_stdin else location, "rb", closefd=not is_stdin) as stream:
        data = stream.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise UsageError("standard input is over the limit of 64 MiB", "Give only the report.")
    text = _visible_text(data, "standard input")
    name = f"stdin-{digest(text)[:8]}"
    write_atomically(kept / name, text)
    return name


def _visible_text(data: bytes, name: str) -> str:
    """Return the text that a person would see in a saved file. Anything unknown is taken as plain text."""
    for signature, kind in _UNREADABLE.items():
        if data.startswith(signature):
            raise UsageError(f"{name} is {kind}, which cannot be read", "Save its text as .txt or .md.")
    text = script.text_of(data)
    headers = _MAIL_HEADERS.match(text)
    if headers and re.search(r"(?im)^(subject|content-type|mime-version):", headers[0]):
        return _of_mail(data if data[:1].isalpha() else text.encode())
    if _PAGE.match(text) or (name.lower().endswith((".html", ".htm")) and "</" in text):
        return _of_page(text)
    with contextlib.suppress(ValueError, LookupError, TypeError, RecursionError):
        issue = json.loads(text)
        comments = issue["comments"] if issue["body"] and isinstance(issue.get("comments"), list) else []
        parts = [f"# {issue.get('title', '')}", issue["body"], *(comment["body"] for comment in comments)]
        return config.decode("\n\n".join(parts).encode(errors="replace"))
    return text


def _of_mail(data: bytes) -> str:
    import email.policy

    message = email.message_from_bytes(data, policy=email.policy.default)
    body = message.get_body(("plain", "html"))
    parts = [f"# {message.get('subject', '')}"]
    for part in message.walk():
        name, payload = part.get_filename(), part.get_payload(decode=True)
        is_text = part.get_content_maintype() == "text" or (name or "").endswith((".py", ".log"))
        if not (isinstance(payload, bytes) and is_text and (name or part is body)):
            continue
        text = config.decode(payload, part.get_content_charset("utf-8"))
        if part is not body:
            text = f"{name}:\n{fenced([text], '')}"
        elif part.get_content_subtype() == "html":
            text = _of_page(text)
        elif part.get_param("format") == "flowed":  # RFC 3676
            space = "" if part.get_param("delsp") == "yes" else " "
            text = re.sub(r"(?<!^--) \n(?=[^\n>])", space, re.sub(r"(?m)^ ", "", text), flags=re.MULTILINE)
        parts.append(text)
    return "\n\n".join(parts)


def _of_page(text: str) -> str:
    from bs4 import BeautifulSoup

    page = BeautifulSoup(text, "html.parser")
    title = page.title.extract().get_text() if page.title else ""
    for tag in page.select(_AROUND_THE_TEXT):
        tag.extract()
    for tag in page.select("br"):
        tag.replace_with("\n")
    for tag in page.select("pre"):
        tag.replace_with(f"\n{fenced([tag.get_text().strip(chr(10))], '')}\n")
    for tag in page.select("code"):
        tag.replace_with(f"`{tag.get_text()}`")
    for tag in page.select(_PARAGRAPHS):
        tag.append("\n")
    # GitHub marks what people wrote, among much else.
    written = page.select(".markdown-body:not(.markdown-body *)") or [page]
    return "\n\n".join([f"# {' '.join(title.split())}", *(part.get_text() for part in written)])
