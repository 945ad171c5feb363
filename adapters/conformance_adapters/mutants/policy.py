"""A guard that the tool declares does not hold, or its clean-up is incomplete."""

from collections.abc import Mapping
from dataclasses import replace

from conformance import Flags
from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.planner import Change, Digests, Planner
from conformance_adapters.reference.state import Tracked


@mutant(BugClass.POLICY)
class OverwritesDriftUnasked(Planner):
    """An edit made elsewhere is overwritten without force."""

    def drift(self, tracked: Tracked, held: Digests) -> list[str]:
        return []


@mutant(BugClass.POLICY)
class RecreatesUnasked(Planner):
    """An object removed elsewhere is created again without force."""

    def gone(self, resource: Declared, remote: Json | None, flags: Flags) -> Change:
        return super().gone(resource, remote, replace(flags, force=True))


@mutant(BugClass.POLICY)
class PrunesUnasked(Planner):
    """An object that left the files is removed without prune."""

    def removals(self, declared: Mapping[str, Declared], flags: Flags) -> list[str]:
        return super().removals(declared, replace(flags, prune=True))


@mutant(BugClass.POLICY, "environment", "skill")
class PlansImmutableChange(Planner):
    """A change to an immutable field is planned as an update."""

    def immutable(
        self, resource: Declared, body: Json, remote: Json, fields: tuple[str, ...]
    ) -> str | None:
        return None


@mutant(BugClass.POLICY, "memory_store")
class LeaksMemoryStores(Api):
    """A memory store leaves the state, but stays on the server."""

    def remove(self, kind: str, object_id: str) -> None:
        if kind != "memory_store":
            super().remove(kind, object_id)


@mutant(BugClass.POLICY, "vault")
class DeletesWhatItShouldArchive(Api):
    """A vault is deleted for good, though the tool says that it archives."""

    def remove(self, kind: str, object_id: str) -> None:
        if kind == "vault":
            self.repeat("DELETE", kind, f"/{object_id}")
        else:
            super().remove(kind, object_id)
