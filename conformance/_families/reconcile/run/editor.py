"""Makes the edits that a case asks for, behind the tool's back."""

from conformance._base.errors import RemoteError
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.steps import Edit
from conformance._families.reconcile.client.ledger import is_gone
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracked, Tracking
from conformance._format.pointers import Pointer


class Editor:
    def __init__(self, trial: Trial, gateway: Gateway, tracking: Tracking) -> None:
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self.owed: set[str] = set()
        """The names for which the tool owes an active object, since it reported a good apply."""

    def edit(self, edit: Edit, at: Pointer | None = None) -> bool:
        """Make the edit. Return False, with a failure, if the tool has left nothing to edit."""
        name, objects = edit.resource, self._gateway.objects
        tracked = self._tracking.last.get(name)
        if tracked is None or not self._gateway.owns(*tracked):
            self._trial.fail(
                "remote", f"cannot edit {name}: the tool has made no object for it", at
            )
            return False
        if edit.action != "update":
            self._release(tracked)
            objects.destroy(*tracked, purge=edit.action == "purge")
            return True
        try:
            objects.update(*tracked, edit.patch, edit.files)
        except RemoteError as error:
            refused = error.status in (400, 404, 409)
            if not (refused and name in self.owed and is_gone(objects.find(*tracked))):
                raise
            message = f"cannot edit {name}: the tool has not replaced its object, which is gone"
            self._trial.fail("remote", message, at)
            return False
        return True

    def _release(self, removed: Tracked) -> None:
        """Stop holding the tool to an object that we remove, and to what may go with it."""
        parents = self._gateway.ledger.parents
        self.owed -= {
            name
            for name, tracked in self._tracking.last.items()
            if removed.id in (tracked.id, parents.get(tracked.id))
            or (removed.kind, tracked.kind) == ("agent", "deployment")
        }
