# /// script
# [tool.bisect]
# package = "mxnet"
# title = "simple_bind fails on a regression head whose label has no shape"
# url = "https://github.com/apache/mxnet/issues/15784"
# expect = 'i >= 0 && i < ndim'
# ///
"""Bind a network for inference, without label shapes. One dense layer and the value head are enough."""

import mxnet as mx

state = mx.sym.Variable("data")
hidden = mx.sym.FullyConnected(state, num_hidden=1, name="dense")
value = mx.sym.LinearRegressionOutput(hidden, name="value")

model = mx.mod.Module(value, label_names=None, context=mx.cpu())
model.bind(data_shapes=[("data", (1, 12))], for_training=False)
assert model.binded
