"""An OrderedDict that the library wrote should load back with its default loader."""

import collections
import warnings

import yaml

warnings.simplefilter("ignore")
basket = collections.OrderedDict([("plums", 4), ("figs", 1)])
# FullLoader appeared in 5.1; before that Loader was the default.
loader = getattr(yaml, "FullLoader", yaml.Loader)
assert yaml.load(yaml.dump(basket), Loader=loader) == basket
