"""Runs one repro inside an environment, and reports what happened as lines of JSON.

    python harness.py JOB.json

This file uses only the standard library and stays valid Python 3.6. It exists because an exit status
is not enough: `sys.exit(256)`, an error in a thread and an error that a package's engine keeps to
itself all end with 0. It imports nothing before the repro does, so a script can still set variables first.
"""

import faulthandler
import importlib
import json
import linecache
import os
import re
import signal
import sys
import threading
import time
import types

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional  # noqa: F401

PID = os.getpid()
JOB = {}  # type: Dict[str, Any]
HOOKS = {}  # type: Dict[str, Dict[str, Any]]
EXIT = os._exit


def emit(event: str, **fields: object) -> None:
    if os.getpid() == PID:  # a forked child is the repro's own business
        line = json.dumps(dict(fields, event=event, at=time.monotonic())) + "\n"
        with open(JOB["events"], "a") as events:
            events.write(line)


def report(error: BaseException, where: str, trace: "Optional[types.TracebackType]" = None) -> None:
    frames = []  # type: List[List[Any]]
    trace = trace or error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename != __file__ and not code.co_filename.startswith("<frozen"):
            source = linecache.getline(code.co_filename, trace.tb_lineno).strip()
            frames.append([code.co_filename, trace.tb_lineno, code.co_name, source[:300]])
        trace = trace.tb_next
    try:
        text = str(error)
    except Exception:
        text = ""
    emit(
        "error",
        where=where,
        type=type(error).__name__,
        text=text if len(text) < 16000 else text[:8000] + "\n...\n" + text[-8000:],
        frames=frames[-60:],
        owner=owner_of(error, text, frames[-1][3] if frames else ""),
    )


def owner_of(error: BaseException, text: str, source: str) -> "Optional[str]":
    """The module that lacks what an ImportError or AttributeError asked for."""
    if isinstance(error, ImportError):
        named = re.match(r"from ([\w.]+) import", source) if text.startswith("cannot import name") else None
        return error.name or (named.group(1) if named else None)  # 3.6 leaves the name out
    match = re.match(r"(module|type object)? ?'([\w.]+)'( object)? has no attribute", text)
    if not isinstance(error, AttributeError) or not match:
        return None
    if match.group(1) == "module":
        return match.group(2)
    wanted = match.group(2).rpartition(".")[2]
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in JOB["modules"]:
            found = getattr(module, "__dict__", {}).get(wanted)
            if isinstance(found, type) and found.__module__.partition(".")[0] in JOB["modules"]:
                return name
    return None


class ImportWatcher:
    """Times the imports of installed packages apart from the repro, and calls the profiles' hooks."""

    def __init__(self) -> None:
        self.pending = set(JOB["watch"]) | set(JOB["hooks"])

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if name not in self.pending:
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        loader = spec.loader if spec else None  # type: Any
        if not isinstance(loader, importlib.machinery.SourceFileLoader):
            return None

        def exec_module(module: types.ModuleType) -> None:
            del loader.exec_module
            self.pending.discard(name)
            emit("import", module=name)
            try:
                loader.exec_module(module)
            finally:
                emit("imported", module=name)
            if name in JOB["hooks"]:
                HOOKS[name] = {"__name__": "wheelbisect_hooks"}
                exec(compile(JOB["hooks"][name], "<frozen hooks>", "exec"), HOOKS[name])
                call_hook(name, "after_import")

        setattr(loader, "exec_module", exec_module)  # noqa: B010
        return spec


def call_hook(module: str, hook: str) -> None:
    if hook in HOOKS.get(module, {}):
        HOOKS[module][hook](sys.modules[module])


def watch_threads() -> None:
    # threading.excepthook is new in 3.8, and pytest replaces it.
    start = threading.Thread.start

    def watched_start(thread: threading.Thread) -> None:
        run = thread.run

        def watched_run() -> None:
            try:
                run()
            except Exception as error:
                report(error, "thread")
                raise
            finally:
                vars(thread).pop("run", None)

        setattr(thread, "run", watched_run)  # noqa: B010
        start(thread)

    setattr(threading.Thread, "start", watched_start)  # noqa: B010


