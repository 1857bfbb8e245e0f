"""From a report's text to what may be run: its code, its files and its commands."""

from __future__ import annotations

import itertools
import logging
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wheelbisect.inputs import blocks, names, script, sessions
from wheelbisect.inputs.blocks import Block, Snippet
from wheelbisect.inputs.programs import CHECKERS, ReportProgram, ShellCommand, commands_in
from wheelbisect.inputs.report import Report, describe
from wheelbisect.inputs.sessions import Example
from wheelbisect.model.errors import NoCodeError, UsageError

log = logging.getLogger(__name__)

_MAX_BLOCKS = 200
_MAX_CHARACTERS = 256 * 1024
_TITLE = re.compile(r"\s*(?:#+ |Title: |Subject: )?(?!```|>>>|import |from |In \[)(\S.{0,200})\n")
# Settings that a report shows without their file's name.
_SETTINGS = {
    "pyproject.toml": r"^\[tool\.",
    "pytest.ini": r"^\[pytest\]",
    "setup.cfg": r"^\[(mypy|flake8|isort|tool:pytest)\]",
}
_WORKAROUND = re.compile(
    r"work[- ]?around|(?:propos|suggest|possibl)\w* (?:a )?(?:fix|solution)|^\W*fix\b|\bfix (?:is|would)",
    re.IGNORECASE,
)
# Code that uses Django runs only in a project, which no report includes.
_DJANGO_PROJECT = """\
import django.conf, django.core.management
django.conf.settings.configure(
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", __name__],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}},
    SECRET_KEY="none",
)
django.setup()"""
_DJANGO_TABLES = """\
django.core.management.call_command("migrate", verbosity=0)
with django.db.connection.schema_editor() as editor:
    for model in django.apps.apps.get_app_config(__name__).get_models():
        editor.create_model(model)"""


def read(text: str, name: str, suffix: str) -> Report | None:
    """Read a text with the reader for its form, or return None if it is a plain script."""
    if suffix == ".ipynb" or script.is_notebook(text):
        return read_notebook(text, name)
    if len(text) > script.MAX_SCRIPT_BYTES:
        hint = "Cut it down to the code and what is said of it."
        raise UsageError(f"{name} is over the limit of 1 MiB", hint)
    if _is_script(text, name, is_python_file=suffix == ".py"):
        log.debug("%s is read as a script: it holds nothing but code", name)
        return None
    return read_text(text, name)


def read_notebook(text: str, name: str) -> Report:
    """Read a Jupyter notebook, whose code cells run in order."""
    examples, said, shown = sessions.parse_notebook(text, name)
    if not examples:
        raise UsageError(f"{name} holds no Python code to run", "Add a code cell that shows the bug.")
    used = names.of(sessions.as_written(examples))
    if used and "display" in used.undefined:
        examples.insert(0, Example("display = print"))
    report = describe(said, examples)
    text = "\n".join([report.said, *shown])
    return replace(report, programs={"code": ReportProgram(tuple(examples))}, text=text, is_notebook=True)


def _is_script(text: str, name: str, is_python_file: bool) -> bool:
    code = script.mended(text)
    tree = script.tree_or_none(code)
    does_nothing = not tree or script.only_imports(tree)
    if (is_python_file or (tree and tree.body)) and does_nothing:
        _refuse_lost_line_breaks(text, name)
    if not tree:
        return is_python_file and not (re.search(r"(?m)^(```|Traceback )", text) or blocks.is_session(text))
    # A Markdown heading over an indented block can be mended into a script, but says more as a report.
    unknown = set(_undefined(code))
    has_words = any(blocks.is_output(node) and script.words(node) & unknown for node in tree.body)
    return is_python_file or (code == text and not has_words and not all(map(blocks.is_output, tree.body)))


@dataclass
class _Pieces:
    """What the blocks of a report hold."""

    parts: Sequence[Block]
    said: list[str] = field(default_factory=list)
    snippets: list[Snippet] = field(default_factory=list)
    workarounds: list[Snippet] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    unnamed: list[Block] = field(default_factory=list)  # that may be a file which something names

    @property
    def prose(self) -> str:
        """All that stands outside the blocks."""
        return "\n".join(part.text for part in self.parts if part.is_prose)

    def guess_file(self, name: str) -> str:
        """Find the first block without a name whose language is that of a file."""
        kind = name.rpartition(".")[2].replace("yml", "yaml")
        for part in self.unnamed:
            is_python = kind == "py" and part.may_be_python and blocks.snippets_in(part)[0]
            is_rst = (
                kind == "rst" and re.search(r"(?m)^ *\.\. [\w:-]+::", part.text) and "def " not in part.text
            )
            if is_python or is_rst or part.language.replace("yml", "yaml") == kind:
                return part.text
        return ""


