"""Short programs that may give a traceback's error. Only a run tells whether one does.

A traceback is a stranger's text, so a probe takes nothing from it but identifiers and literals.
"""

from __future__ import annotations

import ast
import enum
import itertools
import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from wheelbisect.inputs import script
from wheelbisect.inputs.tracebacks import Traceback
from wheelbisect.model import pythons
from wheelbisect.model.run import Frame
from wheelbisect.tracebacks import definitions
from wheelbisect.tracebacks.definitions import DOTTED, NAME, Reference, bindings, is_safe, resolve
from wheelbisect.tracebacks.scene import Scene, module_of

LOOKUPS = ("ImportError", "ModuleNotFoundError", "AttributeError")
_NO_MODULE = re.compile(rf"No module named '?({DOTTED})")
_NO_NAME = re.compile(rf"cannot import name '?({NAME})'?(?: from '({DOTTED})'(?: \((.+?\.py)\))?)?")
_NO_ATTRIBUTE = re.compile(rf"(module |type object )?'({DOTTED})' (?:object )?has no attribute '({NAME})'")
BAD_CALL = re.compile(
    rf"(?:(?P<callee>{DOTTED})\(\) |^)(?P<refusal>got an unexpected keyword argument '(?P<keyword>{NAME})'"
    rf"|missing \d required (?:positional|keyword-only) arguments?: '(?P<missing>{NAME})'"
    r"|takes [\w ]+ positional arguments? but (?P<given>\d\d?) )"
)
_OF_THE_MACHINE = re.compile(
    r"^\S*(File|Connect|Timeout|Permission|HTTP|SSL|Memory|Interrupt)|\[(Errno|WinE)"
)
# The standard modules that may be called with a stranger's literals: they start, write and send nothing.
_HARMLESS = re.compile(
    r"(asyncio|base64|calendar|collections|datetime(\.date(time)?)?|decimal|enum|fractions|inspect|ipaddress"
    r"|itertools|json|math|random|re|statistics|string|struct|textwrap|urllib\.parse)\.[A-Za-z][A-Za-z0-9_]*"
)
# Keywords whose value is one of a few words, and never a secret.
_OPTION = re.compile(
    r"method|mode|how|kind|freq|format|engine|errors|encoding|loss|metric|style|typ|algorithm"
)
_MOST_STAND_INS = 2
_SIZE_CHANGED = re.compile(rf"({DOTTED})\.({NAME}) size changed, .*? Expected (\d+) from C header")
_OLD_C_API = "compiled using NumPy 1|_ARRAY_API not found"
_GENERIC = re.compile(rf"(?<![\w.])({DOTTED})\[(?:str|int|float|bytes|bool|list|dict|tuple|[A-Z][a-z])")
# Signs of syntax that the Python which runs this may itself refuse.
_OTHER_SYNTAX = re.compile(r"""^(type \w+.*=|(def|class) \w+\[)|\bf['"].*\{|\basync *[=,()]|\.async\b""")
_SIZE = """\
import {module}

# A module that Cython compiled makes this check as it is imported.
if {module}.{name}.__basicsize__ < {size}:
    raise ValueError({message!r})
"""
_C_API = """\
# A module that was compiled with numpy 1 does this as it is imported.
from numpy.core._multiarray_umath import _ARRAY_API
"""
_DEFAULT_WITHOUT_HASH = """\
from dataclasses import dataclass
from types import SimpleNamespace


@dataclass
class Box:
    lid: object = SimpleNamespace()
"""
_ATTRIBUTE = """\
{statement}

# An attribute that __init__ sets is not on the class.
constructors = [base.__init__.__code__ for base in {target}.__mro__ if hasattr(base.__init__, "__code__")]
if not any({name!r} in code.co_names for code in constructors):
    {target}.{name}
"""
_CALL = """\
{statement}

try:
    {target}({arguments})
except Exception as error:  # the values are stand-ins, so only a refusal of the call itself counts
    if isinstance(error, TypeError) and {refusal!r} in str(error):
        raise
"""
_KEYWORD_IS_KNOWN = """
from inspect import getsource, signature

function = {function}  # one that takes any keyword may only pass it on
assert {name!r} in signature(function).parameters or {name!r} in getsource(function)
"""


