# /// script
# [tool.bisect]
# package = "mxnet"
# title = "unravel_index gives wrong rows when the first dimension is -1"
# url = "https://github.com/apache/mxnet/issues/13862"
# ///
"""unravel_index silently returns row 0 for every index when the first dimension is -1."""

import sys

import mxnet as mx

flat = [7, 23, 41]
got = mx.nd.unravel_index(mx.nd.array(flat, dtype="int32"), shape=(-1, 10)).asnumpy().tolist()
want = [[i // 10 for i in flat], [i % 10 for i in flat]]
if got != want:
    sys.exit("BUG: got %s, expected %s" % (got, want))
