"""Dotted paths into JSON data, such as `a.b[0].c`.

`a["b.c"]` names a key with a dot, and `a[name=b]` the first entry of a list that has this name.
"""

import json
import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import Any, Final

_SEGMENT = re.compile(r"""\[("(?:[^"\\]|\\.)*")\]|\['([^']*)'\]|([^.\[\]]+)""")


class _Absent(Enum):
    ABSENT = "absent"


ABSENT: Final = _Absent.ABSENT
"""What a path that leads nowhere gives. Unlike null, it matches no literal."""


def segments(path: str) -> list[str]:
    """Split a path. Raises `ValueError` for a quoted key that is cut short or badly escaped."""
    return list(_segments(path))


# Validation, rendering and checks split the same few paths at every step.
@lru_cache(maxsize=1024)
def _segments(path: str) -> Sequence[str]:
    found = []
    for match in _SEGMENT.finditer(path):
        double, single, bare = match.groups()
        if bare and bare[0] in "\"'" and path[: match.start()].endswith("["):
            raise ValueError('a quoted key is not closed; write it as ["key"]')
        found.append(json.loads(double) if double else bare if single is None else single)
    return found


def has_quoted_key(path: str) -> bool:
    return any(match[3] is None for match in _SEGMENT.finditer(path))


def picks_by_key(path: str) -> bool:
    return re.search(r"\[[^\]\"'=]+=", path) is not None


def lookup(value: Any, path: str) -> Any:
    for segment in _segments(path):
        if isinstance(value, dict):
            value = value.get(segment, ABSENT)
        elif isinstance(value, list) and re.fullmatch("[0-9]{1,9}", segment):
            value = value[int(segment)] if int(segment) < len(value) else ABSENT
        elif isinstance(value, list) and "=" in segment:
            key, _, wanted = segment.partition("=")
            entries = (entry for entry in value if isinstance(entry, dict))
            value = next((entry for entry in entries if entry.get(key) == wanted), ABSENT)
        else:
            return ABSENT
    return value
