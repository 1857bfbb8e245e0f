# /// script
# [tool.bisect]
# package = "mxnet"
# title = "MXNet does not import with a newer Python or numpy"
# tests-import = true
# ///
"""Import MXNet and compute something. Run it across --python and --vary numpy=... to see what works."""

import mxnet as mx

assert (mx.nd.ones((2, 2)) + 1).asnumpy().sum() == 8
