"""The objects that the tool says it tracks, read from the service once for each step."""

from conformance._base.errors import RemoteError
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.ledger import Json
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._format.matchers import printed


class Readback:
    def __init__(self, gateway: Gateway, tracking: Tracking) -> None:
        self._objects = gateway.objects
        self._tracking = tracking
        self._read: dict[str, Json | str] = {}

    def object(self, name: str) -> Json | str:
        """Return the object, or a sentence that says why the tool has none by this name."""
        if name not in self._tracking.now:
            return "the tool does not track it"
        if name not in self._read:
            kind, id = self._tracking.now[name]
            try:
                self._read[name] = self._objects.get(kind, id)
            except RemoteError as error:
                if error.status not in (400, 404):
                    raise
                self._read[name] = f"the tool tracks it as {id}, and there is no such {kind}"
        return self._read[name]

    def version(self, name: str, found: Json) -> str | int | None:
        version: str | int | None = found.get(
            KINDS[self._tracking.now[name].kind].version_field or ""
        )
        return version

    def is_old_name_of_version(self, name: str, value: str) -> bool:
        """Say whether the value names a skill's newest version as the API's old shape does."""
        kind, id = self._tracking.now[name]
        return kind == "skill" and printed(value) in self._objects.old_version_names(id)
