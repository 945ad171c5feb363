"""What the server must hold for a resource, known from the files alone.

It covers what is written. That nothing else is there shows in the comparison with a fresh create.
"""

from collections.abc import Iterator
from typing import Any

from conformance._families.reconcile.model import Desired, Ref
from conformance._format.document import Pointer

_WRITE_ONLY = ("authorization_token",)
_TAG_SHORTHANDS = ("effort", "client_tool_results", "server_tool_results", "user_input")
_ID_KEYS = {"agent": "id", "skill": "skill_id", "memory_store": "memory_store_id"}


def declared(name: str, desired: Desired) -> Iterator[tuple[Pointer, Any]]:
    """Paths into the object, each with its expectation."""

    def of(value: Any, at: Pointer) -> Iterator[tuple[Pointer, Any]]:
        if isinstance(value, Ref):
            yield from _reference(value, desired[value.name].kind, at)
        elif value == {"type": "self"}:
            yield from _reference(Ref(name), "agent", at)
        elif isinstance(value, dict):
            for key, item in value.items():
                yield from of(item, (*at, key))
        elif isinstance(value, list):
            yield at, {"$len": len(value)}
            for index, item in enumerate(value):
                yield from of(item, (*at, index))
        elif value not in (None, "") and at[-1] not in _WRITE_ONLY:
            yield _as_stored(value, at)

    return of(dict(desired[name].body), ())


def _reference(target: Ref, kind: str, at: Pointer) -> Iterator[tuple[Pointer, Any]]:
    whole = kind in _ID_KEYS and at[-1] != _ID_KEYS[kind]
    yield ((*at, _ID_KEYS[kind]) if whole else at), {"$id": target.name}
    # The service pins an agent in either spelling. A skill floats when only its id is given.
    if kind == "agent" or (kind == "skill" and whole):
        yield (*(at if whole else at[:-1]), "version"), {"$version": target.name}


def _as_stored(value: Any, at: Pointer) -> tuple[Pointer, Any]:
    if at == ("model",):
        return ("model", "id"), value
    if at[-1] in _TAG_SHORTHANDS:
        return (*at, "type"), value
    return at, value.lower() if at[-2:-1] == ("allowed_hosts",) else value
