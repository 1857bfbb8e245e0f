"""The VOC metric should score per-device lists of batches when no box is marked difficult."""

import mxnet
from gluoncv.utils.metrics.voc_detection import VOCMApMetric

box = [mxnet.nd.array([[[5, 5, 40, 30]]])]
label = [mxnet.nd.array([[0]])]
score = [mxnet.nd.array([[0.8]])]

metric = VOCMApMetric()
metric.update(box, label, score, box, label)
value = metric.get()[1]
assert abs(value - 1) < 1e-6, "a perfect guess scored %r" % (value,)
