"""The memories in a memory store: texts, each at a path."""

import hashlib
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import Any

from conformance._service.simulator.bodies import read_json
from conformance._service.simulator.memory_versions import (
    find_in_store,
    page_size,
    record_version,
    show,
    wants_content,
)
from conformance._service.simulator.query import NEWEST_FIRST, Query, Walk, choice, page
from conformance._service.simulator.store import EVERYTHING, Span, Store, index, just_after
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.ids import new_id
from conformance._service.simulator.wire.refusals import Refusal, wrong_method
from conformance._service.simulator.wire.shapes import (
    TEXT,
    Json,
    Nullable,
    Object,
    Place,
    Tagged,
    Text,
    given,
)

_TOP = Place(frozenset(), behaviour="memories/bad-bodies")


class _Path:
    def check(self, value: Any, place: Place) -> None:
        TEXT.check(value, place)
        if len(value.encode()) > 1024:
            raise place.refuse("must be at most 1024 bytes")
        root, *segments = value.split("/")
        if root or not 1 <= len(segments) <= 20 or {"", ".", ".."}.intersection(segments):
            raise place.refuse("must start with / and have 1 to 20 segments, none empty, . or ..")
        if any(unicodedata.category(each) in ("Cc", "Cf", "Zl", "Zp") for each in value):
            raise place.refuse("must not contain control, format or separator characters")
        if not unicodedata.is_normalized("NFC", value):
            raise place.refuse("must be in Unicode Normalization Form C")


class _Content:
    def check(self, value: Any, place: Place) -> None:
        TEXT.check(value, place)
        if len(value.encode()) > 102_400:
            raise place.refuse("must be at most 102400 bytes")


_DIGEST = Text(pattern="[0-9a-f]{64}")
_CREATE = Object({"path": _Path(), "content": _Content()})
_UPDATE = Object(
    path=Nullable(_Path()),
    content=Nullable(_Content()),
    precondition=Nullable(Tagged({"content_sha256": Object({"content_sha256": _DIGEST})})),
)


