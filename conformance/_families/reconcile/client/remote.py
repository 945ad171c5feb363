"""The public face of the runner's own client, for users who edit and read objects themselves."""

from collections.abc import Mapping
from typing import Any, Self

from conformance._base.errors import UsageError
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.objects import Objects
from conformance._format.values import choose_from
from conformance._live.transport import Transport


class Remote:
    """A client whose reads wait, for a bounded time, until they show its own writes.

    A kind that has a parent needs `parent_id`, such as the id of a credential's vault.
    """

    def __init__(self, base_url: str, api_key: str) -> None:
        self._transport = Transport(base_url, api_key)
        self._objects = Objects(self._transport.send)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._transport.close()

    def get(self, kind: str, id: str, *, parent_id: str | None = None) -> dict[str, Any]:
        """Return the object, archived or not. A skill gains its `name`. Raises `NotFound`."""
        self._locate(kind, id, parent_id)
        return self._objects.get(kind, id)

    def update(
        self,
        kind: str,
        id: str,
        body: Mapping[str, Any] | None = None,
        files: Mapping[str, str | bytes] | None = None,
        *,
        parent_id: str | None = None,
    ) -> None:
        """Send an update body; for a skill, publish `files` as a whole new version."""
        self._locate(kind, id, parent_id)
        self._objects.update(kind, id, body or {}, files or {})

    def destroy(self, kind: str, id: str, *, parent_id: str | None = None) -> None:
        """Archive the object, or delete it where the kind has no archive."""
        self._locate(kind, id, parent_id)
        self._objects.destroy(kind, id)

    def _locate(self, kind: str, id: str, parent_id: str | None) -> None:
        if kind not in KINDS:
            raise UsageError(f"unknown kind {kind!r}; {choose_from(kind, KINDS)}")
        if parent := KINDS[kind].parent:
            if not parent_id:
                raise UsageError(f"a {kind} lies in a {parent}; give its id as parent_id")
            self._objects.ledger.parents[id] = parent_id
