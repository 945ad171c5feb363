"""Which object each logical name stands for, as the tool has told us."""

from collections.abc import Mapping
from typing import NamedTuple

from conformance._base.errors import AdapterError
from conformance._families.reconcile.cases.model import Action, Desired, Plan
from conformance._families.reconcile.client.ledger import Ledger


class Tracked(NamedTuple):
    kind: str
    id: str


class Tracking:
    def __init__(self, ledger: Ledger) -> None:
        self.now: dict[str, Tracked] = {}
        self.last: dict[str, Tracked] = {}
        """This includes the names that the tool has since let go of."""
        self._names: dict[str, str] = {}
        """The name of each id, superseded ones too."""
        self._declared: dict[str, str] = {}
        self._settled: dict[str, Tracked] = {}
        self._announced: set[str] = set()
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
        self._names |= {tracked.id: name for name, tracked in self.now.items()}

    def name_of(self, object_id: str | None) -> str | None:
        return self._names.get(object_id or "")

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        for old, new in old_to_new.items():
            for table in (self.now, self.last, self._settled):
                if old in table:
                    table[new] = table.pop(old)
        self._names = {id: old_to_new.get(name, name) for id, name in self._names.items()}
        self._announced = {old_to_new.get(name, name) for name in self._announced}

    def announce(self, plan: Plan) -> None:
        """Remember the names for which a plan has foretold a new object."""
        new = (Action.CREATE, Action.REPLACE)
        self._announced.update(name for name in plan if plan[name].action in new)

    def is_unannounced(self, name: str) -> bool:
        """Say whether the name has a new object since the last good apply, with no plan's word."""
        return self.now[name] != self._settled.get(name) and name not in self._announced

    def settle(self) -> None:
        """Start afresh from a good apply."""
        self._settled, self._announced = dict(self.now), set()
