# /// script
# [tool.bisect]
# package = "mxnet"
# title = "waitall() returns although an operator failed"
# url = "https://github.com/apache/mxnet/issues/13234"
# ///
"""waitall() returns normally although a queued operator failed."""

import sys

import mxnet as mx

noise = mx.nd.random.normal(loc=0, scale=-2, shape=(5,))  # the bad scale is only noticed by the worker thread
try:
    mx.nd.waitall()
except mx.base.MXNetError:
    sys.exit(0)
try:
    noise.asnumpy()
except mx.base.MXNetError:
    sys.exit("BUG: waitall() was silent, asnumpy() raised")
sys.exit("BUG: no error was raised at all")
