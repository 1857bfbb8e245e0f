"""Bisections of three real nightly histories, beside `git bisect run` around uv."""

from __future__ import annotations

import json
import shlex
import statistics
from dataclasses import dataclass
from pathlib import Path

from timing import BISECT, ROOT, UV, Times, call, folders, interpreter, last_release, profile, ratio

from wheelbisect.bisection.releases import builds_between
from wheelbisect.envs.uv import as_of
from wheelbisect.execution.workspace import Workspace


@dataclass(frozen=True)
class History:
    package: str
    script: str
    old: str
    new: str
    others: tuple[str, ...] = ()

    @property
    def repro(self) -> Path:
        return ROOT / "tests" / "cases" / self.script


HISTORIES = [
    History("gluoncv", "gluoncv_voc_no_difficult.py", "0.4.0b20190201", "0.6.0b20190925", ("mxnet",)),
    History("mxnet-model-server", "mms_metric_timestamp.py", "1.0b20181005", "1.0.9b20191115"),
    History("yt-dlp", "ytdlp_extension.py", "2023.12.5.232702.dev0", "2025.8.18.232943.dev0"),
]


def measure(space: Workspace, rounds: int) -> None:
    for folder in folders(1):
        _measure(space, rounds, last_release(folder))


def _measure(space: Workspace, rounds: int, earlier: Path) -> None:
    speedups, installs, repeats = [], [], []
    for history in HISTORIES:
        times, counts = Times(), []
        cold, again, by_git = (f"{history.package}, {way}" for way in ("cold", "again", "git bisect run"))
        for folder in folders(rounds):
            words = [history.repro, history.old, history.new, "--json"]
            words += [f"--with={name}" for name in history.others]
            ours = [BISECT, *words, "--cache-dir", folder / "ours"]
            theirs = [earlier, *words, "--cache-dir", folder / "earlier"]
            answer = json.loads(times.take(cold, call, *ours))
            counts.append(len({step["version"] for step in answer["steps"]}))
            times.take(f"{cold}, last release", call, *theirs)
            for _ in range(5):
                times.take(again, call, *ours)
                times.take(f"{again}, last release", call, *theirs)
            repo = folder / "history"
            size = _commit_each_build(space, history, repo)
            times.take(
                by_git, call, "git", "bisect", "run", "sh", "try.sh", cwd=repo, UV_CACHE_DIR=folder / "uv"
            )
            culprit = call("git", "log", "-1", "--format=%s", "refs/bisect/bad", cwd=repo).strip()
        times.show()
        for folder in folders(1):
            profile(*words, "--cache-dir", folder / "ours", cwd=folder)
        speedups.append(times[by_git] / times[cold])
        installs.append(statistics.median(counts))
        repeats.append(times[again] / times[f"{again}, last release"])
        print(f"            of {size} builds, git names {culprit}, and wheelbisect {answer['after']}")
        print(f"            wheelbisect installed {installs[-1]:g}, and made {len(answer['steps'])} runs")
    ratio("times as fast as git bisect run, as a geometric mean", statistics.geometric_mean(speedups), "2")
    ratio("builds installed, as a median", statistics.median(installs), "at most 6")
    ratio("of the last release's time for a repeat", statistics.geometric_mean(repeats), "at most 1")


def _commit_each_build(space: Workspace, history: History, repo: Path) -> int:
    """A repository that is ready for `git bisect run`, and its number of commits."""
    old, new = (space.catalog.find(history.package, version) for version in (history.old, history.new))
    builds = [old, *builds_between(space.catalog.builds(history.package), old, new), new]
    call("git", "init", repo)
    for build in builds:
        plan = space.planner.plan(None, build)
        venv = [UV, "venv", "--no-project", "--clear", "-p", interpreter(space, plan.pythons[0]), "../venv"]
        # With the date alone, the setuptools of 2018 builds no sdist, and git would skip most builds.
        install = [UV, "pip", "install", "-p", "../venv", *as_of(plan.cutoff, plan.pythons[0])]
        install += [f"{history.package}=={build.name}", *history.others]
        script = f"{shlex.join(venv)} && {shlex.join(install)} || exit 125\n"
        (repo / "try.sh").write_text(script + shlex.join(["../venv/bin/python", str(history.repro)]))
        call("git", "add", ".", cwd=repo)
        call("git", "-c", "user.name=-", "-c", "user.email=-", "commit", "-m", build.name, cwd=repo)
    call("git", "bisect", "start", "HEAD", f"HEAD~{len(builds) - 1}", cwd=repo)
    return len(builds)
