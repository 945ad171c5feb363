"""The secrets in a body, which the service takes and never gives back."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._families.reconcile.cases.kinds import KINDS, generic_path
from conformance._families.reconcile.cases.steps import Step
from conformance._format.pointers import Pointer
from conformance._format.values import walk
from conformance._live.settings import REDACTED

_KEYS = {path.rpartition(".")[2] for kind in KINDS.values() for path in kind.write_only}


def secrets_in(kind: str, body: Mapping[str, Any]) -> dict[Pointer, str]:
    return {
        at: value
        for at, value in walk(body)
        if isinstance(value, str) and generic_path(at) in KINDS[kind].write_only
    }


def secrets_to_mask(steps: tuple[Step, ...]) -> list[str]:
    """Return the case's secrets."""
    bodies = [resource.body for step in steps for resource in step.desired.values()]
    bodies += [edit.patch for step in steps for edit in step.edits]
    return sorted({value for body in bodies for value in _values(body) if value})


def masked_exchange(request: str, response: str) -> tuple[str, str]:
    """Mask the secrets of a request, however short, and any echo of them in its reply."""
    try:
        body = json.loads(request)
    except (ValueError, RecursionError):
        return request, response
    values = list(_values(body))
    if not values:
        return request, response
    for _, part in walk(body):
        if isinstance(part, dict):
            part.update({key: REDACTED for key in _KEYS if isinstance(part.get(key), str)})
    for value in values:
        response = response.replace(json.dumps(value), json.dumps(REDACTED))
    return json.dumps(body, ensure_ascii=False), response


def _values(body: Any) -> Iterator[str]:
    """Yield the secrets by their keys alone, so that one which is sent to a wrong place counts."""
    for at, value in walk(body):
        if at and at[-1] in _KEYS and isinstance(value, str):
            yield value
