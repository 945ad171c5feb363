"""Compares what a tool shows with what the server has, whatever shape the tool gives it.

A tool may show an object as JSON text, or by its id or type alone. It may lack keys and have its
own, order a list in another way, round a time, and keep the spelling of the files. Within a field,
it may leave out what the files do not declare, since that is only the service's default.
"""

import contextlib
import json
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from conformance._families.reconcile.cases.kinds import KINDS, create_schema, generic_path
from conformance._families.reconcile.cases.outlines import field_names
from conformance._format.matchers import printed
from conformance._format.pointers import Pointer

_NAMING_KEYS = ("id", "skill_id", "memory_store_id", "type")


class Sides(NamedTuple):
    shown: Any
    held: Any
    declared: Any
    is_json: bool = False
    """Whether it is shown as JSON text, which has no schema that could excuse a missing key."""


class Disagreement(NamedTuple):
    below: Pointer
    shown: Any
    held: Any


def is_empty(value: Any) -> bool:
    return value is None or value in ("", [], {})


def disagreements(whole: Sides, path: str, kind: str) -> Iterator[Disagreement]:
    """Compare what is shown for `path` with that part of the held and the declared object."""
    held, declared, at = whole.held, whole.declared, tuple(filter(None, path.split(".")))
    for key in at:
        held, declared = held.get(key) if isinstance(held, dict) else None, _part(declared, key)
    for found in _Comparison(kind).of(Sides(whole.shown, held, declared), at, must_show=True):
        yield found._replace(below=found.below[len(at) :])


class _Comparison:
    def __init__(self, kind: str) -> None:
        self._inputs = create_schema(kind).definition["properties"]
        self._secrets = KINDS[kind].write_only
        self._fields = field_names(kind)

    def of(self, sides: Sides, at: Pointer, *, must_show: bool) -> Iterator[Disagreement]:
        shown, held, declared = _parsed(sides.shown, sides.held), sides.held, sides.declared
        sides = Sides(shown, held, declared, sides.is_json or shown is not sides.shown)
        if generic_path(at) in self._secrets or (is_empty(held) and not _holds_anything(shown)):
            return
        if declared is not None and printed(shown) == printed(declared):
            return
        if is_empty(shown):
            agrees = not must_show
        elif isinstance(shown, list) and isinstance(held, dict) and len(shown) == 1:
            # Some tools can only hold an object as a list of one.
            yield from self.of(sides._replace(shown=shown[0]), at, must_show=must_show)
            return
        elif at[-1:] == ("metadata",) or ("input_schema" in at and sides.is_json):
            # These keys are the user's own, so none is a default or the tool's.
            agrees = shown == held
        elif isinstance(shown, dict) and isinstance(held, dict):
            yield from self._of_keys(sides, at)
            return
        elif isinstance(shown, list) and isinstance(held, list) and len(shown) == len(held):
            yield from self._of_entries(sides, at)
            return
        else:
            agrees = _is_same_value(shown, held)
        if not agrees:
            yield Disagreement(at, shown, held)

    def _of_keys(self, sides: Sides, at: Pointer) -> Iterator[Disagreement]:
        shown, held, declared, is_json = sides
        if declared == {"type": "self"} and shown.get("type") == "self":
            return
        for key in sorted({*shown, *(held if is_json else ())}):
            if key in held or key in self._fields:
                inner = Sides(shown.get(key), held.get(key), _part(declared, key), is_json)
                must_show = inner.declared is not None or (*at, key)[0] not in self._inputs
                # A tool may fill in a default that the server keeps to itself.
                if key in held or declared is None or inner.declared is not None:
                    yield from self.of(inner, (*at, key), must_show=must_show)

    def _of_entries(self, sides: Sides, at: Pointer) -> Iterator[Disagreement]:
        shown, held, declared, is_json = sides
        if not isinstance(declared, list) or len(declared) != len(held):
            declared = [None] * len(held)
        unmatched = list(shown)

        def against(entry: Any, index: int) -> list[Disagreement]:
            inner = Sides(entry, held[index], declared[index], is_json)
            return list(self.of(inner, (*at, index), must_show=True))

        for index in range(len(held)):
            if not against(unmatched[0], index):
                del unmatched[0]
                continue
            closest = min(unmatched, key=lambda entry: len(against(entry, index)))
            unmatched.remove(closest)
            yield from against(closest, index)


def _part(declared: Any, key: str) -> Any:
    if isinstance(declared, dict):
        return declared.get(key)
    # A reference, or a word that is short for an object, declares which object that is.
    return declared if key in _NAMING_KEYS else None


def _parsed(shown: Any, held: Any) -> Any:
    if isinstance(shown, str) and not isinstance(held, str):
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(shown), dict | list | None):
                return value
    return shown


def _holds_anything(shown: Any) -> bool:
    if isinstance(shown, dict | list):
        return any(map(_holds_anything, shown.values() if isinstance(shown, dict) else shown))
    return bool(shown)


def _is_same_value(shown: Any, held: Any) -> bool:
    if isinstance(held, dict) and not isinstance(shown, list):
        held = next((held[key] for key in _NAMING_KEYS if key in held), held)
    if printed(shown) == printed(held):
        return True
    try:
        # Go's own way to print a time ends in the zone's name.
        one, other = (datetime.fromisoformat(t.removesuffix(" UTC")) for t in (shown, held))
        return abs(one - other) < timedelta(seconds=1)
    except (AttributeError, TypeError, ValueError):
        return False
