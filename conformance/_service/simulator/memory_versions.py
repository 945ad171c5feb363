"""The history of a memory store: one version for each change to a memory."""

from functools import partial

from conformance._service.simulator.bodies import check_empty
from conformance._service.simulator.query import Query, choice, created, limit, page, pick
from conformance._service.simulator.store import Store, by_age, index
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.ids import new_id, require_id
from conformance._service.simulator.wire.refusals import Refusal, not_found, wrong_method
from conformance._service.simulator.wire.shapes import Json

_ACTOR = {"type": "api_actor", "api_key_id": "apikey_01SimuLatedKey1111111111"}
_CONTENT_KEYS = ("content", "content_sha256", "content_size_bytes")
_FILTERS = ("memory_id", "operation", "api_key_id", "session_id", "service_account_id")


def record_version(store: Store, memory: Json, operation: str, now: str) -> str:
    """Add a version to the history of a memory, and return its id."""
    version = {
        "id": new_id("memver_"),
        "type": "memory_version",
        "memory_id": memory["id"],
        "memory_store_id": memory["memory_store_id"],
        "operation": operation,
        "path": memory["path"],
        **{key: None if operation == "deleted" else memory[key] for key in _CONTENT_KEYS},
        "created_at": now,
        "created_by": _ACTOR,
        "redacted_at": None,
        "redacted_by": None,
    }
    _put(store, version)
    return str(version["id"])


def _put(store: Store, version: Json) -> None:
    facts = {key: version[key] for key in ("memory_store_id", "memory_id", "operation")}
    store.put(version, by_age(version, api_key_id=_ACTOR["api_key_id"], **facts))


def wants_content(query: Query, *, by_default: bool = False) -> bool:
    view = choice(query, "view", "basic", "full")
    return by_default if view is None else view == "full"


def show(stored: Json, *, content: bool) -> Json:
    """Show a memory or a version, with or without its content."""
    return stored if content else {**stored, "content": None}


def page_size(query: Query) -> int:
    size = limit(query, 100)
    return min(size, 20) if wants_content(query) else size


def find_in_store(store: Store, call: Call, kind: str, object_id: str) -> Json:
    """Return a memory or a version of the memory store that the call names."""
    noun = kind.replace("_", " ")
    require_id(object_id, "mem_" if kind == "memory" else "memver_", noun)
    stored = store.get(kind, object_id, lagging=call.request.method == "GET")
    if stored is None or stored["memory_store_id"] != call.parent["id"]:
        raise not_found(noun, object_id)
    return stored


class MemoryVersions:
    def __init__(self, store: Store) -> None:
        self._store = store

    def route(self, call: Call) -> Json | None:
        match call.request.method, call.path:
            case "GET", []:
                return self._list(call.parent["id"], call.request.query)
            case "GET", [version_id]:
                version = find_in_store(self._store, call, "memory_version", version_id)
                return show(version, content=wants_content(call.request.query, by_default=True))
            case "POST", [version_id, "redact"]:
                check_empty(call.request.body)
                return self._redact(find_in_store(self._store, call, "memory_version", version_id))
            case _, [] | [_]:
                raise wrong_method()
        return None

    def _list(self, store_id: str, query: Query) -> Json:
        choice(query, "operation", "created", "modified", "deleted")
        within = index("memory_version", memory_store_id=store_id, **pick(query, *_FILTERS))
        walk = partial(self._store.walk, within, lagging=True)
        span = created(query, "gte", "lte")
        found = page(walk, span, query, size=page_size(query), scope=f"versions of {store_id}")
        return found.body(partial(show, content=wants_content(query)))

    def _redact(self, version: Json) -> Json:
        memory = self._store.get("memory", version["memory_id"])
        if memory and memory["memory_version_id"] == version["id"]:
            message = "The current version of a memory cannot be redacted. Update or delete it."
            raise Refusal("memories/redact", message, 409)
        if version["redacted_at"]:
            return version
        marks = {"redacted_at": self._store.stamp(), "redacted_by": _ACTOR}
        redacted = {**version, **dict.fromkeys(("path", *_CONTENT_KEYS)), **marks}
        _put(self._store, redacted)
        return redacted