class Needs(enum.Enum):
    """What a release must have for a probe to pass."""

    MODULE = enum.auto()
    NAME = enum.auto()  # in a module
    ATTRIBUTE = enum.auto()  # of a class
    KEYWORD = enum.auto()  # of a function
    DEFAULT = enum.auto()  # for a function's parameter
    BEHAVIOUR = enum.auto()  # which its files do not show
    ENVIRONMENT = enum.auto()  # the package may only pass the error on, so the cause may be anything below it


@dataclass(frozen=True)
class Probe:
    """A program, the package that it runs, and a pattern for the error that it must give."""

    code: str
    package: str
    pattern: str
    needs: Needs = Needs.ENVIRONMENT
    module: str = ""  # whose source shows where to look first
    name: str = ""
    scope: tuple[str, ...] = ()  # the class and the function that have the name

    @property
    def is_import(self) -> bool:
        """Whether it calls nothing, so that no stand-in for a value can be why it fails."""
        return "(" not in self.code

    @property
    def subject(self) -> str:
        """The full name of what is missed."""
        return ".".join(filter(None, [self.module, *self.scope, self.name]))


def binary(scene: Scene, error: Traceback) -> Iterator[Probe]:
    """Yield probes that ask of a package what a module that was compiled against another release asks."""
    if match := _SIZE_CHANGED.match(error.message):
        module, name, size = match.groups()
        if is_safe(f"{module}.{name}") and (package := scene.package_of(module)):
            message = f"{module}.{name} size changed: expected {int(size)} bytes"
            code = _SIZE.format(module=module, name=name, size=int(size), message=message)
            yield Probe(code, package, re.escape(message), Needs.BEHAVIOUR)
    is_refused = re.search(
        f"{_OLD_C_API}|(multiarray|umath) failed to import", f"{error.error} {error.below}"
    )
    if is_refused and re.search(_OLD_C_API, scene.text) and (package := scene.package_of("numpy")):
        yield Probe(_C_API, package, _OLD_C_API, Needs.BEHAVIOUR)


def language(scene: Scene, error: Traceback) -> Iterator[Probe]:
    """Yield probes for what only some Pythons allow: syntax, annotations and the defaults of a dataclass."""
    line = "".join(frame.source for frame in _acting_frames(scene, error)[-1:])
    programs, pattern = [], _pattern(error)
    if error.kind == "SyntaxError" and line and not scene.is_ancient:
        if script.tree_or_none(statement := skeleton(line)) or _OTHER_SYNTAX.search(line):
            programs = [f'compile({statement!r}, "line", "exec")\n']
    elif re.match(r"'(type|ABCMeta)' object is not subscriptable", error.message):
        for name in _GENERIC.findall(line):
            if name in ("list", "dict", "tuple", "set", "frozenset", "type"):
                programs.append(f"{name}[int]\n")
            elif (found := resolve(bindings(scene, error.frames[-1:]), name)) and script.is_standard(
                found.dotted
            ):
                programs.append(f"{found.statement}\n\n{found.target}[int]\n")
    elif re.match(
        r"unsupported operand type\(s\) for \|: '(type|\w*GenericAlias|\w*Meta)' and", error.message
    ):
        programs, pattern = ["int | None\n"], "unsupported operand"
    elif re.match(r"mutable default <class '\w+\.", error.message):
        programs, pattern = [_DEFAULT_WITHOUT_HASH], "mutable default"
    for code in programs[:1]:
        yield Probe(code, pythons.PACKAGE, pattern, Needs.BEHAVIOUR)


