"""Makes the edits that a case asks for, behind the tool's back."""

from typing import Any

from conformance._base.errors import RemoteError
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.kinds import KINDS, generic_path
from conformance._families.reconcile.cases.model import Ref, Resource
from conformance._families.reconcile.cases.states import refs_of, replace_refs
from conformance._families.reconcile.cases.steps import Edit
from conformance._families.reconcile.client.ledger import is_gone
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._format.pointers import Pointer
from conformance._format.values import map_text


class Editor:
    """Serves one step."""

    def __init__(self, trial: Trial, gateway: Gateway, tracking: Tracking) -> None:
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self.made: dict[str, str] = {}
        """The id of each object that was made for the tool to import."""
        self.blocked: list[tuple[str, str]] = []
        """Each name that the tool has left unfit to edit, with the state of its object."""

    def create(self, name: str, resource: Resource) -> None:
        """Make a resource's object, which the tool is then to import."""
        targets = self._tracking.ids() | self.made
        if any(ref.name not in targets for ref in refs_of(resource).values()):
            self.blocked.append((name, "untracked"))
            return

        def written(at: Pointer, ref: Ref) -> Any:
            stand_in = KINDS[resource.kind].slots[generic_path(at)].stand_in
            return map_text([stand_in], lambda text: targets[ref.name] if text == "id" else text)[0]

        body = replace_refs(dict(resource.body), written)
        try:
            self.made[name] = self._gateway.objects.create(resource.kind, body)
        except RemoteError as error:
            if not self._follows_from_a_failure(error):
                raise
            self.blocked.append((name, "refused"))

    def edit(self, edit: Edit) -> None:
        objects, tracked = self._gateway.objects, self._tracking.newest(edit.resource)
        if tracked is None or not self._gateway.owns(*tracked):
            self.blocked.append((edit.resource, "untracked"))
        elif edit.action != "update":
            objects.destroy(*tracked, purge=edit.action == "purge")
        else:
            try:
                objects.update(*tracked, edit.patch, edit.files)
            except RemoteError as error:
                if not self._follows_from_a_failure(error):
                    raise
                state = "gone" if is_gone(objects.find(*tracked)) else "refused"
                self.blocked.append((edit.resource, state))

    def _follows_from_a_failure(self, refusal: RemoteError) -> bool:
        """With no failure before it, a refusal is the case's fault, or the service's."""
        return refusal.status in (400, 404, 409) and bool(self._trial.failures)
