"""A place in a body that may point at another resource, and the paths that name such places."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple


class Pin(NamedTuple):
    """What a dependant needs to know of its target."""

    id: str
    version: int | str | None


class Slot(NamedTuple):
    path: str
    """The path is dotted, and `*` is each element of a list."""
    write: Callable[[Pin], Any]
    """What replaces a reference that fills the slot."""
    id_key: str | None = None
    """The slot may instead hold an object with the reference under this key."""
    pins_object: bool = False
    """Such an object gains the target's version, unless it names one."""


def places(value: Any, path: str) -> Iterator[tuple[Any, Any]]:
    """Yield each container and key that the path reaches."""
    first, _, rest = path.partition(".")
    keys: list[Any] = []
    if first == "*" and isinstance(value, list):
        keys = list(range(len(value)))
    elif isinstance(value, dict) and first in value:
        keys = [first]
    for key in keys:
        yield from places(value[key], rest) if rest else [(value, key)]


def values_at(value: Any, path: str) -> list[Any]:
    return [parent[key] for parent, key in places(value, path) if parent[key] is not None]
