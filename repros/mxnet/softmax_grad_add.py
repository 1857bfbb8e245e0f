# /// script
# [tool.bisect]
# package = "mxnet"
# title = "A softmax gradient cannot be accumulated"
# url = "https://github.com/apache/mxnet/issues/11411"
# ///
"""Accumulating a softmax gradient fails on a worker thread and only surfaces at asnumpy()."""

import mxnet as mx
import numpy as np

logits = mx.nd.zeros((1, 2))
logits.attach_grad(grad_req="add")
for _ in range(2):
    with mx.autograd.record():
        probs = mx.nd.softmax(logits)
    probs.backward(mx.nd.array([[1, 0]]))
got = logits.grad.asnumpy()
assert np.allclose(got, [[0.5, -0.5]]), "accumulated gradient is %s" % got.tolist()
