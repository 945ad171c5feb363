"""Which paths an object or a request of each kind can have, as the SDK's types tell.

An outline is a tree of keys. `[]` stands for any index, `*` for any key, and `**` for anything.
"""

import json
from collections.abc import Collection
from functools import cache
from typing import Any

from conformance._families.reconcile.cases.kinds import SCHEMAS
from conformance._format.paths import segments
from conformance._format.values import choose_from, walk

Outline = dict[str, Any]


@cache
def _outlines() -> dict[str, dict[str, Outline]]:
    return dict(json.loads((SCHEMAS / "outlines.json").read_bytes()))


def object_outline(kind: str) -> Outline:
    return _outlines()[kind]["object"]


def request_outline(kind: str) -> Outline:
    return _outlines()[kind]["request"]


@cache
def field_names(kind: str) -> frozenset[str]:
    """Return every key, at any depth, of the kind's requests and responses."""
    outlines = (object_outline(kind), request_outline(kind))
    keys = {str(at[-1]) for outline in outlines for at, _ in walk(outline) if at}
    return frozenset(keys - {"[]", "*", "**"})


def why_impossible(outline: Outline, path: str, new_fields: Collection[str]) -> str | None:
    """Say why nothing of this outline can have a value at the path, if that is so."""
    above = "the object"
    for segment in segments(path):
        if "**" in outline or segment in new_fields:
            return None
        key, picks, _ = segment.partition("=")
        if "[]" in outline and (picks or segment.isdecimal()):
            outline = outline["[]"]
            above = f"an entry of {above}"
            if picks and key not in outline and key not in new_fields:
                return f"{above} has no field {key!r}; {choose_from(key, outline)}"
        elif segment in outline or "*" in outline:
            outline = outline[segment if segment in outline else "*"]
            above = f"`{segment}`"
        elif "[]" in outline:
            return f"{above} is a list; give an index, like [0]"
        elif outline:
            return f"{above} has no field {segment!r}; {choose_from(segment, outline)}"
        else:
            return f"{above} is a single value, with nothing below it"
    return None
