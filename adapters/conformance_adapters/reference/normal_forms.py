"""What the server makes of each field.

Each function maps every way to write a value, None included, to the one that the server keeps.
The result is also a valid update, and one that leaves nothing to the server's merging.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

from conformance_adapters.reference.files import Json

_PACKAGE_MANAGERS = ("apt", "cargo", "gem", "go", "npm", "pip")
_EFFORTS = (("claude-haiku-4", None), ("claude-haiku-5-5", "medium"), ("claude-opus-5-5", "medium"))
_TOOLSET_POLICIES = {"agent_toolset_20260401": "always_allow", "mcp_toolset": "always_ask"}


def given(value: Mapping[str, Any] | None) -> Json:
    """Return a copy without the nulls, which mean the same as absence."""
    return {key: item for key, item in (value or {}).items() if item is not None}


def given_deeply(value: Any) -> Any:
    if isinstance(value, list):
        return [given_deeply(item) for item in value]
    if isinstance(value, dict):
        return {key: given_deeply(item) for key, item in given(value).items()}
    return value


def _tagged(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


def as_is(value: Any) -> Any:
    return value


def text(value: Any) -> Any:
    return None if value == "" else value


def entries(value: Any) -> Any:
    return [] if value is None else given_deeply(value)


def with_default(fallback: Any) -> Callable[[Any], Any]:
    return lambda value: fallback if value is None else value


def normal_model(value: Any) -> Json:
    model = {"id": value} if isinstance(value, str) else given(value)
    usual = next((level for start, level in _EFFORTS if model["id"].startswith(start)), "high")
    return {"speed": "standard", **model, "effort": _tagged(model.get("effort", usual))}


def normal_tool(value: Json) -> Json:
    if value["type"] not in _TOOLSET_POLICIES:
        # A custom tool's schema is the user's own JSON, where a null is a value.
        return {**given(value), "input_schema": given(value.get("input_schema"))}
    toolset = given_deeply(value)
    policy = {"type": _TOOLSET_POLICIES[toolset["type"]]}
    default = {"enabled": True, "permission_policy": policy, **toolset.get("default_config", {})}
    configs = [{**default, **config} for config in toolset.get("configs", [])]
    for config in configs:
        if toolset["type"] != "mcp_toolset":
            config.setdefault("type", config["name"])
        if "url_sources" in config:
            config["url_sources"] = {k: _tagged(v) for k, v in config["url_sources"].items()}
    return {**toolset, "default_config": default, "configs": configs}


def agent_reference(value: Any) -> Any:
    return {"type": "agent", "id": value} if isinstance(value, str) else given(value)


def _roster(members: list[Any] | None) -> list[Json]:
    roster = map(agent_reference, members or [])
    return sorted(roster, key=lambda entry: entry["type"] == "advisor")


def _member(value: Json | None) -> Json:
    member = given(value) or {"type": "enabled"}
    if member["type"] != "enabled":
        return member
    roster = _roster(member.get("predefined_agents"))
    return {"inline_agents": {"type": "enabled"}, **member, "predefined_agents": roster}


def normal_multiagent(value: Json | None) -> Json | None:
    if value is None:
        return None
    if value["type"] == "coordinator":
        return {**value, "agents": _roster(value["agents"])}
    members = {key: _member(value.get(key)) for key in ("subagents", "workflows")}
    return {"advisor": {"type": "disabled"}, **given(value), **members}


def normal_config(value: Json | None) -> Json:
    config: Json = given_deeply(value) or {"type": "cloud"}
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


def normal_schedule(value: Json | None) -> Json | None:
    clock = ("last_run_at", "upcoming_runs_at")
    return value and {key: item for key, item in value.items() if key not in clock}


def _server_url(value: str) -> str:
    url = urlsplit(value)
    user, at, host = url.netloc.rpartition("@")
    host = host.lower().removesuffix(":443" if url.scheme == "https" else "")
    return url._replace(netloc=user + at + host, path=url.path.rstrip("/") or "/").geturl()


def normal_auth(value: Json) -> Json:
    auth: Json = given_deeply(value)
    if auth["type"] == "environment_variable":
        # Both places are on by default, but naming one turns the other off.
        usual = dict.fromkeys(("body", "header"), "injection_location" not in auth)
        auth["injection_location"] = {**usual, **auth.get("injection_location", {})}
    if "mcp_server_url" in auth:
        auth["mcp_server_url"] = _server_url(auth["mcp_server_url"])
    if "expires_at" in auth:
        auth["expires_at"] = datetime.fromisoformat(auth["expires_at"]).astimezone(UTC).isoformat()
    if auth.get("refresh", {}).get("scope") == "":
        del auth["refresh"]["scope"]
    return auth
