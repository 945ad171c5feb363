"""A small vocabulary for saying what a request body may hold.

A schema library would do, but importing one costs more than a simulated case takes to run.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from conformance._service.simulator.wire.refusals import Refusal

Json = dict[str, Any]


class Place(NamedTuple):
    """Says where in a body a value stands, and which unknown keys are let through."""

    new_fields: frozenset[str]
    path: str = ""
    behaviour: str = "objects/field-types"
    """The behaviour that a refusal here names."""

    def at(self, key: str | int) -> "Place":
        path = f"{self.path}.{key}" if self.path else str(key)
        return Place(self.new_fields, path, self.behaviour)

    def refuse(self, message: str, behaviour: str | None = None) -> Refusal:
        return Refusal(behaviour or self.behaviour, f"{self.path or 'body'}: {message}")


class Shape(Protocol):
    def check(self, value: Any, place: Place) -> None:
        """Raise a Refusal that names the first thing wrong."""


class Rule(NamedTuple):
    """A shape whose refusals name a behaviour of their own."""

    behaviour: str
    shape: Shape

    def check(self, value: Any, place: Place) -> None:
        self.shape.check(value, Place(place.new_fields, place.path, self.behaviour))


class Text(NamedTuple):
    shortest: int = 0
    longest: int | None = None
    pattern: str | None = None

    def check(self, value: Any, place: Place) -> None:
        if not isinstance(value, str):
            raise place.refuse("Input should be a valid string")
        if len(value) < self.shortest:
            raise place.refuse(f"String should have at least {self.shortest} character(s)")
        if self.longest is not None and len(value) > self.longest:
            raise place.refuse(f"String should have at most {self.longest} characters")
        if self.pattern and not re.fullmatch(self.pattern, value):
            raise place.refuse(f"String should match pattern '{self.pattern}'")


class Integer(NamedTuple):
    least: int = 1
    most: int = 2**31 - 1

    def check(self, value: Any, place: Place) -> None:
        if type(value) is not int:
            raise place.refuse("Input should be a valid integer")
        if not self.least <= value <= self.most:
            raise place.refuse(f"Input should be between {self.least} and {self.most}")


class Boolean:
    def check(self, value: Any, place: Place) -> None:
        if not isinstance(value, bool):
            raise place.refuse("Input should be a valid boolean")


class Anything:
    def check(self, value: Any, place: Place) -> None:
        return


class Choice:
    def __init__(self, *words: str) -> None:
        self.words = words

    def check(self, value: Any, place: Place) -> None:
        if value not in self.words:
            raise place.refuse(f"Input should be {' or '.join(map(repr, self.words))}")


class Nullable(NamedTuple):
    shape: Shape

    def check(self, value: Any, place: Place) -> None:
        if value is not None:
            self.shape.check(value, place)


class Items(NamedTuple):
    item: Shape
    fewest: int = 0
    most: int | None = None

    def check(self, value: Any, place: Place) -> None:
        if not isinstance(value, list):
            raise place.refuse("Input should be a valid list")
        if len(value) < self.fewest:
            raise place.refuse(f"List should have at least {self.fewest} item(s)")
        if self.most is not None and len(value) > self.most:
            raise place.refuse(f"List should have at most {self.most} items")
        for index, item in enumerate(value):
            self.item.check(item, place.at(index))


class Pairs(NamedTuple):
    """An object whose keys are the caller's own."""

    key: Shape
    value: Shape

    def check(self, value: Any, place: Place) -> None:
        for key, item in _as_object(value, place).items():
            self.key.check(key, place.at(key).at("[key]"))
            self.value.check(item, place.at(key))


class Object:
    """Required keys go in the mapping, optional ones are keywords. Any other key is refused."""

    def __init__(self, required: Mapping[str, Shape] | None = None, /, **optional: Shape) -> None:
        self.required = required or {}
        self.keys = {**self.required, **optional}

    def check(self, value: Any, place: Place) -> None:
        for key, item in _as_object(value, place).items():
            if key in self.keys:
                self.keys[key].check(item, place.at(key))
            elif key not in place.new_fields:
                raise place.at(key).refuse(
                    "Extra inputs are not permitted", "objects/unknown-fields"
                )
        for key in self.required:
            if key not in value:
                raise place.at(key).refuse("Field required", "objects/missing-field")


class Tagged(NamedTuple):
    """One of several objects, told apart by the value of `tag`."""

    variants: Mapping[str, Object]
    tag: str = "type"

    def check(self, value: Any, place: Place) -> None:
        rest = dict(_as_object(value, place))
        if self.tag not in rest:
            raise place.at(self.tag).refuse("Field required", "objects/missing-field")
        chosen = rest.pop(self.tag)
        Choice(*self.variants).check(chosen, place.at(self.tag))
        self.variants[chosen].check(rest, place)


class Shorthand(NamedTuple):
    """A value with a short form as a string, and a long one."""

    short: Shape
    long: Shape

    def check(self, value: Any, place: Place) -> None:
        (self.short if isinstance(value, str) else self.long).check(value, place)


def tags(*names: str) -> Tagged:
    """Return the shape of objects that hold nothing but their `type`."""
    return Tagged(dict.fromkeys(names, Object()))


def given(value: Json | None) -> Json:
    """Return the keys that have a value. Below the top, null mostly means "not sent"."""
    return {key: item for key, item in (value or {}).items() if item is not None}


def _as_object(value: Any, place: Place) -> Json:
    if not isinstance(value, dict):
        raise place.refuse("Input should be a valid dictionary")
    return value


TEXT = Text()
WORD = Text(shortest=1)
MAYBE_TEXT = Nullable(TEXT)
MAYBE_BOOLEAN = Nullable(Boolean())
