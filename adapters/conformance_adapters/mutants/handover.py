"""An object is adopted by its id, or given a new logical name, and something is lost."""

from collections.abc import Mapping

from conformance import ToolError
from conformance_adapters.mutants.mutant import JSON_KINDS, BugClass, mutant
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.importer import Importer
from conformance_adapters.reference.planner import Digests
from conformance_adapters.reference.session import ReferenceSession


class _ImportSkipsField(Importer):
    field: str

    def as_if_written(self, resource: Declared, remote: Json) -> Digests:
        wanted = super().as_if_written(resource, remote)
        return {**wanted, self.field: "never read"} if remote.get(self.field) else wanted


@mutant(BugClass.IMPORT, "agent")
class ImportSkipsTools(_ImportSkipsField):
    """An import does not read an agent's tools, so the next plan updates them."""

    field = "tools"


@mutant(BugClass.IMPORT, "deployment")
class ImportSkipsVaults(_ImportSkipsField):
    """An import does not read a deployment's vaults, so the next plan updates them."""

    field = "vault_ids"


@mutant(BugClass.IMPORT, "agent")
class ImportWrites(Importer):
    """An import sends the agent's name back to the service."""

    def read(self, resource: Declared, object_id: str) -> Json:
        if resource.kind == "agent":
            self.api.update("agent", object_id, {"name": resource.label})
        return super().read(resource, object_id)


@mutant(BugClass.IMPORT, *JSON_KINDS)
class ImportsByName(Importer):
    """An import takes the first object of the right name, whatever its id."""

    def read(self, resource: Declared, object_id: str) -> Json:
        own = super().read(resource, object_id)
        if "name" not in own:
            return own
        return next(each for each in self.api.active(resource.kind) if each["name"] == own["name"])


@mutant(BugClass.IMPORT, "vault_credential")
class CannotImportCredential(Importer):
    """A credential is looked for without its vault, and so is not found."""

    def read(self, resource: Declared, object_id: str) -> Json:
        if resource.kind == "vault_credential":
            raise ToolError(f"{resource.name}: {object_id} is not on the server")
        return super().read(resource, object_id)


@mutant(BugClass.RENAME)
class RenameRecreates(ReferenceSession):
    """A new logical name is taken for a new resource."""

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        pass


@mutant(BugClass.RENAME)
class RenameKeepsOldName(ReferenceSession):
    """The old name stays in the state as well, so a prune removes the renamed object."""

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        self.load()
        self.state.tracked |= {new: self.state.tracked[old] for old, new in old_to_new.items()}
        self.state.save()


@mutant(BugClass.RENAME, "skill", needs_injection=True)
class RenamePublishesSkill(ReferenceSession):
    """A skill's folder counts as part of its content, so a rename publishes a version."""

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        super().rename(old_to_new)
        for tracked in (self.state.tracked[name] for name in old_to_new.values()):
            if tracked.kind == "skill":
                tracked.wanted["files"] = tracked.held["files"] = "another folder"
        self.state.save()