class Memories:
    def __init__(self, store: Store) -> None:
        self._store = store

    def route(self, call: Call) -> Json | None:
        query = call.request.query
        match call.request.method, call.path:
            case "POST", []:
                content = wants_content(query)
                return show(self._create(call), content=content)
            case "GET", []:
                return self._list(call.parent["id"], query)
            case "GET", [memory_id]:
                memory = find_in_store(self._store, call, "memory", memory_id)
                return show(memory, content=wants_content(query, by_default=True))
            case "POST", [memory_id]:
                content = wants_content(query)
                return show(self._update(memory_id, call), content=content)
            case "DELETE", [memory_id]:
                return self._delete(memory_id, call)
            case _, [] | [_]:
                raise wrong_method()
        return None

    def _create(self, call: Call) -> Json:
        body = _read_body(call, _CREATE)
        ids = {"id": new_id("mem_"), "type": "memory", "memory_store_id": call.parent["id"]}
        return self._write({**ids, **body}, "created")

    def _update(self, memory_id: str, call: Call) -> Json:
        changes = given(_read_body(call, _UPDATE))
        precondition = changes.pop("precondition", {})
        if not changes:
            raise _TOP.refuse("at least one of content or path must be provided")
        before = find_in_store(self._store, call, "memory", memory_id)
        # A write that is already in place succeeds whatever its precondition, so a retry is safe.
        if changes.items() <= before.items():
            return before
        _require_digest(before, precondition.get("content_sha256"))
        return self._write({**before, **changes}, "modified")

    def _delete(self, memory_id: str, call: Call) -> Json:
        expected = call.request.query.get("expected_content_sha256")
        Nullable(_DIGEST).check(expected, _TOP.at("expected_content_sha256"))
        memory = find_in_store(self._store, call, "memory", memory_id)
        _require_digest(memory, expected)
        record_version(self._store, memory, "deleted", self._store.stamp())
        self._store.delete(memory)
        return {"id": memory_id, "type": "memory_deleted"}

    def _write(self, memory: Json, operation: str) -> Json:
        self._require_free_path(memory)
        content, now = memory["content"].encode(), self._store.stamp()
        memory = {
            **memory,
            "content_sha256": hashlib.sha256(content).hexdigest(),
            "content_size_bytes": len(content),
            "created_at": memory.get("created_at", now),
            "updated_at": now,
        }
        memory["memory_version_id"] = record_version(self._store, memory, operation, now)
        store_id, path = memory["memory_store_id"], memory["path"]
        folders = [index("memory", of=store_id, below=f"{each}/") for each in _ancestors(path)]
        positions = dict.fromkeys(folders, str(memory["created_at"]))
        self._store.put(memory, {**positions, index("paths", of=store_id): path})
        return memory

    def _require_free_path(self, memory: Json) -> None:
        """Refuse a path that another memory has, or that lies above or below another's."""
        path, paths = memory["path"], index("paths", of=memory["memory_store_id"])
        exact = [Span(each, just_after(each)) for each in (*_ancestors(path), path)]
        for span in (*exact, _below(f"{path}/")):
            for taken, other in self._store.walk(paths, span):
                if other["id"] != memory["id"]:
                    raise Refusal(
                        "memories/path-conflicts",
                        f"path `{path}` conflicts with existing memory at `{taken}`",
                        409,
                        type="memory_path_conflict_error",
                        conflicting_memory_id=other["id"],
                        conflicting_path=taken,
                    )

    def _list(self, store_id: str, query: Query) -> Json:
        folder = query.get("path_prefix", "/")
        if not folder.endswith("/"):
            raise Refusal("memories/folders", "path_prefix must be segment-aligned and end with /")
        if query.get("depth") == "0":
            note("memories/depth-zero")
        walk: Walk
        if choice(query, "depth", "0", "1") == "1":
            walk, span = partial(self._walk_children, store_id, folder), EVERYTHING
            scope = f"children in {store_id}"
        else:
            within = index("memory", of=store_id, below=folder)
            walk, span = partial(self._store.walk, within, lagging=True), NEWEST_FIRST
            scope = f"memories in {store_id}"
        found = page(walk, span, query, size=page_size(query), scope=scope)
        content = wants_content(query)
        return found.body(lambda each: show(each, content=content) if "id" in each else each)

    def _walk_children(self, store_id: str, folder: str, span: Span) -> Iterator[tuple[str, Json]]:
        """Yield a folder's own memories, and one marker for each folder in it, in path order."""
        paths, rest = index("paths", of=store_id), _below(folder).starting_at(span.low)
        while found := next(self._store.walk(paths, rest, lagging=True), None):
            path, memory = found
            name, slash, _ = path.removeprefix(folder).partition("/")
            if not slash:
                yield path, memory
                rest = rest.starting_at(just_after(path))
                continue
            inner = f"{folder}{name}/"
            # A page may have ended on this very marker.
            if inner >= span.low:
                yield inner, {"type": "memory_prefix", "path": inner}
            rest = rest.starting_at(_below(inner).high)


def _read_body(call: Call, shape: Object) -> Json:
    body: Json = read_json(call.request.body)
    shape.check(body, _TOP)
    if call.parent["archived_at"]:
        message = f"cannot modify archived resource: memory store {call.parent['id']}"
        raise Refusal("memories/archived-store", message)
    return body


def _require_digest(memory: Json, expected: str | None) -> None:
    if expected not in (None, memory["content_sha256"]):
        message = "precondition content_sha256 failed: content has changed"
        raise Refusal(
            "memories/preconditions", message, 409, type="memory_precondition_failed_error"
        )


def _ancestors(path: str) -> list[str]:
    """Return the folders above a path, without their last slash. The root is the empty text."""
    return [path[:end] for end, character in enumerate(path) if character == "/"]


def _below(folder: str) -> Span:
    # "0" is the character after "/".
    return Span(folder, folder.removesuffix("/") + "0")
