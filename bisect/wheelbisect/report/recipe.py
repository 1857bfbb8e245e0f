"""Shell commands that rebuild a working environment without this tool."""

from __future__ import annotations

import re
import shlex
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from wheelbisect.model.untyped import Json
from wheelbisect.report.cells import Axes, axes_of, build_name
from wheelbisect.report.layout import Layout
from wheelbisect.report.text import anchor, by_version, natural, one_line

# The conda-forge packages that hold NVIDIA's stand-ins for the driver, and the library in each.
_STUBS = {"cuda-driver-dev": "libcuda.so", "cuda-nvml-dev": "libnvidia-ml.so"}
_CREATE = "micromamba create -y --override-channels -c conda-forge"
_UNWINDER = (
    "# With conda-forge's libgcc, some wheels abort instead of raising.\n"
    "export LD_PRELOAD=$(/sbin/ldconfig -p | grep -om1 '/.*/libgcc_s.so.1')"
)


@dataclass(frozen=True)
class Recipe:
    id: str
    name: str
    axes: Axes
    environment: Json


def recipes(layout: Layout) -> dict[tuple[str, str, Axes], Recipe]:
    """For each build and combination, the environment that worked and that most of its cells ran in."""
    uses = Counter(entry.cell.get("environment") for entry in layout.entries)
    working = [
        environment
        for environment in layout.environments.values()
        if all(environment.get(key) for key in ("works", "package", "version", "python"))
    ]
    working.sort(key=lambda e: uses[e.get("id")])
    found = {}
    for environment in working:
        package, version, axes = key = environment["package"], environment["version"], axes_of(environment)
        name = "recipe:" + anchor(package, version, *map("=".join, axes))
        found[key] = Recipe(name, build_name(environment), axes, environment)
    return dict(sorted(found.items(), key=lambda item: _order(*item[0])))


def _order(package: str, version: str, axes: Axes) -> tuple[Any, ...]:
    return natural(package), by_version(version), [(name, by_version(value)) for name, value in axes]


def by_package(found: Iterable[Recipe]) -> list[tuple[str, list[Recipe]]]:
    return [(name, list(members)) for name, members in groupby(found, lambda r: r.environment["package"])]


def script(environment: Json) -> str:
    folder = re.sub(r"[^\w.]+", "-", f"{environment['package']}-{environment['version']}").strip("-")
    pins = {environment["package"]: environment["version"], **(environment.get("dependencies") or {})}
    native = list(environment.get("native") or ())
    stubs = {
        package: library
        for package in native
        for prefix, library in _STUBS.items()
        if environment.get("stub_driver") and package.startswith(prefix)
    }
    libraries = [package for package in native if package not in stubs]
    lines = [
        f"env=$PWD/{folder}",
        _command(f'{_CREATE} -p "$env"', [f"python={environment['python']}", "pip"]),
        _command('"$env/bin/python" -m pip install --no-deps', [f"{n}=={v}" for n, v in pins.items()]),
    ]
    # Each gets a prefix of its own: a stub's CUDA version does not solve beside an older runtime.
    if libraries:
        lines.append(_command(f'{_CREATE} -p "$env-libs"', libraries))
        lines.append('export LD_LIBRARY_PATH="$env-libs/lib"')
    if stubs:
        # The stub would hide a real driver.
        lines.append("if ! /sbin/ldconfig -p | grep -q libcuda.so.1; then")
        lines.append(_command(f'  {_CREATE} -p "$env-stub"', ["--no-deps", *stubs]))
        for library in stubs.values():
            lines.append(f'  ln -sf "$env-stub"/targets/*/lib/stubs/{library} "$env-stub/{library}.1"')
        lines += ['  export LD_LIBRARY_PATH="$env-stub:$env-libs/lib"', "fi"]
    lines += [_UNWINDER, 'export PATH="$env/bin:$PATH"']
    return "\n".join(lines)


def _command(start: str, arguments: list[str]) -> str:
    """Broken into lines between words, which textwrap would also do inside a quoted one."""
    lines = [start]
    for word in (shlex.quote(one_line(argument)) for argument in arguments):
        if len(lines[-1]) + len(word) > 66:
            lines.append("   ")
        lines[-1] += f" {word}"
    return " \\\n".join(lines)
