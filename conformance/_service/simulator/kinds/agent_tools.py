"""An agent's `tools` and `mcp_servers`."""

import re
from typing import Any
from urllib.parse import urlsplit

from conformance._service.simulator.kinds.agent_rules import misconfigured, require_distinct
from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.wire.shapes import (
    MAYBE_BOOLEAN,
    MAYBE_TEXT,
    TEXT,
    WORD,
    Anything,
    Choice,
    Integer,
    Items,
    Json,
    Nullable,
    Object,
    Pairs,
    Place,
    Shape,
    Shorthand,
    Tagged,
    Text,
    given,
    tags,
)

_REPEATS = "agents/repeated-toolsets"
_SERVERS = "agents/servers-match-toolsets"
_WEB = "agents/web-tool-options"

_BUILT_IN = "agent_toolset_20260401"
_DEFAULT_POLICY = {_BUILT_IN: "always_allow", "mcp_toolset": "always_ask"}
_URL_SOURCES = ("client_tool_results", "server_tool_results", "user_input")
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
_HOSTS = Items(Text(pattern=r"[^\s/:]+"), 1, 64)
_SITES = Items(Text(pattern=r"[^\s/:]+(/\S*)?"), 1, 64)
_TOOL_LIST = Object({"tools": Items(Tagged({"tool_reference": Object({"name": WORD})}), 1, 128)})
_TOOL_SOURCE = Shorthand(
    Choice("all", "none"),
    Tagged({"all": Object(), "none": Object(), "only": _TOOL_LIST, "except": _TOOL_LIST}),
)
_BUILT_IN_OPTIONS: dict[str, dict[str, Shape]] = {
    **{name: {} for name in ("bash", "edit", "read", "write", "glob", "grep")},
    "web_fetch": {
        "allowed_domains": _HOSTS,
        "blocked_domains": _HOSTS,
        "max_content_tokens": Nullable(Integer()),
        "url_sources": Nullable(
            Object(
                client_tool_results=Nullable(_TOOL_SOURCE),
                server_tool_results=Nullable(_TOOL_SOURCE),
                user_input=Nullable(Shorthand(Choice("all", "none"), tags("all", "none"))),
            )
        ),
    },
    "web_search": {
        "allowed_domains": _SITES,
        "blocked_domains": _SITES,
        "user_location": Nullable(
            Object(
                {"type": Choice("approximate")},
                city=MAYBE_TEXT,
                country=Nullable(Text(pattern="[A-Z]{2}")),
                region=MAYBE_TEXT,
                timezone=MAYBE_TEXT,
            )
        ),
    },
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
_SERVER = Tagged({"url": Object({"name": Text(1, 255), "url": WORD})})


def _resolve_tools(sent: list[Json], write: Write) -> list[Json]:
    tools = [given(tool) if tool["type"] == "custom" else _resolve_toolset(tool) for tool in sent]
    custom = [tool["name"] for tool in tools if tool["type"] == "custom"]
    toolsets = [tool for tool in tools if tool["type"] != "custom"]
    require_distinct("agents/custom-tools", "tool name", custom)
    require_distinct(
        _REPEATS, "toolset", (each.get("mcp_server_name", _BUILT_IN) for each in toolsets)
    )
    if len(custom) + sum(len(toolset["configs"]) or 1 for toolset in toolsets) > 256:
        reason = "at most 256 tools are allowed across all toolsets"
        raise misconfigured("agents/custom-tools", reason)
    for toolset in toolsets:
        require_distinct(_REPEATS, "tool config", (config["name"] for config in toolset["configs"]))
        for config in toolset["configs"]:
            _check_web_options(config, custom)
    return tools


def _resolve_toolset(sent: Json) -> Json:
    switches = {"enabled": True, "permission_policy": {"type": _DEFAULT_POLICY[sent["type"]]}}
    defaults = {**switches, **given(sent.get("default_config"))}
    inherited = {key: defaults[key] for key in switches}
    configs = [{**inherited, **given(config)} for config in sent.get("configs", [])]
    if sent["type"] == _BUILT_IN:
        configs = [_resolve_built_in(config) for config in configs]
    return {**sent, "configs": configs, "default_config": defaults}


def _resolve_built_in(config: Json) -> Json:
    resolved = {**config, "type": config["name"]}
    if "url_sources" in config:
        sources: Json = {**dict.fromkeys(_URL_SOURCES), **config["url_sources"]}
        for key in _URL_SOURCES:
            if isinstance(sources[key], str):
                sources[key] = {"type": sources[key]}
        resolved["url_sources"] = sources
    return resolved


def _check_web_options(config: Json, custom_tools: list[str]) -> None:
    if config.get("type") not in ("web_fetch", "web_search"):
        return
    if "allowed_domains" in config and "blocked_domains" in config:
        raise misconfigured(_WEB, "allowed_domains cannot be combined with blocked_domains")
    sources = given(config.get("url_sources"))
    if all(sources.get(key) == {"type": "none"} for key in _URL_SOURCES):
        raise misconfigured(_WEB, "url_sources must allow at least one source")
    known = {
        "client_tool_results": custom_tools,
        "server_tool_results": ["web_search", "web_fetch"],
    }
    for key, allowed in known.items():
        names = [tool["name"] for tool in sources.get(key, {}).get("tools", [])]
        require_distinct(_WEB, f"tool in url_sources.{key}", names)
        if unknown := [name for name in names if name not in allowed]:
            raise misconfigured(_WEB, f"url_sources.{key} names the unknown tool {unknown[0]!r}")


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
    return sent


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
