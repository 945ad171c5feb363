"""An agent's tools and MCP servers."""

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import Json, has, holds, same
from conformance._service.contract.probe import Probe

topic = Topic("agents")
_BUILT_IN = "agent_toolset_20260401"
_SERVER = {"type": "url", "name": "docs", "url": "https://example.com/mcp"}
_MCP = {"type": "mcp_toolset", "mcp_server_name": "docs"}
CUSTOM = {
    "type": "custom",
    "name": "add",
    "description": "Adds.",
    "input_schema": {"type": "object"},
}
_ALLOW, _ASK = {"type": "always_allow"}, {"type": "always_ask"}


def _configured(*configs: Json) -> list[Json]:
    return [{"type": _BUILT_IN, "configs": list(configs)}]


@topic.behaviour
def toolset_defaults(api: Probe) -> None:
    """Toolsets gain `configs` and `default_config`: `always_allow` for the built-in one,
    `always_ask` for MCP."""
    agent = api.create("agent", tools=[{"type": _BUILT_IN}, _MCP], mcp_servers=[_SERVER])
    for toolset, policy in zip(agent["tools"], (_ALLOW, _ASK), strict=True):
        has(toolset, configs=[], default_config={"enabled": True, "permission_policy": policy})


@topic.behaviour
def configs_are_resolved(api: Probe) -> None:
    """A `configs` entry gains `type`, and inherits `enabled` and `permission_policy`."""
    config = {"name": "bash", "enabled": False}
    tools = [
        {"type": _BUILT_IN, "default_config": {"permission_policy": _ASK}, "configs": [config]}
    ]
    resolved = {**config, "type": "bash", "permission_policy": _ASK}
    has(api.create("agent", tools=tools)["tools"][0], configs=[resolved])


@topic.behaviour
def idle_config_is_echoed(api: Probe) -> None:
    """An entry that equals the defaults is still echoed."""
    resolved = {"name": "read", "type": "read", "enabled": True, "permission_policy": _ALLOW}
    has(api.create("agent", tools=_configured({"name": "read"}))["tools"][0], configs=[resolved])


@topic.behaviour
def web_tool_options(api: Probe) -> None:
    """In `url_sources`, `none` becomes an object. Domain lists may not be empty or combined."""
    fetch, hosts = {"name": "web_fetch"}, ["example.com"]
    agent = api.create("agent", tools=_configured({**fetch, "url_sources": {"user_input": "none"}}))
    has(agent["tools"][0]["configs"][0]["url_sources"], user_input={"type": "none"})
    api.cannot_update(agent, tools=_configured({**fetch, "allowed_domains": []}))
    both = {**fetch, "allowed_domains": hosts, "blocked_domains": hosts}
    api.cannot_update(agent, tools=_configured(both))


@topic.behaviour
def web_domains(api: Probe) -> None:
    """A domain list may be null. A domain may end in `/`, or hold `xn--`. 400 for a wildcard, an IP
    address, one label, a registry's suffix, a local name, a hyphen at a label's edge, non-ASCII,
    over 255 characters and a repeat. Only `web_search` takes a path."""
    agent, fetch, search = api.create("agent"), {"name": "web_fetch"}, {"name": "web_search"}
    free = api.update(agent, tools=_configured({**fetch, "allowed_domains": None}))
    holds("null sets no list", not free["tools"][0]["configs"][0].get("allowed_domains"))
    hosts = {**fetch, "blocked_domains": ["example.com/", "xn--mnchen-3ya.de"]}
    api.update(agent, tools=_configured(hosts, {**search, "blocked_domains": ["example.com/a"]}))
    malformed = ("*.example.com", "-a.example.com", "a-.example.com", "münchen.de", "wiki")
    local = (f"a.{end}" for end in ("internal", "invalid", "local", "localdomain", "localhost"))
    for domain in (
        *malformed,
        *local,
        "192.0.2.1",
        "co.uk",
        "a." * 125 + "ab.com",
        "example.com/a",
    ):
        api.cannot_update(agent, tools=_configured({**fetch, "blocked_domains": [domain]}))
    for domains in (["example.com"] * 2, ["example.com/a?b"]):
        api.cannot_update(agent, tools=_configured({**search, "blocked_domains": domains}))


@topic.behaviour
def final_slash_is_echoed(api: Probe) -> None:
    """A domain that ends in `/` reads back with it."""
    config = {"name": "web_fetch", "blocked_domains": ["example.com/"]}
    has(api.create("agent", tools=_configured(config))["tools"][0]["configs"][0], **config)


