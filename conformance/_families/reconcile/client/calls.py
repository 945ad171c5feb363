"""What a request means, in the words that a case selects requests by."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote

from conformance._base.http import Request
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.steps import Selector
from conformance._format.matchers import matches
from conformance._format.paths import lookup

_BY_COLLECTION = {(kind.parent, kind.collection): name for name, kind in KINDS.items()}


class Call(NamedTuple):
    action: str
    """`create`, `read`, `list`, `update` or `remove`; `write` outside the kinds' collections."""
    kind: str | None = None
    id: str | None = None
    below: str = ""
    """The path after the id."""
    parent_id: str | None = None

    @property
    def writes(self) -> bool:
        return self.action not in ("read", "list")


@dataclass
class Sent:
    """One request of the tool's."""

    call: Call
    phase: str
    request: Request
    status: int | None = None
    """The service's own answer. None if a fault kept the request from it."""
    created_id: str | None = None
    note: str = ""
    is_foreign: bool = False
    """Whether it would have changed an object that is not this run's, and so was refused."""

    @property
    def summary(self) -> str:
        return f"{self.request.method} {self.request.path}"

    @property
    def outcome(self) -> str | None:
        if self.status is None:
            return None
        return "accepted" if self.status < 300 else "rejected"


def classify(request: Request) -> Call:
    parts = [unquote(part) for part in request.path.strip("/").split("/")]
    parts += ["", "", "", ""]
    version, collection, object_id, *below = parts
    kind = _BY_COLLECTION.get((None, collection)) if version == "v1" else None
    reads = request.method in ("GET", "HEAD")
    if kind is None:
        return Call("read" if reads else "write")
    parent_id = None
    if child := _BY_COLLECTION.get((kind, below[0])):
        kind, parent_id, object_id, below = child, object_id, below[1], below[2:]
    if not object_id:
        return Call("list" if reads else "create", kind, parent_id=parent_id)
    rest = "/".join(filter(None, below))
    removes = request.method == "DELETE" or rest == "archive"
    action = "read" if reads else "remove" if removes else "update"
    return Call(action, kind, object_id, rest, parent_id)


def selects(selector: Selector, sent: Sent, name: str | None) -> bool:
    """Say whether the selector picks a request. `name` is that of the object that it is about."""
    call = sent.call
    return (
        (selector.action in (None, call.action) or (selector.action == "write" and call.writes))
        and selector.kind in (None, call.kind)
        and selector.phase in (None, sent.phase)
        and selector.resource in (None, name)
        and selector.outcome in (None, sent.outcome)
        and (not selector.body or _body_matches(selector, sent.request))
    )


def json_body(request: Request) -> dict[str, Any] | None:
    try:
        body = json.loads(request.body)
    except (ValueError, RecursionError):
        return None
    return body if isinstance(body, dict) else None


def _body_matches(selector: Selector, request: Request) -> bool:
    body = json_body(request)
    return body is not None and all(
        matches(expected, lookup(body, path), typed=True)
        for path, expected in selector.body.items()
    )
