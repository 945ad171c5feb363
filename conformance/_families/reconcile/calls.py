"""What a request means, in the words that a case selects requests by."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from conformance._base.http import Request
from conformance._families.reconcile.kinds import KINDS

_BY_COLLECTION = {kind.collection: name for name, kind in KINDS.items()}


@dataclass(frozen=True)
class Call:
    action: str
    """`create`, `read`, `list`, `update` or `remove`; `write` outside the six collections."""
    kind: str | None = None
    id: str | None = None
    below: str = ""
    """The path after the id."""

    @property
    def writes(self) -> bool:
        return self.action not in ("read", "list")


def classify(request: Request) -> Call:
    version, collection, object_id, *below = [*request.path.strip("/").split("/"), "", "", ""]
    kind = _BY_COLLECTION.get(collection) if version == "v1" else None
    reads = request.method in ("GET", "HEAD")
    if kind is None:
        return Call("read" if reads else "write")
    if not object_id:
        return Call("list" if reads else "create", kind)
    rest = "/".join(filter(None, below))
    removes = request.method == "DELETE" or rest == "archive"
    return Call("read" if reads else "remove" if removes else "update", kind, object_id, rest)


def selects(selector: Mapping[str, Any], call: Call, phase: str, name: str | None) -> bool:
    """`name` is the logical name of the object that the call is about, if it has one."""
    action = selector.get("action", call.action)
    return (
        (action == call.action or (action == "write" and call.writes))
        and selector.get("kind", call.kind) == call.kind
        and selector.get("phase", phase) == phase
        and selector.get("resource", name) == name
    )
