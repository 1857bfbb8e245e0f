"""`bisect new`: a repro from the template."""

from __future__ import annotations

import json
import re
from pathlib import Path
from string import Template

from wheelbisect.config import tables
from wheelbisect.model.errors import UsageError
from wheelbisect.system.files import BUNDLED


def new_repro(name: str, package: str | None) -> Path:
    """Under ./repros/, where it can be named without its path, unless the name is a path."""
    path = Path(name) if name.endswith(".py") else Path(f"{name}.py")
    if not re.fullmatch(r"\w[\w .-]*", path.stem):
        raise UsageError(f"{name!r} is no good as a repro's name", "Use letters, digits and underscores.")
    path = path if "/" in name else "repros" / path
    if path.exists():
        raise UsageError(f"{path} already exists", "Choose another name.")
    package = tables.package(package)[0] if package else None
    text = Template((BUNDLED / "templates" / "repro.py.txt").read_text(encoding="utf-8")).substitute(
        package=f"package = {json.dumps(package)}" if package else '# package = "the-distribution"',
        title=json.dumps(path.stem.replace("_", " "), ensure_ascii=False),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
