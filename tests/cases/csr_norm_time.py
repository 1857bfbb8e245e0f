"""The norm of a CSR matrix is slow where the matrix is made dense first (apache/mxnet #16060)."""

import mxnet as mx
import numpy as np

ROWS, WIDTH = 500, 20000
parts = np.full(ROWS, 2.0, "float32"), np.arange(ROWS), np.arange(ROWS + 1)
matrix = mx.nd.sparse.csr_matrix(parts, shape=(ROWS, WIDTH))
for _ in range(5):
    mx.nd.norm(matrix).asnumpy()
