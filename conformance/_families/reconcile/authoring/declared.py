"""Works out what the service must hold for a resource, from the files alone.

It covers what is written. That nothing else is there shows in the comparison with a fresh create.
"""

import re
from collections.abc import Iterator
from typing import Any

from conformance._families.reconcile.authoring.fields import field_path
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.model import Desired, Ref
from conformance._format.pointers import format_path

Checks = Iterator[tuple[str, Any]]

_TAG_SHORTHANDS = ("effort", "client_tool_results", "server_tool_results", "user_input")
_ID_KEYS = {"agent": "id", "skill": "skill_id", "memory_store": "memory_store_id"}
# Reports differ on whether the service keeps the order of these lists.
_UNORDERED = re.compile(r"mcp_servers|tools|tools\[[^]]*\]\.configs")


def declared(name: str, desired: Desired) -> Checks:
    """Yield paths into the object as the service returns it, each with its expectation."""
    secrets = KINDS[desired[name].kind].write_only

    def checks(value: Any, path: str, key: str) -> Checks:
        if isinstance(value, Ref):
            yield from _reference(value, desired[value.name].kind, path, key)
        elif value == {"type": "self"}:
            yield from _reference(Ref(name), "agent", path, key)
        elif key == "input_schema":
            yield path, {"$eq": {word: item for word, item in value.items() if item is not None}}
        elif path == "metadata" and value is not None:
            yield path, {"$len": len(value)}
            yield from ((format_path((path, inner)), text) for inner, text in value.items())
        elif isinstance(value, dict):
            for inner, item in value.items():
                yield from checks(item, f"{path}.{inner}".lstrip("."), inner)
        elif isinstance(value, list):
            yield path, {"$len": len(value)}
            for inner, item in entries(path, value):
                yield from checks(item, inner, key)
        elif value not in (None, "") and field_path(path) not in secrets:
            yield _as_stored(value, path, key)

    return checks(dict(desired[name].body), "", "")


def is_unordered(path: str, value: Any) -> bool:
    """Say whether this is a list whose entries a correct tool may put in another order."""
    return isinstance(value, list) and len(value) > 1 and bool(_UNORDERED.fullmatch(path))


def entries(path: str, items: list[Any]) -> Iterator[tuple[str, Any]]:
    """Yield each entry of the list at `path` with its own path, by name where order is open."""
    selectors = [_selector(item) for item in items] if is_unordered(path, items) else []
    # A name with a dot or a bracket cannot stand in a path.
    by_name = selectors and not re.search(r"[.\[\]]", "".join(selectors))
    for index, item in enumerate(items):
        yield f"{path}[{selectors[index] if by_name else index}]", item


def _selector(entry: dict[str, Any]) -> str:
    key = next(key for key in ("name", "mcp_server_name", "type") if key in entry)
    return f"{key}={entry[key]}"


def _reference(target: Ref, kind: str, path: str, key: str) -> Checks:
    whole = kind in _ID_KEYS and key != _ID_KEYS[kind]
    yield (f"{path}.{_ID_KEYS[kind]}" if whole else path), {"$id": target.name}
    # The service pins an agent in either spelling. A skill floats when only its id is given.
    if kind == "agent" or (kind == "skill" and whole):
        yield f"{path if whole else path.rpartition('.')[0]}.version", {"$version": target.name}


def _as_stored(value: Any, path: str, key: str) -> tuple[str, Any]:
    if path == "model":
        return "model.id", value
    if key in _TAG_SHORTHANDS:
        return f"{path}.type", value
    if path.startswith("config.networking.allowed_hosts"):
        return path, value.lower()
    return path, value
