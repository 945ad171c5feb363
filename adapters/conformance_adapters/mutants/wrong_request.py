"""A request that the API does not take, or did not need."""

from typing import Any

from conformance import Action
from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.api import Api, ApiError
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Json
from conformance_adapters.reference.planner import Change
from conformance_adapters.reference.shapes import Shapes

_NOT_NULLABLE = {("deployment", "async_tools"), ("memory_store", "metadata")}


@mutant(BugClass.WRONG_REQUEST, "memory_store")
class UpdatesWithPatch(Api):
    """A memory store is updated with PATCH, where the API takes POST."""

    def update(self, kind: str, object_id: str, body: Json) -> Json:
        method = "PATCH" if kind == "memory_store" else "POST"
        return self.repeat(method, kind, f"/{object_id}", json=body)


@mutant(BugClass.WRONG_REQUEST, "vault")
class MisnamesField(Api):
    """A vault update says `name`, a field that vaults do not have."""

    def update(self, kind: str, object_id: str, body: Json) -> Json:
        renamed = {"name" if key == "display_name" else key: item for key, item in body.items()}
        return super().update(kind, object_id, renamed)


@mutant(BugClass.WRONG_REQUEST, "deployment", "memory_store")
class ClearsEverythingWithNull(Shapes):
    """Every deleted field is sent as null, even where the API refuses that."""

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        if value is None and (kind, field) in _NOT_NULLABLE:
            return None
        return super().update_value(kind, field, value, remote)


@mutant(BugClass.WRONG_REQUEST, needs_injection=True)
class TriesUnknownFieldFirst(Api):
    """Each update is first sent with a field that the API lacks, then without."""

    def update(self, kind: str, object_id: str, body: Json) -> Json:
        try:
            return super().update(kind, object_id, {**body, "update_mask": list(body)})
        except ApiError as error:
            if error.status != 400:
                raise
            return super().update(kind, object_id, body)


@mutant(BugClass.WRONG_REQUEST, "agent", needs_injection=True)
class WritesWhenIdle(Applier):
    """An agent that has not changed is sent again, which the server hides."""

    def make(self, change: Change, body: Json) -> None:
        if change.action is Action.NOOP and change.remote and change.resource.kind == "agent":
            self.api.update("agent", change.remote["id"], {"name": body["name"]})
        super().make(change, body)
