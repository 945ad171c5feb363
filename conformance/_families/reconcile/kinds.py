"""All that the runner knows about each kind. The simulator and the adapters keep their own."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from conformance._format.schema import Schema

_SCHEMAS = Path(__file__).parent / "schemas"
_AGENTS_BETA = "managed-agents-2026-04-01"


@dataclass(frozen=True)
class Slot:
    """A place in a body where `{$ref: name}` may stand."""

    target: str
    stand_in: Any = "id"
    """What takes the reference's place when the body is checked against its schema."""


@dataclass(frozen=True, kw_only=True)
class Kind:
    collection: str
    beta: str | None = _AGENTS_BETA
    archives: bool = True
    deletes: bool = True
    archived_use_quota: bool = False
    lists_by_age: bool = False
    """Whether its list takes `created_at[gte]`."""
    version_field: str | None = None
    update_path: str = ""
    """Where an update goes, below the object."""
    label_field: str = "name"
    slots: Mapping[str, Slot] = field(default_factory=dict)
    """By path, with `[]` for any index."""


_ROSTERS = ("agents", "subagents.predefined_agents", "workflows.predefined_agents")

# In the order of removal: whatever points at something comes before it.
KINDS = {
    "deployment": Kind(
        collection="deployments",
        deletes=False,
        lists_by_age=True,
        slots={
            "agent": Slot("agent"),
            "agent.id": Slot("agent"),
            "environment_id": Slot("environment"),
            "vault_ids[]": Slot("vault"),
            "resources[]": Slot("memory_store", {"type": "memory_store", "memory_store_id": "id"}),
            "resources[].memory_store_id": Slot("memory_store"),
        },
    ),
    "agent": Kind(
        collection="agents",
        deletes=False,
        lists_by_age=True,
        version_field="version",
        slots={
            "skills[]": Slot("skill", {"type": "custom", "skill_id": "id"}),
            "skills[].skill_id": Slot("skill"),
            **{f"multiagent.{r}[]{key}": Slot("agent") for r in _ROSTERS for key in ("", ".id")},
        },
    ),
    "vault": Kind(collection="vaults", label_field="display_name"),
    "memory_store": Kind(
        collection="memory_stores",
        beta="agent-memory-2026-07-22",
        archived_use_quota=True,
        lists_by_age=True,
    ),
    "environment": Kind(collection="environments"),
    "skill": Kind(
        collection="skills",
        beta=None,
        archives=False,
        version_field="latest_version_id",
        update_path="versions",
        label_field="display_name",
    ),
}


@cache
def create_schema(kind: str) -> Schema:
    return Schema(_SCHEMAS / f"{kind}.json")


@cache
def update_schema(kind: str) -> Schema:
    return Schema(_SCHEMAS / f"{kind}.update.json")


@cache
def field_names(kind: str) -> frozenset[str]:
    """Every key, at any depth, of the kind's requests and responses."""
    return frozenset(json.loads((_SCHEMAS / "field-names.json").read_bytes())[kind])
