"""How a check compares what the service did with its claim."""

import json
from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]
ABSENT = "(no such key)"


class Different(Exception):
    """The service did something other than the claim."""


class Unmeasured(Exception):
    """The service gave no answer that bears on the claim."""


def same(what: str, actual: Any, expected: Any) -> None:
    shown, wanted = (json.dumps(value, sort_keys=True) for value in (actual, expected))
    if shown != wanted:
        raise Different(f"{what}: expected {wanted}, got {shown}")


def has(reply: Mapping[str, Any], /, **expected: Any) -> None:
    """Require that each named key has exactly this value. Other keys are not judged."""
    owner = f"{reply['type']}." if "type" in reply else ""
    for key, value in expected.items():
        same(owner + key, reply.get(key, ABSENT), value)


def holds(claim: str, truth: object) -> None:
    if not truth:
        raise Different(f"expected that {claim}")
