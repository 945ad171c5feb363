"""The sample bodies with which a draft is tried, and the parts of them that each rule takes."""

import copy
import re
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

import yaml

from conformance_adapters.terraform.running.rehearsal import Rehearsal
from conformance_adapters.terraform.tables.rules import Pointer

Body = dict[str, Any]

PARENT_FIELDS = {"vault_credential": "vault_id", "memory": "memory_store_id"}
_NESTED = {
    "vault_credential": "vaults/{vault_id}/credentials",
    "memory": "memory_stores/{memory_store_id}/memories",
}
_PLACEHOLDER = re.compile(r"<(\w+)>")
# No reply holds these.
_SECRETS = ("access_token", "authorization_token", "refresh_token", "secret_value", "token")
_MAY_BE_EMPTY = (("metadata",), ("description",), ("system",))


@cache
def samples() -> Mapping[str, list[Body]]:
    return dict(yaml.safe_load(Path(__file__).with_name("samples.yaml").read_bytes()))


def path_of(kind: str, body: Mapping[str, Any]) -> str:
    """Return the collection below `/v1` that takes this body."""
    return _NESTED.get(kind, f"{kind}s").format_map(body)


def filled(sample: Body, name: str, ids: dict[str, str], stage: Rehearsal) -> Body:
    """Put ids in place of a sample's words. We make those objects, so no rule rests on another.

    `ids` holds those that samples share, by kind.
    """
    # A parent holds one object for each server or path, so each sample gets parents of its own.
    for parent in PARENT_FIELDS.values():
        ids.pop(parent.removesuffix("_id"), None)

    def fill(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: fill(item) for key, item in value.items()}
        if isinstance(value, list):
            return [fill(item) for item in value]
        if not (word := isinstance(value, str) and _PLACEHOLDER.fullmatch(value)):
            return value
        if (kind := word[1]) == "name":
            return name
        if kind not in ids:
            ids[kind] = stage.call(f"{kind}s", filled(samples()[kind][0], "helper", {}, stage))[
                "id"
            ]
        return ids[kind]

    return dict(fill(sample))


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
