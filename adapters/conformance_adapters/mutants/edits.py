"""Operations on JSON values that mutants share."""

from collections.abc import Callable, Iterator
from typing import Any


def without(value: Any, drop: Callable[[str, Any], bool]) -> Any:
    """Return a copy that lacks, at any depth, the keys for which `drop(key, item)` holds."""
    if isinstance(value, list):
        return [without(item, drop) for item in value]
    if isinstance(value, dict):
        return {key: without(item, drop) for key, item in value.items() if not drop(key, item)}
    return value


def null_paths(value: Any, path: str = "") -> Iterator[str]:
    """Yield the dotted path of each null within the value."""
    if value is None:
        yield path.removeprefix(".")
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from null_paths(item, f"{path}.{key}")
