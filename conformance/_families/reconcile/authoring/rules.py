"""Keeps a body within the service's limits that span fields, which no schema states."""

import re
from collections.abc import Callable
from typing import Any

from conformance._format.values import show

Json = dict[str, Any]

_FAST_MODEL = "claude-opus-5-5"
_FIRST_MESSAGE = {"type": "user.message", "content": [{"type": "text", "text": "a"}]}


def make_valid(kind: str, body: Json) -> Json:
    """Edit the body in place, and return it."""
    if rule := _RULES.get(kind):
        rule(body)
    return body


def _distinct(holder: Json, key: str, identity: Callable[[Any], Any]) -> list[Any]:
    """Keep the first of the entries that the service would take for the same."""
    first: dict[str, Any] = {}
    for entry in holder.get(key) or ():
        first.setdefault(show(identity(entry)), entry)
    if holder.get(key):
        holder[key] = list(first.values())
    return list(first.values())


def _agent(body: Json) -> None:
    if isinstance(body["model"], dict) and body["model"].get("speed") == "fast":
        body["model"]["id"] = _FAST_MODEL
    _distinct(body, "skills", lambda skill: skill.get("skill_id", skill))
    tools = _distinct(body, "tools", lambda t: (t["type"], t.get("name"), t.get("mcp_server_name")))
    for tool in tools:
        for config in _distinct(tool, "configs", lambda config: config["name"]):
            _web_options(config)
    if names := [tool["mcp_server_name"] for tool in tools if "mcp_server_name" in tool]:
        body["mcp_servers"] = [
            {"type": "url", "name": name, "url": f"https://{name}.example.com"} for name in names
        ]
    if team := body.get("multiagent"):
        _multiagent(team)


def _web_options(config: Json) -> None:
    for key in ("allowed_domains", "blocked_domains"):
        if not _distinct(config, key, str):
            config.pop(key, None)
    if "allowed_domains" in config:
        config.pop("blocked_domains", None)
    sources = config.get("url_sources") or {}
    if [source in ("none", {"type": "none"}) for source in sources.values()] == [True] * 3:
        sources.popitem()


def _multiagent(team: Json) -> None:
    def member(entry: Json) -> Any:
        return entry.get("id", entry.get("type", entry))

    if team["type"] == "coordinator":
        roster = _distinct(team, "agents", member) or [{"type": "self"}]
        # The service would move the advisor to the end.
        team["agents"] = sorted(roster, key=lambda entry: entry.get("type") == "advisor")
    for part in filter(None, (team.get("subagents"), team.get("workflows"))):
        nobody = not _distinct(part, "predefined_agents", member)
        if nobody and part.get("inline_agents") == {"type": "disabled"}:
            del part["inline_agents"]


def _environment(body: Json) -> None:
    config = body.get("config") or {}
    networking = config.get("networking") or {}
    _distinct(networking, "allowed_hosts", str.lower)
    packages = [names for key, names in (config.get("packages") or {}).items() if key != "type"]
    if networking.get("type") == "limited" and any(packages):
        networking["allow_package_managers"] = True


def _deployment(body: Json) -> None:
    _distinct(body, "vault_ids", lambda vault: vault)
    _distinct(body, "resources", lambda each: each.get("memory_store_id", each.get("url", each)))
    events = [event for event in body["initial_events"] if event.get("content") != []]
    last = [event for event in events if event["type"] == "system.message"][:1]
    events = [event for event in events if event["type"] != "system.message"]
    if not events or (last and events[-1]["type"] != "user.message"):
        events.append(_FIRST_MESSAGE)
    body["initial_events"] = events + last


def _credential(body: Json) -> None:
    auth = body["auth"]
    # No two credentials of a vault may be for one server, or have one name.
    digits = re.match(r"cf-\{run\}-[a-z-]*(\d*)", body["display_name"])
    for key in auth.keys() & {"mcp_server_url", "secret_name"}:
        auth[key] += digits[1] if digits else ""
    networking = auth.get("networking") or {}
    if networking.get("type") == "limited" and not _distinct(networking, "allowed_hosts", str):
        networking["allowed_hosts"] = ["example.com"]
    if (places := auth.get("injection_location")) is not None:
        # What the service makes of a place that is left out is not documented.
        body_too = places.get("body", False)
        places.update(body=body_too, header=places.get("header", False) or not body_too)


_RULES = {
    "agent": _agent,
    "deployment": _deployment,
    "environment": _environment,
    "vault_credential": _credential,
}
