"""Correct until one particular request fails, which only failing each in turn comes upon."""

from dataclasses import replace

from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.api import ApiError
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.planner import Change, Digests
from conformance_adapters.reference.state import Tracked


class _Forgetful(Applier):
    def forget(self, name: str) -> None:
        del self.state.tracked[name]
        self.state.save_one(name)


@mutant(BugClass.PARTIAL_FAILURE, "vault", needs_injection=True)
class LosesIdWhenReadBackFails(_Forgetful):
    """A new vault is read back before its id is saved."""

    def create(self, resource: Declared, body: Json, wanted: Digests) -> None:
        super().create(resource, body, wanted)
        try:
            if resource.kind == "vault":
                self.api.read("vault", self.state.tracked[resource.name].id)
        except ApiError:
            self.forget(resource.name)
            raise


@mutant(BugClass.PARTIAL_FAILURE, "deployment", needs_injection=True)
class LosesIdWhenPauseFails(_Forgetful):
    """A new deployment's id is saved only once it has been paused."""

    def make(self, change: Change, body: Json) -> None:
        name = change.resource.name
        is_new = name not in self.state.tracked
        try:
            super().make(change, body)
        except ApiError:
            if is_new and name in self.state.tracked:
                self.forget(name)
            raise


@mutant(BugClass.PARTIAL_FAILURE, "vault_credential", needs_injection=True)
class RecordsRefusedSecret(Applier):
    """A secret is recorded as sent although the server refused it. No read can tell."""

    def make(self, change: Change, body: Json) -> None:
        resource = change.resource
        try:
            super().make(change, body)
        except ApiError:
            if tracked := self.state.tracked.get(resource.name):
                wanted = self.planner.wanted(resource, body)
                secrets = {path: wanted[path] for path in KINDS[resource.kind].secrets}
                self.state.tracked[resource.name] = replace(
                    tracked, wanted=tracked.wanted | secrets
                )
                self.state.save_one(resource.name)
            raise


@mutant(BugClass.PARTIAL_FAILURE, "skill", "memory", needs_injection=True)
class FailsWhenJustGone(Applier):
    """A removal fails if the object goes between the tool's read and its call."""

    def remove(self, tracked: Tracked) -> None:
        remote = self.api.read(tracked.kind, tracked.id)
        if remote and not self.planner.is_archived(remote):
            self.api.remove(tracked.kind, tracked.id)


@mutant(BugClass.PARTIAL_FAILURE, "memory_store", needs_injection=True)
class SwallowsRefusedUpdate(Applier):
    """A memory store's update that was refused is reported as made."""

    def make(self, change: Change, body: Json) -> None:
        try:
            super().make(change, body)
        except ApiError as error:
            if not (
                error.status == 403 and change.remote and change.resource.kind == "memory_store"
            ):
                raise
