"""The tool beside the ways of doing the same by hand: `nox -s bench [-- matrix bisection listing]`.

Every way starts with empty caches, with the interpreters already there, and with the same Python and
numpy for each release. Run it on an otherwise idle machine.
"""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from uv import find_uv_bin

from wheelbisect.config.options import Options
from wheelbisect.model import history
from wheelbisect.model.events import Events
from wheelbisect.runner.workspace import Workspace
from wheelbisect.system import machine

ROOT = Path(__file__).resolve().parent.parent
NAMES = ["simple_bind", "load_gpu_params", "ctc_loss_fp16", "memnet_output", "async_error_abort"]
REPROS = [ROOT / "repros" / "mxnet" / f"{name}.py" for name in NAMES]
BISECT = [Path(sys.executable).with_name("bisect")]
UV = find_uv_bin()
# The ways by hand get the profile's one OpenMP thread too, and may write bytecode.
ENV = {**{k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}, "OMP_NUM_THREADS": "1"}
NOXFILE = """
import nox
for name, (python, pins) in {pinned!r}.items():
    @nox.session(name=name, python=python)
    def cells(session, pins=pins):
        session.install(*pins)
        for repro in {repros!r}:
            session.run("python", repro, success_codes=range(-64, 256))
"""


def call(*command: object, check: bool = True, cwd: Path | None = None, **env: object) -> str:
    variables = {**ENV, **{name: str(value) for name, value in env.items()}}
    done = subprocess.run(list(map(str, command)), env=variables, cwd=cwd, capture_output=True, text=True)
    if check and done.returncode:
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def timed(title: str, work: Callable[[], object], times: int = 1) -> float:
    spent = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        spent.append(time.perf_counter() - started)
    median = sorted(spent)[times // 2]
    print(f"{median:8.2f} s  {title}", flush=True)
    return median


def ratio(title: str, value: float, target: str) -> None:
    print(f"{value:8.2f} x  {title} (target: {target})", flush=True)


def each(work: Callable[..., object], items: Sequence[object], at_once: int) -> None:
    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(work, items))


def matrix(space: Workspace, folder: Path, interpreter: Callable[[str], str]) -> None:
    def ours(*more: object) -> list[dict[str, object]]:
        command = ["matrix", *NAMES, *more, "--cpu", "--json", "--cache-dir", folder / "ours"]
        return json.loads(call(*BISECT, *command, cwd=folder))["cells"]

    cold = timed("wheelbisect, cold", ours)
    warm = timed("wheelbisect, again", ours, 5)
    added = folder / "added.py"
    added.write_text("import mxnet\n")
    ran = {cell["repro"] for cell in ours(added) if not cell["cached"]}
    print(f"            after adding a repro, cells ran for: {', '.join(map(str, ran))}")
    environments = json.loads((folder / "reports" / "results.json").read_text())["environments"]
    pinned = {
        f"v{one['version']}": (
            interpreter(one["python"]),
            [f"mxnet=={one['version']}", f"numpy=={one['dependencies']['numpy']}"],
        )
        for one in environments
    }

    def loop(place: str, at_once: int) -> None:
        def build(name: str) -> None:
            python, pins = pinned[name]
            venv, cache = folder / place / name, folder / place / "cache"
            call(UV, "venv", "--no-project", "-p", python, venv, UV_CACHE_DIR=cache)
            call(UV, "pip", "install", "--no-config", "-p", venv, *pins, UV_CACHE_DIR=cache)
            for repro in REPROS:
                call(venv / "bin" / "python", repro, check=False, cwd=folder)

        each(build, list(pinned), at_once)

    serial = timed("a serial loop around uv", lambda: loop("serial", 1))
    three = timed("that loop, three at a time", lambda: loop("three", 3))
    cells = [(folder / "serial" / name / "bin" / "python", repro) for name in pinned for repro in REPROS]
    floor = timed(
        f"the cells alone, {space.runner.threads.jobs} at a time: the floor",
        lambda: each(lambda cell: call(*cell, check=False, cwd=folder), cells, space.runner.threads.jobs),
    )
    # Today's virtualenv no longer makes environments for these Pythons.
    call(UV, "venv", "--no-project", "-p", sys.executable, folder / "nox")
    call(UV, "pip", "install", "-p", folder / "nox", "nox", "virtualenv<20.22")
    (folder / "noxfile.py").write_text(NOXFILE.format(pinned=pinned, repros=list(map(str, REPROS))))
    empty = {"PIP_CACHE_DIR": folder / "pip", "VIRTUALENV_OVERRIDE_APP_DATA": folder / "seeds"}
    nox = timed(
        "a noxfile with virtualenv and pip", lambda: call(folder / "nox/bin/nox", cwd=folder, **empty)
    )
    ratio("as fast as the noxfile", nox / cold, "4")
    ratio("as fast as the serial loop", serial / cold, "2")
    ratio("as fast as the loop three at a time", three / cold, "none")
    ratio("the floor", cold / floor, "at most 1.3")
    ratio("as fast again as cold", cold / warm, "40")


