"""`GET /v1/models`, which clients call to test a key and to learn their workspace."""

from conformance._service.simulator.query import Query, number
from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json

_IDS = ("claude-opus-5-5", "claude-sonnet-5-5", "claude-sonnet-4-6", "claude-haiku-4-5")


def list_models(query: Query) -> Json:
    ids = list(_IDS)
    if after := query.get("after_id"):
        ids = ids[ids.index(read_model(after)["id"]) + 1 :]
    shown = ids[: number(query, "limit", 1000) or 20]
    return {
        "data": [read_model(model_id) for model_id in shown],
        "has_more": len(shown) < len(ids),
        "first_id": shown[0] if shown else None,
        "last_id": shown[-1] if shown else None,
    }


def read_model(model_id: str) -> Json:
    if model_id not in _IDS:
        raise Refusal(f"model: {model_id}", 404)
    _, line, *release = model_id.split("-")
    unstated = ("capabilities", "deprecated_at", "max_input_tokens", "max_tokens", "retires_at")
    return {
        "id": model_id,
        "type": "model",
        "display_name": f"Claude {line.title()} {'.'.join(release)}",
        # The API's own value for a release date that is not known.
        "created_at": "1970-01-01T00:00:00Z",
        "lifecycle": "active",
        "line": line,
        **dict.fromkeys(unstated),
    }
