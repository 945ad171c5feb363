"""The fields of agents, in groups."""

from collections.abc import Iterator
from typing import Any

from tools.transition_cases.story import Group, Json, Move
from tools.transition_cases.values import (
    SHORT,
    label,
    metadata,
    other_metadata,
    plain,
    prose,
    ref,
)

MODEL = "claude-sonnet-4-6"
_OPUS, _NEWER_OPUS = "claude-opus-4-6", "claude-opus-5-5"
_BASE = {"model": MODEL}
_ALLOW, _ASK, _AUTO = ({"type": name} for name in ("always_allow", "always_ask", "auto"))
_ON, _OFF = {"type": "enabled"}, {"type": "disabled"}
_BUILT_IN = "agent_toolset_20260401"
_URL = "https://mcp.example.com:8443/Teams/Docs%20EU/?Zone=b&area=a+c"
_SERVER = {"type": "url", "name": "Docs_EU-2", "url": "https://docs.example.com/mcp/"}
_TOOL = {
    "type": "custom",
    "name": "lookUp",
    "description": "Finds.",
    "input_schema": {"type": "object"},
}
# Markup is left to agents/markup-in-schema, since it rests on a guess.
_INPUT_SCHEMA = {
    "type": "object",
    "required": ["zone", "Amount"],
    "additionalProperties": False,
    "properties": {
        "zone": {"type": "string", "enum": ["west", "East", "", "central"], "pattern": "^\\w*$"},
        "Amount": {"type": "number", "minimum": 0, "multipleOf": 0.01, "default": 1234567.891},
        "id": {"type": "integer", "maximum": 2**53 - 1, "examples": [7, 3, 7]},
        "note": {"type": ["string", "null"], "default": None, "description": ' Größe, "東京"\n'},
        "options": {"type": "object", "properties": {}, "required": [], "default": {}},
    },
}


def agent(name: str, model: str = MODEL) -> Json:
    return {"kind": "agent", "body": {"name": f"cf-{{run}}-{name}", "model": model}}


def _skill(name: str) -> Json:
    text = f"---\nname: cf-{{run}}-{name}\ndescription: Explains {name}.\n---\nBe brief.\n"
    return {"kind": "skill", "files": {"SKILL.md": text}}


def _group(topic: str, *moves: Move, **options: Any) -> Group:
    return Group("agent", topic, moves, _BASE, **options)


def _server(name: str) -> Json:
    return {"type": "url", "name": name, "url": f"https://{name.lower()}.example.com/MCP"}


def _toolset_moves(
    toolset: Json, policy: Json, names: tuple[str, ...], **more: Any
) -> Iterator[Move]:
    """Yield the moves of a toolset whose default policy is `policy`, and that has these tools."""

    def within(**keys: Any) -> Json:
        return {**more, "tools": [{**toolset, **keys}]}

    first, second, third = names
    opposite = _ASK if policy == _ALLOW else _ALLOW
    defaults, entry = "tools[0].default_config", "tools[0].configs[0]"
    strict = {"enabled": False, "permission_policy": opposite}
    usual = {"enabled": True, "permission_policy": policy}
    yield Move(
        "defaults", defaults, strict, {**usual, "permission_policy": _AUTO}, within(), default=usual
    )
    with_policy = within(default_config={"permission_policy": opposite})
    yield Move("all-enabled", f"{defaults}.enabled", False, True, with_policy, default=True)
    with_flag = within(default_config={"enabled": True})
    yield Move(
        "all-policy", f"{defaults}.permission_policy", opposite, _AUTO, with_flag, default=policy
    )
    three = [
        {"name": first, **strict},
        {"name": second, "enabled": False},
        {"name": third, **usual},
    ]
    yield Move("configs", "tools[0].configs", three, three[:2], within(), default=[])
    named = within(configs=[{"name": first}])
    yield Move("one-enabled", f"{entry}.enabled", False, True, named, default=True)
    yield Move("one-policy", f"{entry}.permission_policy", opposite, _AUTO, named, default=policy)
    yield Move("one-name", f"{entry}.name", first, second, within(configs=[strict]), clears=False)


def _web(tool: str, name: str, path: str, one: Any, other: Any, **keys: Any) -> Move:
    """Return the move of an option of a built-in web tool, whose entry also has these keys."""
    tools = [{"type": _BUILT_IN, "configs": [{"name": tool, **keys}]}]
    return Move(name, f"tools[0].configs[0].{path}", one, other, {"tools": tools})


def _fetch(name: str, path: str, one: Any, other: Any, **keys: Any) -> Move:
    return _web("web_fetch", name, path, one, other, **keys)


def _place(key: str, one: str, other: str) -> Move:
    known = {"timezone": "UTC"} if key == "country" else {"country": "BR"}
    location = {"type": "approximate", **known}
    return _web("web_search", key, f"user_location.{key}", one, other, user_location=location)


