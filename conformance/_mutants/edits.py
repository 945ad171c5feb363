"""The one way in which several mutants damage a value."""

from collections.abc import Callable
from typing import Any


def without(value: Any, drop: Callable[[str, Any], bool]) -> Any:
    """A copy that lacks, at any depth, the keys for which `drop(key, item)` holds."""
    if isinstance(value, list):
        return [without(item, drop) for item in value]
    if isinstance(value, dict):
        return {key: without(item, drop) for key, item in value.items() if not drop(key, item)}
    return value
