# /// script
# [tool.bisect]
# package = "mxnet"
# title = "An operator's error aborts the process instead of raising"
# url = "https://github.com/apache/mxnet/issues/9438"
# ///
"""The symptom of the MemNet report: an error on an engine thread should reach Python as an exception."""

import sys

import mxnet as mx

try:
    mx.nd.random.normal(loc=0, scale=-1, shape=(2, 2)).asnumpy()
except mx.base.MXNetError:
    sys.exit(0)
sys.exit("BUG: a negative scale raised no error")
