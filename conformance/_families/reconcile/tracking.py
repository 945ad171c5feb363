"""Which object each logical name stands for, as the tool has told us."""

from collections.abc import Mapping
from typing import NamedTuple

from conformance._base.errors import AdapterError
from conformance._families.reconcile.ledger import Ledger
from conformance._families.reconcile.model import Desired


class Tracked(NamedTuple):
    kind: str
    id: str


class Tracking:
    def __init__(self, ledger: Ledger) -> None:
        self.now: dict[str, Tracked] = {}
        self.last: dict[str, Tracked] = {}
        """Includes the names that the tool has since let go of."""
        self.names: dict[str, str] = {}
        """By id, superseded ones too."""
        self._declared: dict[str, str] = {}
        self._ledger = ledger

    def declare(self, desired: Desired) -> None:
        self._declared.update((name, resource.kind) for name, resource in desired.items())

    def note(self, ids: Mapping[str, str]) -> None:
        if not isinstance(ids, Mapping) or not all(i and isinstance(i, str) for i in ids.values()):
            raise AdapterError(f"ids() must map names to ids, but gave {ids!r}")
        self.now = {
            name: Tracked(self._ledger.created.get(id, self._declared[name]), id)
            for name, id in ids.items()
            if name in self._declared
        }
        self.last |= self.now
        self.names |= {tracked.id: name for name, tracked in self.now.items()}

    def name_of(self, object_id: str | None) -> str | None:
        return self.names.get(object_id or "")
