"""Only code that parses or writes a file, or a process's output, may import this."""

from typing import Any

Json = dict[str, Any]
