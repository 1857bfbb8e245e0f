"""From parsed arguments to the function for their command."""

from __future__ import annotations

import gc
import importlib
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from wheelbisect.cli.call import Call
from wheelbisect.cli.settings import options_from
from wheelbisect.config import project

# Importing every command would take longer than repeating a bisection does.
_MODULES = {
    "find": "find",
    "upgrade": "upgrade",
    "bounds": "bounds",
    "doctor": "doctor",
    "matrix": "reports",
    "report": "reports",
}
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def dispatch(parsed: Namespace) -> int:
    # What start-up makes lives to the end, and collecting it again and again would take a tenth of a repeat.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    module = importlib.import_module(f"wheelbisect.cli.{_MODULES.get(parsed.command, 'commands')}")
    command: Callable[[Call], int] = getattr(module, parsed.command)
    gc.freeze()
    table = project.load(Path.cwd())
    return command(Call(parsed, table, options_from(parsed, table)))
