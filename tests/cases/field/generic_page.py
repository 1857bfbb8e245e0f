import json
from typing import Generic, Optional, TypeVar
from attrs import define
from cattrs import unstructure

Item = TypeVar("Item")

@define
class User:
    name: str

@define
class Reply(Generic[Item]):
    payload: Optional[Item]

print(json.dumps(unstructure(Reply(User("kim")))))
