"""From two builds to the commits that they were made from, and the history between those."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

from packaging.version import Version

from wheelbisect.commits.clues import words
from wheelbisect.commits.graph import Commit, commit_in_version, tag_version
from wheelbisect.commits.history import commits
from wheelbisect.commits.repository import GitError, Repository
from wheelbisect.model.builds import Build
from wheelbisect.model.history import nightly_date
from wheelbisect.model.origin import End

# A nightly's name gives neither the hour it was cut nor the time zone.
SLACK = timedelta(days=1)
_BRANCHES = ("upstream/HEAD", "origin/HEAD", "origin/main", "origin/master", "main", "master", "HEAD")


@dataclass(frozen=True)
class Span:
    before: End
    after: End
    base: str
    newer: dict[str, Commit]  # what only the newer build has
    older: dict[str, Commit]  # what only the older build has, on its own release branch

    @functools.cached_property
    def graph(self) -> dict[str, Commit]:
        return self.older | self.newer


def find_span(
    repo: Repository,
    before: tuple[Build, str | None],
    after: tuple[Build, str | None],
    tag_format: str | None,
    modules: Collection[str],
) -> Span:
    """Each end is a build, and the commit that its wheel records."""
    old, new = _locate(repo, *before, tag_format, newer=False), _locate(repo, *after, tag_format, newer=True)
    package = after[0].package
    known = new or old
    if not any(end and end.found_by == "wheel" for end in (old, new)):
        _check_project(repo, known.commit if known else _branch(repo)[1], package, modules)
    base = repo.ask("merge-base", old.commit, new.commit) if old and new else None
    cut_off = repo.cut_off()
    shallow = GitError(
        f"{repo.label} is a shallow clone, without all the history from {before[0].name} to {after[0].name}",
        "Run `git fetch --unshallow --tags` in it.",
    )
    if cut_off and not base:
        raise shallow
    if not old or not new:
        raise _not_found(repo, *(after if old else before))
    if not base:
        raise GitError(
            f"{before[0].name} and {after[0].name} share no history in {repo.label}",
            "Check that their tags belong to the same project.",
        )
    span = Span(old, new, base, commits(repo, old.commit, new.commit), commits(repo, new.commit, old.commit))
    if cut_off & {*span.newer, *span.older}:
        raise shallow
    if not span.newer and not span.older:
        raise GitError(
            f"{before[0].name} and {after[0].name} both lead to commit {base[:10]} in {repo.label}",
            "The clone is out of date, or the builds differ in how they were made or in their dependencies.",
        )
    return span


def is_stale(repo: Repository, end: End) -> bool:
    """Whether a fetch could move an end: it was found by date, and the branch stops there."""
    return end.found_by == "date" and end.commit == _branch(repo)[1]


def _locate(
    repo: Repository, build: Build, recorded: str | None, tag_format: str | None, newer: bool
) -> End | None:
    for name in (recorded, commit_in_version(build.version)):
        if name and re.fullmatch(r"[0-9a-fA-F]{7,64}", name) and (commit := repo.resolve(name)):
            return End(commit, "wheel", "recorded in the wheel")
    day = nightly_date(build.version)
    tags = repo.read("for-each-ref", "--format=%(refname:strip=2)", "refs/tags").split()
    # A post-release is usually the same source, packaged again.
    plain = Version(re.sub(r"\.post\d+$", "", build.version.public))
    for version in (build.version,) if day else (build.version, plain):
        spelled = [tag_format.replace("{version}", str(version))] if tag_format else []
        alike = [tag for tag in tags if tag_version(tag, build.package) == version]
        for tag in spelled + sorted(alike, key=lambda tag: not tag.endswith(str(version))):
            if commit := repo.resolve(f"refs/tags/{tag}"):
                return End(commit, "tag", f"tag {tag}")
    if day is None and build.version.is_devrelease and build.date:
        day = build.date.date()
    branch, tip = _branch(repo)
    if day is None or tip is None:
        return None
    midnight = datetime.combine(day, time(), UTC)
    moment = midnight + timedelta(days=1) + SLACK if newer else midnight - SLACK
    commit = repo.ask("rev-list", "-1", "--first-parent", f"--min-age={int(moment.timestamp())}", tip)
    if commit is None and not newer and not repo.cut_off():
        commit = repo.ask("rev-list", "--first-parent", "--max-parents=0", tip)
    return End(commit, "date", f"{branch} as of {moment:%Y-%m-%d}") if commit else None


def _branch(repo: Repository) -> tuple[str, str | None]:
    """The branch that nightlies are cut from. A checkout's own HEAD may be anywhere, so it comes last."""
    for name in ("HEAD",) if repo.url else _BRANCHES:
        if commit := repo.resolve(name):
            return name, commit
    return "HEAD", None


def _check_project(repo: Repository, commit: str | None, package: str, modules: Collection[str]) -> None:
    """Any project has a tag 1.0, so a tag alone does not show that this is the right one."""
    if commit is None:
        raise GitError(f"{repo.label} has no commits", f"Give --repo a clone of {package}.")
    files = repo.files(commit)
    names = {"".join(words(name)) for name in (package, *modules)}
    parts = {part.removesuffix(".py") for path in files for part in path.split("/")}
    if any("".join(words(part)) in names for part in parts):
        return
    settings = [name for path, name in files.items() if path.endswith((".toml", "setup.py", "setup.cfg"))]
    spelling = "[-_.]".join(map(re.escape, re.split(r"[-_.]+", package)))
    declared = re.compile(rf"name\s*=\s*[\"']?{spelling}(?![\w-])", re.I)
    if not any(declared.search(text) for text in repo.texts(settings).values()):
        raise GitError(
            f"{repo.label} looks like the wrong repository: it holds no source of {package}",
            f"Give --repo a clone of {package}, or no value for the project's own repository.",
        )


def _not_found(repo: Repository, build: Build, recorded: str | None) -> GitError:
    if nightly_date(build.version):
        return GitError(
            f"{repo.label} has no commit as old as {build.package} {build.name}",
            "Check that it is the project's own repository, with its whole history.",
        )
    also = f", nor the commit {recorded[:10]} that its wheel records" if recorded else ""
    return GitError(
        f"{repo.label} has no tag for {build.package} {build.name}{also}",
        f"Run `git fetch --tags` in a clone, or tag the release's commit: `git tag v{build.name} COMMIT`.",
    )
