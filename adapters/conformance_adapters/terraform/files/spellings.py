"""Other ways in which users write the same attributes."""

import hashlib
from collections.abc import Callable
from typing import Any

from conformance_adapters.terraform.files.hcl import Encoded, Expression, Heredoc, Later, Nested
from conformance_adapters.terraform.files.mapping import Attributes

NULL = "nulls"
"""The mapper writes this one, since only it knows what a body omits."""
SPELLINGS = ("unknown", "unknown-parts", "literal-json", NULL)


class Speller:
    """Rewrites the blocks of one file, and keeps the gates that they wait for."""

    def __init__(self, spelling: str | None) -> None:
        self._spelling = spelling
        self.gates: set[str] = set()

    def spelled(self, attributes: Attributes) -> Attributes:
        match self._spelling:
            case "unknown":
                return _each_attribute(attributes, lambda value: self._later(value, "first"))
            case "unknown-parts":
                return _each_attribute(attributes, lambda value: _each_part(value, self._part))
            case "literal-json":
                return _each_attribute(attributes, lambda value: _each_part(value, _written_out))
        return attributes

    def _part(self, value: Any) -> Any:
        """Give each value a gate of its own, so that it is unknown in the step that brings it."""
        if value is None or isinstance(value, Expression):
            return value
        return self._later(value, hashlib.sha256(repr(value).encode()).hexdigest()[:8])

    def _later(self, value: Any, name: str) -> Later:
        self.gates.add(gate := f"later_{name}")
        return Later(value, gate)


def _written_out(value: Any) -> Any:
    return Heredoc(value.value) if isinstance(value, Encoded) else value


def _each_attribute(attributes: Attributes, change: Callable[[Any], Any]) -> Attributes:
    """A block is no value, so its own attributes are changed in its place."""

    def changed(value: Any) -> Any:
        if not isinstance(value, Nested):
            return change(value)
        blocks = value.value if isinstance(value.value, list) else [value.value]
        return Nested([_each_attribute(block, change) for block in blocks])

    return {name: changed(value) for name, value in attributes.items()}


def _each_part(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, list):
        return [_each_part(item, change) for item in value]
    if isinstance(value, dict):
        return {key: _each_part(item, change) for key, item in value.items()}
    return change(value)
