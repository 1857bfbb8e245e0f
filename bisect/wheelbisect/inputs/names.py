"""The names that pasted code uses without defining them, and the imports that people leave out."""

from __future__ import annotations

import builtins
import symtable
import sys
import warnings
from collections.abc import Collection, Iterable
from dataclasses import dataclass

_USUAL = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "mx": "import mxnet as mx",
    "nd": "from mxnet import nd",
    "nx": "import networkx as nx",
    "pa": "import pyarrow as pa",
    "pl": "import polars as pl",
    "sa": "import sqlalchemy as sa",
    "sns": "import seaborn as sns",
    "tf": "import tensorflow as tf",
    "xr": "import xarray as xr",
    "numpy": "import numpy",
    "pytest": "import pytest",
    "BytesIO": "from io import BytesIO",
    "StringIO": "from io import StringIO",
    "Decimal": "from decimal import Decimal",
    "OrderedDict": "from collections import OrderedDict",
    "dataclass": "from dataclasses import dataclass",
    "timedelta": "from datetime import timedelta",
    "Path": "from pathlib import Path",
    "display": "display = print",
    "unicode": "unicode = str",
    "xrange": "xrange = range",
}
_STANDARD = {
    "asyncio",
    "collections",
    "functools",
    "io",
    "itertools",
    "json",
    "math",
    "os",
    "pickle",
    "re",
    "sys",
    "tempfile",
    "warnings",
}
_ALWAYS = {*vars(builtins), "__file__", "__annotations__", "_"}


@dataclass(frozen=True)
class Names:
    defined: frozenset[str]
    needed: frozenset[str]  # by its top level, and so for certain
    wanted: frozenset[str]  # anywhere


def of(code: str) -> Names | None:
    """None for what is no whole piece of Python, such as the body of a function."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "<report>", "exec", dont_inherit=True)
            top = symtable.symtable(code, "<report>", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    scopes = [top]
    for scope in scopes:
        scopes.extend(scope.get_children())
    symbols = [one for scope in scopes for one in scope.get_symbols() if scope is top or one.is_global()]
    defined = frozenset(one.get_name() for one in symbols if one.is_assigned() or one.is_imported())

    def undefined(among: Iterable[symtable.Symbol]) -> frozenset[str]:
        return frozenset(one.get_name() for one in among if one.is_referenced()) - defined - _ALWAYS

    return Names(defined, undefined(top.get_symbols()), undefined(symbols))


def usual_line(name: str, packages: Collection[str]) -> str | None:
    """The line that defines a name by convention, or as one of the packages that a report speaks of."""
    if name in _STANDARD or (name in packages and name not in sys.stdlib_module_names):
        return f"import {name}"
    return _USUAL.get(name)
