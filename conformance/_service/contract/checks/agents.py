"""An agent's versions, model and tools."""

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import ABSENT, Json, has, same
from conformance._service.contract.probe import MODEL, Probe, path

topic = Topic("agents")
_OTHER_MODEL = "claude-opus-4-6"
_BUILT_IN = "agent_toolset_20260401"
_SERVER = {"type": "url", "name": "docs", "url": "https://example.com/mcp"}
_MCP = {"type": "mcp_toolset", "mcp_server_name": "docs"}
_CUSTOM = {
    "type": "custom",
    "name": "add",
    "description": "Adds.",
    "input_schema": {"type": "object"},
}
_ALLOW, _ASK = {"type": "always_allow"}, {"type": "always_ask"}


def _configured(*configs: Json) -> list[Json]:
    return [{"type": _BUILT_IN, "configs": list(configs)}]


@topic.behaviour
def defaults(api: Probe) -> None:
    """Unset fields read as null or `[]`, and the identity as `service_account`."""
    agent = api.create("agent")
    has(agent, description=None, system=None, multiagent=None, archived_at=None, version=1)
    has(agent, tools=[], mcp_servers=[], skills=[], execution_identity={"type": "service_account"})


@topic.behaviour
def version_counts_changes(api: Probe) -> None:
    """`version` rises by one for each update that changes something, and for no other."""
    agent = api.update(api.create("agent"), system="One.")
    has(agent, version=2)
    for idle in ({}, {"version": None}, {"system": "One.", "model": MODEL}):
        has(api.ok("POST", path(agent), idle), version=2, updated_at=agent["updated_at"])


@topic.behaviour
def stale_version(api: Probe) -> None:
    """A stale `version` is a 409 `invalid_request_error`, even with equal fields, and uses up no
    number."""
    agent = api.update(api.create("agent"), system="One.", version=1)
    for system in ("One.", "Two."):
        error = api.cannot_update(agent, 409, "Concurrent modification", system=system, version=1)
        has(error, type="invalid_request_error")
    has(api.update(agent, system="Two.", version=2), version=3)


@topic.behaviour
def revisions(api: Probe) -> None:
    """`?version=N` reads a revision with its own metadata, and `/versions` lists them newest
    first. `/versions/N` is no route."""
    agent = api.update(api.create("agent", metadata={"a": "1"}), metadata={"a": "2"})
    api.reads(path(agent, "?version=1"), version=1, metadata={"a": "1"})
    api.refused(404, "GET", path(agent, "?version=3"))
    api.refused(404, "GET", path(agent, "/versions/1"))
    listing = path(agent, "/versions")
    api.soon(lambda: same("versions", [v["version"] for v in api.listed(listing, limit=1)], [2, 1]))


@topic.behaviour
def archive_keeps_the_version(api: Probe) -> None:
    """Archiving keeps the version number, and shows on old revisions."""
    archived = api.archive(api.update(api.create("agent"), system="One."))
    has(archived, version=2)
    api.reads(path(archived, "?version=1"), archived_at=archived["archived_at"])
    api.cannot_update(archived, says="Cannot modify archived agent", system="Two.")


@topic.behaviour
def clearing(api: Probe) -> None:
    """Null clears texts and lists, `[]` clears a list, and a list that is sent replaces. `model`
    cannot be cleared."""
    agent = api.create("agent", description="Text.", system="Text.", tools=[_CUSTOM])
    replaced = api.update(agent, tools=[{**_CUSTOM, "name": "sum"}])
    same("tools", [tool["name"] for tool in replaced["tools"]], ["sum"])
    has(api.update(agent, description=None, system=None), description=None, system=None)
    has(api.update(agent, tools=None), tools=[])
    api.update(agent, tools=[_CUSTOM])
    has(api.update(agent, tools=[]), tools=[])
    api.cannot_update(agent, model=None)


