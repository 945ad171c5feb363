"""The fields of the JSON kinds, and what an update has to send to make each one hold."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tf.types import TfType

from .values import Json, JsonText, Text, TextList, TextMap

_MANAGERS = ("apt", "cargo", "gem", "go", "npm", "pip")


@dataclass(frozen=True)
class Field:
    type: TfType = field(default_factory=Text)
    required: bool = False
    unset: Any = None
    """What the field is set to when the configuration leaves it out."""
    write_out: Callable[[Any, Any], Any] = lambda new, old: new
    """The update for a field that the service merges, where an omitted key would stay."""
    keeps_empty_text: bool = False
    forces_replacement: bool = False
    holds_secrets: bool = False


def _metadata(new: Json, old: Json | None) -> Json:
    return {**dict.fromkeys(old or {}), **new}


def _model(new: Any, old: Any) -> Any:
    model, before = ({"id": m} if isinstance(m, str) else m for m in (new, old))
    if model.get("effort") or model["id"] != before["id"] or not before.get("effort"):
        return new
    # While the model stays, so does an effort that is left out.
    return {**model, "effort": default_effort(model["id"])}


def default_effort(model: str) -> str | None:
    if "haiku-4" in model:
        return None
    return "medium" if model.startswith(("claude-opus-5-5", "claude-haiku-5-5")) else "high"


def _multiagent(new: Json | None, old: Any) -> Json | None:
    if not new or new["type"] == "coordinator":
        return new
    explicit: Json = {"advisor": None, "subagents": None, "workflows": None, **new}
    for member in ("subagents", "workflows"):
        if explicit[member] and explicit[member]["type"] == "enabled":
            explicit[member] = {
                "inline_agents": None,
                "predefined_agents": None,
                **explicit[member],
            }
    return explicit


def _config(new: Json, old: Any) -> Json:
    if new["type"] != "cloud":
        return new
    networking = new.get("networking") or {"type": "unrestricted"}
    if networking["type"] == "limited":
        networking = {
            "type": "limited",
            "allowed_hosts": networking.get("allowed_hosts") or [],
            "allow_mcp_servers": bool(networking.get("allow_mcp_servers")),
            "allow_package_managers": bool(networking.get("allow_package_managers")),
        }
    packages = {manager: (new.get("packages") or {}).get(manager) or [] for manager in _MANAGERS}
    return {"type": "cloud", "networking": networking, "packages": packages}


JSON = JsonText()
_NAME = Field(required=True)
METADATA = Field(TextMap(), unset={}, write_out=_metadata)
_JSON_LIST = Field(JSON, unset=[])

AGENT = {
    "name": _NAME,
    "model": Field(JSON, required=True, write_out=_model),
    "description": Field(),
    "system": Field(),
    "metadata": METADATA,
    "tools": _JSON_LIST,
    "mcp_servers": _JSON_LIST,
    "skills": _JSON_LIST,
    "multiagent": Field(JSON, write_out=_multiagent),
    "execution_identity": Field(JSON, unset={"type": "service_account"}),
}
DEPLOYMENT = {
    "name": _NAME,
    "agent": Field(JSON, required=True),
    "environment_id": Field(required=True),
    "initial_events": Field(JSON, required=True),
    "description": Field(),
    "metadata": METADATA,
    "resources": Field(JSON, unset=[], holds_secrets=True),
    "vault_ids": Field(TextList(), unset=[]),
    "schedule": Field(JSON),
    "budget": Field(JSON),
    "async_tools": Field(JSON, unset={"type": "disabled"}),
}
ENVIRONMENT = {
    "name": _NAME,
    "description": Field(keeps_empty_text=True),
    "metadata": METADATA,
    "scope": Field(unset="organization"),
    "config": Field(JSON, unset={"type": "cloud"}, write_out=_config),
}
MEMORY_STORE = {"name": _NAME, "description": Field(), "metadata": METADATA}
VAULT = {"display_name": _NAME, "metadata": METADATA}
