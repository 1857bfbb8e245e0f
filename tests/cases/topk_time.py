"""Picking the best few of a long row costs a full sort (apache/mxnet #10205)."""

import mxnet as mx

scores = mx.nd.random.uniform(shape=(20, 50000))
for _ in range(3):
    mx.nd.topk(scores, k=5, axis=1).wait_to_read()
