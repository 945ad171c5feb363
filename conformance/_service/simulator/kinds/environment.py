"""Environments. Unlike every other field, `config` is merged into the stored one."""

from conformance._service.simulator.kinds.table import Field, Kind, Write, metadata
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import (
    MAYBE_BOOLEAN,
    WORD,
    Choice,
    Items,
    Json,
    Nullable,
    Object,
    Rule,
    Tagged,
    Text,
    given,
)

_NULLS = "environments/null-in-config"
_MANAGERS = ("apt", "cargo", "gem", "go", "npm", "pip")
_HOST = Text(1, 253, r"(\*\.)?[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]+)*")
_NETWORKING = Tagged(
    {
        "unrestricted": Object(),
        "limited": Object(
            allowed_hosts=Nullable(Items(_HOST)),
            allow_mcp_servers=MAYBE_BOOLEAN,
            allow_package_managers=MAYBE_BOOLEAN,
        ),
    }
)
_PACKAGES = Object(type=Choice("packages"), **dict.fromkeys(_MANAGERS, Nullable(Items(WORD))))
_CONFIG = Tagged(
    {
        "cloud": Object(networking=Nullable(_NETWORKING), packages=Nullable(_PACKAGES)),
        "self_hosted": Object(),
    }
)

_CLOUD: Json = {
    "type": "cloud",
    "networking": {"type": "unrestricted"},
    "packages": {"type": "packages", **{manager: [] for manager in _MANAGERS}},
}
_LIMITED: Json = {"allowed_hosts": [], "allow_mcp_servers": False, "allow_package_managers": False}


def _merge_config(sent: Json, write: Write) -> Json:
    stored = write.before.get("config")
    if stored and stored["type"] != sent["type"]:
        details = {"error_code": "invalid_config_type_change"}
        raise Refusal("environments/error-codes", "config.type cannot be changed.", details=details)
    if sent["type"] == "self_hosted":
        return {**(stored or {}), **given(sent)}
    stored = stored or _CLOUD
    _note_nulls(sent, stored, _CLOUD)
    named = sent.get("packages")
    if named is not None and any(stored["packages"][key] for key in _MANAGERS if key not in named):
        note("environments/packages-merge-by-manager")
    networking = _merge_networking(given(sent.get("networking")), stored["networking"])
    packages = {**stored["packages"], **given(sent.get("packages"))}
    reaches_registries = networking.get("allow_package_managers", True)
    if not reaches_registries and any(packages[manager] for manager in _MANAGERS):
        message = "config.packages: limited networking needs allow_package_managers: true"
        raise Refusal("environments/refusals", message)
    return {**stored, **given(sent), "networking": networking, "packages": packages}


def _note_nulls(sent: Json, stored: Json, defaults: Json) -> None:
    """Note each null that would have changed something, had it been taken to clear."""
    for key in sent.keys() & stored.keys():
        if sent[key] is None and stored[key] and stored[key] != defaults.get(key):
            note(_NULLS)
        elif isinstance(sent[key], dict) and isinstance(stored[key], dict):
            _note_nulls(sent[key], stored[key], {})


def _merge_networking(sent: Json, stored: Json) -> Json:
    merged = {**stored, **sent} if sent.get("type") in (None, stored["type"]) else sent
    if merged["type"] == "unrestricted":
        return merged
    merged = {**_LIMITED, **merged}
    return {**merged, "allowed_hosts": _resolve_hosts(merged["allowed_hosts"])}


def _resolve_hosts(sent: list[str]) -> list[str]:
    hosts = [host.lower() for host in sent]
    if encoded := [host for host in hosts if ".xn--" in f".{host}"]:
        message = f"config.networking.allowed_hosts: {encoded[0]!r} is an internationalized name"
        raise Refusal("environments/punycode-hosts", message)
    if hosts != sent:
        note("environments/host-case")
    if len(set(hosts)) < len(hosts):
        note("environments/repeated-hosts")
    return hosts


def _present(stored: Json, now: float) -> Json:
    return {**stored, "state": "archived" if stored["archived_at"] else "active"}


ENVIRONMENT = Kind(
    name="environment",
    prefix="env_",
    fields={
        "name": Field(
            Rule("environments/lengths", Text(1, 256)),
            required=True,
            on_null="keep",
            null_behaviour="environments/null-name",
        ),
        "description": Field(Rule("environments/lengths", Text(0, 1024))),
        "config": Field(
            Rule("environments/refusals", _CONFIG),
            default=_CLOUD,
            on_null="keep",
            resolve=_merge_config,
            null_behaviour=_NULLS,
        ),
        # `account` exists, but not for API organizations.
        "scope": Field(
            Rule("environments/refusals", Choice("organization")), default="organization"
        ),
        "metadata": metadata(
            on_null="refuse",
            blank_removes=True,
            behaviour="objects/metadata-limits-of-environments",
        ),
    },
    deleted_keys=("id", "environment_id"),
    null_last_page=True,
    archived_code="environment_archived",
    maybe_unique="name",
    deletes_archived="objects/delete-archived",
    largest_page=1000,
    present=_present,
)
