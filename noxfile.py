"""Tasks. `nox -l` lists them, and arguments after `--` go to the command that a session runs."""

from __future__ import annotations

import nox

nox.needs_version = ">=2025.2.9"
nox.options.default_venv_backend = "virtualenv"
nox.options.reuse_venv = "yes"

PROJECT = nox.project.load_toml("pyproject.toml")

# `nox -l` must work offline, so the default builds are named here. A test compares them with the index.
RELEASES = {
    "mxnet": (
        "1.0.0.post4 1.1.0.post0 1.2.0 1.2.1.post1 1.3.0.post0 1.3.1 1.4.0.post0 1.4.1 1.5.0 1.5.1.post0 "
        "1.6.0 1.7.0.post2 1.8.0.post0 1.9.0 1.9.1 2.0.0a0 2.0.0b1"
    ),
    "mxnet-cu101": "1.5.1.post0 1.6.0.post0",
    "mxnet-cu102": "2.0.0b1",
}
BUILDS = [(package, version) for package, versions in RELEASES.items() for version in versions.split()]

# Beside the default builds, the published report has every MKL build and a sample of the other flavours.
PUBLISHED = [
    "mxnet-mkl",
    "mxnet-cu90==1.0.0.post4",
    "mxnet-cu92==1.4.1",
    "mxnet-cu100==1.5.1.post0",
    "mxnet-cu101==1.9.1",
    "mxnet-cu112==1.9.1",
]
GRID_PYTHONS = ["3.7", "3.8", "3.9", "3.10", "3.11", "3.12", "3.13"]
GRID_NUMPY = "numpy=1.19.5,1.21.6,1.23.5,1.24.0,1.26.4,2.1.3"


def install(session: nox.Session, *groups: str) -> None:
    """The tool itself. The builds' environments are in its cache, which all sessions and `bisect` share."""
    session.install("-q", "-e", ".", *nox.project.dependency_groups(PROJECT, *groups))


@nox.session(default=False)
def matrix(session: nox.Session) -> None:
    """Run the repros on the default builds and write reports/."""
    install(session)
    session.run("bisect", "matrix", *session.posargs)


@nox.session(default=False)
@nox.parametrize("package, version", BUILDS, ids=[f"{package}-{version}" for package, version in BUILDS])
def release(session: nox.Session, package: str, version: str) -> None:
    """Run the repros on one build; `bisect report reports/local/*/results.json` merges such runs."""
    install(session)
    out = f"reports/local/{package}-{version}"
    session.run("bisect", "matrix", f"--package={package}=={version}", f"--out={out}", *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests. `-- -m "not network"` leaves out those that need the package index."""
    install(session, "test")
    session.run("pytest", "--numprocesses=auto", "--dist=loadgroup", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, types and the direction of imports."""
    install(session, "lint")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy")
    session.run("lint-imports")


@nox.session(default=False)
def cases(session: nox.Session) -> None:
    """Bisect real bugs with known answers, and count right, range and wrong."""
    install(session)
    session.run("python", "benchmarks/known_answers.py", *session.posargs)


@nox.session(default=False)
def bench(session: nox.Session) -> None:
    """Time the tool beside the ways of doing the same by hand."""
    install(session)
    session.run("python", "benchmarks/speed.py", *session.posargs)


@nox.session(default=False)
def publish(session: nox.Session) -> None:
    """Make the published report: more flavours, the Python and numpy grid, and two bisections."""
    install(session)
    session.run("bisect", "simple_bind", "1.4.1", "1.5.0", *session.posargs)
    session.run("bisect", "load_gpu_params", "1.4.1", "1.6.0", "--package=mxnet-cu101", *session.posargs)
    grid = [*(f"--python={python}" for python in GRID_PYTHONS), f"--vary={GRID_NUMPY}"]
    parts = {
        "default": [],
        "flavours": [f"--package={package}" for package in PUBLISHED],
        "grid": ["import_mxnet", "--package=mxnet==1.9.1", *grid],
    }
    for name, arguments in parts.items():
        session.run("bisect", "matrix", *arguments, f"--out=reports/local/{name}", "--replace")
    session.run("bisect", "report", *(f"reports/local/{name}/results.json" for name in parts), "--replace")
