# /// script
# [tool.bisect]
# package = "mxnet"
# title = "An exported Gluon model predicts the same"
# exchange = true
# ///
"""Export a hybridized network, import it as a SymbolBlock in another build, and check its prediction."""

import os

import mxnet as mx
from _saved_gluon import DATA, array, check, trained


def save(folder):
    net = trained()
    net.hybridize()
    net(array(DATA))
    net.export(os.path.join(folder, "net"))


def load(folder):
    graph, weights = (os.path.join(folder, name) for name in ("net-symbol.json", "net-0000.params"))
    if hasattr(mx.gluon.SymbolBlock, "imports"):  # from 1.2.1
        net = mx.gluon.SymbolBlock.imports(graph, ["data"], weights)
    else:
        net = mx.gluon.SymbolBlock(mx.sym.load(graph), mx.sym.var("data"))
        net.collect_params().load(weights, mx.cpu())
    check(net)
