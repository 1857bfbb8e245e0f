"""A metric's exported timestamp should be readable text. No server is started."""

from mms.metrics.metric import Metric

stamp = Metric("loaves", 3, "count", []).to_dict()["Timestamp"]
assert isinstance(stamp, str), "Timestamp is of type %s" % type(stamp).__name__
