"""Rows of unequal length should make a one-dimensional array of objects."""

import warnings

import numpy

warnings.simplefilter("ignore")
assert numpy.array([[7, 8, 9], [4]]).shape == (2,)
