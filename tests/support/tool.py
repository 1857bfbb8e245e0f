import json
import os
import random
import subprocess
import sys
import textwrap
from dataclasses import dataclass

PYTHON = f"3.{sys.version_info.minor}"
CPUS = sorted(os.sched_getaffinity(0))
GOOD = "def work(): return 1"
BAD = "def work(): raise ValueError('the gears are jammed')"
OTHER = "def work(): raise KeyError('unrelated')"
BROKEN = "raise ImportError('half a package')"
USES_TOY = "import toy\ntoy.work()\n"


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out.startswith("{"), self.err
        return json.loads(self.out)

    @property
    def said(self):
        return " ".join((self.out + self.err).split())


def _as_json(words):
    end = words.index("--") if "--" in words else len(words)
    return [*words[:end], "--json", *words[end:]]


class Tool:
    """The `bisect` command in a folder of its own, with an empty cache and only a loopback index."""

    def __init__(self, folder, index):
        self.folder = folder / "work"
        self.cache = folder / "cache"
        self.home = folder / "home"
        self.index = index
        self.python = PYTHON  # held, so that tests need no other interpreter
        for path in (self.folder, self.home):
            path.mkdir()
        self.launcher = []
        self.cpus = random.sample(CPUS, min(len(CPUS), 2))  # with more, a search takes other steps
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_INDEX_URL": index.url,
            "WHEELBISECT_CACHE_DIR": str(self.cache),
            # No such channel: a test that asks for conda-forge by accident fails instead of reaching it.
            "WHEELBISECT_CONDA_CHANNEL": f"{index.root}/no-channel",
        }

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return name

    def history(self, *codes, name="toy"):
        """Versions 1.0, 2.0 and so on, a day apart, and a repro for them."""
        for number, code in enumerate(codes, 1):
            self.index.add(name, f"{number}.0", code, f"2024-{1 + number // 28:02}-{1 + number % 28:02}")
        return self.write("bug.py", USES_TOY)

    def start(self, *words, **options):
        takes_python = (
            words[0] not in ("report", "new", "cache", "completion", "doctor") and "--python" not in words
        )
        held = ["--python", self.python] if self.python and takes_python else []
        end = words.index("--") if "--" in words else len(words)
        arguments = map(str, [*words[:end], *held, *words[end:]])
        command = [*self.launcher, sys.executable, "-P", "-m", "wheelbisect", *arguments]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        child = subprocess.Popen(command, cwd=self.folder, env=self.env, text=True, **{**streams, **options})
        os.sched_setaffinity(child.pid, self.cpus)
        return child

    def __call__(self, *words, stdin=None):
        with self.start(*words, stdin=subprocess.PIPE) as process:
            try:
                out, err = process.communicate(stdin, timeout=600)
            finally:
                process.kill()
        assert "wheelbisect/cli/main.py" not in err, err  # the tool's own traceback
        return Result(process.returncode, out, err)

    def bisect(self, *words):
        return self(*_as_json(words)).json

    def cells(self, *words):
        return self("matrix", *_as_json(words)).json["cells"]

    def outcomes(self, *words):
        return [cell["outcome"] for cell in self.cells(*words)]

    def each(self, scripts, *words):
        """Run several scripts on toy 1.0 in one go, and return their cells by name."""
        names = [self.write(f"{name}.py", text) for name, text in scripts.items()]
        return {cell["repro"]: cell for cell in self.cells(*names, "--package", "toy==1.0", *words)}
