"""A credential's `auth`. Secrets are checked and then dropped, so no reply can hold one."""

import re
from collections.abc import Iterator
from typing import Any

from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.store import format_time, microseconds
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import (
    MAYBE_TEXT,
    Boolean,
    Items,
    Json,
    Nullable,
    Object,
    Place,
    Rule,
    Tagged,
    Text,
    given,
)

_SECRETS = frozenset({"token", "access_token", "refresh_token", "client_secret", "secret_value"})
_WITH_SECRET = ("client_secret_basic", "client_secret_post")
_NULLS = "credentials/idle-and-null-values"
_GUESSED = "credentials/undocumented-refusals"


def _text(longest: int, shortest: int = 1) -> Rule:
    return Rule("credentials/lengths", Text(shortest, longest))


class _Url:
    def check(self, value: Any, place: Place) -> None:
        _text(2047).check(value, place)
        Rule(_GUESSED, Text(pattern=r"(?i)https?://[^\s/]\S*")).check(value, place)


_URL = _Url()
_TOKEN, _CLIENT_SECRET, _SECRET_VALUE = _text(8192), _text(512), _text(4096)
_HOSTS = Items(Text(1, 253, r"(\*\.)?[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]+)*"), 0, 16)
_NETWORKING = Rule(
    "credentials/allowed-hosts",
    Tagged({"unrestricted": Object(), "limited": Object({"allowed_hosts": _HOSTS})}),
)
_LOCATION = Rule("credentials/injection-location", Object(body=Boolean(), header=Boolean()))

_NEW_CLIENT = dict.fromkeys(_WITH_SECRET, Object({"client_secret": _CLIENT_SECRET}))
_NEW_REFRESH = Object(
    {
        "client_id": _text(1024),
        "refresh_token": _TOKEN,
        "token_endpoint": _URL,
        "token_endpoint_auth": Tagged({"none": Object(), **_NEW_CLIENT}),
    },
    resource=Nullable(_text(2047)),
    scope=Nullable(_text(8192)),
)
_CREATE = Tagged(
    {
        "static_bearer": Object({"mcp_server_url": _URL, "token": _TOKEN}),
        "mcp_oauth": Object(
            {"mcp_server_url": _URL, "access_token": _TOKEN},
            expires_at=MAYBE_TEXT,
            refresh=Nullable(_NEW_REFRESH),
        ),
        "environment_variable": Object(
            {"secret_name": _text(255), "secret_value": _SECRET_VALUE, "networking": _NETWORKING},
            injection_location=_LOCATION,
        ),
    }
)

_CHANGED_CLIENT = dict.fromkeys(_WITH_SECRET, Object(client_secret=Nullable(_CLIENT_SECRET)))
_CHANGED_REFRESH = Object(
    refresh_token=Nullable(_TOKEN),
    scope=Nullable(_text(8192, shortest=0)),
    token_endpoint_auth=Tagged(_CHANGED_CLIENT),
)
_UPDATE = Tagged(
    {
        "static_bearer": Object(token=Nullable(_TOKEN)),
        "mcp_oauth": Object(
            access_token=Nullable(_TOKEN),
            expires_at=MAYBE_TEXT,
            refresh=Nullable(_CHANGED_REFRESH),
        ),
        "environment_variable": Object(
            secret_value=Nullable(_SECRET_VALUE),
            networking=Nullable(_NETWORKING),
            injection_location=_LOCATION,
        ),
    }
)


def unique_key(auth: Json) -> str:
    """Return the key whose value no two active credentials of a vault may share."""
    return "secret_name" if auth["type"] == "environment_variable" else "mcp_server_url"


def hide_rotation(credential: Json, now: float) -> Json:
    return {**credential, "auth": given({**credential["auth"], "rotated_at": None})}


def _resolve(sent: Json, write: Write) -> Json:
    stored = write.before.get("auth", {})
    if stored and stored["type"] != sent["type"]:
        raise Refusal("credentials/keys-are-fixed", "auth.type: The type cannot be changed")
    public = _without_secrets(given(sent))
    auth = {**stored, **public}
    secrets = list(_secrets(sent))
    if None in secrets:
        note(_NULLS)
    if any(secrets):
        # This makes each new secret a change, which moves `updated_at`.
        auth["rotated_at"] = write.store.stamp()
    if not stored and sent["type"] != "environment_variable":
        auth["mcp_server_url"] = _canonical(sent["mcp_server_url"])
    if "expires_at" in sent:
        if sent["expires_at"] is None and "expires_at" in stored:
            note(_NULLS)
        auth["expires_at"] = _read_expiry(sent["expires_at"], write.store.clock())
    if "refresh" in public:
        auth["refresh"] = _merge_refresh(given(public["refresh"]), stored)
    if sent["type"] == "environment_variable":
        auth["injection_location"] = _merge_location(public.get("injection_location"), stored)
    return given(auth)


def _canonical(url: str) -> str:
    """Rewrite the host and the end of the path. `urlsplit` would also rewrite other parts."""
    _, start, host, path, rest, _ = re.split(r"^(\w+://(?:[^/?#]*@)?)([^/?#]*)([^?#]*)(.*)", url)
    if start.lower().startswith("https:"):
        host = host.removesuffix(":443")
    return start + host.lower() + (path.rstrip("/") or "/") + rest


def _without_secrets(value: Json) -> Json:
    return {
        key: _without_secrets(item) if isinstance(item, dict) else item
        for key, item in value.items()
        if key not in _SECRETS
    }


def _secrets(value: Json) -> Iterator[Any]:
    for key, item in value.items():
        if key in _SECRETS:
            yield item
        elif isinstance(item, dict):
            yield from _secrets(item)


def _read_expiry(sent: str | None, now: float) -> str | None:
    if sent is None:
        return None
    try:
        moment = microseconds(sent)
        in_utc = format_time(moment)
    except (ValueError, TypeError, OverflowError):
        message = "auth.expires_at: Input should be an RFC 3339 timestamp"
        raise Refusal("credentials/expiry", message) from None
    if moment <= now * 1_000_000:
        raise Refusal("credentials/expiry", "auth.expires_at: must be in the future")
    return in_utc.replace(".000000Z", "Z")


def _merge_refresh(sent: Json, stored_auth: Json) -> Json:
    if not stored_auth:
        return sent
    if not (stored := stored_auth.get("refresh")):
        raise Refusal(_GUESSED, "auth.refresh: The credential has no refresh settings to update")
    client = stored["token_endpoint_auth"]
    if "token_endpoint_auth" in sent and client["type"] == "none":
        message = "auth.refresh.token_endpoint_auth: The credential has no client secret"
        raise Refusal("credentials/refresh", message)
    merged = {**stored, **sent, "token_endpoint_auth": client}
    return given({**merged, "scope": merged.get("scope") or None})


def _merge_location(sent: Json | None, stored_auth: Json) -> Json:
    usual = dict.fromkeys(("body", "header"), sent is None)
    location: Json = {**stored_auth.get("injection_location", usual), **(sent or {})}
    if not (location["body"] or location["header"]):
        message = "auth.injection_location: At least one location must be enabled"
        raise Refusal("credentials/injection-location", message)
    return location


AUTH = Field(_CREATE, required=True, resolve=_resolve, update_shape=_UPDATE)
