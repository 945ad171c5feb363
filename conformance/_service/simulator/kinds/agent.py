"""Agents are the only kind with versions, and with a concurrency token."""

import json

from conformance._service.simulator.kinds.agent_roster import MULTIAGENT, show_self
from conformance._service.simulator.kinds.agent_rules import (
    MODEL_ID,
    misconfigured,
    require_distinct,
)
from conformance._service.simulator.kinds.agent_tools import (
    MCP_SERVERS,
    TOOLS,
    check_servers_match_toolsets,
)
from conformance._service.simulator.kinds.table import Field, Kind, Write, blank_is_null, metadata
from conformance._service.simulator.skills.prebuilt import PREBUILT_IDS
from conformance._service.simulator.skills.routes import version_names
from conformance._service.simulator.wire.shapes import (
    WORD,
    Choice,
    Items,
    Json,
    Nullable,
    Object,
    Rule,
    Shorthand,
    Tagged,
    Text,
    given,
    tags,
)

_EFFORTS = ("low", "medium", "high", "xhigh", "max")
_MODEL = Shorthand(
    MODEL_ID,
    Object(
        {"id": MODEL_ID},
        effort=Nullable(Shorthand(Choice(*_EFFORTS), tags(*_EFFORTS))),
        inference_geo=Nullable(WORD),
        speed=Nullable(Choice("standard", "fast")),
    ),
)
_SKILL = Object({"skill_id": WORD}, version=Nullable(WORD))
_BAD_SKILLS = "references/bad-skills"
# Reports differ on which Opus models have fast mode, so only these are refused.
_WITHOUT_FAST_MODE = ("claude-sonnet-4", "claude-haiku-4", "claude-opus-4-5")
_IDENTITY = Tagged({"service_account": Object(), "aws_role": Object({"role_arn": Text(1, 2048)})})


def _resolve_model(sent: Json | str, write: Write) -> Json:
    model: Json = {"id": sent} if isinstance(sent, str) else sent
    if model.get("speed") == "fast" and model["id"].startswith(_WITHOUT_FAST_MODE):
        raise misconfigured("agents/fast-mode", f"{model['id']} does not support speed: fast")
    stored = write.before.get("model", {})
    effort = model.get("effort", stored.get("effort") if stored.get("id") == model["id"] else None)
    if effort is None and "haiku" not in model["id"]:
        effort = "high"
    if isinstance(effort, str):
        effort = {"type": effort}
    return given({**model, "speed": model.get("speed") or "standard", "effort": effort})


def _resolve_skills(sent: list[Json], write: Write) -> list[Json]:
    require_distinct(_BAD_SKILLS, "skill_id", (entry["skill_id"] for entry in sent))
    entries = [{**entry, "version": entry.get("version") or "latest"} for entry in sent]
    for entry in entries:
        skill_id, version = entry["skill_id"], entry["version"]
        if entry["type"] == "anthropic":
            if skill_id not in PREBUILT_IDS:
                raise misconfigured(_BAD_SKILLS, f"skill {skill_id} not found")
        elif skill_id in PREBUILT_IDS or not (skill := write.store.get("skill", skill_id)):
            raise misconfigured(_BAD_SKILLS, f"skill {skill_id} not found")
        elif not skill["versions"] or version not in ("latest", *version_names(skill)):
            raise misconfigured(_BAD_SKILLS, f"version {version} of skill {skill_id} not found")
    return entries


def _with_sorted_keys(agent: Json) -> Json:
    """Sort the keys at every depth. Tools that keep `input_schema` as bytes can tell."""
    in_order: Json = json.loads(json.dumps(agent, sort_keys=True))
    return in_order


AGENT = Kind(
    name="agent",
    prefix="agent_",
    fields={
        "name": Field(Rule("agents/lengths", Text(1, 256)), required=True),
        "model": Field(_MODEL, required=True, resolve=_resolve_model),
        "description": Field(Rule("agents/lengths", Text(0, 2048)), resolve=blank_is_null),
        "system": Field(Rule("agents/lengths", Text(0, 100_000)), resolve=blank_is_null),
        "tools": TOOLS,
        "mcp_servers": MCP_SERVERS,
        "skills": Field(
            Items(Tagged({"custom": _SKILL, "anthropic": _SKILL})),
            default=[],
            resolve=_resolve_skills,
        ),
        "multiagent": MULTIAGENT,
        "execution_identity": Field(_IDENTITY, default={"type": "service_account"}),
        "metadata": metadata(),
    },
    initial={"version": 1},
    versioned=True,
    age_filters=("gte", "lte"),
    refuses_delete=("agents/delete-is-refused", "An agent cannot be deleted. Archive it instead."),
    check=check_servers_match_toolsets,
    present=lambda stored, now: _with_sorted_keys(show_self(stored, now)),
)
