"""Compares a configuration with an imported object, which is in the service's own form."""

from collections.abc import Callable, Mapping
from typing import Any

from .kinds import default_effort
from .values import Json, same

_POLICIES = {"agent_toolset_20260401": "always_allow", "mcp_toolset": "always_ask"}
# By key, what the service fills in or reads as nothing.
_DEFAULTS: Mapping[str, Any] = {
    "access": "read_write",
    "advisor": {"type": "disabled"},
    "allow_mcp_servers": False,
    "allow_package_managers": False,
    "inline_agents": {"type": "enabled"},
    "max_iterations": 3,
    "networking": {"type": "unrestricted"},
    "packages": {"type": "packages"},
    "speed": "standard",
    "subagents": {"type": "enabled"},
    "type": "packages",
    "version": "latest",
    "workflows": {"type": "enabled"},
}
_SHORT_FOR_A_TYPE = ("effort", "client_tool_results", "server_tool_results", "user_input")


def means_the_same(field: str, configured: Any, stored: Any) -> bool:
    expand = _EXPANSIONS.get(field, lambda value: value)
    return same(_lean(expand(configured)), _lean(expand(stored)))


def _lean(value: Any) -> Any:
    """Return the value without its defaults and shorthands."""
    if isinstance(value, list):
        return [_lean(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {}
    for key, item in value.items():
        if key in _SHORT_FOR_A_TYPE and isinstance(item, str):
            lean: Any = {"type": item}
        elif key == "allowed_hosts" and item:
            lean = [host.lower() for host in item]
        else:
            lean = item if key == "input_schema" else _lean(item)
        if lean not in (None, [], {}) and not same(lean, _DEFAULTS.get(key)):
            kept[key] = lean
    return kept


def _model(model: Any) -> Json:
    full = {"id": model} if isinstance(model, str) else model
    return {**full, "effort": full.get("effort") or default_effort(full["id"])}


def _tool(tool: Json) -> Json:
    if tool["type"] not in _POLICIES:
        return tool
    defaults = {"enabled": True, "permission_policy": {"type": _POLICIES[tool["type"]]}}
    defaults |= _lean(tool.get("default_config") or {})
    configs = [defaults | _lean(config) | {"type": None} for config in tool.get("configs") or []]
    return {**tool, "default_config": defaults, "configs": configs}


def _roster(multiagent: Json) -> Json:
    if "agents" not in multiagent:
        return multiagent
    advisors_last = sorted(multiagent["agents"], key=lambda entry: "model" in entry)
    return {**multiagent, "agents": advisors_last}


_EXPANSIONS: Mapping[str, Callable[[Any], Any]] = {
    "model": _model,
    "tools": lambda tools: [_tool(tool) for tool in tools],
    "multiagent": _roster,
}
