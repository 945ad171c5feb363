"""The models and the organization, which clients read to test a key and to learn where they are."""

import re

from conformance._service.simulator.query import Query, limit
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.headers import ORGANIZATION_ID
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Json

_MODELS = (
    "claude-opus-5-6",
    "claude-sonnet-5-6",
    "claude-fable-5-2",
    "claude-mythos-5-2",
    "claude-haiku-5-5",
    "claude-sonnet-5-5",
    "claude-fable-5-1",
    "claude-opus-5-5",
    "claude-mythos-5-1",
    "claude-sonnet-5",
    "claude-fable-5",
    "claude-mythos-5",
    "claude-opus-5",
    "claude-opus-4-8",
    "claude-opus-4-7",
    "claude-opus-4-6",
    "claude-sonnet-4-6",
    "claude-haiku-4-5",
    "claude-haiku-4-5-20251001",
    "claude-opus-4-5",
    "claude-opus-4-5-20251101",
)


def route_organizations(call: Call) -> Json | None:
    if (call.request.method, call.path) == ("GET", ["me"]):
        return {"id": ORGANIZATION_ID, "type": "organization", "name": "Simulated organization"}
    return None


def route_models(call: Call) -> Json | None:
    match call.request.method, call.path:
        case "GET", []:
            return _list(call.request.query)
        case "GET", [model_id]:
            return _show(_MODELS[_position(model_id)])
    return None


def _position(model_id: str) -> int:
    if model_id not in _MODELS:
        raise Refusal("wire/models", f"model: {model_id}", 404)
    return _MODELS.index(model_id)


def _list(query: Query) -> Json:
    size = limit(query, 1000)
    if before := query.get("before_id"):
        rest = _MODELS[: _position(before)]
        shown = rest[-size:]
    else:
        rest = _MODELS[_position(query["after_id"]) + 1 :] if query.get("after_id") else _MODELS
        shown = rest[:size]
    return {
        "data": [_show(model_id) for model_id in shown],
        "has_more": len(shown) < len(rest),
        "first_id": shown[0] if shown else None,
        "last_id": shown[-1] if shown else None,
    }


def _show(model_id: str) -> Json:
    _, line, *release = re.sub(r"-\d{8}$", "", model_id).split("-")
    unstated = ("capabilities", "deprecated_at", "max_input_tokens", "max_tokens", "retires_at")
    return {
        "id": model_id,
        "type": "model",
        "display_name": f"Claude {line.title()} {'.'.join(release)}",
        # This is the API's own value for a release date that is not known.
        "created_at": "1970-01-01T00:00:00Z",
        "lifecycle": "active",
        "line": line,
        **dict.fromkeys(unstated),
    }