def _listed(tag: str, *names: str) -> Json:
    return {"type": tag, "tools": [{"type": "tool_reference", "name": name} for name in names]}


def _client_tools(*names: str) -> list[Json]:
    sources = {"client_tool_results": _listed("only", *names)}
    toolset = {"type": _BUILT_IN, "configs": [{"name": "web_fetch", "url_sources": sources}]}
    return [toolset, _TOOL, {**_TOOL, "name": "Browse"}]


def _team_moves(team: str) -> Iterator[Move]:
    def within(**keys: Any) -> Json:
        return {"multiagent": {"type": "multiagent_20261001", **keys}}

    path, alone = f"multiagent.{team}", {**_ON, "predefined_agents": [{"type": "self"}]}
    closed = {**_ON, "inline_agents": _OFF, "predefined_agents": [ref("writer"), ref("checker")]}
    usual = {**_ON, "inline_agents": _ON, "predefined_agents": []}
    yield Move(team, path, closed, _OFF, within(), default=usual)
    yield Move(
        f"{team}-inline", f"{path}.inline_agents", _OFF, _ON, within(**{team: alone}), default=_ON
    )
    members = [ref("writer"), ref("checker")], [ref("checker"), ref("writer"), {"type": "self"}]
    yield Move(
        f"{team}-members", f"{path}.predefined_agents", *members, within(**{team: _ON}), default=[]
    )


_MEMBERS = {name: agent(name) for name in ("writer", "checker")}
_DOMAINS = ["api.example.com", "docs.example.org", "www.example.net"]
_SITES = ["example.com/Blog/2026", "example.org"]
_ALL, _NONE = {"type": "all"}, {"type": "none"}
_XLSX, _PDF = ({"type": "anthropic", "skill_id": name} for name in ("xlsx", "pdf"))
_ROLE = {"type": "aws_role", "role_arn": "arn:aws:iam::012345678901:role/Team/Docs+Writer=1,a@b"}
_READER = "arn:aws:iam::012345678901:role/Reader"
_ADVISOR = {"type": "advisor", "model": _OPUS}

