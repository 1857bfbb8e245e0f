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
    """Make the published report: more flavours, the grids, and a bisection of every change."""
    install(session)
    session.run("python", "benchmarks/publish.py", *session.posargs)
