"""An edit or a removal made elsewhere is missed or misread."""

from collections.abc import Iterable

from conformance_adapters.mutants.mutant import JSON_KINDS, BugClass, mutant
from conformance_adapters.reference.api import Api, ApiError
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.planner import Digests, Planner
from conformance_adapters.reference.shapes import Shapes
from conformance_adapters.reference.state import Tracked


@mutant(BugClass.DRIFT_MISSED, "agent")
class AdoptsPermissionPolicy(Planner):
    """A toolset with no `default_config` adopts whatever policy the server holds."""

    def wanted(self, resource: Declared, body: Json, tracked: Tracked | None = None) -> Digests:
        remote = tracked and body.get("tools") and self.refresh(tracked)
        if remote and len(remote.get("tools", ())) == len(body["tools"]):
            body = {**body, "tools": list(map(self.adopt, body["tools"], remote["tools"]))}
        return super().wanted(resource, body, tracked)

    def adopt(self, tool: Json, held: Json) -> Json:
        if tool["type"] != held["type"] or "default_config" not in held:
            return tool
        policy = held["default_config"]["permission_policy"]
        return {"default_config": {"permission_policy": policy}, **tool}


class _TrustsState(Planner):
    kind: str

    def held(self, tracked: Tracked, remote: Json, wanted: Digests) -> Digests:
        held = super().held(tracked, remote, wanted)
        return {**held, **tracked.held} if tracked.kind == self.kind else held


@mutant(BugClass.DRIFT_MISSED, "deployment")
class TrustsStateOfDeployment(_TrustsState):
    """A deployment is compared with the state file, not with the server."""

    kind = "deployment"


@mutant(BugClass.DRIFT_MISSED, "environment")
class TrustsStateOfEnvironment(_TrustsState):
    """An environment is compared with the state file, not with the server."""

    kind = "environment"


@mutant(BugClass.DRIFT_MISSED, "skill")
class MissesPublishedVersion(_TrustsState):
    """A skill version published elsewhere goes unnoticed."""

    kind = "skill"


@mutant(BugClass.DRIFT_MISSED, *JSON_KINDS)
class IgnoresUndeclaredFields(Shapes):
    """A field that the files never had may hold anything."""

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        managed = {*body, *earlier}
        wanted = super().wanted(kind, body, managed)
        return {field: value for field, value in wanted.items() if field in managed}


@mutant(BugClass.DRIFT_MISSED, *JSON_KINDS)
class IgnoresAddedMetadata(Shapes):
    """A metadata key added elsewhere goes unnoticed."""

    def __init__(self) -> None:
        self.declared_keys: set[str] = set()

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        self.declared_keys.update(body.get("metadata") or ())
        return super().wanted(kind, body, earlier)

    def held(self, kind: str, remote: Json, fields: Iterable[str]) -> Json:
        ours = {key: item for key, item in remote["metadata"].items() if key in self.declared_keys}
        return super().held(kind, {**remote, "metadata": ours}, fields)


@mutant(BugClass.GONE_OBJECT, "environment", "memory_store", "skill", "vault")
class NotFoundIsFatal(Api):
    """A 404 on refresh ends the plan."""

    def read(self, kind: str, object_id: str) -> Json | None:
        return self.repeat("GET", kind, f"/{object_id}")


@mutant(BugClass.GONE_OBJECT, "vault")
class ReadsOnePage(Api):
    """A vault is looked for on the first page of a list, however long, and is gone if not there."""

    def read(self, kind: str, object_id: str) -> Json | None:
        if kind != "vault":
            return super().read(kind, object_id)
        page = self.repeat("GET", kind, params={"limit": 100, "include_archived": True})
        return next((each for each in page["data"] if each["id"] == object_id), None)


@mutant(BugClass.GONE_OBJECT)
class ArchivedIsLive(Planner):
    """An archived object is treated as live."""

    def is_archived(self, remote: Json) -> bool:
        return False


@mutant(BugClass.GONE_OBJECT, "deployment")
class TrustsDeploymentStatus(Planner):
    """An archived deployment is treated as live, since its status says so."""

    def is_archived(self, remote: Json) -> bool:
        return remote.get("status") != "active" and super().is_archived(remote)


@mutant(BugClass.GONE_OBJECT)
class CannotRemoveWhatIsGone(Applier):
    """Removing an object that is already gone is an error."""

    def remove(self, tracked: Tracked) -> None:
        self.api.remove(tracked.kind, tracked.id)


@mutant(BugClass.GONE_OBJECT, needs_injection=True)
class MissingWorkspaceIsGone(Api):
    """A 404 for the whole workspace is taken for a deleted object."""

    def is_gone(self, kind: str, error: ApiError) -> bool:
        return error.status == 404


@mutant(BugClass.GONE_OBJECT, needs_injection=True)
class FailedReadIsGone(Api):
    """A read that answers 500 is taken for a deleted object."""

    def read(self, kind: str, object_id: str) -> Json | None:
        try:
            return self.send("GET", kind, f"/{object_id}")
        except ApiError as error:
            return None if error.uncertain else super().read(kind, object_id)
