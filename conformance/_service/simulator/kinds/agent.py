"""Agents are the only kind with versions, and with a concurrency token."""

import json

from conformance._service.simulator.kinds.agent_model import MODEL
from conformance._service.simulator.kinds.agent_roster import (
    MULTIAGENT,
    note_omitted_roster,
    show_self,
)
from conformance._service.simulator.kinds.agent_rules import misconfigured, require_distinct
from conformance._service.simulator.kinds.agent_tools import (
    MCP_SERVERS,
    TOOLS,
    check_servers_match_toolsets,
)
from conformance._service.simulator.kinds.table import Field, Kind, Write, blank_is_null, metadata
from conformance._service.simulator.skills.prebuilt import PREBUILT_IDS
from conformance._service.simulator.skills.routes import version_names
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.shapes import (
    WORD,
    Items,
    Json,
    Nullable,
    Object,
    Rule,
    Tagged,
    Text,
)

_SKILL = Object({"skill_id": WORD}, version=Nullable(WORD))
_BAD_SKILLS = "references/bad-skills"
_IDENTITY = Tagged({"service_account": Object(), "aws_role": Object({"role_arn": Text(1, 2048)})})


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
        elif version.isdecimal():
            note("references/numeric-skill-version")
    return entries


def _resolve_identity(sent: Json, write: Write) -> Json:
    if sent["type"] == "aws_role":
        note("agents/execution-identity")
    return sent


def _check(after: Json, write: Write) -> None:
    check_servers_match_toolsets(after, write)
    note_omitted_roster(write)


def _with_sorted_keys(agent: Json) -> Json:
    """Sort the keys at every depth. Tools that keep `input_schema` as bytes can tell."""
    in_order: Json = json.loads(json.dumps(agent, sort_keys=True))
    return in_order


AGENT = Kind(
    name="agent",
    prefix="agent_",
    fields={
        "name": Field(Rule("agents/lengths", Text(1, 256)), required=True),
        "model": MODEL,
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
        "execution_identity": Field(
            _IDENTITY, default={"type": "service_account"}, resolve=_resolve_identity
        ),
        "metadata": metadata(),
    },
    initial={"version": 1},
    versioned=True,
    age_filters=("gte", "lte"),
    refuses_delete="agents/delete-is-refused",
    maybe_unique="name",
    check=_check,
    present=lambda stored, now: _with_sorted_keys(show_self(stored, now)),
)
