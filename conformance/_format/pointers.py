"""Says where a value stands, in data and in its file."""

import json
import re

Pointer = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
Position = tuple[int, int]
Positions = dict[Pointer, tuple[Position, Position]]
"""Where each value's key starts, and where the value does."""


def format_path(pointer: Pointer) -> str:
    """Write a pointer in the path syntax of expectations, like `a.b[0]["c.d"]`."""
    parts = [
        f".{part}"
        if isinstance(part, str) and re.fullmatch(r"[^.\[\]\s]+", part)
        else f"[{json.dumps(part, ensure_ascii=False)}]"
        for part in pointer
    ]
    return "".join(parts).removeprefix(".")
