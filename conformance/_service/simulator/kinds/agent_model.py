"""An agent's `model`, and what each model can do. A model that is not named here can do it all."""

from conformance._service.simulator.kinds.agent_rules import MODEL_ID, misconfigured
from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.shapes import (
    WORD,
    Choice,
    Json,
    Nullable,
    Object,
    Shorthand,
    given,
    tags,
)

_WITHOUT_EFFORT = "claude-haiku-4"
_WITH_MEDIUM_EFFORT = ("claude-opus-5-5", "claude-haiku-5-5")
_WITHOUT_FAST_MODE = ("claude-sonnet-4", "claude-haiku-4", "claude-opus-4-5", "claude-opus-4-7")
_FAST_MODE_WITHDRAWN = "claude-opus-4-6"
OLDER_MODELS = (*_WITHOUT_FAST_MODE, _FAST_MODE_WITHDRAWN)
"""The names of the models that have neither async tools nor system messages begin so."""

_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_SHAPE = Shorthand(
    MODEL_ID,
    Object(
        {"id": MODEL_ID},
        effort=Nullable(Shorthand(Choice(*_EFFORTS), tags(*_EFFORTS))),
        inference_geo=Nullable(WORD),
        speed=Nullable(Choice("standard", "fast")),
    ),
)


def _resolve(sent: Json | str, write: Write) -> Json:
    model: Json = {"id": sent} if isinstance(sent, str) else sent
    speed = model.get("speed") or "standard"
    if speed == "fast" and model["id"].startswith(_WITHOUT_FAST_MODE):
        raise misconfigured("agents/fast-mode", f"{model['id']} does not support speed: fast")
    if speed == "fast" and model["id"].startswith(_FAST_MODE_WITHDRAWN):
        note("agents/withdrawn-fast-mode")
    effort = _effort(model, write.before.get("model", {}))
    return given({**model, "speed": speed, "effort": effort})


def _effort(model: Json, stored: Json) -> Json | None:
    kept = stored.get("effort") if stored.get("id") == model["id"] else None
    effort = model.get("effort", kept) or _default_effort(model["id"])
    if kept and model.get("effort", kept) is None and effort != kept:
        note("agents/null-effort")
    if model["id"].startswith(_WITHOUT_EFFORT):
        note("agents/effort-without-support" if effort else "agents/no-default-effort")
    return {"type": effort} if isinstance(effort, str) else effort


def _default_effort(model_id: str) -> Json | None:
    if model_id.startswith(_WITHOUT_EFFORT):
        return None
    return {"type": "medium" if model_id.startswith(_WITH_MEDIUM_EFFORT) else "high"}


MODEL = Field(_SHAPE, required=True, resolve=_resolve)
