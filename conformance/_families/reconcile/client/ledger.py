"""What the service has confirmed: which objects are ours, and what a fresh read must show."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from conformance._base.errors import RemoteError
from conformance._base.http import Response
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.calls import Call

Json = dict[str, Any]


def is_gone(found: Mapping[str, Any] | None) -> bool:
    return found is None or found.get("archived_at") is not None


def json_of(reply: Response, *keys: str) -> Json:
    """Return the JSON object of a reply, which must have these keys, or raise `RemoteError`."""
    try:
        body = json.loads(reply.body)
    except (ValueError, RecursionError):
        body = None
    if isinstance(body, dict) and all(key in body for key in keys):
        return body
    start = " ".join(reply.body[:80].decode(errors="replace").split())
    raise RemoteError(
        f"the reply ({reply.status}) is not the API's JSON, but {start!r}; "
        "check the base URL, and any proxy on the way"
    )


class Ledger:
    def __init__(self) -> None:
        self.created: dict[str, str] = {}
        """Kinds by id, whether or not the tool ever heard the reply."""
        self.labels: dict[str, str] = {}
        """The name with which each object was created."""
        self.parents: dict[str, str] = {}
        """The id of each known object's parent, by its own id."""
        self.attempted_kinds: set[str] = set()
        self.deleted: set[str] = set()
        self.archived: set[str] = set()
        self._written: dict[str, datetime] = {}

    def note(self, call: Call, reply: Response | None) -> str | None:
        """Record a request, before it is sent and with its reply. Return the id that it created."""
        if call.kind is None or not call.writes:
            return None
        if call.action == "create":
            self.attempted_kinds.add(call.kind)
        if reply is None or reply.status >= 300:
            return None
        if call.id is None:
            body = json_of(reply, "id")
            created = str(body["id"])
            self.labels[created] = str(body.get(KINDS[call.kind].label_field))
            self.created[created] = call.kind
            if call.parent_id:
                self.parents[created] = call.parent_id
            return created
        if call.action == "remove" and call.below in ("", "archive"):
            # A proxy's page must not pass for a removal.
            if reply.body:
                json_of(reply)
            (self.archived if call.below else self.deleted).add(call.id)
        elif call.action == "update" and call.below in KINDS[call.kind].update_paths:
            # A skill's update is a new version, which has no `updated_at`.
            body = json_of(reply, "created_at")
            self._written[call.id] = datetime.fromisoformat(
                body.get("updated_at") or body["created_at"]
            )
        return None

    def is_deleted(self, object_id: str) -> bool:
        """Say whether the object was deleted, alone or with its parent."""
        return object_id in self.deleted or self.parents.get(object_id) in self.deleted

    def is_current(
        self, kind: str, object_id: str, found: Mapping[str, Any] | None, changed: str
    ) -> bool:
        """Say whether a read shows the last confirmed write. It bears the time `changed`."""
        if self.is_deleted(object_id):
            return found is None
        if found is None:
            return object_id not in self.created
        if object_id in self.archived or self.parents.get(object_id) in self.archived:
            return is_gone(found) or not KINDS[kind].archives
        written = self._written.get(object_id)
        return written is None or (bool(changed) and datetime.fromisoformat(changed) >= written)
