"""A small Gluon network with known weights, for the repros that save and load one. Valid Python 3.6."""

import contextlib

import mxnet as mx
import numpy as np

WEIGHT = np.arange(12, dtype="float32").reshape(3, 4) / 8 - 0.5
BIAS = np.array([0.25, -1, 2], dtype="float32")
DATA = np.array([[1, 2, 3, 4], [-1, 0, 2, 0.5]], dtype="float32")

# Gluon's layers take the NumPy kind of array from 2.0.0b1 on.
array = mx.np.array if hasattr(mx, "npx") and mx.npx.is_np_array() else mx.nd.array


def network():
    net = mx.gluon.nn.HybridSequential()
    # Up to 1.1, parameters can be saved only if their names start with the network's. 2.0 has no such names.
    with getattr(net, "name_scope", contextlib.ExitStack)():
        net.add(mx.gluon.nn.Dense(3, in_units=4, activation="relu"))
    return net


def trained():
    net = network()
    net.initialize()
    net[0].weight.set_data(array(WEIGHT))
    net[0].bias.set_data(array(BIAS))
    return net


def check(net):
    expected = np.maximum(DATA.dot(WEIGHT.T) + BIAS, 0)
    np.testing.assert_allclose(net(array(DATA)).asnumpy(), expected, rtol=1e-5)