GROUPS = (
    _group(
        "text",
        Move("name", "name", label(256), "cf-{run}-Other  Name", clears=False),
        Move("name-case", "name", "cf-{run}-Writer", "cf-{run}-WRITER", clears=False),
        Move("model", "model", "claude-sonnet-5-5", _OPUS, clears=False),
        Move("description", "description", prose(2048), SHORT),
        Move("description-end", "description", plain(2048), plain(2048, " The end."), clears=False),
        Move("system", "system", prose(5000), SHORT),
        Move("system-spaces", "system", "Be brief.\n", "Be  brief.", clears=False),
        Move("system-longest", "system", plain(100_000), "Be brief.", clears=False),
        Move("metadata", "metadata", metadata(), other_metadata(), default={}),
        Move("metadata-case", "metadata", {"team": "Docs"}, {"team": "docs"}, clears=False),
    ),
    _group(
        "speed",
        Move(
            "speed",
            "model.speed",
            "fast",
            "standard",
            {"model": {"id": _NEWER_OPUS}},
            default="standard",
        ),
        assumes="the organization may use fast mode",
    ),
    _group(
        "effort and region",
        Move(
            "effort",
            "model.effort",
            {"type": "low"},
            {"type": "medium"},
            {"model": {"id": MODEL}},
            default={"type": "high"},
        ),
        Move("region", "model.inference_geo", "us", "global", {"model": {"id": MODEL}}),
        assumes=f"{MODEL} accepts the regions us and global",
    ),
    _group(
        "custom tools",
        Move(
            "tools",
            "tools",
            [
                {**_TOOL, "name": name, "input_schema": _INPUT_SCHEMA}
                for name in ("zip", "Add", "get_2-x")
            ],
            [{**_TOOL, "name": f"tool_{number}"} for number in range(24)],
            default=[],
        ),
        Move(
            "name",
            "tools[0].name",
            "Look_up-" + "aB3" * 40,
            "lookup",
            {"tools": [_TOOL]},
            clears=False,
        ),
        Move(
            "description",
            "tools[0].description",
            prose(1024),
            SHORT,
            {"tools": [_TOOL]},
            clears=False,
        ),
        Move(
            "schema",
            "tools[0].input_schema",
            _INPUT_SCHEMA,
            {**_INPUT_SCHEMA, "additionalProperties": True},
            {"tools": [_TOOL]},
            clears=False,
        ),
    ),
    _group(
        "toolset",
        *_toolset_moves({"type": _BUILT_IN}, _ALLOW, ("write", "bash", "grep")),
    ),
    _group(
        "mcp servers",
        Move(
            "servers",
            "mcp_servers",
            [_server("Wiki"), _server("bank"), _SERVER],
            [_server(f"s{n}") for n in range(20)],
            default=[],
        ),
        Move(
            "url",
            "mcp_servers[0].url",
            _URL,
            _URL.replace("Docs", "docs"),
            {"mcp_servers": [_SERVER]},
            clears=False,
        ),
        Move(
            "name",
            "mcp_servers[0].name",
            "Docs-" + "aB3_2" * 50,
            "docs",
            {"mcp_servers": [_SERVER]},
            clears=False,
        ),
        *_toolset_moves(
            {"type": "mcp_toolset", "mcp_server_name": _SERVER["name"]},
            _ASK,
            ("searchDocs", "delete_page", "Get-2"),
            mcp_servers=[_SERVER],
        ),
    ),
    _group(
        "web fetch",
        _fetch("allowed", "allowed_domains", _DOMAINS, _DOMAINS[:2]),
        _fetch("blocked", "blocked_domains", _DOMAINS, _DOMAINS[1:]),
        _fetch("tokens", "max_content_tokens", 100_001, 999),
        _fetch(
            "sources",
            "url_sources",
            {"user_input": _NONE},
            {"user_input": _ALL, "client_tool_results": _NONE},
        ),
        _fetch(
            "from-user",
            "url_sources.user_input",
            _NONE,
            _ALL,
            url_sources={"server_tool_results": _ALL},
        ),
        _fetch(
            "from-client",
            "url_sources.client_tool_results",
            _NONE,
            _ALL,
            url_sources={"user_input": _ALL},
        ),
        _fetch(
            "from-server",
            "url_sources.server_tool_results",
            _listed("only", "web_search", "web_fetch"),
            _NONE,
            url_sources={"user_input": _ALL},
        ),
        _fetch(
            "server-tools",
            "url_sources.server_tool_results",
            _listed("except", "web_fetch"),
            _listed("only", "web_search", "web_fetch"),
            url_sources={"user_input": _ALL},
        ),
        Move(
            "client-tools",
            "tools",
            _client_tools("lookUp", "Browse"),
            _client_tools("Browse", "lookUp"),
            default=[],
        ),
        assumes="a source of URLs that is left out reads back as null",
    ),
    _group(
        "web search and tool policy",
        _web("web_search", "sites", "allowed_domains", _SITES, _SITES[:1]),
        _web(
            "web_search",
            "location",
            "user_location",
            {"type": "approximate", "city": "Köln"},
            {"type": "approximate", "country": "DE"},
        ),
        _place("city", "São Paulo", "Rio de Janeiro"),
        _place("region", "Paraná", "Bahia"),
        _place("country", "NZ", "JP"),
        _place("timezone", "America/Sao_Paulo", "America/Bahia"),
        Move("tool-policy", "tools[0].permission_policy", _ASK, _ALLOW, {"tools": [_TOOL]}),
        assumes="a custom tool's policy reads back as it was sent, and is absent if none was",
    ),
    _group(
        "skills",
        Move(
            "built-in",
            "skills",
            [{**_XLSX, "version": "latest"}, {**_PDF, "version": "latest"}],
            [{**_PDF, "version": "latest"}],
            default=[],
        ),
        Move(
            "custom",
            "skills",
            [ref("style"), ref("terms")],
            [ref("terms"), ref("style")],
            default=[],
        ),
        helpers={name: _skill(name) for name in ("style", "terms")},
    ),
    _group(
        "roster",
        Move(
            "roster",
            "multiagent",
            {"type": "coordinator", "agents": [ref("writer"), ref("checker")]},
            {"type": "coordinator", "agents": [ref("checker"), ref("writer")]},
        ),
        helpers=_MEMBERS,
    ),
    _group(
        "teams",
        *_team_moves("subagents"),
        *_team_moves("workflows"),
        helpers=_MEMBERS,
    ),
    _group(
        "advisor and identity",
        Move(
            "advisor",
            "multiagent.advisor",
            {**_ON, "model": _OPUS},
            {**_ON, "model": _NEWER_OPUS},
            {"multiagent": {"type": "multiagent_20261001"}},
            default=_OFF,
        ),
        Move(
            "roster-advisor",
            "multiagent",
            {"type": "coordinator", "agents": [{"type": "self"}, _ADVISOR]},
            {
                "type": "coordinator",
                "agents": [{"type": "self"}, {**_ADVISOR, "model": _NEWER_OPUS}],
            },
        ),
        Move(
            "identity",
            "execution_identity",
            _ROLE,
            {**_ROLE, "role_arn": _READER},
            default={"type": "service_account"},
        ),
        assumes="the organization may give an agent any well-formed AWS role, and either advisor",
    ),
)
