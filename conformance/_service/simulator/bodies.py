"""From a request's bytes to an object's next state, by its kind's table."""

import json
from typing import Any

from conformance._service.simulator.kinds.table import ABSENT, Field, Kind, Write
from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Integer, Json, Nullable, Object, Place, Shape

_MAX_DEPTH = 100


def read_json(body: bytes) -> Any:
    try:
        value = json.loads(body.decode(), object_pairs_hook=_without_repeats)
        # Python reads NaN, 1e999 and half a surrogate pair, which no reply could then carry.
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        _check_depth(value, _MAX_DEPTH)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"Failed to parse request body: {error}") from None
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    value = dict(pairs)
    if len(value) < len(pairs):
        raise ValueError("a key is repeated")
    return value


def _check_depth(value: Any, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise ValueError(f"nested more than {_MAX_DEPTH} levels deep")
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, levels - 1)


def check_create(kind: Kind, body: Any, new_fields: frozenset[str]) -> None:
    fields = kind.fields.items()
    required = {name: field.shape for name, field in fields if field.required}
    optional = {name: Nullable(field.shape) for name, field in fields if not field.required}
    Object(required, **optional).check(body, _top(kind, new_fields, body))


def check_update(kind: Kind, body: Any, new_fields: frozenset[str]) -> None:
    shapes = {name: _update_shape(field) for name, field in kind.fields.items()}
    if kind.versioned:
        shapes["version"] = Nullable(Integer())
    Object(**shapes).check(body, _top(kind, new_fields, body))
    if kind.refuses_empty_update and not body:
        raise Refusal("At least one field must be provided.")


def _update_shape(field: Field) -> Shape:
    return field.shape if field.required or field.on_null == "refuse" else Nullable(field.shape)


def _top(kind: Kind, new_fields: frozenset[str], body: Any) -> Place:
    """Where checking starts. No new field may overwrite a key that is the service's own."""
    own = {"id", "type", "created_at", "updated_at", "archived_at", *kind.initial} - {"version"}
    place = Place(new_fields)
    if isinstance(body, dict) and (taken := own.intersection(body)):
        raise place.at(min(taken)).refuse("Extra inputs are not permitted")
    return place


def apply_body(kind: Kind, body: Json, write: Write) -> Json:
    """The state after a checked body. Nothing is stored yet."""
    after = dict(write.before) or {name: field.default for name, field in kind.fields.items()}
    for name, sent in body.items():
        field = kind.fields.get(name)
        if field is None:
            after[name] = ABSENT if sent is None else sent
        elif sent is not None:
            after[name] = field.resolve(sent, write)
        elif field.on_null == "clear":
            after[name] = field.default
    after = {name: value for name, value in after.items() if value is not ABSENT}
    kind.check(after, write)
    return after
