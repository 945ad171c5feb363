"""The memories in a memory store, and their versions."""

import hashlib

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import Json, has, holds, same
from conformance._service.contract.probe import Probe, path

topic = Topic("memories")


def _digest(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()


def _write(api: Probe, store: Json, where: str = "/a.md", content: str = "One") -> Json:
    return api.ok("POST", path(store, "/memories"), {"path": where, "content": content})


def _version(memory: Json, below: str = "") -> str:
    versions = f"memory_stores/{memory['memory_store_id']}/memory_versions"
    return f"{versions}/{memory['memory_version_id']}{below}"


@topic.behaviour
def views(api: Probe) -> None:
    """A memory always has its content's size and digest. The content itself comes with a read or
    with `view=full`. Writing one leaves the store's `updated_at` alone."""
    store = api.create("memory_store")
    made = _write(api, store, content="Né")
    has(made, type="memory", content=None, content_size_bytes=3, content_sha256=_digest("Né"))
    api.reads(path(made), content="Né")
    api.reads(path(made, "?view=basic"), content=None)
    api.reads(path(store, "/memories"), data=[made])
    api.reads(path(store, "/memories?view=full"), data=[{**made, "content": "Né"}])
    api.reads(path(store), updated_at=store["updated_at"])


@topic.behaviour
def bad_bodies(api: Probe) -> None:
    """400 for content that is null or over 102,400 bytes, an update of nothing, and a path that is
    relative, too deep or too long, has an empty or dotted segment or a control character, or is
    not in NFC."""
    store = api.create("memory_store")
    api.refused(400, "POST", path(store, "/memories"), {"path": "/a.md", "content": None})
    made = _write(api, store, "/a" * 20, "x" * 102_400)
    api.cannot_update(made, content="é" * 51_201)
    api.cannot_update(made)
    for where in ("a", "/", "/a//b", "/a/../b", "/b" * 21, "/" + "é" * 512, "/\t", "/e\u0301"):
        api.cannot_update(made, path=where)


@topic.behaviour
def path_conflicts(api: Probe) -> None:
    """A create or a rename onto another memory's path, or above or below it, is a 409
    `memory_path_conflict_error` that names that memory."""
    store = api.create("memory_store")
    holder, other = _write(api, store, "/a/b"), _write(api, store, "/a-b")
    names = {"conflicting_memory_id": holder["id"], "conflicting_path": "/a/b"}
    for where in ("/a/b", "/a", "/a/b/c"):
        error = api.refused(409, "POST", path(store, "/memories"), {"path": where, "content": ""})
        has(error, type="memory_path_conflict_error", **names)
        has(api.cannot_update(other, 409, path=where), **names)
    has(api.update(other, path="/a/B"), id=other["id"], path="/a/B")


@topic.behaviour
def preconditions(api: Probe) -> None:
    """A stale digest makes an update or a delete a 409 `memory_precondition_failed_error`, unless
    the update is already in place. Clients are told not to retry it."""
    made = _write(api, api.create("memory_store"))
    first = {"type": "content_sha256", "content_sha256": _digest("One")}
    second = api.update(made, content="Two", precondition=first)
    error = api.cannot_update(made, 409, content="Three", precondition=first)
    has(error, type="memory_precondition_failed_error")
    has(api.update(made, content="Two", precondition=first), **second)
    delete = path(made, "?expected_content_sha256=")
    api.refused(400, "DELETE", delete + "nothex")
    stale = api.send("DELETE", delete + _digest("One"))
    same("the refusal", [stale.status_code, stale.headers.get("x-should-retry")], [409, "false"])
    has(api.ok("DELETE", delete + _digest("Two")), id=made["id"], type="memory_deleted")
    api.is_gone(path(made))


@topic.behaviour
def folders(api: Probe) -> None:
    """`path_prefix` must end with a slash, and matches whole segments. `depth=1` gives one marker
    for each folder below. Without it, the newest memory comes first."""
    store = api.create("memory_store")
    for where in ("/a/x", "/a/b/y", "/a/b/z", "/a-b/w"):
        _write(api, store, where)
    listing = path(store, "/memories")
    below = [each["path"] for each in api.listed(listing, path_prefix="/a/", limit=1)]
    same("below /a/", below, ["/a/b/z", "/a/b/y", "/a/x"])
    children = api.listed(listing, path_prefix="/a/", depth=1, limit=1)
    found = sorted((each["path"], each["type"]) for each in children)
    same("in /a/", found, [("/a/b/", "memory_prefix"), ("/a/x", "memory")])
    for prefix in ("/a", ""):
        api.refused(400, "GET", f"{listing}?path_prefix={prefix}")
    api.refused(400, "GET", f"{listing}?depth=2")


@topic.behaviour
def depth_zero(api: Probe) -> None:
    """`depth=0` lists everything, as the SDK says. A recording shows a 400 instead."""
    store = api.create("memory_store")
    made = _write(api, store, "/a/b")
    same("memories", api.ids(path(store, "/memories"), depth=0), [made["id"]])


@topic.behaviour
def versions(api: Probe) -> None:
    """Each change adds one version, and an idle update adds none. Versions outlive the memory,
    and are listed newest first."""
    store = api.create("memory_store")
    made = _write(api, store)
    for _ in range(2):
        api.update(made, content="Two")
    api.ok("DELETE", path(made))
    listing = path(store, "/memory_versions")
    found = api.listed(listing, memory_id=made["id"], view="full", limit=2)
    history = [(each["operation"], each["content"]) for each in found]
    same("history", history, [("deleted", None), ("modified", "Two"), ("created", "One")])
    same("created", api.ids(listing, operation="created"), [made["memory_version_id"]])
    api.reads(_version(made), content="One", path="/a.md", memory_id=made["id"])


@topic.behaviour
def redact(api: Probe) -> None:
    """Redacting a version clears its content, size, digest and path. A memory's current version
    is refused."""
    made = _write(api, api.create("memory_store"))
    api.is_refused("POST", _version(made, "/redact"))
    api.update(made, content="Two")
    holds("redacted_at is set", api.ok("POST", _version(made, "/redact"))["redacted_at"])
    api.reads(_version(made), content=None, content_sha256=None, content_size_bytes=None, path=None)


@topic.behaviour
def archived_store(api: Probe) -> None:
    """An archived store refuses to create or update a memory with 400, and still deletes and
    redacts."""
    store = api.create("memory_store")
    made = _write(api, store)
    api.archive(store)
    api.refused(400, "POST", path(store, "/memories"), {"path": "/b.md", "content": ""})
    api.cannot_update(made, content="Two")
    api.ok("DELETE", path(made))
    api.ok("POST", _version(made, "/redact"))
