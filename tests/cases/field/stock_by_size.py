from dataclasses import dataclass
from enum import Enum
from typing import Dict

from dacite import Config, from_dict

class Size(Enum):
    S = "small"
    L = "large"

@dataclass
class Stock:
    counts: Dict[Size, int]

# hook used to be run on the keys too
s = from_dict(Stock, {"counts": {"S": 4, "L": 0}}, Config(type_hooks={Size: lambda n: Size[n]}))
print(s)
