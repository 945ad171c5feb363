"""Small operations on JSON data."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from conformance._format.pointers import Pointer

T = TypeVar("T")
Key = TypeVar("Key")

_MOST_CHOICES = 40


def walk(value: Any, pointer: Pointer = ()) -> Iterator[tuple[Pointer, Any]]:
    """Yield every value within `value`, itself first."""
    # With recursion, each value would pass through a generator for every level above it.
    waiting = [(pointer, value)]
    while waiting:
        yield (found := waiting.pop())
        pointer, value = found
        if isinstance(value, dict):
            waiting += [((*pointer, key), value[key]) for key in reversed(value)]
        elif isinstance(value, list):
            waiting += [((*pointer, index), value[index]) for index in reversed(range(len(value)))]


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """Return a copy with `change` applied to every string, keys included."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change(key): map_text(child, change) for key, child in value.items()}
    if isinstance(value, list | tuple):
        return [map_text(child, change) for child in value]
    return value


def merge_patch(target: Any, patch: Any) -> Any:
    """Apply a JSON merge patch (RFC 7396). Neither argument is changed."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge_patch(merged.get(key), value)
    return merged


def show(value: Any) -> str:
    """Return one line of JSON, for a message."""
    return json.dumps(value, ensure_ascii=False, default=str)


def nearest(word: object, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the choice that `word` is most likely a typo of."""
    import difflib

    close = difflib.get_close_matches(str(word).lower()[:100], choices, n=1, cutoff=cutoff)
    return close[0] if close else None


def choose_from(word: object, choices: Iterable[object]) -> str:
    """Return the hint for a word that is not among `choices`."""
    names = sorted(map(str, choices))
    if close := nearest(word, names):
        return f"did you mean {close!r}?"
    shown = [*names[:_MOST_CHOICES], *(["..."] if names[_MOST_CHOICES:] else [])]
    return f"use one of: {', '.join(shown)}" if names else "remove it"


def grouped(items: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    """Group the items. The groups, and the items in each, keep the order in which they come."""
    groups: dict[Key, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
