"""What the service has confirmed: which objects are ours, and what a fresh read must show."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from conformance._base.http import Response
from conformance._families.reconcile.calls import Call
from conformance._families.reconcile.kinds import KINDS


def is_gone(found: Mapping[str, Any] | None) -> bool:
    return found is None or found.get("archived_at") is not None


class Ledger:
    def __init__(self) -> None:
        self.created: dict[str, str] = {}
        """Kinds by id, whether or not the tool ever heard the reply."""
        self.attempted_kinds: set[str] = set()
        self.deleted: set[str] = set()
        self.archived: set[str] = set()
        self._written: dict[str, datetime] = {}

    def note(self, call: Call, reply: Response | None) -> None:
        if call.kind is None or not call.writes:
            return
        if call.action == "create":
            self.attempted_kinds.add(call.kind)
        if reply is None or reply.status >= 300:
            return
        body = json.loads(reply.body or "{}")
        if call.id is None:
            self.created[body["id"]] = call.kind
        elif call.action == "remove" and call.below in ("", "archive"):
            (self.archived if call.below else self.deleted).add(call.id)
        elif call.action == "update" and call.below == KINDS[call.kind].update_path:
            # A skill's update is a new version, which has no `updated_at`.
            self._written[call.id] = datetime.fromisoformat(
                body.get("updated_at") or body["created_at"]
            )

    def is_current(self, object_id: str, found: Mapping[str, Any] | None, changed: str) -> bool:
        """Whether a read shows the last confirmed write. `changed` is the time that it bears."""
        if object_id in self.deleted or found is None:
            return found is None and (object_id in self.deleted or object_id not in self.created)
        if object_id in self.archived:
            return is_gone(found)
        written = self._written.get(object_id)
        return written is None or (bool(changed) and datetime.fromisoformat(changed) >= written)
