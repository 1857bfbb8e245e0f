# /// script
# [tool.bisect]
# package = "mxnet"
# title = "An NDArray file keeps its values"
# exchange = true
# ///
"""Save arrays of three types with `nd.save`, and compare each with what another build loads."""

import os

import mxnet as mx
import numpy as np

ARRAYS = {
    "weights": np.arange(12, dtype="float32").reshape(3, 4) / 8,
    "halves": np.array([0.5, -2, 1024], dtype="float16"),
    "labels": np.array([[7], [-3]], dtype="int32"),
}


def save(folder):
    arrays = {name: mx.nd.array(values, dtype=values.dtype) for name, values in ARRAYS.items()}
    mx.nd.save(os.path.join(folder, "arrays.nd"), arrays)


def load(folder):
    loaded = mx.nd.load(os.path.join(folder, "arrays.nd"))
    assert sorted(loaded) == sorted(ARRAYS), "the names are {}".format(sorted(loaded))
    for name, values in ARRAYS.items():
        found = loaded[name].asnumpy()
        assert found.dtype == values.dtype, "{} is {}".format(name, found.dtype)
        np.testing.assert_array_equal(found, values)