def bisection(space: Workspace, folder: Path, interpreter: Callable[[str], str]) -> None:
    repro = ROOT / "tests" / "cases" / "gluoncv_voc_no_difficult.py"
    old, new = (space.catalog.find("gluoncv", version) for version in ("0.4.0b20190201", "0.6.0b20190925"))
    line = history.line(space.catalog.builds("gluoncv"), new)
    line = line[line.index(old) :]
    command = [*BISECT, repro, old.name, new.name, "--with", "mxnet", "--cache-dir", folder / "ours"]
    said = []
    cold = timed(f"wheelbisect over {len(line)} nightlies, cold", lambda: said.append(call(*command)))
    timed("wheelbisect, again (target: under 0.5 s)", lambda: call(*command), 5)
    timed("bisect --help (target: under 0.5 s)", lambda: call(*BISECT, "--help"), 5)

    repo = folder / "nightlies"
    call("git", "init", repo)
    for build in line:
        wanted = space.planner.plan(None, build)
        steps = [
            [UV, "venv", "--no-project", "--clear", "-p", interpreter(wanted.pythons[0]), "../venv"],
            [UV, "pip", "install", "-p", "../venv", f"--exclude-newer={wanted.cutoff:%FT%TZ}"],
        ]
        steps[1] += [f"gluoncv=={build.name}", "mxnet"]
        (repo / "try.sh").write_text(
            " && ".join(map(shlex.join, steps)) + f" || exit 125\n../venv/bin/python {repro}"
        )
        call("git", "add", ".", cwd=repo)
        call("git", "-c", "user.name=-", "-c", "user.email=-", "commit", "-m", build.name, cwd=repo)
    call("git", "bisect", "start", "HEAD", f"HEAD~{len(line) - 1}", cwd=repo)
    by_git = timed(
        "git bisect run around uv",
        lambda: call("git", "bisect", "run", "sh", "try.sh", cwd=repo, UV_CACHE_DIR=folder / "uv"),
    )
    culprit = call("git", "log", "-1", "--format=%s", "refs/bisect/bad", cwd=repo).strip()
    print(f"            git says {culprit}; wheelbisect says: {said[0].splitlines()[0]}")
    ratio("as fast as git bisect run", by_git / cold, "1.5")


def listing(space: Workspace, folder: Path, interpreter: Callable[[str], str]) -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.strip("/")
            days = [date(2000, 1, 1) + timedelta(days=n) for n in range(int(name.removeprefix("p")))]
            files = [
                {
                    "filename": file,
                    "url": file,
                    "hashes": {"sha256": "0" * 64},
                    "upload-time": f"{day}T00:00:00Z",
                }
                for n, day in enumerate(days)
                for file in (
                    f"{name}-1.{n // 100}b{day:%Y%m%d}{end}" for end in ("-py3-none-any.whl", ".tar.gz")
                )
            ]
            self.send_response(200)
            self.send_header("Content-Type", "application/vnd.pypi.simple.v1+json")
            self.end_headers()
            self.wfile.write(
                json.dumps({"meta": {"api-version": "1.0"}, "name": name, "files": files}).encode()
            )

        def log_message(self, *_: object) -> None:
            pass

    # A child's peak memory starts from its parent's, so a small process in between does the measuring.
    measure = "import os, subprocess as s, sys; print(os.wait4(s.Popen(sys.argv[1:]).pid, 0)[2].ru_maxrss)"
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for size in (1500, 5000, 15000):
            command = [
                "builds",
                f"p{size}",
                "-i",
                f"http://127.0.0.1:{server.server_port}",
                "--cache-dir",
                folder,
            ]
            started = time.perf_counter()
            lines = call(sys.executable, "-c", measure, *BISECT, *command).splitlines()
            spent, peak = time.perf_counter() - started, int(lines[-1]) / 1024
            print(f"{spent:8.2f} s  listing and planning {len(lines) - 2} builds, in {peak:.0f} MB")
        server.shutdown()


def main(chosen: list[str]) -> None:
    print(machine.describe())
    with Workspace(Options(), Events()) as space:

        def interpreter(python: str) -> str:
            with space.environments.interpreters.use(python) as path:
                return str(path)

        for part in (matrix, bisection, listing):
            if not chosen or part.__name__ in chosen:
                print(f"\n{part.__name__}")
                with tempfile.TemporaryDirectory() as folder:
                    part(space, Path(folder), interpreter)


if __name__ == "__main__":
    main(sys.argv[1:])
