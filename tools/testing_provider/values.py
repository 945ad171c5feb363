"""Attribute types. Those of `tf` predate the refined unknowns that Terraform 1.6 began to send."""

import json
from typing import Any

from msgpack.ext import ExtType
from tf import types
from tf.gen import tfplugin_pb2
from tf.schema import Attribute
from tf.types import Unknown

Json = dict[str, Any]

_GO_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


def _plain(value: Any) -> Any:
    return Unknown if isinstance(value, ExtType) else value


class Text(types.String):
    def decode(self, value: Any) -> Any:
        return _plain(value)


class TextList(types.List):
    def __init__(self) -> None:
        super().__init__(Text())

    def decode(self, value: Any) -> Any:
        return super().decode(_plain(value))


class TextMap(types.Map):
    def __init__(self) -> None:
        super().__init__(Text())

    def decode(self, value: Any) -> Any:
        return super().decode(_plain(value))


class JsonText(types.NormalizedJson):
    """What `jsonencode` gives. Key order and spacing do not count; `0` against `false` does."""

    def encode(self, value: Any) -> Any:
        """Write the bytes that `jsonencode` does, or an imported value would plan an update."""
        if value is None or value is Unknown:
            return value
        text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        return text.translate(_GO_ESCAPES)

    def decode(self, value: Any) -> Any:
        return super().decode(_plain(value))

    def semantically_equal(self, a_decoded: Any, b_decoded: Any) -> bool:
        return same(a_decoded, b_decoded)


class _AsItComes(types.TfType):
    def encode(self, value: Any) -> Any:
        return value

    def decode(self, value: Any) -> Any:
        return _plain(value)

    def tf_type(self) -> bytes:
        return b""


class NestedAttribute(Attribute):
    """An object, or a list of them, whose keys are attributes. `tf` has no such thing."""

    def __init__(
        self, name: str, children: list[Attribute], *, many: bool = False, required: bool = False
    ) -> None:
        super().__init__(name, _AsItComes(), required=required, optional=not required)
        nested = tfplugin_pb2.Schema.Object
        self._nested = nested(
            attributes=[child.to_pb() for child in children],
            nesting=nested.LIST if many else nested.SINGLE,
        )

    def to_pb(self) -> Any:
        attribute = super().to_pb()
        attribute.nested_type.CopyFrom(self._nested)
        return attribute


def same(a: Any, b: Any) -> bool:
    return json.dumps(a, sort_keys=True, default=repr) == json.dumps(
        b, sort_keys=True, default=repr
    )
