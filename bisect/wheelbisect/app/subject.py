"""Which package a repro is about."""

from __future__ import annotations

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from wheelbisect.app.lab import Lab
from wheelbisect.config import tables
from wheelbisect.envs import contents
from wheelbisect.inputs.repro import Repro
from wheelbisect.model import history
from wheelbisect.model.errors import UsageError
from wheelbisect.model.plan import name_of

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


def named(text: str) -> tuple[str, SpecifierSet]:
    """A --package value as a name and a specifier."""
    requirement = Requirement(tables.requirement(text, "--package"))
    return canonicalize_name(requirement.name), requirement.specifier


def package_of(lab: Lab, repro: Repro) -> str:
    if len(lab.options.packages) > 1:
        raise UsageError("only `bisect matrix` takes several packages", "Give --package once.")
    if lab.options.packages:
        return named(lab.options.packages[0])[0]
    return own_package(lab, repro)


def own_package(lab: Lab, repro: Repro) -> str:
    """From the header, else from the imports. Installing a guess would run a stranger's code."""
    if chosen := repro.package or lab.options.default_package:
        return named(chosen)[0]
    modules = [name for name in repro.imports if name != "pytest" or repro.imports == ("pytest",)]
    profiles = {one.module or one.package: one for one in lab.profiles}
    brought = {name for module in modules if module in profiles for name in profiles[module].brings}
    found = {
        module: canonicalize_name(
            profiles[module].package if module in profiles else _DISTRIBUTIONS.get(module, module)
        )
        for module in modules
        if module not in brought
    }
    # What is asked for with --with is beside the package, unless nothing else is imported.
    beside = set(map(name_of, lab.requirements))
    found = {module: name for module, name in found.items() if name not in beside} or found
    if not found:
        raise UsageError(f"{repro.name} imports no package that could be the one to test", _ASK)
    if len(found) > 1:
        hint = f"Name it with --package, and the others with --with: {', '.join(found.values())}."
        raise UsageError(f"{repro.name} imports {' and '.join(found)}: which is the one to test?", hint)
    ((module, package),) = found.items()
    vouched = {*beside, *map(name_of, repro.dependencies)}
    certain = module in profiles or module in _DISTRIBUTIONS or package in vouched
    if not certain and (module in _SHARED or not _provides(lab, package, module)):
        raise UsageError(f"{repro.name} imports {module}, and it is not certain which package that is", _ASK)
    return package


def _provides(lab: Lab, package: str, module: str) -> bool:
    """Whether the package of a module's name really holds that module. Nothing of it is run."""
    builds = lab.listed(package)
    if not builds or lab.store.record("provides", f"{package} {module}"):
        return bool(builds)
    build = ([one for one in builds if history.is_release(one)] or builds)[-1]
    file = min(build.files, key=lambda file: (not file.is_wheel, file.size or 0))
    with lab.environments.installer.fetched(file) as (path, _):
        if not contents.provides(path, module):
            return False
    lab.store.save_records("provides", {f"{package} {module}": {"file": file.name}})
    return True
