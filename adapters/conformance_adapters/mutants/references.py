"""A reference is not resolved, not followed, or followed in the wrong order."""

from collections.abc import Iterable, Mapping
from typing import Any

from conformance import Flags, ToolError
from conformance_adapters.mutants.edits import null_paths, without
from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.references import References
from conformance_adapters.reference.session import ReferenceSession
from conformance_adapters.reference.shapes import Shapes
from conformance_adapters.reference.slots import Pin, Slot


@mutant(BugClass.REFERENCES, "agent")
class PredefinedAgentsUnresolved(References):
    """References under `predefined_agents` go out as written."""

    def slots(self, kind: str) -> tuple[Slot, ...]:
        return tuple(slot for slot in super().slots(kind) if "predefined_agents" not in slot.path)


@mutant(BugClass.REFERENCES, "agent", "deployment")
class RefusesNullInSlot(References):
    """A literal null on the way to a reference slot is refused."""

    def targets(self, resource: Declared) -> list[str]:
        nulls = list(null_paths(resource.body))
        for path in nulls:
            if any(slot.path.startswith(f"{path}.") for slot in self.slots(resource.kind)):
                raise ToolError(f"{resource.name}: {path} must hold references, not null")
        return super().targets(resource)


class _IgnoresPinnedVersion(Shapes):
    field: str

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        return self.unpinned(super().wanted(kind, body, earlier))

    def held(self, kind: str, remote: Json, fields: Iterable[str]) -> Json:
        return self.unpinned(super().held(kind, remote, fields))

    def unpinned(self, fields: Json) -> Json:
        if self.field in fields:
            fields[self.field] = without(fields[self.field], lambda key, _: key == "version")
        return fields


@mutant(BugClass.REFERENCES, "agent")
class CoordinatorNotRepinned(_IgnoresPinnedVersion):
    """A coordinator stays on the old version of an edited member."""

    field = "multiagent"


@mutant(BugClass.REFERENCES, "deployment")
class DeploymentNotRepinned(_IgnoresPinnedVersion):
    """A deployment stays on the old version of its edited agent."""

    field = "agent"


@mutant(BugClass.REFERENCES, "skill")
class SkillNotRepinned(_IgnoresPinnedVersion):
    """An agent stays on the old version of an edited skill."""

    field = "skills"


@mutant(BugClass.REFERENCES, "agent", "deployment")
class DropsKeysBesideReference(References):
    """Keys written beside a reference, such as `version` or `access`, are lost."""

    def fill(self, slot: Slot, value: Any, pins: Mapping[str, Pin]) -> Any:
        inner = value.get(slot.id_key) if isinstance(value, dict) else None
        return super().fill(slot, inner if isinstance(inner, dict) else value, pins)


@mutant(BugClass.REFERENCES, "deployment")
class NeverAttachesLaterVault(Shapes):
    """A deployment that has no vault is updated without the ones that the files add."""

    def update_body(self, kind: str, body: Json, remote: Json, changed: Iterable[str]) -> Json:
        request = super().update_body(kind, body, remote, changed)
        if not remote.get("vault_ids"):
            request.pop("vault_ids", None)
        return request


@mutant(BugClass.REFERENCES, "deployment")
class PrunesBeforeRetargeting(ReferenceSession):
    """Objects are pruned before their dependants have moved away."""

    def converge(self, flags: Flags) -> None:
        declared = self.load()
        changes = self.planner.changes(declared, flags)
        self.applier.remove_all(self.planner.removals(declared, flags))
        self.applier.apply(changes)
