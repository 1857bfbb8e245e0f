"""Arrays that are made and dropped in a loop pile up."""

import mxnet as mx
import numpy as np

for i in range(200):
    mx.nd.array(np.ones((500, 450 + i % 50), "float32")).wait_to_read()
