"""Holds the values that the body schemas leave open. In each list the plainest comes first."""

from collections.abc import Mapping
from typing import Any

_SENTENCES = "".join(f"Rule {number}: Check It twice. " for number in range(1, 50))
TEXT = (
    "a",
    "b",
    "A",
    " padded\n",
    "two\r\nlines",
    '${x} %{y} {{z}} "q" \\ <b>&amp;</b>',
    "naïve ✓ 日本 \ufb01 \U0001f680",
    "1.10",
    _SENTENCES[:512],
)
"""Each fits a metadata value, which has the lowest limit."""
MAYBE_BLANK = ("a", "b", "", *TEXT[2:], _SENTENCES[:1024])
LABEL_ENDINGS = ("", "-b", "-B", ' Mixed  Case, "Größe" <R&D>', f" {_SENTENCES[:199]}.")
BINARY = ({"base64": "AP8="}, {"base64": "AP4="}, {"base64": "//5oAGkA"})
"""File contents that are not UTF-8."""
_SECRETS = ("not-a-real-token", "Not/a+Real.token==")
# Each takes every effort, async tools and system messages, so any deployment may use any agent.
_MODELS = ("claude-sonnet-5-5", "claude-opus-5", "claude-opus-5-5")
_SHORT_TEXT = (*TEXT[:-1], _SENTENCES[:255])
_PACKAGES = ("one", "two", "PyYAML>=6,<7")
_HOSTS = ("Docs.Example.com", "example.com", "*.example.org")

WORDS: dict[str, tuple[Any, ...]] = {
    "allowed_domains[]": ("example.com", "example.org"),
    "allowed_hosts[]": _HOSTS,
    "amount": ("100", "2500"),
    "authorization_token": _SECRETS,
    **dict.fromkeys(("access_token", "client_secret", "refresh_token"), _SECRETS),
    **dict.fromkeys(("auth.token", "secret_value"), _SECRETS),
    "auth.networking.allowed_hosts[]": ("example.com", "*.example.org"),
    **dict.fromkeys(("checkout.name", "city", "region"), _SHORT_TEXT),
    "client_id": ("Client_7",),
    "expires_at": ("2098-01-02T03:04:05Z", "2099-12-31T23:59:59Z"),
    "mcp_server_url": ("https://example.com/mcp",),
    "refresh.resource": ("https://example.com/mcp",),
    "refresh.scope": ("read", "Mail.Send read"),
    "secret_name": ("KEY",),
    "token_endpoint": ("https://example.com/token",),
    "blocked_domains[]": ("example.com", "example.org"),
    "configs[].name": ("search", "fetch"),
    "country": ("NL", "JP"),
    "expression": ("0 3 1 {far-month} *", "30 4 2 {far-month} *"),
    "inference_geo": ("us",),
    "max_content_tokens": (1000, 5000),
    "max_iterations": (2, 5),
    "mcp_server_name": ("docs", "tickets"),
    "model": _MODELS,
    "model.id": _MODELS,
    "mount_path": ("/workspace/a", "/workspace/b"),
    "resources[].url": ("https://github.com/example/a", "https://github.com/example/b"),
    "role_arn": ("arn:aws:iam::123456789012:role/a", "arn:aws:iam::123456789012:role/b"),
    "scope": ("organization",),
    "sha": ("a" * 40, "b" * 40),
    "skill_id": ("xlsx", "pdf"),
    "skills[].version": ("latest",),
    "timezone": ("UTC", "Europe/Amsterdam"),
    "tools[].name": ("lookup", "convert", "Get_2-x"),
    "url": ("https://example.com/a", "https://example.com/B%20c/?z=1&a=2"),
    **{f"{name}[]": _PACKAGES for name in ("apt", "cargo", "gem", "go", "npm", "pip")},
    "input_schema": (
        {"type": "object"},
        {"type": "object", "required": ["b"], "properties": {"b": {"type": "string"}, "a": {}}},
        {"type": "object", "additionalProperties": False, "properties": {"n": {"default": None}}},
        {"type": "object", "properties": {"n": {"enum": ["b", "A", 0.01, 2**53 - 1]}}},
    ),
}
"""The values for each ending of a path. The longest ending that fits wins."""

BLANKABLE = ("description", "system")
"""Top-level fields that may be `""`."""
NESTED = ("config", "config.networking", "multiagent", "tools")
"""Optional fields with much inside."""
METADATA_KEYS = ("a", "Team.b/C d")
FIXED = ("auth", "auth.refresh", "auth.refresh.token_endpoint_auth")
"""Objects that an update can name, but cannot add, take away or give another type."""

LEFT_OUT = (
    # Derived from the toolsets that name them.
    "mcp_servers",
    # A number would have to be one of the target's versions.
    "agent.version",
    "agents[].version",
    "predefined_agents[].version",
)
LEFT_OUT_TYPES = (
    # These need an uploaded file, real image data, or the name of another tool.
    *("file", "base64", "redacted", "only", "except"),
    # An environment cannot change its type, so `rules` and `lifecycles` bring this one in.
    "self_hosted",
)

SKILL_PATHS = ("notes.md", "ref/a.md", "ref/deep/b.txt")


def words(schema: Mapping[str, Any], path: str) -> tuple[Any, ...]:
    """Return the values that the text, number or flag at this path may take."""
    if endings := [end for end in WORDS if f".{path}".endswith(f".{end}")]:
        return WORDS[max(endings, key=len)]
    if "enum" in schema:
        return tuple(schema["enum"])
    if schema.get("type") == "boolean":
        return (False, True)
    if schema.get("type") in ("integer", "number"):
        return (1, 2)
    return MAYBE_BLANK if path in BLANKABLE else TEXT


def skill_text(name: str, text: str) -> str:
    return f"---\nname: {name}\ndescription: Generated.\n---\n{text}"
