# /// script
# [tool.bisect]
# package = "mxnet"
# title = "A CUDA build aborts on parameters saved from a GPU, on a machine without one"
# url = "https://github.com/apache/mxnet/issues/16399"
# expect = 'device_count_ > 0'
# needs = ["no-gpu"]
# ///
"""Load a parameter file whose array says that it was on a GPU. The file is written byte by byte."""

import os
import struct
import tempfile

import mxnet as mx

GPU, FLOAT32, DENSE = 2, 0, 0
VALUES = [1.0, 2.0, 3.0]

# With NumPy shape semantics, the default in 2.0, arrays carry the next magic number.
numpy_shapes = getattr(mx, "is_np_shape", lambda: False)()
array = struct.pack("<Ii", 0xF993FACA if numpy_shapes else 0xF993FAC9, DENSE)
array += struct.pack("<Iq", 1, len(VALUES))  # the shape
array += struct.pack("<iii3f", GPU, 0, FLOAT32, *VALUES)
names = struct.pack("<QQ", 1, len(b"weight")) + b"weight"

with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "saved-on-gpu.params")
    with open(path, "wb") as params:
        params.write(struct.pack("<QQQ", 0x112, 0, 1) + array + names)
    weight = mx.nd.load(path)["weight"]

assert weight.asnumpy().tolist() == VALUES
