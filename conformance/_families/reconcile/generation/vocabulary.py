"""The values that the body schemas leave open. In each list the plainest comes first."""

from typing import Any

TEXT = ("a", "b", " padded\n", "two\r\nlines", '${x} %{y} {{z}} "q" \\', "naïve ✓ 日本")
MAYBE_BLANK = ("a", "b", "", *TEXT[2:])
_MODELS = ("claude-sonnet-4-6", "claude-sonnet-5-5", "claude-haiku-4-5")
_HOSTS = ("Docs.Example.com", "example.com", "*.example.org")

WORDS: dict[str, tuple[Any, ...]] = {
    "allowed_domains[]": ("example.com", "example.org"),
    "allowed_hosts[]": _HOSTS,
    "amount": ("100", "2500"),
    "authorization_token": ("not-a-real-token",),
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
    "tools[].name": ("lookup", "convert"),
    "url": ("https://example.com/a", "https://example.com/b"),
    **{f"{name}[]": ("one", "two") for name in ("apt", "cargo", "gem", "go", "npm", "pip")},
    "input_schema": (
        {"type": "object"},
        {"type": "object", "required": ["b"], "properties": {"b": {"type": "string"}, "a": {}}},
        {"type": "object", "additionalProperties": False, "properties": {"n": {"default": None}}},
    ),
}
"""By the end of a value's path. The longest ending that fits wins."""

BLANKABLE = ("description", "system")
"""Top-level fields that may be `""`."""
NESTED = ("config", "config.networking", "multiagent", "tools")
"""Optional fields with much inside."""
METADATA_KEYS = ("a", "b.c")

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


def skill_text(name: str, text: str) -> str:
    return f"---\nname: {name}\ndescription: Generated.\n---\n{text}"
