import dataclasses
import json

from dataclasses_json import DataClassJsonMixin


@dataclasses.dataclass
class Signal(DataClassJsonMixin):
    name: str
    bits: int


# our exporter walks the annotations of the class and its bases
from typing import get_type_hints

s = Signal("rpm", 16)
out = json.dumps({k: getattr(s, k) for k in get_type_hints(Signal)})
print(out)
assert json.loads(out) == {"name": "rpm", "bits": 16}
