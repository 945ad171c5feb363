"""The sample bodies with which a draft is tried, and the parts of them that each rule takes."""

import copy
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

import yaml

from conformance_adapters.terraform.tables.rules import Pointer

Body = dict[str, Any]

# No reply holds these.
_SECRETS = ("access_token", "authorization_token", "refresh_token", "secret_value", "token")
_MAY_BE_EMPTY = (("metadata",), ("description",), ("system",))


@cache
def samples() -> Mapping[str, list[Body]]:
    return dict(yaml.safe_load(Path(__file__).with_name("samples.yaml").read_bytes()))


def at(value: Any, pointer: Pointer) -> Any:
    return reduce(getitem, pointer, value)


def places(fields: Mapping[str, Any], body: Body) -> dict[Pointer, Pointer]:
    """Return where a kind's `fields` have each rule that a body meets, and where its value is."""
    found = (pair for key in body for pair in _places(fields, (key,), body[key], (key,)))
    return dict(found)


def _places(
    rules: Mapping[str, Any], rule_at: Pointer, value: Any, value_at: Pointer
) -> Iterator[tuple[Pointer, Pointer]]:
    if (rule := rules.get(str(rule_at[-1]))) is None:
        return
    yield rule_at, value_at
    entries = (
        {(i,): item for i, item in enumerate(value)} if isinstance(value, list) else {(): value}
    )
    for index, entry in entries.items():
        for key, item in entry.items() if isinstance(entry, dict) else ():
            here = (*value_at, *index)
            yield from _places(rule.get("keys", {}), (*rule_at, "keys", key), item, (*here, key))
            for word in ("variants", "split") if key == rule.get("tag", "type") else ():
                yield from _places(rule.get(word, {}), (*rule_at, word, item), entry, here)


def emptied(body: Body, pointer: Pointer) -> Body | None:
    """Return the body with an empty value at a place, if the service takes one there."""
    value = at(body, pointer)
    if not isinstance(value, list) and pointer not in _MAY_BE_EMPTY:
        return None
    body = copy.deepcopy(body)
    at(body, pointer[:-1])[pointer[-1]] = type(value)()
    return body


def holds(found: Any, sent: Any) -> bool:
    """Tell whether the service's value holds what was sent. It may have filled in more."""
    if isinstance(sent, dict):
        keys = sent.keys() - _SECRETS
        return isinstance(found, dict) and all(holds(found.get(key), sent[key]) for key in keys)
    if isinstance(sent, list):
        return isinstance(found, list) and all(any(holds(f, s) for f in found) for s in sent)
    # The service makes an object of a bare id, and pins a version that floats.
    return sent in (found.get("id") if isinstance(found, dict) else found, "latest")