def skeleton(line: str) -> str:
    r"""Make a whole statement of a line, with its keywords and signs but none of its names or secrets.

    >>> skeleton("if key := f'{pin}12':"), skeleton("match order.size:")
    ("if x := f'{x}x': pass", 'match x.x:\n    case _: pass')
    """
    kept = {*keyword.kwlist, "match", "case", "type", "f"}
    code = re.sub(r"\w+", lambda word: word[0] if word[0] in kept else "x", line)
    code = re.sub(r"^return |^el(?=if )", "", code)
    if code.startswith("match "):
        return f"{code}\n    case _: pass"
    return f"{code} pass" if code.endswith(":") else code


def direct(scene: Scene, error: Traceback) -> Iterator[Probe]:
    """Yield probes for the very name or argument that an error misses."""
    said = " ".join(f"{error.message} {error.below[:300]}".split())
    frames = _acting_frames(scene, error)
    if error.kind == "TypeError" and (call := BAD_CALL.search(said)):
        yield from _calls(scene, frames, call)
    elif (error.kind.endswith(LOOKUPS) or not error.error) and "partially initialized" not in said:
        for probe in itertools.chain(_lookups(scene, frames, said), _in_the_line(scene, error, frames, said)):
            # A package was tested with its own names. If it misses one, the cause is likely below it.
            if not (frames and scene.package_at(frames[-1]) == probe.package != pythons.PACKAGE):
                yield probe
            elif scene.installed(probe.package):
                # A release that never had the name lacks it too, so what the user imported goes first.
                yield from itertools.islice(callers(scene, error), _is_import(frames[-1]))
                yield replace(probe, needs=Needs.ENVIRONMENT)


def callers(scene: Scene, error: Traceback) -> Iterator[Probe]:
    """Yield probes that do to each package what the traceback did to it, the innermost package first."""
    frames, pattern = _acting_frames(scene, error), _pattern(error)
    stretches = [list(group) for _, group in itertools.groupby(frames, scene.package_at)]
    # The last line may itself call compiled code, which has no frames.
    for above, stretch in reversed(list(itertools.pairwise([[], *stretches, []])) if error.error else []):
        package = scene.package_at(stretch[0]) if stretch else None
        imports = [list(group) for is_import, group in itertools.groupby(stretch, _is_import) if is_import]
        if not (package and imports):
            yield from _replays(scene, error, above[-1:], stretch[:1]) if package or not stretch else ()
            continue
        module = module_of(imports[-1][0].file)
        if package != pythons.PACKAGE and is_safe(module) and "__main__" not in module:
            yield Probe(f"import {module}\n", package, pattern)


def _acting_frames(scene: Scene, error: Traceback) -> list[Frame]:
    """List an error's frames with their lines, but not those that only act for their caller."""
    idle = re.compile(r"^<frozen|\.pyx$|[/\\]importlib[/\\]__init__")
    kept = [one for one in error.frames if one.function != "__getattr__" and not idle.search(one.file)]
    return [*kept[:-1], *map(scene.with_source, kept[-1:])]


def _is_import(frame: Frame) -> bool:
    return frame.function in ("<module>", "")


def _pattern(error: Traceback) -> str:
    r"""Make a pattern of an error's first words, without what differs between machines and Pythons.

    >>> _pattern(Traceback("toy.Jam: Box.f() got 3 gears (/srv/toy.py). Did you mean: 'g'?"))
    'Jam\\b.*\\bf\\W+got\\W+\\w+\\W+gears'
    """
    message = error.message or error.below.strip().partition("\n")[0]
    message = re.split(r"\S*[/\\]|\. Did you mean| from '| \(\w+\.py,", message)[0]
    words = re.findall(r"\w+", re.sub(rf"\b(?:{NAME}\.)+(?={NAME}\(\))", "", message))[:14]
    steady = (r"\w+" if word[0].isdigit() else word for word in words)
    return rf"{re.escape(error.kind)}\b.*\b" + r"\W+".join(steady)


