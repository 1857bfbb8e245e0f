"""`bisect cache`: show it, shrink it or empty it."""

from __future__ import annotations

from dataclasses import dataclass

from wheelbisect.runner.store import Store
from wheelbisect.system.cache import Cache
from wheelbisect.system.files import remove_tree


@dataclass(frozen=True)
class Part:
    entries: int
    bytes: int


@dataclass(frozen=True)
class Usage:
    path: str
    parts: dict[str, Part]
    bytes: int
    limit: int
    freed: int
    results: int
    schema: int = 1


def tend(cache: Cache, store: Store, action: str, results: bool) -> Usage:
    usage = before = cache.usage()
    if action != "info":
        cache.prune(cache.limit if action == "prune" else -1)
        if action == "clear":
            remove_tree(cache.root / "listings")
            if results:
                store.forget_all()
        usage = cache.usage()
    total = sum(size for _, size in usage.values())
    parts = {name: Part(*part) for name, part in usage.items()}
    freed = max(sum(size for _, size in before.values()) - total, 0)
    return Usage(str(cache.root), parts, total, cache.limit, freed, store.count_runs())
