"""The credentials in a vault. Every secret here is made up, and opens nothing."""

import json
from typing import Any

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import Json, has, holds, same
from conformance._service.contract.probe import Probe, path

topic = Topic("credentials")
_SECRET = "made-up-secret"
_URL = "https://mcp.example.invalid/"
_BEARER = {"type": "static_bearer", "mcp_server_url": _URL, "token": _SECRET}
_CLIENT = {"client_id": "contract", "token_endpoint": "https://auth.example.invalid/token"}
_REFRESH = {
    **_CLIENT,
    "refresh_token": _SECRET,
    "scope": "read",
    "token_endpoint_auth": {"type": "client_secret_post", "client_secret": _SECRET},
}
_OAUTH = {"type": "mcp_oauth", "mcp_server_url": _URL, "access_token": _SECRET}
_VARIABLE = {
    "type": "environment_variable",
    "secret_name": "CONTRACT",
    "secret_value": _SECRET,
    "networking": {"type": "unrestricted"},
}


def _create(api: Probe, auth: Json, vault: Json | None = None) -> Json:
    target = path(vault or api.create("vault"), "/credentials")
    return api.ok("POST", target, {"display_name": api.name(), "auth": auth})


def _cannot_create(api: Probe, vault: Json, auth: Json, status: int = 400) -> None:
    api.refused(status, "POST", path(vault, "/credentials"), {"auth": auth})


def _change(credential: Json, **keys: Any) -> Json:
    return {"type": credential["auth"]["type"], **keys}


@topic.behaviour
def secrets_are_write_only(api: Probe) -> None:
    """A credential of each type has a `vcrd_` id and names its vault. No reply holds a secret."""
    for auth in (_BEARER, {**_OAUTH, "refresh": _REFRESH}, _VARIABLE):
        vault = api.create("vault")
        made = _create(api, auth, vault)
        has(made, type="vault_credential", vault_id=vault["id"], metadata={}, archived_at=None)
        same("id", made["id"][:5], "vcrd_")
        has(made["auth"], type=auth["type"])
        listed = api.ok("GET", path(vault, "/credentials"))
        replies = [made, api.ok("GET", path(made)), listed, api.archive(made)]
        holds("no reply holds the secret", _SECRET not in json.dumps(replies))


@topic.behaviour
def rotation(api: Probe) -> None:
    """An update takes a new secret, and keeps the rest of `auth`."""
    for auth, key in ((_BEARER, "token"), (_OAUTH, "access_token"), (_VARIABLE, "secret_value")):
        made = _create(api, auth)
        has(api.update(made, auth={"type": auth["type"], key: "another"}), auth=made["auth"])


@topic.behaviour
def idle_and_null_values(api: Probe) -> None:
    """Any secret moves `updated_at`, even an equal one. A null secret changes nothing. Null clears
    `display_name` and `expires_at`."""
    made = _create(api, {**_OAUTH, "expires_at": "2099-01-01T00:00:00Z"})
    rotated = api.update(made, auth=_change(made, access_token=_SECRET))
    holds("updated_at moves", rotated["updated_at"] != made["updated_at"])
    has(api.update(made, auth=_change(made, access_token=None)), **rotated)
    cleared = api.update(made, auth=_change(made, expires_at=None))
    same("expires_at", cleared["auth"].get("expires_at"), None)
    same("display_name", api.update(made, display_name=None).get("display_name"), None)


@topic.behaviour
def keys_are_fixed(api: Probe) -> None:
    """An update cannot change the type, `mcp_server_url`, `secret_name`, `client_id` or
    `token_endpoint`."""
    oauth, variable = _create(api, {**_OAUTH, "refresh": _REFRESH}), _create(api, _VARIABLE)
    api.cannot_update(oauth, auth={"type": "static_bearer", "token": _SECRET})
    api.cannot_update(oauth, auth=_change(oauth, mcp_server_url=f"{_URL}other"))
    for key, value in _CLIENT.items():
        api.cannot_update(oauth, auth=_change(oauth, refresh={key: f"{value}2"}))
    api.cannot_update(variable, auth=_change(variable, secret_name="OTHER"))


