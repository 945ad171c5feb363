"""All that the runner knows about each kind. The simulator and the adapters keep their own.

After an edit here, `tools/refresh_schemas.py` brings the schemas up to date.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from conformance._format.schema import Schema

SCHEMAS = Path(__file__).parent / "schemas"
_AGENTS_BETA = "managed-agents-2026-04-01"
_MEMORY_BETA = "agent-memory-2026-07-22"


class Slot(NamedTuple):
    """A place in a body where `{$ref: name}` may stand."""

    target: str
    stand_in: Any = "id"
    """What takes the reference's place when the body is checked against its schema."""


class SdkTypes(NamedTuple):
    """Where the official SDK describes a kind, below `anthropic.types`."""

    response: str
    requests: str | None = None
    """What comes before `_create_params` and `_update_params` in the modules' names."""


class Kind(NamedTuple):
    collection: str
    """Its part of a URL. A kind with a parent lies below the parent's object."""
    sdk: SdkTypes | None = None
    """Without this, `schemas/KIND.json` is written by hand, and the rest is derived from it."""
    parent_field: str | None = None
    """The slot that names the parent. Its id goes into the URL, and not into the body."""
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
    slots: Mapping[str, Slot] = {}
    """By path, with `[]` for any index."""
    write_only: frozenset[str] = frozenset()
    """The paths of secrets, which no reply holds."""
    switches: Mapping[str, Mapping[str, str]] = {}
    """The fields that no request's body holds. Each value is set by a POST below the object."""

    @property
    def parent(self) -> str | None:
        return self.slots[self.parent_field].target if self.parent_field else None

    @property
    def update_paths(self) -> set[str]:
        calls = (call for values in self.switches.values() for call in values.values())
        return {self.update_path, *calls}


_ROSTERS = ("agents", "subagents.predefined_agents", "workflows.predefined_agents")

# In the order of removal: whatever points at something comes before it.
KINDS = {
    "deployment": Kind(
        collection="deployments",
        sdk=SdkTypes("beta.BetaManagedAgentsDeployment", "beta.deployment"),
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
        write_only=frozenset({"resources[].authorization_token"}),
        switches={"status": {"active": "unpause", "paused": "pause"}},
    ),
    "agent": Kind(
        collection="agents",
        sdk=SdkTypes("beta.BetaManagedAgentsAgent", "beta.agent"),
        deletes=False,
        lists_by_age=True,
        version_field="version",
        slots={
            "skills[]": Slot("skill", {"type": "custom", "skill_id": "id"}),
            "skills[].skill_id": Slot("skill"),
            **{f"multiagent.{r}[]{key}": Slot("agent") for r in _ROSTERS for key in ("", ".id")},
        },
    ),
    "vault_credential": Kind(
        collection="credentials",
        sdk=SdkTypes("beta.vaults.BetaManagedAgentsCredential", "beta.vaults.credential"),
        parent_field="vault_id",
        label_field="display_name",
        slots={"vault_id": Slot("vault")},
        write_only=frozenset(
            {
                "auth.access_token",
                "auth.refresh.refresh_token",
                "auth.refresh.token_endpoint_auth.client_secret",
                "auth.secret_value",
                "auth.token",
            }
        ),
    ),
    "vault": Kind(
        collection="vaults",
        sdk=SdkTypes("beta.BetaManagedAgentsVault", "beta.vault"),
        label_field="display_name",
    ),
    "memory": Kind(
        collection="memories",
        sdk=SdkTypes("beta.memory_stores.BetaManagedAgentsMemory", "beta.memory_stores.memory"),
        parent_field="memory_store_id",
        beta=_MEMORY_BETA,
        archives=False,
        label_field="path",
        slots={"memory_store_id": Slot("memory_store")},
    ),
    "memory_store": Kind(
        collection="memory_stores",
        sdk=SdkTypes("beta.BetaManagedAgentsMemoryStore", "beta.memory_store"),
        beta=_MEMORY_BETA,
        archived_use_quota=True,
        lists_by_age=True,
    ),
    "environment": Kind(
        collection="environments", sdk=SdkTypes("beta.BetaEnvironment", "beta.environment")
    ),
    "skill": Kind(
        collection="skills",
        sdk=SdkTypes("Skill"),
        beta=None,
        archives=False,
        version_field="latest_version_id",
        update_path="versions",
        label_field="display_name",
    ),
}


@cache
def create_schema(kind: str) -> Schema:
    return Schema(SCHEMAS / f"{kind}.json")


@cache
def update_schema(kind: str) -> Schema:
    return Schema(SCHEMAS / f"{kind}.update.json")


def generic_path(pointer: tuple[str | int, ...]) -> str:
    """Write a pointer as the paths above are written, with `[]` for any index."""
    return "".join("[]" if isinstance(part, int) else f".{part}" for part in pointer)[1:]


def dotted(pointer: tuple[str | int, ...]) -> str:
    """Write a pointer as an adapter's declarations are written, with no indexes."""
    return ".".join(part for part in pointer if isinstance(part, str))
