"""Tells whether what a provider showed of a sample is what the simulator holds."""

import contextlib
import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any


def value_at(value: Any, path: Iterable[str]) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def agrees(shown: Any, held: Any) -> bool:
    # HashiCorp's older library has no null, and shows a zero value in its place.
    if not shown or not held:
        return (not shown and not held) or _parsed(shown) == held
    if isinstance(shown, str) and not isinstance(held, str):
        shown = _parsed(shown)
    if isinstance(held, dict):
        if isinstance(shown, list) and len(shown) == 1:
            shown = shown[0]
        if isinstance(shown, dict):
            return all(agrees(shown[key], held[key]) for key in shown.keys() & held.keys())
        return bool(shown == held.get("id", held.get("type")))
    if isinstance(held, list):
        is_as_long = isinstance(shown, list) and len(shown) == len(held)
        return is_as_long and all(any(agrees(one, entry) for one in shown) for entry in held)
    return bool(_instant(shown) == _instant(held))


def _parsed(value: Any) -> Any:
    with contextlib.suppress(TypeError, ValueError):
        return json.loads(value)
    return value


def _instant(value: Any) -> Any:
    with contextlib.suppress(TypeError, ValueError):
        return datetime.fromisoformat(value)
    return value
