"""An agent's `tools` and `mcp_servers`."""

import re
from typing import Any
from urllib.parse import urlsplit

from conformance._service.simulator.kinds.agent_rules import misconfigured, require_distinct
from conformance._service.simulator.kinds.agent_web import WEB_OPTIONS, resolve_web_options
from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.shapes import (
    MAYBE_BOOLEAN,
    TEXT,
    WORD,
    Anything,
    Choice,
    Items,
    Json,
    Nullable,
    Object,
    Pairs,
    Place,
    Rule,
    Shape,
    Tagged,
    Text,
    given,
    tags,
)

_SERVERS = "agents/servers-match-toolsets"

_BUILT_IN = "agent_toolset_20260401"
_DEFAULT_POLICY = {_BUILT_IN: "always_allow", "mcp_toolset": "always_ask"}
_REPEATS = {_BUILT_IN: "agents/repeated-toolsets", "mcp_toolset": "agents/repeated-mcp-toolsets"}
_LOOPBACK = r"(.*\.)?localhost\.?|127(\.\d+){3}|::1"


class _InputSchema:
    """The caller's own JSON Schema: any keyword passes, and the three typed ones are checked."""

    _TYPED = Object(
        {"type": Choice("object")},
        properties=Nullable(Pairs(TEXT, Anything())),
        required=Nullable(Items(TEXT)),
    )

    def check(self, value: Any, place: Place) -> None:
        keywords = frozenset(value) if isinstance(value, dict) else frozenset()
        self._TYPED.check(value, Place(keywords, place.path, place.behaviour))


_POLICY = Nullable(tags("always_allow", "always_ask", "auto"))
_SWITCHES: dict[str, Shape] = {"enabled": MAYBE_BOOLEAN, "permission_policy": _POLICY}
_BUILT_IN_OPTIONS: dict[str, dict[str, Shape]] = {
    **{name: {} for name in ("bash", "edit", "read", "write", "glob", "grep")},
    **WEB_OPTIONS,
}
_BUILT_IN_CONFIG = Tagged(
    {
        name: Object(type=Choice(name), **_SWITCHES, **options)
        for name, options in _BUILT_IN_OPTIONS.items()
    },
    tag="name",
)
_DEFAULT_CONFIG = Nullable(Object(**_SWITCHES))
_TOOL = Tagged(
    {
        _BUILT_IN: Object(configs=Items(_BUILT_IN_CONFIG), default_config=_DEFAULT_CONFIG),
        "mcp_toolset": Object(
            {"mcp_server_name": Text(1, 255)},
            configs=Items(Object({"name": Text(1, 128)}, **_SWITCHES)),
            default_config=_DEFAULT_CONFIG,
        ),
        "custom": Object(
            {
                "name": Text(1, 128, "[A-Za-z0-9_-]+"),
                "description": WORD,
                "input_schema": _InputSchema(),
            },
            permission_policy=_POLICY,
        ),
    }
)
_URL = Rule("agents/server-url-form", Text(1, 2048, r"[\x00-\x7f]*"))
_SERVER = Tagged({"url": Object({"name": Text(1, 255), "url": _URL})})


def _resolve_tools(sent: list[Json], write: Write) -> list[Json]:
    custom = [tool["name"] for tool in sent if tool["type"] == "custom"]
    toolsets = [tool for tool in sent if tool["type"] != "custom"]
    require_distinct("agents/custom-tools", "tool name", custom)
    if reserved := [name for name in custom if name.startswith("mcp__")]:
        reason = f"the name {reserved[0]!r} begins with mcp__, which is kept for MCP tools"
        raise misconfigured("agents/reserved-tool-names", reason)
    for kind, behaviour in _REPEATS.items():
        names = (each.get("mcp_server_name", kind) for each in toolsets if each["type"] == kind)
        require_distinct(behaviour, "toolset", names)
    if len(custom) + sum(len(toolset.get("configs", ())) or 1 for toolset in toolsets) > 256:
        reason = "at most 256 tools are allowed across all toolsets"
        raise misconfigured("agents/custom-tools", reason)
    _note_order(sent, write.before.get("tools", []))
    return [
        given(tool) if tool["type"] == "custom" else _resolve_toolset(tool, custom) for tool in sent
    ]


def _resolve_toolset(sent: Json, custom_tools: list[str]) -> Json:
    switches = {"enabled": True, "permission_policy": {"type": _DEFAULT_POLICY[sent["type"]]}}
    defaults = {**switches, **given(sent.get("default_config"))}
    inherited = {key: defaults[key] for key in switches}
    configs = [{**inherited, **given(config)} for config in sent.get("configs", [])]
    require_distinct(_REPEATS[sent["type"]], "tool config", (each["name"] for each in configs))
    if any(given({**each, "name": None, "type": None}) == inherited for each in configs):
        note("agents/idle-config-is-echoed")
    if sent["type"] == _BUILT_IN:
        configs = [{**resolve_web_options(c, custom_tools), "type": c["name"]} for c in configs]
    return {**sent, "configs": configs, "default_config": defaults}


def _resolve_servers(sent: list[Json], write: Write) -> list[Json]:
    require_distinct(_SERVERS, "MCP server name", (server["name"] for server in sent))
    for server in sent:
        host = _host(server["url"])
        if not host:
            reason = f"MCP server {server['name']!r} needs an http(s) URL"
            raise misconfigured("agents/server-urls", reason)
        if re.fullmatch(_LOOPBACK, host):
            reason = f"MCP server {server['name']!r} resolves to a loopback address"
            raise misconfigured("agents/loopback-server", reason)
    _note_order(sent, write.before.get("mcp_servers", []))
    return sent


def _note_order(sent: list[Json], stored: list[Json]) -> None:
    """Note an update that moves entries, since only a service that keeps their order obeys it."""
    new, old = (
        [(each["type"], each.get("name"), each.get("mcp_server_name")) for each in entries]
        for entries in (sent, stored)
    )
    if [each for each in new if each in old] != [each for each in old if each in new]:
        note("agents/order-of-tools")


def _host(url: str) -> str | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return parts.hostname if parts.scheme in ("http", "https") else None


def check_servers_match_toolsets(after: Json, write: Write) -> None:
    servers = {server["name"] for server in after["mcp_servers"]}
    used = {tool["mcp_server_name"] for tool in after["tools"] if tool["type"] == "mcp_toolset"}
    if unused := servers - used:
        raise misconfigured(_SERVERS, f"no mcp_toolset refers to the MCP server {min(unused)!r}")
    if undeclared := used - servers:
        reason = f"an mcp_toolset refers to the unknown server {min(undeclared)!r}"
        raise misconfigured(_SERVERS, reason)


TOOLS = Field(Items(_TOOL), default=[], resolve=_resolve_tools)
MCP_SERVERS = Field(Items(_SERVER, 0, 20), default=[], resolve=_resolve_servers)
