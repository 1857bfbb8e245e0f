"""Which package a repro is about."""

from __future__ import annotations

from packaging.utils import canonicalize_name

from wheelbisect.config import tables
from wheelbisect.envs import contents
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history
from wheelbisect.model.errors import UsageError
from wheelbisect.model.plan import name_of
from wheelbisect.runner.workspace import Workspace

# Modules that only one distribution is known by, where the two names differ.
_DISTRIBUTIONS = {
    "PIL": "pillow",
    "OpenSSL": "pyopenssl",
    "attr": "attrs",
    "bs4": "beautifulsoup4",
    "dateutil": "python-dateutil",
    "dns": "dnspython",
    "docx": "python-docx",
    "dotenv": "python-dotenv",
    "fitz": "pymupdf",
    "git": "gitpython",
    "grpc": "grpcio",
    "jwt": "pyjwt",
    "mms": "mxnet-model-server",
    "nacl": "pynacl",
    "pkg_resources": "setuptools",
    "pptx": "python-pptx",
    "rest_framework": "djangorestframework",
    "serial": "pyserial",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
    "zmq": "pyzmq",
}
# Modules that several distributions provide, even if one of them has the module's name.
_SHARED = {"Crypto", "azure", "backports", "cv2", "google", "magic", "ruamel", "zope"}
_ASK = "Name it with --package."


def package_of(space: Workspace, repro: Repro) -> str:
    if len(space.options.packages) > 1:
        raise UsageError("only `bisect matrix` takes several packages", "Give --package once.")
    if space.options.packages:
        return tables.package(space.options.packages[0])[0]
    return own_package(space, repro)


def own_package(space: Workspace, repro: Repro) -> str:
    """From the header, else from the imports. Installing a guess would run a stranger's code."""
    if chosen := repro.package or space.options.default_package:
        return tables.package(chosen)[0]
    modules = [name for name in repro.imports if name != "pytest" or repro.imports == ("pytest",)]
    profiles = {one.module or one.package: one for one in space.catalog.profiles}
    brought = {name for module in modules if module in profiles for name in profiles[module].brings}
    found = {
        module: canonicalize_name(
            profiles[module].package if module in profiles else _DISTRIBUTIONS.get(module, module)
        )
        for module in modules
        if module not in brought
    }
    # What is asked for with --with is beside the package, unless nothing else is imported.
    beside = set(map(name_of, space.planner.requirements))
    found = {module: name for module, name in found.items() if name not in beside} or found
    if not found:
        raise UsageError(f"{repro.name} imports no package that could be the one to test", _ASK)
    if len(found) > 1:
        hint = f"Name it with --package, and the others with --with: {', '.join(found.values())}."
        raise UsageError(f"{repro.name} imports {' and '.join(found)}: which is the one to test?", hint)
    ((module, package),) = found.items()
    vouched = {*beside, *map(name_of, repro.dependencies)}
    certain = module in profiles or module in _DISTRIBUTIONS or package in vouched
    if not certain and (module in _SHARED or not _provides(space, package, module)):
        raise UsageError(f"{repro.name} imports {module}, and it is not certain which package that is", _ASK)
    return package


def _provides(space: Workspace, package: str, module: str) -> bool:
    """Whether the package of a module's name really holds that module. Nothing of it is run."""
    builds = space.catalog.listed(package)
    if not builds or space.store.record("provides", f"{package} {module}"):
        return bool(builds)
    build = ([one for one in builds if history.is_release(one)] or builds)[-1]
    file = min(build.files, key=lambda file: (not file.is_wheel, file.size or 0))
    with space.environments.installer.fetched(file) as (path, _):
        if not contents.provides(path, module):
            return False
    space.store.save_records("provides", {f"{package} {module}": {"file": file.name}})
    return True


def default_package(space: Workspace) -> str:
    """For a command without a repro: --package, the project's, or the first profile's."""
    named = [
        *space.options.packages,
        space.options.default_package,
        *(one.package for one in space.catalog.profiles),
    ]
    return tables.package(next(filter(None, named)))[0]
