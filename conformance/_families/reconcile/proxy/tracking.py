"""Which object each logical name stands for, as the tool has told us."""

from collections.abc import Mapping
from typing import NamedTuple

from conformance._base.errors import AdapterError
from conformance._families.reconcile.cases.kinds import KINDS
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
        self.names: dict[str, str] = {}
        """The name of each id, superseded ones too, in the order of their first tracking."""
        self.forgotten: set[str] = set()
        """The ids that the tool has let go of at our word, and has not adopted again."""
        self._ids: set[str] = set()
        self._declared: dict[str, str] = {}
        self._by_label: dict[tuple[str, str | None], set[str]] = {}
        self._settled: dict[str, Tracked] = {}
        self._announced: set[str] = set()
        self._ledger = ledger

    def declare(self, desired: Desired) -> None:
        for name, resource in desired.items():
            self._declared[name] = kind = resource.kind
            for label in (str(resource.body.get(KINDS[kind].label_field)), None):
                self._by_label.setdefault((kind, label), set()).add(name)

    def note(self, ids: Mapping[str, str]) -> None:
        """Take the tool's word. Under a key that is no name, it may hold an object to remove."""
        if not isinstance(ids, Mapping) or not all(i and isinstance(i, str) for i in ids.values()):
            raise AdapterError(f"ids() must map names to ids, but gave {ids!r}")
        self.now = {
            name: Tracked(self._ledger.created.get(id, self._declared[name]), id)
            for name, id in ids.items()
            if name in self._declared
        }
        self.last |= self.now
        self.names |= {tracked.id: name for name, tracked in self.now.items()}
        self._ids = set(ids.values())
        self.forgotten -= self._ids

    def ids(self) -> dict[str, str]:
        return {name: tracked.id for name, tracked in self.now.items()}

    def is_accounted_for(self, id: str) -> bool:
        """Tell whether the tool knows of an object that it made, as far as it is able to say."""
        # A name that changed its kind has two objects until a prune, and one place for an id.
        has_new_kind = (
            id in self.names and self._declared[self.names[id]] != self._ledger.created[id]
        )
        return id in self._ids or id in self.forgotten or has_new_kind

    def made_for(self, id: str) -> str:
        """Return the name that an object was made for, also if the tool never said."""
        kind, label = self._ledger.created[id], self._ledger.labels.get(id, "")
        alike = self._by_label.get((kind, None), set())
        candidates = self._by_label.get((kind, label)) or (alike if len(alike) == 1 else ())
        return self.names.get(id) or min(candidates, default="")

    def newest(self, name: str) -> Tracked | None:
        """Return a name's object, also while the apply that first made it is still at work."""
        if name in self.last:
            return self.last[name]
        made = list(self._ledger.created.items())
        return next(
            (Tracked(kind, id) for id, kind in reversed(made) if self.made_for(id) == name), None
        )

    def namesakes(self, name: str) -> set[str]:
        """Return the name, and the others whose objects have shared a kind and a label with its."""
        groups = (names for (_, label), names in self._by_label.items() if label is not None)
        return {name}.union(*(names for names in groups if name in names))

    def name_of(self, object_id: str | None) -> str | None:
        return self.names.get(object_id or "")

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        for old, new in old_to_new.items():
            for table in (self.now, self.last, self._settled):
                if old in table:
                    table[new] = table.pop(old)
        self.names = {id: old_to_new.get(name, name) for id, name in self.names.items()}
        self._declared |= {new: self._declared[old] for old, new in old_to_new.items()}
        self._announced = {old_to_new.get(name, name) for name in self._announced}

    def announce(self, plan: Plan) -> None:
        """Remember the names for which a plan has foretold a new object."""
        new = (Action.CREATE, Action.REPLACE)
        self._announced.update(name for name in plan if plan[name].action in new)

    def settle(self, *, applied: bool) -> set[str]:
        """End a step, and return the names that got a new object with no plan's word."""
        renewed = {name for name in self.now if self.now[name] != self._settled.get(name)}
        unannounced = renewed - self._announced
        self._settled |= self.now
        if applied:
            self._settled, self._announced = dict(self.now), set()
        return unannounced
