"""A model of the version-1 API that names itself in a string annotation should work."""

from typing import Optional

try:
    from pydantic.v1 import BaseModel
except ImportError:
    from pydantic import BaseModel


class Wagon(BaseModel):
    behind: Optional["Wagon"] = None


Wagon.update_forward_refs()
assert Wagon(behind={}).behind.behind is None
