"""What left the files stays on the server."""

from collections.abc import Iterable
from typing import Any

from conformance_adapters.mutants.edits import without
from conformance_adapters.mutants.mutant import JSON_KINDS, BugClass, mutant
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.planner import Digests
from conformance_adapters.reference.shapes import Shapes


class _UnmanagedWhenAbsent(Shapes):
    kind: str
    field: str

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        wanted = super().wanted(kind, body, earlier)
        if kind == self.kind and self.field not in body:
            del wanted[self.field]
        return wanted


class _SentAsWritten(Shapes):
    """For a field that the server merges, so that an omitted key keeps its value."""

    field: str

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        if field == self.field and value is not None:
            return value
        return super().update_value(kind, field, value, remote)


@mutant(BugClass.NOT_CLEARED, "deployment")
class KeepsResources(_UnmanagedWhenAbsent):
    """Deleting a deployment's `resources` plans nothing."""

    kind, field = "deployment", "resources"


@mutant(BugClass.NOT_CLEARED, "deployment")
class KeepsSchedule(_UnmanagedWhenAbsent):
    """Deleting a deployment's `schedule` plans nothing."""

    kind, field = "deployment", "schedule"


@mutant(BugClass.NOT_CLEARED, "agent")
class KeepsSystemPrompt(_UnmanagedWhenAbsent):
    """Deleting an agent's `system` plans nothing."""

    kind, field = "agent", "system"


@mutant(BugClass.NOT_CLEARED, "agent")
class KeepsTools(_UnmanagedWhenAbsent):
    """Deleting an agent's `tools` plans nothing."""

    kind, field = "agent", "tools"


@mutant(BugClass.NOT_CLEARED, "memory_store")
class KeepsStoreDescription(_UnmanagedWhenAbsent):
    """Deleting a memory store's `description` plans nothing."""

    kind, field = "memory_store", "description"


@mutant(BugClass.NOT_CLEARED, *JSON_KINDS)
class KeepsMetadataKey(_SentAsWritten):
    """A dropped metadata key is left out of the update, not sent as null."""

    field = "metadata"


@mutant(BugClass.NOT_CLEARED, "environment")
class KeepsNestedConfigKey(_SentAsWritten):
    """A key deleted inside `config` is left out of the update."""

    field = "config"


@mutant(BugClass.NOT_CLEARED, "agent")
class KeepsEffort(_SentAsWritten):
    """A deleted `model.effort` is left out of the update."""

    field = "model"


@mutant(BugClass.NOT_CLEARED, "agent")
class KeepsMultiagentMember(_SentAsWritten):
    """A key deleted inside `multiagent` is left out of the update."""

    field = "multiagent"


@mutant(BugClass.NOT_CLEARED, "agent", "environment")
class OmitsFalse(Shapes):
    """A flag set to false is left out of the update."""

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        sent = super().update_value(kind, field, value, remote)
        return without(sent, lambda _, item: item is False)


@mutant(BugClass.NOT_CLEARED, "deployment")
class StaysPaused(Applier):
    """A deployment stays paused when the pause leaves its file."""

    def switch(self, resource: Declared, field: str, value: object, wanted: Digests) -> None:
        if value is not None:
            super().switch(resource, field, value, wanted)
