# /// script
# [tool.bisect]
# package = "mxnet"
# title = "A uint8 image on the CPU cannot be fed to a float32 model on the GPU"
# url = "https://github.com/apache/mxnet/issues/13332"
# expect = 'must have the same data type when copying across devices'
# needs = ["gpu", "cuda"]
# ///
"""Copy an image into a model's input. From CPU to CPU the copy casts, so only a GPU shows the bug."""

import sys

import mxnet as mx

try:
    model_input = mx.nd.zeros((1, 3, 8, 8), ctx=mx.gpu(0), dtype="float32")
    model_input.wait_to_read()
except mx.base.MXNetError:
    print("needs a GPU")
    sys.exit(125)

print("device: gpu")
image = mx.nd.ones((1, 3, 8, 8), ctx=mx.cpu(), dtype="uint8")
image.copyto(model_input)
assert model_input.asnumpy().sum() == image.size