def _lookups(scene: Scene, frames: Sequence[Frame], said: str) -> Iterator[Probe]:
    """Yield probes for Python's own messages about a module, a name or an attribute."""
    if match := _NO_MODULE.match(said):
        module = match[1]
        if is_safe(module) and (package := scene.package_of(module)):
            pattern = rf"No module named '{re.escape(module)}'"
            yield Probe(f"import {module}\n", package, pattern, Needs.MODULE, module)
    elif (match := _NO_NAME.match(said)) and match[2]:
        name, module, path = match.groups("")
        is_shadowed = re.search(rf"[/\\]{module}\.py$", path) and not module_of(path)
        if not is_shadowed:
            yield from _name(scene, f"from {module} import {name}\n", f"{module}.{name}")
    elif match := _NO_ATTRIBUTE.match(said):
        kind, owner, name = match.groups("")
        if kind == "module ":
            yield from _name(scene, f"import {owner}\n\n{owner}.{name}\n", f"{owner}.{name}")
        elif is_safe(name):
            for found in _classes(scene, frames, owner, name):
                code = _ATTRIBUTE.format(statement=found.statement, target=found.target, name=name)
                pattern, scope = f"has no attribute '{name}'", (found.target,)
                if package := scene.package_of(found.dotted):
                    yield Probe(code, package, pattern, Needs.ATTRIBUTE, found.module, name, scope)


def _name(scene: Scene, code: str, dotted: str, *wordings: str) -> Iterator[Probe]:
    """Yield the probe for a name in a module, which may fail in Python's words or in its package's."""
    module, _, name = dotted.rpartition(".")
    pattern = "|".join([rf"(has no attribute|cannot import name) '{name}'", *wordings])
    if is_safe(dotted) and (package := scene.package_of(module)):
        yield Probe(code, package, pattern, Needs.NAME, module, name)


def _in_the_line(scene: Scene, error: Traceback, frames: Sequence[Frame], said: str) -> Iterator[Probe]:
    """Yield probes for what the failing line or the message spells out, whatever the error's wording."""
    line = next((frame.source for frame in reversed(frames) if not frame.source.startswith("raise")), "")
    lost = _NO_NAME.match(said) or _NO_ATTRIBUTE.match(said)
    if _NO_MODULE.match(said) or (lost and lost.re is _NO_ATTRIBUTE and lost[2] != "module" and not lost[1]):
        return
    words, wordings = set(re.findall(NAME, said[:200])), [_pattern(error)]
    if lost:
        words, wordings = {lost[1] if lost.re is _NO_NAME else lost[3]}, []
    elif not error.error:  # with the last line cut off, the text around it has to speak of the name
        words, wordings = {word for word in re.findall(NAME, line) if scene.text.count(word) > 1}, []
    if match := re.match(rf"from ({DOTTED}) import (.*)", line):
        for name in [name for name in re.findall(NAME, match[2]) if name in words] or [*words][: bool(lost)]:
            yield from _name(scene, f"from {match[1]} import {name}\n", f"{match[1]}.{name}", *wordings)
    quoted = "".join(re.findall("`(.*?)`", said)[:1])
    for chain in re.findall(rf"(?<![\w.]){NAME}\.{DOTTED}", f"{line} {quoted}") if error.error else ():
        parts = chain.split(".")
        end = max((at for at, part in enumerate(parts) if part in words), default=0)
        if end and (found := resolve(bindings(scene, frames[-1:]), ".".join(parts[: end + 1]))):
            yield from _name(scene, f"{found.statement}\n\n{found.target}\n", found.dotted, *wordings)


