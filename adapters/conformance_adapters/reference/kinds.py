"""All that the reference knows about each kind, in one entry each."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from conformance_adapters.reference import normal_forms as forms
from conformance_adapters.reference.slots import Pin, Slot


class Parent(NamedTuple):
    kind: str
    field: str
    """The field of the body whose value goes into the URL."""


class Kind(NamedTuple):
    collection: str
    beta: str | None = "managed-agents-2026-04-01"
    parent: Parent | None = None
    archives: bool = True
    """A kind that cannot be archived is deleted."""
    fields: Mapping[str, Callable[[Any], Any]] = {}
    """The normal form of each field."""
    slots: tuple[Slot, ...] = ()
    immutable: tuple[str, ...] = ()
    """The paths that no update can change."""
    secrets: tuple[str, ...] = ()
    """The paths that no reply holds."""
    switches: Mapping[str, Mapping[str, str]] = {}
    """The fields that are set by a call of their own, with the call for each value."""
    write_query: Mapping[str, str] = {}
    """What makes the reply to a write hold the whole object."""


def _agent_slot(path: str) -> Slot:
    # The server pins an agent whether or not it is asked to, so both forms must follow it.
    return Slot(path, lambda to: {"type": "agent", "id": to.id, "version": to.version}, "id", True)


def _id(to: Pin) -> str:
    return to.id


# In the order of removal, dependants first. Archiving an agent would archive its deployments.
KINDS = {
    "deployment": Kind(
        collection="deployments",
        fields={
            "name": forms.as_is,
            "description": forms.text,
            "agent": forms.agent_reference,
            "environment_id": forms.as_is,
            "initial_events": forms.entries,
            "resources": forms.entries,
            "vault_ids": forms.entries,
            "schedule": forms.normal_schedule,
            "budget": forms.as_is,
            "async_tools": forms.with_default({"type": "disabled"}),
            "status": forms.with_default("active"),
            "metadata": forms.given,
        },
        slots=(
            _agent_slot("agent"),
            Slot("environment_id", _id),
            Slot("vault_ids.*", _id),
            Slot(
                "resources.*",
                lambda to: {"type": "memory_store", "memory_store_id": to.id},
                "memory_store_id",
            ),
        ),
        secrets=("resources.*.authorization_token",),
        switches={"status": {"active": "unpause", "paused": "pause"}},
    ),
    "agent": Kind(
        collection="agents",
        fields={
            "name": forms.as_is,
            "model": forms.normal_model,
            "description": forms.text,
            "system": forms.text,
            "tools": lambda tools: [forms.normal_tool(tool) for tool in tools or []],
            "mcp_servers": forms.entries,
            "skills": lambda skills: [{"version": "latest", **s} for s in forms.entries(skills)],
            "multiagent": forms.normal_multiagent,
            "execution_identity": forms.with_default({"type": "service_account"}),
            "metadata": forms.given,
        },
        slots=(
            Slot(
                "skills.*",
                lambda to: {"type": "custom", "skill_id": to.id, "version": to.version},
                "skill_id",
            ),
            _agent_slot("multiagent.agents.*"),
            _agent_slot("multiagent.subagents.predefined_agents.*"),
            _agent_slot("multiagent.workflows.predefined_agents.*"),
        ),
    ),
    "vault_credential": Kind(
        collection="credentials",
        parent=Parent("vault", "vault_id"),
        fields={
            "vault_id": forms.as_is,
            "display_name": forms.text,
            "auth": forms.normal_auth,
            "metadata": forms.given,
        },
        slots=(Slot("vault_id", _id),),
        immutable=(
            "vault_id",
            "auth.type",
            "auth.mcp_server_url",
            "auth.secret_name",
            "auth.refresh.client_id",
            "auth.refresh.resource",
            "auth.refresh.token_endpoint",
            "auth.refresh.token_endpoint_auth.type",
        ),
        secrets=(
            "auth.access_token",
            "auth.refresh.refresh_token",
            "auth.refresh.token_endpoint_auth.client_secret",
            "auth.secret_value",
            "auth.token",
        ),
    ),
    "vault": Kind(
        collection="vaults", fields={"display_name": forms.as_is, "metadata": forms.given}
    ),
    "memory": Kind(
        collection="memories",
        beta="agent-memory-2026-07-22",
        parent=Parent("memory_store", "memory_store_id"),
        archives=False,
        fields={"memory_store_id": forms.as_is, "path": forms.as_is, "content": forms.as_is},
        slots=(Slot("memory_store_id", _id),),
        immutable=("memory_store_id",),
        write_query={"view": "full"},
    ),
    "memory_store": Kind(
        collection="memory_stores",
        beta="agent-memory-2026-07-22",
        fields={
            "name": forms.as_is,
            "description": forms.with_default(""),
            "metadata": forms.given,
        },
    ),
    "environment": Kind(
        collection="environments",
        fields={
            "name": forms.as_is,
            "description": forms.as_is,
            "config": forms.normal_config,
            "scope": forms.with_default("organization"),
            # Here alone, an empty value deletes its key.
            "metadata": lambda pairs: {k: v for k, v in forms.given(pairs).items() if v != ""},
        },
        immutable=("config.type",),
    ),
    "skill": Kind(collection="skills", beta=None, archives=False),
}
