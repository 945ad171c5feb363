"""The service's limits that span fields, which no schema states. Each mends a body in place."""

from collections.abc import Callable
from typing import Any

from conformance._format.values import show

Json = dict[str, Any]

_FIRST_MESSAGE = {"type": "user.message", "content": [{"type": "text", "text": "a"}]}


def mend(kind: str, body: Json) -> Json:
    if rule := _RULES.get(kind):
        rule(body)
    return body


def _distinct(holder: Json, key: str, identity: Callable[[Any], Any]) -> list[Any]:
    """Keeps the first of the entries that the service would take for the same."""
    first: dict[str, Any] = {}
    for entry in holder.get(key) or ():
        first.setdefault(show(identity(entry)), entry)
    if holder.get(key):
        holder[key] = list(first.values())
    return list(first.values())


def _agent(body: Json) -> None:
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
        # Where the service would move it.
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


_RULES = {"agent": _agent, "environment": _environment, "deployment": _deployment}
