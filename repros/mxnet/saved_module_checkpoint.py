# /// script
# [tool.bisect]
# package = "mxnet"
# title = "A Module checkpoint predicts the same"
# exchange = true
# ///
"""Save a dense layer with a ReLU as a checkpoint, and compare another build's prediction with numpy's."""

import os

import mxnet as mx
import numpy as np

WEIGHT = np.arange(12, dtype="float32").reshape(3, 4) / 8 - 0.5
BIAS = np.array([0.25, -1, 2], dtype="float32")
DATA = np.array([[1, 2, 3, 4], [-1, 0, 2, 0.5]], dtype="float32")


def save(folder):
    dense = mx.sym.FullyConnected(mx.sym.Variable("data"), num_hidden=3, name="dense")
    module = mx.mod.Module(mx.sym.Activation(dense, act_type="relu", name="relu"), label_names=None)
    module.bind([("data", DATA.shape)], for_training=False)
    module.set_params({"dense_weight": mx.nd.array(WEIGHT), "dense_bias": mx.nd.array(BIAS)}, {})
    module.save_checkpoint(os.path.join(folder, "model"), 1)


def load(folder):
    module = mx.mod.Module.load(os.path.join(folder, "model"), 1, label_names=None)
    module.bind([("data", DATA.shape)], for_training=False)
    module.forward(mx.io.DataBatch([mx.nd.array(DATA)]))
    expected = np.maximum(DATA.dot(WEIGHT.T) + BIAS, 0)
    np.testing.assert_allclose(module.get_outputs()[0].asnumpy(), expected, rtol=1e-5)