@topic.behaviour
def execution_identity(api: Probe) -> None:
    """Null restores the default identity. That any AWS role may be named is assumed."""
    role = {"type": "aws_role", "role_arn": "arn:aws:iam::123456789012:role/contract"}
    agent = api.create("agent", execution_identity=role)
    has(agent, execution_identity=role)
    has(api.update(agent, execution_identity=None), execution_identity={"type": "service_account"})


@topic.behaviour
def lengths(api: Probe) -> None:
    """A name may have 256 characters, a description 2,048 and a system prompt 100,000."""
    agent = api.create("agent")
    for key, longest in (("name", 256), ("description", 2048), ("system", 100_000)):
        text = f"{api.name()}-".ljust(longest, "x")
        api.ok("POST", path(agent), {key: text})
        api.refused(400, "POST", path(agent), {key: text + "x"})


@topic.behaviour
def model_is_normalised(api: Probe) -> None:
    """A model name becomes an object with `speed: standard`, and an effort becomes `{type}`."""
    has(api.create("agent")["model"], id=MODEL, speed="standard")
    has(api.create("agent", model={"id": MODEL, "effort": "low"})["model"], effort={"type": "low"})


@topic.behaviour
def default_effort(api: Probe) -> None:
    """The default effort is `high`, which is assumed for every model but Haiku. Haiku has none."""
    has(api.create("agent")["model"], effort={"type": "high"})
    has(api.create("agent", model="claude-haiku-4-5")["model"], effort=ABSENT)


@topic.behaviour
def effort_outlives_an_update(api: Probe) -> None:
    """An omitted `effort` is kept while the model stays, and reset when it changes. An omitted
    `inference_geo` is cleared."""
    default = api.create("agent", model=_OTHER_MODEL)["model"]["effort"]
    agent = api.create("agent", model={"id": MODEL, "effort": "low", "inference_geo": "us"})
    model = api.update(agent, model=MODEL)["model"]
    has(model, effort={"type": "low"})
    same("inference_geo", model.get("inference_geo"), None)
    has(api.update(agent, model=_OTHER_MODEL)["model"], effort=default)


@topic.behaviour
def null_effort(api: Probe) -> None:
    """`effort: null` restores the model's default."""
    agent = api.create("agent")
    api.update(agent, model={"id": MODEL, "effort": "low"})
    has(api.update(agent, model={"id": MODEL, "effort": None}), model=agent["model"])


@topic.behaviour
def unknown_model(api: Probe) -> None:
    """A model whose name does not begin `claude-` is a 400."""
    api.cannot_create("agent", model="no-such-model")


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
def custom_tools(api: Probe) -> None:
    """A custom tool needs a plain, unique name. Its schema may hold any keyword, and is echoed."""
    schema = {"type": "object", "properties": {"a": {"type": "number"}}, "minProperties": 1}
    agent = api.create("agent", tools=[{**_CUSTOM, "input_schema": schema}])
    has(agent["tools"][0], input_schema=schema)
    api.cannot_update(agent, tools=[{**_CUSTOM, "name": "two words"}])
    api.cannot_update(agent, tools=[_CUSTOM, _CUSTOM])
    api.cannot_update(agent, tools=[{**_CUSTOM, "name": f"t{number}"} for number in range(257)])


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


@topic.behaviour
def repeated_toolsets(api: Probe) -> None:
    """A toolset that is listed twice is a 400, and so is a tool that is configured twice."""
    api.cannot_create("agent", tools=[{"type": _BUILT_IN}] * 2)
    api.cannot_create("agent", tools=_configured({"name": "bash"}, {"name": "bash"}))


@topic.behaviour
def fast_mode(api: Probe) -> None:
    """`speed: fast` is a 400 for Sonnet 4.6 and Haiku 4.5."""
    for model in (MODEL, "claude-haiku-4-5"):
        api.cannot_create("agent", model={"id": model, "speed": "fast"})


@topic.behaviour
def delete_is_refused(api: Probe) -> None:
    """DELETE on an agent is a 400, and leaves it as it was. A later recording shows a 404, which a
    client would read as "already gone"."""
    agent = api.create("agent")
    api.refused(400, "DELETE", path(agent))
    api.reads(path(agent), **agent)