def drain() -> None:
    """Ask each profile for errors that the package's engine is still holding."""
    if os.getpid() != PID:
        return
    for module in list(HOOKS):
        try:
            call_hook(module, "before_exit")
        except Exception as error:
            print("An error that the repro never read: {}".format(error), file=sys.stderr, flush=True)
            report(error, "unread")


def exit_now(status: int) -> None:
    if status == 0:
        drain()
    emit("exit", status=status)
    EXIT(status)


def run_script() -> None:
    path = JOB["script"]
    main = types.ModuleType("__main__")
    main.__file__ = path
    sys.modules["wheelbisect_harness"] = sys.modules["__main__"]
    sys.modules["__main__"] = main
    with open(path, "rb") as script:
        try:
            code = compile(script.read(), path, "exec", dont_inherit=True)
        except SyntaxError as error:
            emit("unfit", text="the repro's syntax is too new for this Python: {}".format(error))
            raise SystemExit(125) from None
    exec(code, main.__dict__)


class PytestWatcher:
    def __init__(self) -> None:
        self.passed = 0

    def pytest_exception_interact(self, call: "Any") -> None:
        error = call.excinfo.value
        if type(error).__name__ == "FixtureLookupError":
            lacked = "the pytest here has no fixture {}; add a newer one or its plugin with --with"
            emit("unfit", text=lacked.format(error.argname))
            return
        report(error.__cause__ or error if type(error).__name__ == "CollectError" else error, "main")

    def pytest_runtest_makereport(self, call: "Any") -> None:
        if call.when == "call" and call.excinfo is None:
            self.passed += 1
            drain()  # while the test's own values are still alive


def run_pytest() -> None:
    pytest = importlib.import_module("pytest")
    watcher = PytestWatcher()
    node = JOB["script"] + ("::" + JOB["node"] if JOB["node"] else "")
    options = ["-q", "-x", "-s", "--tb=short", "--import-mode=append", "-p", "no:cacheprovider"]
    status = int(pytest.main([*options, "-c", JOB["pytest_ini"], node], plugins=[watcher]))
    if status in (4, 5):
        emit("unfit", text="pytest found no such test, or could not start")
    sys.exit(125 if status == 0 and not watcher.passed else status)


def check_import() -> None:
    for module in JOB["check"]:
        importlib.import_module(module)
        call_hook(module, "check")


def die_with_parent() -> None:
    try:
        importlib.import_module("ctypes").CDLL(None).prctl(1, signal.SIGKILL)  # PR_SET_PDEATHSIG
    except (ImportError, OSError, AttributeError):
        return


def main() -> None:
    with open(sys.argv[1]) as job:
        JOB.update(json.load(job))
    die_with_parent()
    faulthandler.enable()
    # The repro's folder goes last, so that a script called numpy.py does not stand in for numpy.
    sys.path[:] = sys.path[1:] + JOB["path"]
    sys.argv = [JOB["script"]]
    importlib.import_module("importlib.machinery")
    watcher = ImportWatcher()  # type: Any
    sys.meta_path.insert(0, watcher)
    watch_threads()
    setattr(os, "_exit", exit_now)  # noqa: B010
    emit("start")
    try:
        {"script": run_script, "pytest": run_pytest, "check": check_import}[JOB["mode"]]()
    except SystemExit as stop:
        if stop.code not in (None, 0):
            # `except Exception: sys.exit(1)` would make every error look the same.
            handled = stop.__context__ if isinstance(stop.code, int) and stop.code != 125 else None
            report(handled or stop, "main" if handled else "exit")
            emit("exit", status=int(stop.code) if isinstance(stop.code, int) else None)
            raise
    except BaseException as error:
        report(error, "main")
        trace = error.__traceback__
        while trace is not None and trace.tb_frame.f_code.co_filename == __file__:
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
    drain()


if __name__ == "__main__":
    main()
