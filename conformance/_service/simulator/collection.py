"""The routes that the five JSON kinds share."""

import json

from conformance._base.http import Request
from conformance._service.simulator.bodies import apply_body, check_create, check_update, read_json
from conformance._service.simulator.kinds import KINDS
from conformance._service.simulator.kinds.table import Kind, Write
from conformance._service.simulator.query import Query, choice, instant, number, page
from conformance._service.simulator.refusals import Refusal, not_simulated
from conformance._service.simulator.shapes import Json, Object, Place
from conformance._service.simulator.store import Store, microseconds, new_id, require_id

_CONFLICT = "Concurrent modification detected. Please fetch the latest version and retry."


class Collection:
    def __init__(self, kind: Kind, store: Store, new_fields: frozenset[str]) -> None:
        self._kind = kind
        self._store = store
        self._new_fields = new_fields

    def snapshot(self) -> list[Json]:
        return [self._show(stored) for stored in self._store.all(self._kind.name)]

    def route(self, request: Request, path: list[str], betas: frozenset[str]) -> Json | None:
        """The reply, or None if there is no such route."""
        kind = self._kind
        if len(betas.intersection(kind.betas)) != 1:
            needed = " or ".join(kind.betas)
            raise Refusal(f"anthropic-beta: this route needs exactly one of: {needed}")
        match request.method, path:
            case "POST", []:
                return self._show(self._create(request.body))
            case "GET", []:
                return self._list(request.query)
            case "GET", [object_id]:
                return self._show(self._read(object_id, request.query))
            case "POST", [object_id]:
                return self._show(self._update(object_id, request.body))
            case "DELETE", [object_id] if kind.deleted_keys:
                self._store.delete(self._find(object_id))
                ids = dict.fromkeys(kind.deleted_keys, object_id)
                return {**ids, "type": f"{kind.name}_deleted"}
            case "GET", [object_id, "versions"] if kind.versioned:
                revisions = list(self._revisions(object_id).values())
                return self._page(revisions, request.query, scope=object_id, key="updated_at")
            case "POST", [object_id, "archive" | "pause" | "unpause" as action]:
                return self._act(object_id, action, request.body)
            case _, [object_id, part, *_] if part in kind.unsimulated:
                if request.method == "POST":
                    self._require_active(self._find(object_id))
                raise not_simulated(f"the {part} route of a {kind.noun}")
        return None

    def _show(self, stored: Json) -> Json:
        return self._kind.present(stored, self._store.clock())

    def _find(self, object_id: str, *, lagging: bool = False) -> Json:
        require_id(object_id, self._kind.prefix, self._kind.noun)
        if stored := self._store.get(self._kind.name, object_id, lagging=lagging):
            return stored
        raise Refusal(f"{self._kind.noun.capitalize()} {object_id} not found.", 404)

    def _require_active(self, stored: Json) -> None:
        if stored["archived_at"]:
            message = f"Cannot modify archived {self._kind.noun}"
            raise Refusal(message, code=self._kind.archived_code)

    def _create(self, raw: bytes) -> Json:
        kind, body = self._kind, read_json(raw)
        check_create(kind, body, self._new_fields)
        write = Write(self._store, new_id(kind.prefix), {})
        fields = apply_body(kind, body, write)
        now = self._store.stamp()
        times = {"created_at": now, "updated_at": now, "archived_at": None}
        stored = {"id": write.id, "type": kind.name, **fields, **kind.initial, **times}
        self._store.put(stored)
        return stored

    def _update(self, object_id: str, raw: bytes) -> Json:
        kind, body = self._kind, read_json(raw)
        check_update(kind, body, self._new_fields)
        before = self._find(object_id)
        self._require_active(before)
        if kind.versioned and body.pop("version", None) not in (None, before["version"]):
            raise Refusal(_CONFLICT, 409)
        return self._save(before, apply_body(kind, body, Write(self._store, object_id, before)))

    def _save(self, before: Json, after: Json) -> Json:
        # Compared as JSON, since Python takes `true` for 1.
        if json.dumps(after, sort_keys=True) == json.dumps(before, sort_keys=True):
            return before
        after = {**after, "updated_at": self._store.stamp()}
        if self._kind.versioned:
            after["version"] += 1
        self._store.put(after)
        return after

    def _act(self, object_id: str, action: str, raw: bytes) -> Json | None:
        if action != "archive" and not self._kind.pausable:
            return None
        if raw:
            Object().check(read_json(raw), Place(frozenset()))
        stored = self._find(object_id)
        if action == "archive":
            return self._show(self._archive(stored))
        self._require_active(stored)
        status, reason = ("paused", {"type": "manual"}) if action == "pause" else ("active", None)
        return self._show(self._save(stored, {**stored, "status": status, "paused_reason": reason}))

    def _archive(self, stored: Json) -> Json:
        if stored["archived_at"]:
            return stored
        now = self._store.stamp()
        archived = {**stored, "archived_at": now, "updated_at": now}
        self._store.put(archived)
        for kind in KINDS:
            if kind.archived_with and kind.archived_with[0] == stored["type"]:
                for dependant in self._store.all(kind.name):
                    if dependant[kind.archived_with[1]]["id"] == stored["id"]:
                        self._archive(dependant)
        return archived

    def _read(self, object_id: str, query: Query) -> Json:
        version = number(query, "version") if self._kind.versioned else None
        if version is None:
            return self._find(object_id, lagging=True)
        if revision := self._revisions(object_id).get(version):
            return revision
        raise Refusal(f"Version {version} of {self._kind.noun} {object_id} not found.", 404)

    def _revisions(self, object_id: str) -> dict[int, Json]:
        newest = self._find(object_id, lagging=True)
        written = self._store.revisions(self._kind.name, object_id)
        archived = {"archived_at": newest["archived_at"]}
        older = {
            version: {**written[version], **archived} for version in range(1, newest["version"])
        }
        return {**older, newest["version"]: newest}

    def _list(self, query: Query) -> Json:
        filters = self._kind.filters
        found = list(self._store.all(self._kind.name, lagging=True))
        if choice(query, "include_archived", "true", "false") != "true":
            found = [each for each in found if not each["archived_at"]]
        if "created_at" in filters:
            if (since := instant(query, "created_at[gte]")) is not None:
                found = [each for each in found if microseconds(each["created_at"]) >= since]
            if (until := instant(query, "created_at[lte]")) is not None:
                found = [each for each in found if microseconds(each["created_at"]) <= until]
        if "agent_id" in filters and "agent_id" in query:
            found = [each for each in found if each["agent"]["id"] == query["agent_id"]]
        if "status" in filters and (status := choice(query, "status", "active", "paused")):
            if query.get("include_archived") == "true":
                raise Refusal("status cannot be combined with include_archived")
            found = [each for each in found if each["status"] == status]
        return self._page(found, query, scope=self._kind.name, key="created_at")

    def _page(self, found: list[Json], query: Query, *, scope: str, key: str) -> Json:
        shown, cursor = page(found, query, scope=scope, most=100, key=key)
        body: Json = {"data": [self._show(each) for each in shown]}
        if cursor or self._kind.null_last_page:
            body["next_page"] = cursor
        return body