@topic.behaviour
def user_location(api: Probe) -> None:
    """A location's city and region may have 255 characters, and its time zone is an IANA name."""

    def located(**keys: str) -> list[Json]:
        return _configured({"name": "web_search", "user_location": {"type": "approximate", **keys}})

    agent = api.create(
        "agent", tools=located(city="x" * 255, region="x" * 255, timezone="Asia/Tokyo")
    )
    for keys in ({"city": "x" * 256}, {"region": "x" * 256}, {"timezone": "Mars/Olympus"}):
        api.cannot_update(agent, tools=located(**keys))


@topic.behaviour
def reserved_tool_names(api: Probe) -> None:
    """A custom tool whose name begins `mcp__` is a 400."""
    api.cannot_create("agent", tools=[{**CUSTOM, "name": "mcp__docs__find"}])


@topic.behaviour
def custom_tools(api: Probe) -> None:
    """A custom tool needs a plain, unique name. Its schema may hold any keyword, and is echoed."""
    schema = {"type": "object", "properties": {"a": {"type": "number"}}, "minProperties": 1}
    agent = api.create("agent", tools=[{**CUSTOM, "input_schema": schema}])
    has(agent["tools"][0], input_schema=schema)
    api.cannot_update(agent, tools=[{**CUSTOM, "name": "two words"}])
    api.cannot_update(agent, tools=[CUSTOM, CUSTOM])
    api.cannot_update(agent, tools=[{**CUSTOM, "name": f"t{number}"} for number in range(257)])


@topic.behaviour
def servers_match_toolsets(api: Probe) -> None:
    """Every MCP server needs a toolset that names it, and the reverse, judged after the merge."""
    agent = api.create("agent", tools=[_MCP], mcp_servers=[_SERVER])
    api.cannot_update(agent, tools=[])
    api.cannot_update(agent, mcp_servers=[])
    api.cannot_update(agent, mcp_servers=[_SERVER, _SERVER])
    has(api.update(agent, tools=[], mcp_servers=[]), tools=[], mcp_servers=[])


@topic.behaviour
def loopback_server(api: Probe) -> None:
    """An MCP server on loopback is a 400."""
    server = {**_SERVER, "url": "https://localhost/mcp"}
    api.cannot_create("agent", tools=[_MCP], mcp_servers=[server])


@topic.behaviour
def server_url_form(api: Probe) -> None:
    """An MCP server's URL is ASCII, and may have 2,048 characters."""
    longest = _SERVER["url"].ljust(2048, "x")
    agent = api.create("agent", tools=[_MCP], mcp_servers=[{**_SERVER, "url": longest}])
    for url in (longest + "x", "https://münchen.example.com/mcp"):
        api.cannot_update(agent, mcp_servers=[{**_SERVER, "url": url}])


@topic.behaviour
def server_urls(api: Probe) -> None:
    """An MCP server whose URL is not http or https is a 400."""
    api.cannot_create("agent", tools=[_MCP], mcp_servers=[{**_SERVER, "url": "example.com/mcp"}])


@topic.behaviour
def order_of_tools(api: Probe) -> None:
    """Tools and MCP servers come back in the order in which they were sent. One provider's notes
    deny that."""
    names = ["zeta", "alpha", "mid"]
    toolsets = [{**_MCP, "mcp_server_name": name} for name in names]
    servers = [{**_SERVER, "name": name, "url": f"https://example.com/{name}"} for name in names]
    agent = api.create("agent", tools=toolsets, mcp_servers=servers)
    same("tools", [tool["mcp_server_name"] for tool in agent["tools"]], names)
    same("servers", [server["name"] for server in agent["mcp_servers"]], names)
    turned = api.update(agent, mcp_servers=servers[::-1])
    same("servers", [server["name"] for server in turned["mcp_servers"]], names[::-1])


@topic.behaviour
def repeated_toolsets(api: Probe) -> None:
    """Listing the built-in toolset twice is a 400, and so is configuring one of its tools twice."""
    api.cannot_create("agent", tools=[{"type": _BUILT_IN}] * 2)
    api.cannot_create("agent", tools=_configured({"name": "bash"}, {"name": "bash"}))


@topic.behaviour
def repeated_mcp_toolsets(api: Probe) -> None:
    """The same holds for the toolset of an MCP server."""
    for tools in ([_MCP] * 2, [{**_MCP, "configs": [{"name": "find"}] * 2}]):
        api.cannot_create("agent", tools=tools, mcp_servers=[_SERVER])