def _classes(scene: Scene, frames: Sequence[Frame], owner: str, name: str) -> Iterator[Reference]:
    """Yield the classes that a message may mean by `owner`."""
    module, _, short = owner.rpartition(".")
    builtin = {"str": str, "bytes": bytes, "int": int, "float": float, "dict": dict, "list": list}.get(owner)
    if builtin and hasattr(builtin, name):
        yield Reference("import builtins", f"builtins.{owner}", "builtins")
    elif re.match(r"assert[A-Z_]|fail(If|Unless)", name):  # the owner is the user's own subclass
        yield Reference("from unittest import TestCase", "TestCase", "unittest")
    elif module and is_safe(owner):
        yield Reference(f"from {module} import {short}", short, owner)
    elif owner != "NoneType" and (not owner.islower() or "_" in owner):
        yield from definitions.find(scene, frames, [owner])


def _calls(scene: Scene, frames: Sequence[Frame], call: re.Match[str]) -> Iterator[Probe]:
    """Yield probes that call a function with an argument that it refuses, or without one that it wants."""
    name, callee, given = call["keyword"] or call["missing"] or "", call["callee"], int(call["given"] or 0)
    if not callee:  # a decorator checked the arguments, so only the caller's line names the function
        nodes = [node for frame in frames for node in _calls_in(frame.source)]
        for node in (node for node in nodes if name in (one.arg for one in node.keywords)):
            callee, given = ast.unparse(node.func).rpartition(".")[2], len(node.args)
    if not is_safe(callee or ""):
        return
    function = callee.rpartition(".")[2]
    is_constructor = function in ("__init__", "__new__")
    pattern = rf"\b{function}\(\) " * bool(call["callee"]) + re.escape(call["refusal"])
    for found in _callees(scene, frames, callee, needs_parameters=bool(call["missing"])):
        target = found.target.removesuffix(f".{function}") if is_constructor else found.target
        before = itertools.takewhile(lambda one: one.strip("=") != name, found.parameters)
        count = (given or sum("=" not in one for one in before if call["missing"])) - is_constructor
        arguments, refusal, check = ["None"] * count, f"{function}()", ""
        if call["keyword"]:
            arguments, refusal = [*arguments, f"{name}=True"], f"keyword argument '{name}'"
            check = _KEYWORD_IS_KNOWN.format(name=name, function=target + f".{function}" * is_constructor)
        code = _CALL.format(
            statement=found.statement, target=target, arguments=", ".join(arguments), refusal=refusal
        )
        needs, scope = Needs.KEYWORD if call["keyword"] else Needs.DEFAULT, tuple(found.target.split("."))
        if is_safe(name or target) and (package := scene.package_of(found.dotted)):
            yield Probe(code + check, package, pattern, needs, found.module * bool(name), name, scope)


def _callees(
    scene: Scene, frames: Sequence[Frame], callee: str, needs_parameters: bool
) -> Iterator[Reference]:
    """Yield the functions that a message may mean: by their definitions, then as the last lines call them."""
    *owners, function = callee.split(".")[-2:]
    written = re.findall(rf"(?<![\w.])({DOTTED})\(", " ".join(frame.source for frame in frames[:-4:-1]))
    if function in ("__init__", "__new__"):
        if frames and "__init__" in frames[-1].source:  # it calls a base class
            above = "\n".join(scene.source(frames[-1]).split("\n")[: frames[-1].line])
            written[:0] = re.findall(DOTTED, "".join(re.findall(r"(?m)^ *class \w+\((.*)", above)[-1:]))
        written = [chain for chain in written if chain.rpartition(".")[2][0].isupper()]
        # Before Python 3.10, the message does not name the class.
        paths = [[name, function] for name in owners or [chain.rpartition(".")[2] for chain in written[:2]]]
    else:
        written = [chain for chain in written if chain.rpartition(".")[2] == function]
        paths = [[*owners, function]]
    for path in paths:
        yield from definitions.find(scene, frames, path)
    if not needs_parameters:
        yield from filter(None, (resolve(bindings(scene, frames[-3:]), chain) for chain in written[:2]))


