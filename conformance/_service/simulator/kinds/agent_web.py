"""The options of the built-in tools `web_fetch` and `web_search`."""

import re
from typing import Any, NamedTuple

from conformance._service.simulator.kinds.agent_rules import misconfigured, require_distinct
from conformance._service.simulator.kinds.schedule import TimeZone
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.shapes import (
    WORD,
    Choice,
    Integer,
    Items,
    Json,
    Nullable,
    Object,
    Place,
    Rule,
    Shape,
    Shorthand,
    Tagged,
    Text,
    given,
    tags,
)

_WEB, _DOMAINS = "agents/web-tool-options", "agents/web-domains"
_LISTS = ("allowed_domains", "blocked_domains")
_URL_SOURCES = ("client_tool_results", "server_tool_results", "user_input")
_LABEL = r"(?!-)[a-z0-9_-]+(?<!-)"
# A name whose last label is a number is an IP address, in one of its many spellings.
_NOT_PUBLIC = r"[0-9]+|0x[0-9a-f]*|internal|invalid|local|localdomain|localhost"
_REGISTRY_SUFFIXES = ("ac.uk", "co.jp", "co.nz", "co.uk", "com.au", "com.br", "gov.uk", "org.uk")


class _Domain(NamedTuple):
    takes_path: bool

    def check(self, value: Any, place: Place) -> None:
        Text(1, 255, r"[!-~]*").check(value, place)
        host, slash, path = value.lower().removesuffix("/").partition("/")
        if not re.fullmatch(rf"({_LABEL}\.)+{_LABEL}\.?", host):
            raise place.refuse("Input should be a plain host name of two or more labels")
        host = host.removesuffix(".")
        if host in _REGISTRY_SUFFIXES or re.fullmatch(_NOT_PUBLIC, host.rpartition(".")[2]):
            raise place.refuse("Input should be a public domain that can be registered")
        if slash and (not self.takes_path or re.search(r"[?#$,|^!]", path)):
            raise place.refuse("This tool does not take such a path")


def _lists(*, takes_path: bool) -> dict[str, Shape]:
    return dict.fromkeys(_LISTS, Rule(_DOMAINS, Nullable(Items(_Domain(takes_path), 1, 64))))


_TOOL_LIST = Object({"tools": Items(Tagged({"tool_reference": Object({"name": WORD})}), 1, 128)})
_TOOL_SOURCE = Shorthand(
    Choice("all", "none"),
    Tagged({"all": Object(), "none": Object(), "only": _TOOL_LIST, "except": _TOOL_LIST}),
)
_SOURCES = Object(
    client_tool_results=Nullable(_TOOL_SOURCE),
    server_tool_results=Nullable(_TOOL_SOURCE),
    user_input=Nullable(Shorthand(Choice("all", "none"), tags("all", "none"))),
)
_LOCATION = Object(
    {"type": Choice("approximate")},
    city=Nullable(Text(1, 255)),
    country=Nullable(Text(pattern="[A-Z]{2}")),
    region=Nullable(Text(1, 255)),
    timezone=Nullable(TimeZone()),
)
WEB_OPTIONS: dict[str, dict[str, Shape]] = {
    "web_fetch": {
        **_lists(takes_path=False),
        "max_content_tokens": Nullable(Integer()),
        "url_sources": Nullable(_SOURCES),
    },
    "web_search": {
        **_lists(takes_path=True),
        "user_location": Rule("agents/user-location", Nullable(_LOCATION)),
    },
}


def resolve_web_options(config: Json, custom_tools: list[str]) -> Json:
    """Return a built-in tool's config, which holds no null, as it is stored."""
    if config["name"] not in WEB_OPTIONS:
        return config
    if all(key in config for key in _LISTS):
        raise misconfigured(_WEB, "allowed_domains cannot be combined with blocked_domains")
    domains = [each for key in _LISTS for each in config.get(key, ())]
    require_distinct(_DOMAINS, "domain", domains)
    if any(domain.endswith("/") for domain in domains):
        note("agents/final-slash-is-echoed")
    if config["name"] != "web_fetch" or "url_sources" not in config:
        return config
    return {**config, "url_sources": _resolve_sources(config["url_sources"], custom_tools)}


def _resolve_sources(sent: Json, custom_tools: list[str]) -> Json:
    sources: Json = {k: {"type": v} if isinstance(v, str) else v for k, v in given(sent).items()}
    if all(sources.get(key) == {"type": "none"} for key in _URL_SOURCES):
        raise misconfigured(_WEB, "url_sources must allow at least one source")
    known = {"client_tool_results": custom_tools, "server_tool_results": list(WEB_OPTIONS)}
    for key, allowed in known.items():
        names = [tool["name"] for tool in sources.get(key, {}).get("tools", [])]
        require_distinct(_WEB, f"tool in url_sources.{key}", names)
        if unknown := [name for name in names if name not in allowed]:
            raise misconfigured(_WEB, f"url_sources.{key} names the unknown tool {unknown[0]!r}")
    return {**dict.fromkeys(_URL_SOURCES), **sources}
