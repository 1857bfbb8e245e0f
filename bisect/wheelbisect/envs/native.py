"""Native libraries that a wheel needs and does not bring: CUDA, and a few compiler runtimes.

Apart from the CUDA runtime and the driver, a library is supplied only after an import failed for want
of it. That is also why NVIDIA's stub driver cannot shadow a real one.
"""

from __future__ import annotations

import contextlib
import re
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wheelbisect.envs.conda import Conda, NotOnChannelError
from wheelbisect.model.errors import UnavailableError
from wheelbisect.system import gpus

_MISSING = re.compile(r"(lib[\w+-]+\.so[.\d]*): cannot open shared object file")
_STUBS = {"libcuda.so.1": "cuda-driver-dev_linux-64=12.4", "libnvidia-ml.so.1": "cuda-nvml-dev=12.4"}
_PACKAGES = {
    "libgfortran.so.3": "libgfortran=3.0.0",
    "libgfortran.so.4": "libgfortran4",
    "libgfortran.so.5": "libgfortran5",
    "libgomp.so.1": "libgomp",
    "libquadmath.so.0": "libgcc",
    "libopenblas.so.0": "libopenblas",
}
_BESIDE_CUDA = {"libcudnn.so.7": "cudnn=7", "libcudnn.so.8": "cudnn=8", "libnccl.so.2": "nccl"}


@dataclass(frozen=True)
class Library:
    folder: Path
    package: str | None = None  # from conda-forge
    stub: bool = False


def missing(error: str) -> str | None:
    """The library that an import lacked, if it is one that can be supplied."""
    match = _MISSING.search(error)
    return match[1] if match and match[1] in {**_STUBS, **_PACKAGES, **_BESIDE_CUDA} else None


@contextlib.contextmanager
def cuda_runtime(conda: Conda, version: str, supplied: Sequence[Path]) -> Iterator[Library]:
    """The user's own runtime for this CUDA version, else conda-forge's."""
    folders = [folder for root in supplied for folder in (root, root / "lib64", root / "lib")]
    own = next((folder for folder in folders if any(folder.glob(f"libcudart.so.{version}*"))), None)
    with contextlib.ExitStack() as held:
        try:
            library = Library(own) if own else held.enter_context(_from(conda, f"cudatoolkit={version}"))
        except NotOnChannelError as error:
            supply = f"supply a folder that holds libcudart.so.{version} with --cuda-runtime"
            raise UnavailableError(f"no CUDA {version} runtime: {error}; {supply}") from None
        yield library


def driver(links: Path) -> list[Library]:
    """The driver, where only the caller's LD_LIBRARY_PATH leads to it. The rest of that path stays out.

    It is not left until an import fails, since a framework that finds no driver quietly uses the CPU.
    """
    files = gpus.driver_files() if gpus.usable() else {}
    for name, file in files.items():
        _link(links / name, file)
    return [Library(links)] if files else []


@contextlib.contextmanager
def library(conda: Conda, name: str, cuda: str | None, links: Path) -> Iterator[Library]:
    """Supply one library by file name. `links` is the environment's own folder for stubs."""
    if name not in _STUBS:
        beside = [f"cudatoolkit={cuda}"] if cuda and name in _BESIDE_CUDA else []
        with _from(conda, {**_PACKAGES, **_BESIDE_CUDA}[name], beside) as found:
            yield found
    elif gpus.usable():
        if name not in gpus.driver_files():
            raise UnavailableError(f"this machine has a GPU, but its driver's {name} cannot be found")
        yield from driver(links)
    else:
        with conda.prefix(_STUBS[name]) as (prefix, package):
            _link(links / name, next(prefix.glob(f"**/stubs/{name.removesuffix('.1')}")))
            yield Library(links, package, stub=True)


@contextlib.contextmanager
def _from(conda: Conda, spec: str, beside: Sequence[str] = ()) -> Iterator[Library]:
    with conda.prefix(spec, beside) as (prefix, package):
        yield Library(prefix / "lib", package)


def _link(link: Path, target: Path) -> None:
    link.parent.mkdir(exist_ok=True)
    if not link.is_symlink() or link.readlink() != target:
        # Several environments may be opened at once, and the driver's links are shared by all.
        new = link.with_name(uuid.uuid4().hex)
        new.symlink_to(target)
        new.replace(link)
