"""Turns a request's bytes into an object's next state, by its kind's table."""

import json
from typing import Any, NamedTuple

from conformance._service.simulator.kinds.table import ABSENT, Field, Kind, Write
from conformance._service.simulator.wire.guesses import note, noting
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Integer, Json, Nullable, Object, Place, Shape

_MAX_DEPTH = 100


def read_json(body: bytes) -> Any:
    try:
        value = json.loads(body.decode(), object_pairs_hook=_without_repeats)
        # Python reads NaN, 1e999 and half a surrogate pair, which no reply could then carry.
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        _check_depth(value, _MAX_DEPTH)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            "wire/body-must-be-an-object", f"Failed to parse request body: {error}"
        ) from None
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


def check_empty(body: bytes) -> None:
    """Accept no body at all, or an object without keys."""
    if body:
        Object().check(read_json(body), Place(frozenset()))


def check_create(kind: Kind, body: Any, new_fields: frozenset[str]) -> None:
    fields = kind.fields.items()
    required = {name: field.shape for name, field in fields if field.required}
    optional = {name: Nullable(field.shape) for name, field in fields if not field.required}
    Object(required, **optional).check(body, _top(kind, new_fields, body))


def check_update(kind: Kind, body: Any, new_fields: frozenset[str]) -> None:
    shapes: dict[str, Shape] = {name: _UpdateShape(field) for name, field in kind.fields.items()}
    if kind.versioned:
        shapes["version"] = Nullable(Integer())
    Object(**shapes).check(body, _top(kind, new_fields, body))
    if kind.refuses_empty_update and not body:
        raise Refusal("stores/refused-updates", "At least one field must be provided.")


class _UpdateShape(NamedTuple):
    field: Field

    def check(self, value: Any, place: Place) -> None:
        if value is not None:
            (self.field.update_shape or self.field.shape).check(value, place)
        elif self.field.on_null == "refuse" or (
            self.field.required and self.field.on_null == "clear"
        ):
            raise place.refuse("Value is not nullable", self.field.null_behaviour)


def _top(kind: Kind, new_fields: frozenset[str], body: Any) -> Place:
    """Return where checking starts. No new field may overwrite a key of the service's own."""
    own = {"id", "type", "created_at", "updated_at", "archived_at", *kind.initial} - {"version"}
    if kind.parent:
        own.add(f"{kind.parent}_id")
    place = Place(new_fields)
    if not isinstance(body, dict):
        raise place.refuse("Input should be a valid dictionary", "wire/body-must-be-an-object")
    if taken := own.intersection(body):
        raise place.at(min(taken)).refuse(
            "Extra inputs are not permitted", "objects/unknown-fields"
        )
    return place


def apply_body(kind: Kind, write: Write) -> Json:
    """Return the state after a checked body. Nothing is stored yet."""
    after = dict(write.before) or {name: field.default for name, field in kind.fields.items()}
    for name, sent in write.body.items():
        if field := kind.fields.get(name):
            with noting() as guesses:
                after[name] = _resolve(field, sent, after.get(name, ABSENT), write)
            write.guesses[name] = guesses
        else:
            after[name] = ABSENT if sent is None else sent
    after = {name: value for name, value in after.items() if value is not ABSENT}
    kind.check(after, write)
    return after


def _resolve(field: Field, sent: Any, stored: Any, write: Write) -> Any:
    if sent is not None:
        return field.resolve(sent, write)
    if stored != field.default:
        note(field.null_behaviour)
    elif not write.before and field.default in ([], {}, ""):
        note("objects/null-on-create")
    return field.default if field.on_null == "clear" else stored