def read_text(text: str, name: str) -> Report:
    """Read Markdown, plain text or a console session, and propose what to run."""
    pieces = _sort(_split(text, name), text)
    written = list(itertools.chain(*pieces.snippets))
    report = describe(pieces.said, written)
    if title := _TITLE.match(text):
        report = replace(report, title=title[1].strip())
    chosen = _choose_code(pieces, text, report)
    programs = _code_programs(chosen, pieces, report)
    if commands := _command_program(pieces, chosen, report):
        if commands.needs_more_than_python:
            programs = {"commands": commands} | programs
        elif not programs or set(commands.tools) != {"python"}:
            programs["commands"] = commands
    alone = filter(None, (blocks.runnable([one], report.packages, "") for one in pieces.snippets))
    for number, examples in enumerate(alone if programs and len(pieces.snippets) > 1 else (), 1):
        programs[f"block{number}"] = ReportProgram(tuple(examples))
    if not programs:
        raise _why_no_code(text, name, pieces)
    shown = next(iter(programs.values())).shown
    snippets = [*pieces.snippets, *pieces.workarounds]
    snippets += [tuple(map(Example, blocks.broken_code(part).split("\n"))) for part in pieces.parts]
    left_out = [[one for one in snippet if one.first_line not in shown] for snippet in snippets]
    return replace(
        report,
        programs=programs,
        left_out=tuple(examples[0].first_line for examples in left_out if examples),
        text="\n".join([report.text, *map(sessions.as_written, left_out)]),  # output that happens to parse
    )


def _split(text: str, name: str) -> list[Block]:
    if len(text) > _MAX_CHARACTERS:
        raise UsageError(f"{name} is over the limit of 256 KiB for a report", "Cut its logs short.")
    above = text if "```" in text else blocks.PYTEST_OUTPUT.split(text)[0]
    parts = [*blocks.split(above), Block(text[len(above) :], is_prose=True)]
    if len(parts) > _MAX_BLOCKS * 2:
        hint = "Cut it down to the one report."
        raise UsageError(f"{name} is over the limit of {_MAX_BLOCKS} blocks", hint)
    # A session without fences has indented lines, which are no blocks of their own.
    if "```" not in text and any(part.is_prose and blocks.is_session(part.text) for part in parts):
        return [Block(text, is_prose=True)]
    return parts


def _sort(parts: Sequence[Block], text: str) -> _Pieces:
    """Sort a report's blocks into code, files and everything else."""
    pieces = _Pieces(parts)
    lead = ""  # the line above a block
    for part in parts:
        found, rest = blocks.snippets_in(part)
        for command in commands_in(part.text, (), needs_prompt=True):
            if command.program == "cat" and command.informs and (shown := blocks.file_names(command.line)):
                pieces.files[shown[0]] = command.output
        file = part.file_name(lead)
        if _WORKAROUND.search(lead):
            pieces.workarounds += found
        elif file.endswith(".py") and not found:
            pass  # the output of that file, or a piece of a package's source
        elif file and not blocks.is_session(part.text):
            is_exact = not file.endswith(".py") or script.parses(part.text)
            pieces.files.setdefault(file, part.text if is_exact else sessions.as_written(found[0]))
            if file.endswith(".py") and not _is_imported(file, text.replace(part.text, "")):
                pieces.snippets += found
        else:
            pieces.snippets += found
            pieces.unnamed += [part] if not part.is_prose else []
        pieces.said.append(script.with_plain_spaces(rest))
        lead = pieces.said[-1].strip().rpartition("\n")[2] if part.is_prose else ""
    return pieces


def _choose_code(pieces: _Pieces, text: str, report: Report) -> list[Example]:
    """Return the first kind of code that does more than import, else the first that is all imports."""
    has_fences = "```" in text
    prose = pieces.prose if has_fences else text
    choices = {"blocks": pieces.snippets, "workarounds": pieces.workarounds, "prose": blocks.unfenced(prose)}
    if not has_fences and re.search(r"(?m)^(import \w|from \S+ import )", prose):
        choices = {"prose": choices["prose"]} | choices  # what is indented belongs to that code
    if not any(map(blocks.broken_code, pieces.parts)):
        has_frames = bool(report.traceback and report.traceback.has_frames)
        choices["code spans"] = blocks.inline(prose, with_calls=not has_frames)
    imports: list[Example] = []
    for origin, snippets in choices.items():
        written = list(itertools.chain(*snippets))
        trees = filter(None, (script.tree_or_none(example.source) for example in written))
        modules = {name.partition(".")[0] for tree in trees for name in script.imports(tree)}
        chosen = blocks.runnable(snippets, report.packages, report.subject(modules))
        if not all(example.only_imports for example in chosen):
            log.debug("the code is taken from the report's %s: %d statements", origin, len(chosen))
            return _in_django_project(chosen)
        # Its imports alone are no repro of code that goes on to do more, unless one of them is the bug.
        is_whole = all(example in chosen or example.first_line == "pass" for example in written)
        if is_whole or re.search("ImportError|ModuleNotFound", report.said):
            imports = imports or chosen
    return [] if script.lost_line_breaks(text) else imports


