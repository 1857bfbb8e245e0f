"""What kind of machine this is."""

from __future__ import annotations

import functools
import os
import platform
from dataclasses import replace
from pathlib import Path

from wheelbisect.model.digest import digest
from wheelbisect.model.results import Machine
from wheelbisect.system import gpus

UNWINDER = "libgcc_s.so.1"


def cpus() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def gpu() -> str | None:
    """The model and the driver of the NVIDIA GPUs that cells run on, if there are any."""
    return next(map(str, gpus.usable()), None)


@functools.cache
def unwinder() -> Path | None:
    """The system's libgcc_s, which carries C++ exceptions and which manylinux wheels count on."""
    folders = f"lib/{platform.machine()}-linux-gnu", "lib64", "lib"
    files = (Path(root, folder, UNWINDER) for folder in folders for root in ("/", "/usr"))
    return next((file for file in files if file.exists()), None)


@functools.cache
def key() -> str:
    """What about the machine can change a result, should the cache move to another."""
    libc = os.confstr("CS_GNU_LIBC_VERSION") if "CS_GNU_LIBC_VERSION" in os.confstr_names else None
    return digest(platform.system(), platform.machine(), libc, gpus.key())


def describe() -> Machine:
    described = Machine(os=platform.system(), arch=platform.machine(), cpus=cpus(), gpu=gpu())
    facts = {name: getattr(described, name) for name in ("os", "arch", "cpus", "gpu")}
    return replace(described, id=digest(facts)[:8])
