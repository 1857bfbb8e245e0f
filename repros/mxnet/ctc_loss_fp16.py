# /// script
# [tool.bisect]
# package = "mxnet"
# title = "CTC loss refuses float16 input"
# url = "https://github.com/apache/mxnet/issues/19628"
# expect = 'data type do not match|Unsupported data type'
# ///
"""Compute a CTC loss in half precision. It was reported on a GPU, and the CPU fails the same way."""

import mxnet as mx

ctc_loss = getattr(mx.nd, "ctc_loss", None) or mx.nd.contrib.ctc_loss
labels = mx.nd.array([[1, 2, 0], [3, 1, 2]])

for dtype in ("float32", "float16"):
    activations = mx.nd.ones((8, 2, 4), dtype=dtype)
    loss = ctc_loss(activations, labels.astype(dtype)).asnumpy()
    assert (loss > 0).all(), "{} loss is {}".format(dtype, loss)
