# /// script
# [tool.bisect]
# package = "mxnet"
# title = "pick() segfaults on an empty index array"
# url = "https://github.com/apache/mxnet/issues/20181"
# ///
"""pick() with an index array of length zero segfaults instead of raising."""

import mxnet as mx
import numpy as np

scores = mx.nd.ones((2, 3))
try:
    mx.nd.pick(scores, mx.nd.array(np.zeros(0)), axis=1).wait_to_read()
except mx.base.MXNetError:
    pass  # a clean refusal is healthy