def _replays(scene: Scene, error: Traceback, caller: list[Frame], entry: list[Frame]) -> Iterator[Probe]:
    """Yield probes that repeat the call from one frame to the next, of which a traceback may lack either."""
    line = "".join(scene.with_source(frame).source for frame in caller)
    if _OF_THE_MACHINE.search(error.error) or line.startswith("raise"):
        return
    bound = bindings(scene, caller)
    for frame in entry:
        bound = definitions.entered_by(scene, frame) | bound
        line = line or f"{frame.function}(value)"
    is_own_line = any(not scene.package_at(frame) for frame in caller)
    for module, code in repeated_calls(line, bound, error, is_own_line):
        package = scene.package_of(module)
        if not package or package in map(scene.package_at, caller):
            continue
        if not entry or package == pythons.PACKAGE:
            yield Probe(code, package, _pattern(error), Needs.BEHAVIOUR)
        elif package == scene.package_at(entry[0]):
            yield Probe(code, package, _pattern(error))


def repeated_calls(
    line: str, bound: Mapping[str, str], error: Traceback, may_guess: bool = True
) -> Iterator[tuple[str, str]]:
    r"""Write each call of a line as a program, and yield it after the full name of what it calls.

    A variable is replaced with the value that the message quotes, else with a guess. So is a string that the
    message does not have, since it may be a password.

    >>> list(repeated_calls("if np.load(path, 'pin', 3):", {}, Traceback("ValueError: no such size: 'XL'")))
    [('numpy.load', "import numpy\n\nnumpy.load('XL', 'XL', 3)\n")]
    """
    told = re.search(r""": (['"]?)(.*)\1$""", error.message) or re.search(
        r"""\B(['"])(.*?)\1""", error.message
    )
    if error.kind in (*LOOKUPS, "NameError", "TypeError"):  # these quote names and types, and never a value
        told = None
    for call in _calls_in(line):
        found = resolve(bound, ast.unparse(call.func))
        if not found or "._" in f".{found.target}":
            continue
        arguments: list[str] = []
        stand_ins = 0
        for key, value in [*(("", one) for one in call.args), *((k.arg, k.value) for k in call.keywords)]:
            text = ast.unparse(value)
            is_pattern = found.dotted.startswith("re.") and not arguments
            if not _is_public_literal(value, error.message, is_pattern or bool(_OPTION.fullmatch(key or ""))):
                text = repr(told[2] if told else "x")
                stand_ins += key not in re.findall(NAME, error.message)
            if key is not None:  # which it is for **options
                arguments.append(f"{key}={text}".removeprefix("="))
        is_allowed, has_values = True, told or may_guess
        if script.is_standard(found.dotted):  # each Python that is tried in vain is a download
            is_allowed, has_values = bool(_HARMLESS.fullmatch(found.dotted)), bool(told and told[1])
        if is_allowed and stand_ins <= _MOST_STAND_INS * bool(has_values):
            lost = _NO_ATTRIBUTE.match(error.message)  # which the call's result may lack
            then = f".{lost[3]}" if lost and f").{lost[3]}" in line and is_safe(lost[3]) else ""
            yield found.dotted, f"{found.statement}\n\n{found.target}({', '.join(arguments)}){then}\n"


def _calls_in(line: str) -> list[ast.Call]:
    """List the calls in a line of a statement that may go on below it."""
    code = re.sub(r"^(return|with|(el)?if|while|await|for .*? in) |^@| as \w+:$|:$", "", line)
    tree = script.tree_or_none(code + ")" * (code.count("(") - code.count(")"))) or ast.Module([], [])
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _is_public_literal(value: ast.expr, message: str, is_no_secret: bool) -> bool:
    """Tell whether a value is a literal that may be shown. Only the message can vouch for a long string."""
    try:
        ast.literal_eval(value)
    except (ValueError, TypeError):
        return False
    constants = (node.value for node in ast.walk(value) if isinstance(node, ast.Constant))
    texts = (str(one) for one in constants if isinstance(one, str | bytes))
    is_plain = re.compile(r".?|\d{4}-\d\d(-\d\d)?").fullmatch
    return is_no_secret or all(text in message or is_plain(text) for text in texts)