@topic.behaviour
def unique_keys(api: Probe) -> None:
    """A second active credential with the same `mcp_server_url` or `secret_name` in a vault is a
    409. Archiving the first frees the key."""
    vault = api.create("vault")
    for first, second in ((_BEARER, _OAUTH), (_VARIABLE, _VARIABLE)):
        made = _create(api, first, vault)
        _cannot_create(api, vault, second, 409)
        api.archive(made)
        _create(api, second, vault)


@topic.behaviour
def server_url_is_normalised(api: Probe) -> None:
    """In `mcp_server_url` the host is lower-cased, `:443` and final slashes go, and an empty path
    becomes `/`. The rest stays. Two URLs that are then equal conflict."""
    vault, site = api.create("vault"), _URL.removesuffix("/")
    for sent, stored in (
        ("https://MCP.Example.invalid:443/Docs//", f"{site}/Docs"),
        (site, _URL),
        (f"{site}/a/../b?Q=1", f"{site}/a/../b?Q=1"),
    ):
        made = _create(api, {**_BEARER, "mcp_server_url": sent}, vault)
        has(made["auth"], mcp_server_url=stored)
    _cannot_create(api, vault, {**_BEARER, "mcp_server_url": f"{site}/Docs/"}, 409)


@topic.behaviour
def lengths(api: Probe) -> None:
    """No text in `auth` may be empty. Tokens and `scope` may have 8,192 characters, a secret's
    value 4,096, URLs and `resource` 2,047, a client's id 1,024, its secret 512, and a secret's name
    255."""
    vault = api.create("vault")
    client = {"type": "client_secret_post", "client_secret": _SECRET}
    refresh = {**_REFRESH, "resource": _URL, "token_endpoint_auth": client}
    oauth, bearer, variable = {**_OAUTH, "refresh": refresh}, dict(_BEARER), dict(_VARIABLE)
    limits: list[tuple[Json, Json, dict[str, int]]] = [
        (bearer, bearer, {"token": 8192, "mcp_server_url": 2047}),
        (variable, variable, {"secret_name": 255, "secret_value": 4096}),
        (oauth, oauth, {"access_token": 8192}),
        (oauth, refresh, {"refresh_token": 8192, "scope": 8192, "client_id": 1024}),
        (oauth, refresh, {"token_endpoint": 2047, "resource": 2047}),
        (oauth, client, {"client_secret": 512}),
    ]
    for auth, holder, lengths in limits:
        for key, longest in lengths.items():
            fitting = holder[key].ljust(longest, "X")
            for text in ("", fitting + "X"):
                holder[key] = text
                _cannot_create(api, vault, auth)
            holder[key] = fitting
    for auth in (bearer, variable, oauth):
        _create(api, auth, vault)


@topic.behaviour
def quota(api: Probe) -> None:
    """A vault holds 20 credentials, and refuses one more."""
    vault = api.create("vault")
    for number in range(20):
        _create(api, {**_VARIABLE, "secret_name": f"CONTRACT_{number}"}, vault)
    api.is_refused("POST", path(vault, "/credentials"), {"auth": _VARIABLE})


@topic.behaviour
def expiry(api: Probe) -> None:
    """`expires_at` must be a time in the future. An update that omits it keeps it."""
    made = _create(api, {**_OAUTH, "expires_at": "2099-01-01T00:00:00Z"})
    rotated = api.update(made, auth=_change(made, access_token="another"))
    same("expires_at", rotated["auth"]["expires_at"][:19], "2099-01-01T00:00:00")
    for time in ("2001-01-01T00:00:00Z", "tomorrow"):
        api.cannot_update(made, auth=_change(made, expires_at=time))


@topic.behaviour
def refresh(api: Probe) -> None:
    """An empty `scope` clears it. A new client secret keeps the stored `token_endpoint_auth` type,
    and is refused if that is `none`."""
    made = _create(api, {**_OAUTH, "refresh": _REFRESH})
    change = {
        "scope": "",
        "token_endpoint_auth": {"type": "client_secret_basic", "client_secret": "b"},
    }
    settings = api.update(made, auth=_change(made, refresh=change))["auth"]["refresh"]
    has(settings, token_endpoint_auth={"type": "client_secret_post"}, **_CLIENT)
    holds("the scope is cleared", not settings.get("scope"))
    public = _create(
        api, {**_OAUTH, "refresh": {**_REFRESH, "token_endpoint_auth": {"type": "none"}}}
    )
    api.cannot_update(public, auth=_change(public, refresh=change))


