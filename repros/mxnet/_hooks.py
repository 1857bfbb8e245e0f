"""Runs inside each environment, around the repro. Valid Python 3.6.

MXNet computes on worker threads and keeps an operator's error with its output until someone reads it.
`waitall()` raises such errors only from 1.5.0, which would make an old bug look like a regression there.
"""

import collections
import faulthandler
import functools
import gc
import os
import signal

KEPT_ARRAYS = 64
# In all of them together: a repro may be watching its own memory.
KEPT_ELEMENTS = 1 << 18

seen = set()
dropped = collections.deque()


def check(mx):
    total = (mx.nd.ones((2, 3)) * 2).asnumpy().sum()
    assert total == 12, "MXNet computes 6 * 2 as {}".format(total)


def after_import(mx):
    # MXNet's own handler turns a segfault into exit status 255 or an abort, varying from run to run.
    faulthandler.disable()
    for number in (signal.SIGSEGV, signal.SIGBUS, signal.SIGFPE):
        signal.signal(number, signal.SIG_DFL)
    faulthandler.enable()
    _remember_errors(mx.base.MXNetError)
    if (1, 2) <= tuple(int(part) for part in mx.__version__.split(".")[:2]) < (1, 5):
        _free_late(mx)


def before_exit(mx):
    """Raise the first operator error that the repro never saw."""
    arrays = [one for one in gc.get_objects() if issubclass(type(one), mx.nd.NDArray)]
    arrays += [mx.nd.NDArray(dropped.pop()[0]) for _ in range(len(dropped))]
    already = set(seen)
    for wait in [array.wait_to_read for array in arrays if getattr(array, "handle", None)] + [mx.nd.waitall]:
        try:
            wait()
        except Exception as error:
            if _gist(error) not in already:
                raise


def _gist(error):
    return str(error.args[0]) if error.args else ""


def _remember_errors(error_class):
    """An error that the repro caught can be raised again by the next read, and is no news."""
    initialise = error_class.__init__

    def remembering(self, *args):
        initialise(self, *args)
        seen.add(_gist(self))

    error_class.__init__ = remembering


def _free_late(mx):
    """Here an error dies with its array, so hold on to the last few small ones that were dropped."""
    array_class, free, getpid, pid = mx.nd.NDArray, mx.base._LIB.MXNDArrayFree, os.getpid, os.getpid()
    delete, kept = getattr(array_class, "__del__", None), dropped
    if delete is None:  # the compiled base class frees arrays by itself
        return

    views = _remember_views(array_class)

    def late(array):
        try:
            is_view = array.handle.value in views
            views.discard(array.handle.value)
            size = array.size if type(array) is array_class and getpid() == pid else None
        except Exception:  # Python is shutting down
            size = None
        if size is None or size > KEPT_ELEMENTS or is_view:
            delete(array)
            return
        kept.append((array.handle, size))
        if len(kept) > KEPT_ARRAYS:
            free(kept.popleft()[0])
        while sum(size for _, size in list(kept)) > KEPT_ELEMENTS:
            largest = max(list(kept), key=lambda one: one[1])
            kept.remove(largest)
            free(largest[0])

    array_class.__del__ = late


def _remember_views(array_class):
    """A small view would keep the whole of a large array."""
    views = set()

    def remembering(method):
        @functools.wraps(method)
        def make_view(*args, **named):
            view = method(*args, **named)
            views.add(view.handle.value)
            return view

        return make_view

    for name in ("_at", "_slice"):
        setattr(array_class, name, remembering(getattr(array_class, name)))
    return views
