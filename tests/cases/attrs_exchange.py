"""A pickled attrs object with slots loads without an error, and holds the wrong values."""

import os
import pickle

import attr


@attr.s(slots=True, auto_attribs=True)
class Point:
    x: int
    y: int


def save(folder):
    with open(os.path.join(folder, "point.pickle"), "wb") as out:
        pickle.dump(Point(3, 4), out)


def load(folder):
    with open(os.path.join(folder, "point.pickle"), "rb") as saved:
        point = pickle.load(saved)
    assert (point.x, point.y) == (3, 4), (point.x, point.y)
