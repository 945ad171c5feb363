"""The earlier versions of a versioned object. Each is stored as it was first written."""

from collections.abc import Iterator

from conformance._service.simulator.query import NEWEST_FIRST, Page, Query, limit, page
from conformance._service.simulator.store import Span, Store, index, just_after
from conformance._service.simulator.wire.shapes import Json


def keep_revision(store: Store, value: Json) -> None:
    revision = {"id": f"{value['id']} {value['version']}", "type": "revision", "value": value}
    store.put(revision, {index("revisions", of=value["id"]): _key(value)})


def read_revision(store: Store, newest: Json, version: int) -> Json | None:
    """Return this version of an object, which shows whether the object is archived by now."""
    if version == newest["version"]:
        return newest
    revision = store.get("revision", f"{newest['id']} {version}")
    if revision is None or version > newest["version"]:
        return None
    return {**revision["value"], "archived_at": newest["archived_at"]}


def list_revisions(store: Store, newest: Json, query: Query) -> Page:
    def walk(span: Span) -> Iterator[tuple[str, Json]]:
        for key, revision in store.walk(index("revisions", of=newest["id"]), span):
            if shown := read_revision(store, newest, revision["value"]["version"]):
                yield key, shown

    span = NEWEST_FIRST.ending_before(just_after(_key(newest)))
    return page(walk, span, query, size=limit(query, 100), scope=newest["id"])


def _key(value: Json) -> str:
    return f"{value['version']:010}"
