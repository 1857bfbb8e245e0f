"""One call of the command: what was asked, and how its result is shown."""

from __future__ import annotations

import contextlib
import json
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from wheelbisect.cli.progress import Terminal
from wheelbisect.config.options import Options
from wheelbisect.model.untyped import Json
from wheelbisect.runner.workspace import Workspace


@dataclass(frozen=True)
class Call:
    arguments: Namespace
    project: dict[str, Any]
    options: Options

    @contextlib.contextmanager
    def workspace(self, live: bool = True) -> Iterator[Workspace]:
        with contextlib.closing(Terminal(live)) as terminal, Workspace(self.options, terminal) as space:
            yield space

    def show(self, result: Json, text: Callable[[], str]) -> None:
        print(json.dumps(result, indent=1) if self.arguments.json else text())
