# /// script
# [tool.bisect]
# package = "mxnet"
# title = "An exported MemNet dies without a message when its output is read"
# url = "https://github.com/apache/mxnet/issues/9438"
# ///
"""Export a small MemNet from Gluon, load it again and read its outputs, on the GPU where there is one.

The report's cause is unknown. async_error_abort.py shows its symptom.
"""

import os
import tempfile

import mxnet as mx
import numpy as np
from mxnet.gluon import HybridBlock, nn

WIDTH, BLOCKS, UNITS = 4, 2, 2
SHAPE = (1, 1, 8, 8)


def has_gpu():
    # Builds before 1.3 cannot count GPUs, and abort if asked for one that is not there.
    if hasattr(mx.context, "num_gpus"):
        try:
            return mx.context.num_gpus() > 0
        except mx.base.MXNetError:
            return False
    with open("/proc/self/maps") as libraries:
        return "libcudart" in libraries.read() and os.path.exists("/dev/nvidia0")


def convolution(channels, size):
    layers = nn.HybridSequential()
    layers.add(nn.BatchNorm(), nn.Activation("relu"), nn.Conv2D(channels, size, padding=size // 2))
    return layers


class MemNet(HybridBlock):
    """Each block gates its residual units' outputs with those of all earlier blocks, and gives an image."""

    def __init__(self):
        super().__init__()
        self.features = convolution(WIDTH, 3)
        self.image = convolution(1, 3)
        for block in range(BLOCKS):
            setattr(self, "unit{}".format(block), convolution(WIDTH, 3))
            setattr(self, "gate{}".format(block), convolution(WIDTH, 1))

    def outputs(self, concatenate, noisy):
        memory = [self.features(noisy)]
        for block in range(BLOCKS):
            recent = [memory[-1]]
            for _ in range(UNITS):
                recent.append(recent[-1] + getattr(self, "unit{}".format(block))(recent[-1]))
            memory.append(getattr(self, "gate{}".format(block))(concatenate(recent[1:] + memory)))
        return [noisy + self.image(state) for state in memory[1:]]

    if hasattr(HybridBlock, "hybrid_forward"):

        def hybrid_forward(self, F, noisy):
            return self.outputs(lambda parts: F.concat(*parts, dim=1), noisy)

    else:

        def forward(self, noisy):
            return self.outputs(lambda parts: mx.np.concatenate(parts, axis=1), noisy)


device = mx.gpu(0) if has_gpu() else mx.cpu()
print("device: " + device.device_type)
arrays = mx.nd if hasattr(HybridBlock, "hybrid_forward") else mx.np
picture = arrays.ones(SHAPE).copyto(device)

net = MemNet()
net.initialize(mx.init.Xavier(), device)
net.hybridize()
expected = [output.asnumpy() for output in net(picture)]

with tempfile.TemporaryDirectory() as folder:
    prefix = os.path.join(folder, "memnet")
    net.export(prefix)
    if hasattr(mx, "mod"):
        symbol, weights, statistics = mx.model.load_checkpoint(prefix, 0)
        # 1.0 exports BatchNorm's running statistics as if they were weights.
        statistics.update(
            {name: weights.pop(name) for name in symbol.list_auxiliary_states() if name in weights}
        )
        model = mx.mod.Module(symbol, label_names=None, context=device)
        model.bind(data_shapes=[("data", SHAPE)], for_training=False)
        model.set_params(weights, statistics)
        model.forward(mx.io.DataBatch([picture]))
        outputs = model.get_outputs()
    else:
        outputs = mx.gluon.SymbolBlock.imports(
            prefix + "-symbol.json", ["data"], prefix + "-0000.params", device
        )(picture)

assert len(outputs) == BLOCKS
for output, wanted in zip(outputs, expected):
    assert np.allclose(output.asnumpy(), wanted, atol=1e-4), "the loaded model gives other numbers"
