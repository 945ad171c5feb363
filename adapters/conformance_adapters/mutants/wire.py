"""Lets a function edit the reference's requests. The mechanical mutants are made this way."""

from collections.abc import Callable
from typing import Any

from conformance import Adapter, Context, Session
from conformance_adapters.reference import ReferenceAdapter
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.files import Json
from conformance_adapters.reference.session import ReferenceSession

Tamper = Callable[[str, Json, Json | None], Json]
"""Takes the kind, a body, and what was sent for the object before; returns the body to send."""


def tampering(tamper: Tamper) -> Adapter:
    """Return a reference that passes the body of each create and update through `tamper`."""

    class TamperingApi(Api):
        def __init__(self, context: Context) -> None:
            super().__init__(context)
            self._meant: dict[str, Json] = {}

        def create(self, kind: str, body: Json) -> Json:
            reply = super().create(kind, tamper(kind, body, None))
            self._meant[reply["id"]] = body
            return reply

        def update(self, kind: str, object_id: str, body: Json) -> Json:
            # Of an object made elsewhere, nothing tells a first set from a change.
            if object_id not in self._meant:
                return super().update(kind, object_id, body)
            earlier = self._meant[object_id]
            reply = super().update(kind, object_id, tamper(kind, body, earlier))
            self._meant[object_id] = _merged(earlier, body)
            return reply

    class TamperingSession(ReferenceSession):
        api_class = TamperingApi

    class TamperingAdapter(ReferenceAdapter):
        def start(self, context: Context) -> Session:
            return TamperingSession(context)

    return TamperingAdapter()


def _merged(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {**old, **{key: _merged(old.get(key), value) for key, value in new.items()}}
