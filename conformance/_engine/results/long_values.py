"""Keeps a failure's values exact, and yet short enough to store and to read."""

import hashlib
import json

MAX_VALUE = 20_000
_AROUND = 300


def first_difference(one: str, other: str) -> int:
    differing = (n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def exactly(value: str, other: str) -> str:
    """Return the value whole, or else its digest and the part where it leaves the other."""
    if len(value) <= MAX_VALUE:
        return value
    start = max(0, first_difference(value, other) - _AROUND)
    digest = hashlib.sha256(value.encode(errors="backslashreplace")).hexdigest()
    part = {"from": start, "text": value[start : start + 2 * _AROUND]}
    return json.dumps({**part, "length": len(value), "sha256": digest}, ensure_ascii=False)
