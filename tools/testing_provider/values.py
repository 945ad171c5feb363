"""Attribute types. Those of `tf` predate the refined unknowns that Terraform 1.6 began to send."""

import json
from typing import Any

from msgpack.ext import ExtType
from tf import types
from tf.types import Unknown

Json = dict[str, Any]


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

    def decode(self, value: Any) -> Any:
        return super().decode(_plain(value))

    def semantically_equal(self, a_decoded: Any, b_decoded: Any) -> bool:
        return same(a_decoded, b_decoded)


def same(a: Any, b: Any) -> bool:
    return json.dumps(a, sort_keys=True, default=repr) == json.dumps(
        b, sort_keys=True, default=repr
    )
