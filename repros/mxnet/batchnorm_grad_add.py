# /// script
# [tool.bisect]
# package = "mxnet"
# title = "BatchNorm accumulates a wrong shift gradient"
# url = "https://github.com/apache/mxnet/issues/18499"
# ///
"""BatchNorm silently gives a wrong shift gradient when gradients are accumulated."""

import sys

import mxnet as mx
import numpy as np

batch = mx.nd.array(np.linspace(-1, 1, 40).reshape(5, 2, 2, 2))
scale, shift = mx.nd.ones((2,)), mx.nd.zeros((2,))
for a in (batch, scale, shift):
    a.attach_grad(grad_req="add")
for _ in range(2):
    with mx.autograd.record():
        out = mx.nd.BatchNorm(batch, scale, shift, mx.nd.zeros((2,)), mx.nd.ones((2,)), fix_gamma=False)
    out.backward()
got = shift.grad.asnumpy().tolist()  # 20 values per channel, two passes
if not np.allclose(got, 40):
    sys.exit("BUG: shift gradient %s, expected [40, 40]" % got)
