"""The latest result of each cell in the database, in the form that results.json has it."""

from __future__ import annotations

from collections.abc import Collection

from wheelbisect.formats.results import from_json, record_json, saved
from wheelbisect.model.digest import digest
from wheelbisect.model.errors import UsageError
from wheelbisect.model.results import Record, Results, SavedBisection
from wheelbisect.runner.store import Store


def save(store: Store, results: Results) -> None:
    kinds: dict[str, dict[str, Record]] = {
        "machine": {one.id: one for one in results.machines},
        "repro": {one.name: one for one in results.repros},
        "environment": {one.id: one for one in results.environments},
        "cell": {digest(one.repro, one.package, one.version, one.axes): one for one in results.cells},
    }
    for kind, records in kinds.items():
        store.save_records(kind, {name: record_json(record) for name, record in records.items()})


def load(store: Store) -> Results:
    """Machines and environments that no cell refers to any more are there too."""
    document = {f"{kind}s": store.records(kind) for kind in ("machine", "repro", "environment", "cell")}
    try:
        return from_json({**document, "bisections": [one.written for one in bisections(store)]})
    except UsageError as error:
        hint = (
            "Run that matrix or bisection again, or forget all results with `bisect cache clear --results`."
        )
        raise UsageError(f"{store.path} is damaged: {error.message}.", hint) from None


def bisections(store: Store, repro_keys: Collection[str] | None = None) -> tuple[SavedBisection, ...]:
    return tuple(
        saved({key: value for key, value in record.items() if key != "repro_key"})
        for record in store.records("bisection")
        if repro_keys is None or record["repro_key"] in repro_keys
    )
