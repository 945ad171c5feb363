"""The routes that the kinds in `kinds/` share."""

import json
from collections import defaultdict
from functools import partial

from conformance._service.simulator.bodies import (
    apply_body,
    check_create,
    check_empty,
    check_update,
    read_json,
)
from conformance._service.simulator.evidence import LENIENT
from conformance._service.simulator.kinds import KINDS
from conformance._service.simulator.kinds.table import Kind, Write
from conformance._service.simulator.query import Query, choice, created, limit, number, page
from conformance._service.simulator.revisions import keep_revision, list_revisions, read_revision
from conformance._service.simulator.store import Store, by_age, index
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.ids import new_id, require_id
from conformance._service.simulator.wire.refusals import Refusal, not_found, wrong_method
from conformance._service.simulator.wire.shapes import Json

_CONFLICT = "Concurrent modification detected. Please fetch the latest version and retry."
_KINDS_BY_NAME = {kind.name: kind for kind in KINDS}


class Collection:
    def __init__(self, kind: Kind, store: Store, new_fields: frozenset[str]) -> None:
        self._kind = kind
        self._store = store
        self._new_fields = new_fields
        self._guesses: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        """What shaped each field of each object. It shapes every read, until the field is set."""

    def snapshot(self) -> list[Json]:
        return [self._show(stored) for stored in self._store.all(index(self._kind.name))]

    def route(self, call: Call) -> Json | None:
        kind = self._kind
        match call.request.method, call.path:
            case "POST", []:
                return self._show(self._create(call))
            case "GET", []:
                return self._list(call)
            case "GET", [object_id]:
                return self._show(self._read(object_id, call))
            case "POST", [object_id]:
                return self._show(self._update(object_id, call))
            case "DELETE", [object_id] if kind.deleted_keys:
                self._delete(self._deletable(object_id, call))
                ids = dict.fromkeys(kind.deleted_keys, object_id)
                return {**ids, "type": f"{kind.name}_deleted"}
            case "DELETE", [_] if kind.refuses_delete:
                raise Refusal(kind.refuses_delete, "not found", 404)
            case _, [] | [_]:
                raise wrong_method()
            case "GET", [object_id, "versions"] if kind.versioned:
                newest = self.find(object_id, call, lagging=True)
                return list_revisions(self._store, newest, call.request.query).body(self._show)
            case "POST", [object_id, "archive"]:
                check_empty(call.request.body)
                if (stored := self.find(object_id, call))["archived_at"]:
                    note("objects/archive-twice")
                return kind.present(self._archive(stored), self._store.clock())
            case "POST", [object_id, action] if action in kind.actions:
                return self._act(object_id, action, call)
        return None

    def find(self, object_id: str, call: Call, *, lagging: bool = False) -> Json:
        require_id(object_id, self._kind.prefix, self._kind.noun)
        stored = self._store.get(self._kind.name, object_id, lagging=lagging)
        if stored is None or not self._parent_field(call).items() <= stored.items():
            raise not_found(self._kind.noun, object_id)
        return stored

    def _parent_field(self, call: Call) -> dict[str, str]:
        return {f"{self._kind.parent}_id": call.parent["id"]} if self._kind.parent else {}

    def _show(self, stored: Json) -> Json:
        for guesses in self._guesses[stored["id"]].values():
            note(*(guess for guess in guesses if guess not in LENIENT))
        return self._kind.present(stored, self._store.clock())

    def _apply(self, object_id: str, before: Json, call: Call, body: Json) -> Json:
        kind, write = self._kind, Write(self._store, object_id, before, call.parent, body, {})
        after = apply_body(kind, write)
        self._guesses[object_id].update(write.guesses)
        if (key := kind.maybe_unique) and after[key] != before.get(key):
            namesakes = index("names", of=kind.name, equal=after[key])
            if self._store.count(namesakes):
                note("objects/names-are-not-unique")
        return after

    def _create(self, call: Call) -> Json:
        kind, body = self._kind, read_json(call.request.body)
        check_create(kind, body, self._new_fields)
        if call.parent:
            _require_active(call.parent)
        object_id = new_id(kind.prefix)
        fields = {**self._apply(object_id, {}, call, body), **self._parent_field(call)}
        now = self._store.stamp()
        times = {"created_at": now, "updated_at": now, "archived_at": None}
        return self._put({"id": object_id, "type": kind.name, **fields, **kind.initial, **times})

    def _update(self, object_id: str, call: Call) -> Json:
        kind, body = self._kind, read_json(call.request.body)
        check_update(kind, body, self._new_fields)
        before = self.find(object_id, call)
        _require_active(before)
        if kind.versioned and body.pop("version", None) not in (None, before["version"]):
            raise Refusal("agents/stale-version", _CONFLICT, 409)
        after = self._save(before, self._apply(object_id, before, call, body))
        if after is before and not kind.versioned:
            note("objects/idle-update")
        return after

    def _save(self, before: Json, after: Json) -> Json:
        # They are compared as JSON, since Python takes `true` for 1.
        if json.dumps(after, sort_keys=True) == json.dumps(before, sort_keys=True):
            return before
        after = {**after, "updated_at": self._store.stamp()}
        if self._kind.versioned:
            after["version"] += 1
        return self._put(after)

    def _put(self, stored: Json) -> Json:
        """Store an object of any kind, since an archive cascades to other kinds."""
        kind = _KINDS_BY_NAME[stored["type"]]
        facts = {"archived": "yes" if stored["archived_at"] else "no", **kind.facts(stored)}
        owners = {}
        if kind.parent:
            parent_id = facts[f"{kind.parent}_id"] = stored[f"{kind.parent}_id"]
            owners[index("dependants", of=parent_id)] = stored["created_at"]
        if kind.archived_with:
            owners[index("dependants", of=kind.archived_with(stored))] = stored["created_at"]
        if not stored["archived_at"]:
            owners |= {index("users", of=id): stored["created_at"] for id in kind.needs(stored)}
            if key := kind.maybe_unique:
                owners[index("names", of=kind.name, equal=stored[key])] = stored["created_at"]
        self._store.put(stored, {**by_age(stored, **facts), **owners})
        if kind.versioned and not stored["archived_at"]:
            keep_revision(self._store, stored)
        return stored

    def _act(self, object_id: str, action: str, call: Call) -> Json:
        check_empty(call.request.body)
        stored = self.find(object_id, call)
        _require_active(stored, self._kind.archived_action_behaviour)
        outcome = self._kind.actions[action](stored, self._store)
        if outcome["type"] != self._kind.name:
            return outcome
        return self._show(self._save(stored, outcome))

    def _archive(self, stored: Json) -> Json:
        if stored["archived_at"]:
            return stored
        now = self._store.stamp()
        for dependant in self._store.all(index("dependants", of=stored["id"])):
            self._archive(dependant)
        return self._put({**stored, "archived_at": now, "updated_at": now})

    def _deletable(self, object_id: str, call: Call) -> Json:
        stored = self.find(object_id, call)
        if stored["archived_at"]:
            note(self._kind.deletes_archived)
        if self._store.count(index("users", of=object_id)):
            note("deployments/references-can-be-deleted")
        return stored

    def _delete(self, stored: Json) -> None:
        for dependant in self._store.all(index("dependants", of=stored["id"])):
            self._delete(dependant)
        self._store.delete(stored)
        self._guesses.pop(stored["id"], None)

    def _read(self, object_id: str, call: Call) -> Json:
        version = number(call.request.query, "version") if self._kind.versioned else None
        newest = self.find(object_id, call, lagging=True)
        if version is None:
            return newest
        if revision := read_revision(self._store, newest, version):
            return revision
        message = f"Version {version} of {self._kind.noun} {object_id} not found."
        raise Refusal("agents/revisions", message, 404)

    def _list(self, call: Call) -> Json:
        kind, query = self._kind, call.request.query
        within = index(kind.name, **self._filters(query), **self._parent_field(call))
        found = page(
            partial(self._store.walk, within, lagging=True),
            created(query, *kind.age_filters),
            query,
            size=limit(query, kind.largest_page),
            scope=kind.name + call.parent.get("id", ""),
        )
        if len(found.objects) > 1 or found.cursor:
            note(kind.list_order)
        body = found.body(self._show)
        return {**body, "next_page": found.cursor} if kind.null_last_page else body

    def _filters(self, query: Query) -> dict[str, str]:
        filters = self._kind.filters(query)
        if choice(query, "include_archived", "true", "false") == "true":
            return filters
        return {**filters, "archived": "no"}


def _require_active(stored: Json, behaviour: str | None = None) -> None:
    if stored["archived_at"]:
        kind = _KINDS_BY_NAME[stored["type"]]
        keys: Json = {"details": {"error_code": kind.archived_code}} if kind.archived_code else {}
        message = f"Cannot modify archived {kind.noun}"
        raise Refusal(behaviour or kind.archived_behaviour, message, **keys)