def _in_django_project(examples: list[Example]) -> list[Example]:
    """Add settings, and tables for its models, to code that uses Django and does not set it up."""
    code = sessions.as_written(examples)
    if not re.search(r"(?m)^(from|import) django\b", code) or re.search(r"configure\(|DJANGO_SETTINGS", code):
        return examples
    models = [
        at for at, one in enumerate(examples, 1) if re.search(r"class .*\(.*Model\b|models\.", one.source)
    ]
    at = max(models, default=0)
    return [Example(_DJANGO_PROJECT), *examples[:at], Example(_DJANGO_TABLES), *examples[at:]]


def _code_programs(chosen: Sequence[Example], pieces: _Pieces, report: Report) -> dict[str, ReportProgram]:
    """Make one program of all the code, and one that only imports its modules."""
    if not chosen:
        return {}
    code = sessions.as_written(chosen)
    files = {}
    for name, text in pieces.files.items():
        # A file of a package that the report speaks of is a quotation.
        if _is_imported(name, code) and text not in code and name.split("/")[0] not in report.packages:
            files[name] = text
    for name in blocks.file_names(" ".join(re.findall(r"""["']([\w./-]+)["']""", code))):
        if (given := pieces.files.get(name) or pieces.guess_file(name)) and not name.endswith(".py"):
            files[name] = given
    warnings = tuple(sorted(set(re.findall(r"\b\w+Warning\b", report.text))))
    programs = {"code": ReportProgram(tuple(chosen), files=files, warnings=warnings)}
    modules = re.findall(r"(?m)^(?:from|import) (\w[\w.]*)", code)
    imports = tuple(
        Example(f"import {name}") for name in dict.fromkeys(modules) if not script.is_standard(name)
    )
    if imports:
        programs["imports"] = ReportProgram(imports, files=files)
    return programs


def _command_program(pieces: _Pieces, chosen: Sequence[Example], report: Report) -> ReportProgram | None:
    """Make a program of the report's commands and files, or of the command that they imply."""
    given = _commands(pieces, report)
    files = _files(pieces, report, " ".join(command.line for command in given))
    exact = pieces.guess_file("a.py")
    code = sessions.as_written(chosen) if chosen else exact
    if all(command.prepares for command in given):
        given += _implied_command(code, files, given, report)
    if any(command.program in (*CHECKERS, "sphinx") for command in given) and exact and script.parses(exact):
        code = exact  # what a checker reads must not be mended
    if any(command.program == "sphinx" for command in given):
        return _sphinx_project(files, code, pieces, report)
    commands: list[ShellCommand] = []
    for command in given:
        written = " ".join(earlier.line for earlier in commands if earlier.prepares)
        missing = [name for name in command.inputs if name not in files and name not in written]
        for name in missing:
            if name.endswith(".py") and (code or command.program in CHECKERS):
                files[name], code = code, ""
            elif not name.endswith(".py") and (guessed := pieces.guess_file(name)):
                files[name] = guessed
        if files.keys() >= set(missing) and command not in commands:
            commands.append(command)
    if code and not any(name.endswith(".py") and text for name, text in files.items()):
        files["test_it.py" if "def test" in code else "example.py"] = code
    program = ReportProgram(commands=tuple(commands), files=files)
    return program if program.can_run else None


def _commands(pieces: _Pieces, report: Report) -> list[ShellCommand]:
    """List the commands in the report's blocks, or else those in its sentences and numbered steps."""
    programs = {name.replace("_", "-") for name in report.packages} | {*report.title.lower().split()}
    found: list[ShellCommand] = []
    for part in pieces.parts:
        is_shell = part.is_shell or not (part.is_prose or script.parses(part.text))
        if not blocks.is_session(part.text):
            found += commands_in(part.text, programs, needs_prompt=not is_shell)
    if all(command.informs or command.prepares for command in found):
        spans = re.findall(
            r"(?m)`([^`\n]+ [^`\n]+)`|^ *\d+[.)] +(?:Run:? +)?([a-z][^`\n]* -[^`\n]*)$", pieces.prose
        )
        texts = [
            text for text in map("".join, spans) if not script.parses(text) or " -" in text or "/" in text
        ]
        found += [command for text in texts for command in commands_in(text, programs)]
    return [ShellCommand(command.line) for command in found if not command.informs]


