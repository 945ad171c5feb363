"""Plain requests to a simulator in this process."""

import copy
import json

import httpx
import pydantic

from conformance._base.http import Request
from conformance._service.simulator import Service

HEADERS = {
    "x-api-key": "test",
    "anthropic-version": "2023-06-01",
    "anthropic-beta": "managed-agents-2026-04-01",
}
MANIFEST = "---\nname: notes\ndescription: Takes notes.\n---\nText.\n"
GREETING = {"type": "user.message", "content": [{"type": "text", "text": "Hello."}]}
ODD_VALUES = [None, True, 0, -1, 1.5, "", "x", "all", [], [None], ["x"], {}, {"type": []}, [{}]]
SECRET = "canary"
CREDENTIALS = [
    {"type": "static_bearer", "mcp_server_url": "https://mcp.example.com/", "token": SECRET},
    {
        "type": "mcp_oauth",
        "mcp_server_url": "https://mcp.example.com/",
        "access_token": SECRET,
        "expires_at": "2099-01-01T01:00:00+01:00",
        "refresh": {
            "client_id": "client",
            "refresh_token": SECRET,
            "token_endpoint": "https://example.com/token",
            "token_endpoint_auth": {"type": "client_secret_basic", "client_secret": SECRET},
            "resource": "https://mcp.example.com/",
            "scope": "read",
        },
    },
    {
        "type": "environment_variable",
        "secret_name": "TOKEN",
        "secret_value": SECRET,
        "networking": {"type": "limited", "allowed_hosts": ["example.com"]},
        "injection_location": {"header": True, "body": True},
    },
]


class Clock:
    now = 1_800_000_000.0  # 2027-01-15T08:00:00Z

    def __call__(self):
        return self.now


class Api:
    def __init__(self, **options):
        self.service = Service(**options)

    def raw(self, method, target, body=b"", headers=None):
        sent = {**HEADERS, **(headers or {})}
        return self.service.handle(Request(method, f"/v1/{target}", sent, body))

    def send(self, method, target, body=None, headers=None):
        reply = self.raw(
            method, target, b"" if body is None else json.dumps(body).encode(), headers
        )
        return reply.status, json.loads(reply.body)

    def ok(self, method, target, body=None):
        status, reply = self.send(method, target, body)
        assert status == 200, reply
        return reply

    def upload(self, files, target="skills", **texts):
        headers, body = multipart(files, **texts)
        reply = self.raw("POST", target, body, headers)
        return reply.status, json.loads(reply.body)

    def deployment_body(self, **fields):
        agent = self.ok("POST", "agents", {"name": "a", "model": "claude-opus-5-5"})
        environment = self.ok("POST", "environments", {"name": "e"})
        references = {"agent": agent["id"], "environment_id": environment["id"]}
        return {"name": "d", **references, "initial_events": [GREETING], **fields}


def multipart(files, **texts):
    parts = [("files[]", file) for file in files]
    request = httpx.Request("POST", "http://127.0.0.1", files=parts, data=texts)
    return {"content-type": request.headers["content-type"]}, request.read()


def full_bodies(agent_id, environment_id, skill_id, vault_id):
    """A create body for each JSON kind that uses most of its fields."""
    ask = {"type": "always_ask"}
    only_add = {"type": "only", "tools": [{"type": "tool_reference", "name": "add"}]}
    fetch = {
        "name": "web_fetch",
        "allowed_domains": ["example.com"],
        "max_content_tokens": 1000,
        "url_sources": {"user_input": "none", "client_tool_results": only_add},
    }
    search = {"name": "web_search", "user_location": {"type": "approximate", "country": "NO"}}
    team = {"type": "enabled", "predefined_agents": [agent_id, {"type": "self"}]}
    document = {"type": "text", "media_type": "text/plain", "data": "Text."}
    blocks = [
        {"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}},
        {"type": "document", "source": document, "title": "Notes"},
    ]
    rubric = {"type": "text", "content": "Short."}
    repository = {"type": "github_repository", "url": "https://github.com/a/b"}
    described = {"name": "full", "description": "Text.", "metadata": {"team": "docs"}}
    return {
        "agent": {
            **described,
            "model": {"id": "claude-opus-4-6", "effort": "max", "inference_geo": "us"},
            "system": "Be brief.",
            "execution_identity": {"type": "aws_role", "role_arn": "arn:aws:iam::1:role/r"},
            "mcp_servers": [{"type": "url", "name": "docs", "url": "https://example.com/mcp"}],
            "tools": [
                {"type": "agent_toolset_20260401", "configs": [{"name": "bash"}, fetch, search]},
                {"type": "mcp_toolset", "mcp_server_name": "docs", "configs": [{"name": "find"}]},
                {
                    "type": "custom",
                    "name": "add",
                    "description": "Adds.",
                    "input_schema": {"type": "object", "required": []},
                    "permission_policy": ask,
                },
            ],
            "skills": [
                {"type": "custom", "skill_id": skill_id},
                {"type": "anthropic", "skill_id": "pdf"},
            ],
            "multiagent": {
                "type": "multiagent_20261001",
                "advisor": {"type": "enabled", "model": "claude-opus-5-5"},
                "subagents": team,
            },
        },
        "environment": {
            **described,
            "scope": "organization",
            "config": {
                "type": "cloud",
                "networking": {"type": "limited", "allow_package_managers": True},
                "packages": {"pip": ["rich"]},
            },
        },
        "memory_store": described,
        "vault": {"display_name": "full", "metadata": {"team": "docs"}},
        "deployment": {
            **described,
            "agent": {"type": "agent", "id": agent_id, "version": 1},
            "environment_id": environment_id,
            "vault_ids": [vault_id],
            "initial_events": [
                {"type": "user.define_outcome", "description": "Done.", "rubric": rubric},
                {"type": "user.message", "content": blocks},
                {**GREETING, "type": "system.message"},
            ],
            "resources": [
                {**repository, "checkout": {"type": "branch", "name": "main"}},
                {"type": "file", "file_id": "file_1", "mount_path": "/data"},
                {"type": "memory_store", "memory_store_id": "memstore_1", "access": "read_only"},
            ],
            "schedule": {"type": "cron", "expression": "0 9 * * 1-5", "timezone": "Europe/Oslo"},
            "budget": {"type": "limit", "max_list_cost": {"amount": "100", "currency": "USD"}},
            "async_tools": {"type": "enabled"},
        },
    }


def seeded_bodies(api):
    body = api.deployment_body()
    _, skill = api.upload([("notes/SKILL.md", MANIFEST)])
    vault = api.ok("POST", "vaults", {"display_name": "v"})
    return full_bodies(body["agent"], body["environment_id"], skill["id"], vault["id"])


def untyped_keys(value):
    if isinstance(value, pydantic.BaseModel):
        return set(value.model_extra or ()).union(*(untyped_keys(item) for _, item in value))
    return set().union(*map(untyped_keys, value)) if isinstance(value, list) else set()


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def damaged(valid, chance):
    """Return a copy of a body in which one value is missing or odd."""
    body = copy.deepcopy(valid)
    holder, key = chance.choice(list(slots(body)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return body
