# /// script
# [tool.bisect]
# package = "mxnet"
# title = "Gluon parameters load into the same network"
# exchange = true
# ///
"""Save a network's parameters in the way that each build recommends, and check what another predicts."""

import os

import mxnet as mx
from _saved_gluon import check, network, trained


def save(folder):
    net = trained()
    write = getattr(net, "save_parameters", None) or net.save_params  # renamed in 1.2.1
    write(os.path.join(folder, "net.params"))


def load(folder):
    net = network()
    read = getattr(net, "load_parameters", None) or net.load_params
    read(os.path.join(folder, "net.params"), mx.cpu())
    check(net)