@topic.behaviour
def injection_location(api: Probe) -> None:
    """Without `injection_location` both places are on. With it, a place is off unless named. An
    update merges, and turning both off is a 400."""
    has(_create(api, _VARIABLE)["auth"], injection_location={"body": True, "header": True})
    made = _create(api, {**_VARIABLE, "injection_location": {"header": True}})
    has(made["auth"], injection_location={"body": False, "header": True})
    for location in ({"header": False}, {"body": None}, None):
        api.cannot_update(made, auth=_change(made, injection_location=location))
    merged = api.update(made, auth=_change(made, injection_location={"body": True}))
    has(merged["auth"], injection_location={"body": True, "header": True})


@topic.behaviour
def allowed_hosts(api: Probe) -> None:
    """`networking` is replaced whole. It takes up to 16 bare hosts, and no URL, port or path."""
    made = _create(api, _VARIABLE)
    limited = {"type": "limited", "allowed_hosts": ["*.example.com", "192.0.2.1"]}
    has(api.update(made, auth=_change(made, networking=limited))["auth"], networking=limited)
    many = [f"h{number}.example.com" for number in range(17)]
    for hosts in (many, ["https://example.com"], ["example.com:443"], ["example.com/a"]):
        api.cannot_update(made, auth=_change(made, networking={**limited, "allowed_hosts": hosts}))


@topic.behaviour
def undocumented_refusals(api: Probe) -> None:
    """400 for a URL that is not http or https, and for an update of `refresh` on a credential that
    has none."""
    vault = api.create("vault")
    _cannot_create(api, vault, {**_BEARER, "mcp_server_url": "mcp.example.invalid"})
    made = _create(api, _OAUTH, vault)
    api.cannot_update(made, auth=_change(made, refresh={"scope": "read"}))


@topic.behaviour
def go_with_their_vault(api: Probe) -> None:
    """Archiving a vault archives its credentials, which leave the default list. Deleting it
    removes them."""
    vault = api.create("vault")
    made, listing = _create(api, _BEARER, vault), path(vault, "/credentials")
    api.archive(vault)
    api.soon(lambda: holds("it is archived", api.ok("GET", path(made))["archived_at"]))
    api.soon(lambda: same("the default list", api.ids(listing), []))
    same("the whole list", api.ids(listing, include_archived=True), [made["id"]])
    api.ok("DELETE", path(vault))
    api.is_gone(path(made))


@topic.behaviour
def delete(api: Probe) -> None:
    """Deleting a credential gives its id twice and `vault_credential_deleted`."""
    made = _create(api, _BEARER)
    ids = {"id": made["id"], "vault_credential_id": made["id"]}
    has(api.ok("DELETE", path(made)), type="vault_credential_deleted", **ids)
    api.is_gone(path(made))


@topic.behaviour
def archived_are_read_only(api: Probe) -> None:
    """An archived credential refuses an update with 400, and can be deleted."""
    archived = api.archive(_create(api, _OAUTH))
    api.cannot_update(archived, display_name=api.name())
    api.ok("DELETE", path(archived))


@topic.behaviour
def validation(api: Probe) -> None:
    """Validating a credential whose MCP server cannot be reached gives `unknown`, and a failed
    probe without a response."""
    made = _create(api, _OAUTH)
    outcome = api.ok("POST", path(made, "/mcp_oauth_validate"))
    has(outcome, credential_id=made["id"], status="unknown", has_refresh_token=False)
    same("http_response", outcome["mcp_probe"].get("http_response"), None)


@topic.behaviour
def only_oauth_is_validated(api: Probe) -> None:
    """Validating a credential of another type is a 400, and so is validating an archived one."""
    for credential in (_create(api, _BEARER), api.archive(_create(api, _OAUTH))):
        api.refused(400, "POST", path(credential, "/mcp_oauth_validate"))
