"""What the server does to a body: one normal form for files and replies, and how to clear."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from conformance_adapters.reference.files import Json

_PACKAGE_MANAGERS = ("apt", "cargo", "gem", "go", "npm", "pip")
_TOOLSET_POLICIES = {"agent_toolset_20260401": "always_allow", "mcp_toolset": "always_ask"}


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _given(value: Mapping[str, Any] | None) -> Json:
    """Without the nulls, which mean the same as absence."""
    return {key: item for key, item in (value or {}).items() if item is not None}


def _given_deeply(value: Any) -> Any:
    if isinstance(value, list):
        return [_given_deeply(item) for item in value]
    if isinstance(value, dict):
        return {key: _given_deeply(item) for key, item in _given(value).items()}
    return value


def _tagged(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


def _as_is(value: Any) -> Any:
    return value


def _text(value: Any) -> Any:
    return None if value == "" else value


def _list(value: Any) -> Any:
    return [] if value is None else _given_deeply(value)


def _default(fallback: Any) -> Callable[[Any], Any]:
    return lambda value: fallback if value is None else value


def _model(value: Any) -> Json:
    model = {"id": value} if isinstance(value, str) else _given(value)
    usual = None if model["id"].startswith("claude-haiku") else "high"
    return {"speed": "standard", **model, "effort": _tagged(model.get("effort", usual))}


def _tool(value: Json) -> Json:
    if value["type"] not in _TOOLSET_POLICIES:
        # A custom tool's schema is the user's own JSON, where a null is a value.
        return {**_given(value), "input_schema": _given(value.get("input_schema"))}
    toolset = _given_deeply(value)
    policy = {"type": _TOOLSET_POLICIES[toolset["type"]]}
    default = {"enabled": True, "permission_policy": policy, **toolset.get("default_config", {})}
    configs = [{**default, **config} for config in toolset.get("configs", [])]
    for config in configs:
        if toolset["type"] != "mcp_toolset":
            config.setdefault("type", config["name"])
        if "url_sources" in config:
            config["url_sources"] = {k: _tagged(v) for k, v in config["url_sources"].items()}
    return {**toolset, "default_config": default, "configs": configs}


def _agent_reference(value: Any) -> Any:
    return {"type": "agent", "id": value} if isinstance(value, str) else _given(value)


def _roster(entries: list[Any] | None) -> list[Json]:
    roster = map(_agent_reference, entries or [])
    return sorted(roster, key=lambda entry: entry["type"] == "advisor")


def _member(value: Json | None) -> Json:
    member = _given(value) or {"type": "enabled"}
    if member["type"] != "enabled":
        return member
    roster = _roster(member.get("predefined_agents"))
    return {"inline_agents": {"type": "enabled"}, **member, "predefined_agents": roster}


def _multiagent(value: Json | None) -> Json | None:
    if value is None:
        return None
    if value["type"] == "coordinator":
        return {**value, "agents": _roster(value["agents"])}
    members = {key: _member(value.get(key)) for key in ("subagents", "workflows")}
    return {"advisor": {"type": "disabled"}, **_given(value), **members}


def _config(value: Json | None) -> Json:
    config: Json = _given_deeply(value) or {"type": "cloud"}
    if config["type"] != "cloud":
        return config
    networking = config.get("networking", {"type": "unrestricted"})
    if networking["type"] == "limited":
        hosts = [host.lower() for host in networking.get("allowed_hosts", [])]
        closed = {"allow_mcp_servers": False, "allow_package_managers": False}
        networking = {**closed, **networking, "allowed_hosts": hosts}
    empty: Json = {manager: [] for manager in _PACKAGE_MANAGERS}
    packages = {"type": "packages", **empty, **config.get("packages", {})}
    return {**config, "networking": networking, "packages": packages}


def _schedule(value: Json | None) -> Json | None:
    clock = ("last_run_at", "upcoming_runs_at")
    return value and {key: item for key, item in value.items() if key not in clock}


# Each function maps every spelling of a value, None included, to the one that the server keeps.
# The result is also a valid update, and one that leaves nothing to the server's merging.
FIELDS: dict[str, dict[str, Callable[[Any], Any]]] = {
    "agent": {
        "name": _as_is,
        "model": _model,
        "description": _text,
        "system": _text,
        "tools": lambda tools: [_tool(tool) for tool in tools or []],
        "mcp_servers": _list,
        "skills": lambda skills: [{"version": "latest", **skill} for skill in _list(skills)],
        "multiagent": _multiagent,
        "execution_identity": _default({"type": "service_account"}),
        "metadata": _given,
    },
    "environment": {
        "name": _as_is,
        "description": _as_is,
        "config": _config,
        "scope": _default("organization"),
        # Here alone, an empty value deletes its key.
        "metadata": lambda pairs: {k: v for k, v in _given(pairs).items() if v != ""},
    },
    "memory_store": {"name": _as_is, "description": _default(""), "metadata": _given},
    "vault": {"display_name": _as_is, "metadata": _given},
    "deployment": {
        "name": _as_is,
        "description": _text,
        "agent": _agent_reference,
        "environment_id": _as_is,
        "initial_events": _list,
        "resources": _list,
        "vault_ids": _list,
        "schedule": _schedule,
        "budget": _as_is,
        "async_tools": _default({"type": "disabled"}),
        "metadata": _given,
    },
}


class Shapes:
    """For the five kinds whose content is a JSON body."""

    def normal(self, kind: str, field: str, value: Any) -> Any:
        try:
            return FIELDS[kind].get(field, _as_is)(value)
        except (AttributeError, KeyError, TypeError):
            # Malformed. It goes out as written, and the server says what is wrong with it.
            return value

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        """Every field in normal form. `earlier` names fields that the files once had."""
        fields = dict.fromkeys([*FIELDS[kind], *body, *earlier])
        return {field: self.normal(kind, field, body.get(field)) for field in fields}

    def held(self, kind: str, remote: Json, fields: Iterable[str]) -> Json:
        """The server's object in the same form."""
        remote = {**remote, "multiagent": _name_self(remote.get("multiagent"), remote["id"])}
        return {field: self.normal(kind, field, remote.get(field)) for field in fields}

    def create_body(self, kind: str, body: Json) -> Json:
        request = _given(body)
        if "metadata" in request:
            request["metadata"] = self.normal(kind, "metadata", request["metadata"])
        return request

    def update_body(self, kind: str, body: Json, remote: Json, changed: Iterable[str]) -> Json:
        """All that is declared, and an explicit value wherever omission would keep the old one."""
        request = self.create_body(kind, body)
        for field in changed:
            request[field] = self.update_value(kind, field, body.get(field), remote)
        if kind == "agent":
            request["version"] = remote["version"]
        return request

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        normal = self.normal(kind, field, value)
        if field == "metadata" and isinstance(normal, dict):
            return {**dict.fromkeys(remote["metadata"]), **normal}
        if field == "model" and isinstance(normal, dict):
            # A new model starts from its own default effort; the same model keeps the old one.
            return normal if normal.get("id") == remote["model"]["id"] else value
        merged = field in ("config", "multiagent")
        return normal if merged or value is None else value


def _name_self(value: Any, own_id: str) -> Any:
    """A `self` roster entry reads back as a reference to its owner."""
    if isinstance(value, list):
        return [_name_self(item, own_id) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("id") == own_id:
        return {"type": "self"}
    return {key: _name_self(item, own_id) for key, item in value.items()}