def _files(pieces: _Pieces, report: Report, commands: str) -> dict[str, str]:
    """Collect the files that a report shows, draws in a tree of folders, or only names."""
    drawn = [name for part in pieces.unnamed for name in blocks.files_in_tree(part.text)]
    roots = {name.partition("/")[0] for name in drawn}
    if len(roots) == 1 and (root := roots.pop()) not in commands:
        drawn = [name.removeprefix(f"{root}/") for name in drawn]
    named = [name for name in blocks.file_names(report.said) if name.endswith("__init__.py")]
    files = dict.fromkeys(drawn or named, "")
    for name, text in pieces.files.items():
        files[next((path for path in drawn if path.endswith(f"/{name}") and name not in drawn), name)] = text
    for (name, heading), part in itertools.product(_SETTINGS.items(), pieces.unnamed):
        if re.search(heading, part.text, re.MULTILINE) and not files.get(name) and "<<" not in part.text:
            files[name] = part.text
    return files


def _implied_command(
    code: str, files: dict[str, str], preparing: Sequence[ShellCommand], report: Report
) -> list[ShellCommand]:
    """Make the command for a report that gives tests, or that names a tool and gives it something to read."""
    named = {*re.findall(r"\w+", report.title.lower()), *re.findall(r"[Rr]un `?(\w+)", report.said)}
    if any("def test" in text for text in (code, *files.values())) or (preparing and "pytest" in named):
        return [ShellCommand("pytest -s")]
    if "sphinx" in named or re.search(r"sphinx\.ext|conf\.py|\.\. auto\w+::", report.said):
        return [ShellCommand("sphinx-build")]
    in_output = re.findall(r"(?m)^([\w-]+\.py):\d+", report.text)
    name = next(iter([*(name for name in files if name.endswith(".py")), *in_output]), "example.py")
    tools = [line for tool, line in CHECKERS.items() if tool in named | report.packages]
    return [ShellCommand(f"{line} {name}") for line in tools[:1]]


def _sphinx_project(
    files: dict[str, str], code: str, pieces: _Pieces, report: Report
) -> ReportProgram | None:
    """Put what a report shows into a project for Sphinx, and build that as text."""
    files = {posixpath.basename(name): text for name, text in files.items() if text}
    if code and not any(name.endswith(".py") and name != "conf.py" for name in files):
        documented = re.findall(r"automodule:: +(\w+)", report.said)
        files[f"{next(iter(documented), 'example')}.py"] = code
    modules = [name.removesuffix(".py") for name in files if name.endswith(".py") and name != "conf.py"]
    page = next((text for name, text in files.items() if name.endswith(".rst")), "")
    if not modules:
        page = page or pieces.guess_file("index.rst")
    page = page or "".join(
        f".. automodule:: {name}\n   :members:\n   :undoc-members:\n\n" for name in modules
    )
    if not page:
        return None
    extensions = sorted({"sphinx.ext.autodoc", *re.findall(r"sphinx\.ext\.\w+", report.said)})
    settings = f"import sys\nsys.path.insert(0, '.')\nmaster_doc = 'index'\nextensions = {extensions}\n"
    files |= {"index.rst": page, "conf.py": settings + files.get("conf.py", "")}
    commands = ShellCommand("sphinx-build -q -b text . _build"), ShellCommand("cat _build/index.txt")
    return ReportProgram(commands=commands, files=files)


def _is_imported(file: str, text: str) -> bool:
    module = re.escape(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    return file.endswith(".py") and re.search(rf"(?m)^\s*(?:from|import) {module}\b", text) is not None


def _undefined(code: str) -> list[str]:
    """List the names without which code cannot run, and for which there is no usual import."""
    used = names.of(code)
    if not used or "import *" in code:
        return []
    return sorted(name for name in used.undefined_at_top if not names.usual_import(name, (), code))


def _why_no_code(text: str, name: str, pieces: _Pieces) -> UsageError:
    _refuse_lost_line_breaks(text, name)
    sources = [sessions.as_written(snippet) for snippet in pieces.snippets]
    for source in sorted(sources, key=lambda source: "import " not in source):
        if undefined := _undefined(source):
            problem = f"the code in {name} uses {', '.join(undefined)} without defining it"
            return NoCodeError(problem, "Add the missing imports or values to the report's code.")
    try:
        for source in (*sources, *map(blocks.broken_code, pieces.parts)):
            script.tree_of(source)
    except SyntaxError as error:
        line = (error.text or "").strip()[:80]
        problem = f"the code in {name} is not valid Python: {error.msg} in {line!r}"
        return NoCodeError(problem, "Correct it there.")
    hint = "Put the code and its imports between lines of ```. Or give a command after --."
    return NoCodeError(f"{name} holds no Python code to run", hint)


def _refuse_lost_line_breaks(text: str, name: str) -> None:
    if script.lost_line_breaks(text):
        hint = "Put each statement on a line of its own, or copy the report from its tracker."
        raise NoCodeError(f"the code in {name} has lost its line breaks", hint)
