"""An environment's defaults, and how an update merges its `config`."""

from typing import Any

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import Json, has
from conformance._service.contract.probe import Probe

topic = Topic("environments")
_NO_PACKAGES = {
    "type": "packages",
    "apt": [],
    "cargo": [],
    "gem": [],
    "go": [],
    "npm": [],
    "pip": [],
}


def _cloud(**keys: Any) -> Json:
    return {"type": "cloud", **keys}


def _limited(**keys: Any) -> Json:
    return _cloud(networking={"type": "limited", **keys})


@topic.behaviour
def defaults(api: Probe) -> None:
    """A name is enough: cloud, unrestricted, six empty package lists, organization scope, and a
    `state` that follows archiving."""
    made = api.create("environment")
    config = _cloud(networking={"type": "unrestricted"}, packages=_NO_PACKAGES)
    has(made, config=config, description=None, scope="organization", state="active")
    has(api.archive(made), state="archived")


@topic.behaviour
def normalisation(api: Probe) -> None:
    """`limited` gains two false flags, and packages keep their order."""
    made = api.create("environment", config=_limited())
    has(made["config"]["networking"], allow_mcp_servers=False, allow_package_managers=False)
    made = api.create("environment", config=_cloud(packages={"pip": ["rich", "httpx"]}))
    has(made["config"], packages={**_NO_PACKAGES, "pip": ["rich", "httpx"]})


@topic.behaviour
def host_case(api: Probe) -> None:
    """Hosts are lower-cased, as a live case of `ant` expects. A recording of July 2026 shows an
    upper-case host returned unchanged."""
    made = api.create("environment", config=_limited(allowed_hosts=["*.Example.COM"]))
    has(made["config"]["networking"], allowed_hosts=["*.example.com"])


@topic.behaviour
def punycode_hosts(api: Probe) -> None:
    """A host with an `xn--` label is a 400."""
    api.cannot_create("environment", config=_limited(allowed_hosts=["xn--mnchen-3ya.example.com"]))


@topic.behaviour
def hosts_keep_their_order(api: Probe) -> None:
    """Hosts are not sorted."""
    _echoes_hosts(api, ["example.com", "api.example.com"])


@topic.behaviour
def repeated_hosts(api: Probe) -> None:
    """A host that is listed twice stays so."""
    _echoes_hosts(api, ["b.example.com", "a.example.com", "b.example.com"])


def _echoes_hosts(api: Probe, hosts: list[str]) -> None:
    made = api.create("environment", config=_limited(allowed_hosts=hosts))
    has(made["config"]["networking"], allowed_hosts=hosts)


@topic.behaviour
def refusals(api: Probe) -> None:
    """400 for a host with a scheme, port or path, flags under `unrestricted`, packages that
    limited networking cannot fetch, and `account` scope."""
    made = api.create("environment")
    for host in ("https://example.com", "example.com:443", "example.com/a"):
        api.cannot_update(made, config=_limited(allowed_hosts=[host]))
    flagged = {"type": "unrestricted", "allow_mcp_servers": True}
    api.cannot_update(made, config=_cloud(networking=flagged))
    api.cannot_update(made, config={**_limited(), "packages": {"pip": ["rich"]}})
    api.cannot_update(made, scope="account")


@topic.behaviour
def error_codes(api: Probe) -> None:
    """Changing `config.type` and updating an archived environment have stable error codes."""
    made = api.create("environment")
    error = api.cannot_update(made, config={"type": "self_hosted"})
    has(error["details"], error_code="invalid_config_type_change")
    error = api.cannot_update(api.archive(made), description="Text.")
    has(error["details"], error_code="environment_archived")


@topic.behaviour
def config_is_merged(api: Probe) -> None:
    """An update merges inside `config`: an omitted `networking`, `packages` or field of `limited`
    keeps its value."""
    config = _limited(allowed_hosts=["example.com"], allow_package_managers=True)
    made = api.create("environment", config={**config, "packages": {"pip": ["rich"]}})
    has(api.update(made, config=_cloud()), config=made["config"])
    networking = {**made["config"]["networking"], "allow_mcp_servers": True}
    merged = api.update(made, config=_limited(allow_mcp_servers=True))
    has(merged, config={**made["config"], "networking": networking})


@topic.behaviour
def packages_merge_by_manager(api: Probe) -> None:
    """An omitted package manager keeps its list, and only `[]` clears it."""
    made = api.create("environment", config=_cloud(packages={"pip": ["rich"], "apt": ["jq"]}))
    merged = api.update(made, config=_cloud(packages={"apt": []}))
    has(merged["config"]["packages"], pip=["rich"], apt=[])


@topic.behaviour
def null_in_config(api: Probe) -> None:
    """Null for `config`, or anywhere inside it, clears nothing."""
    config = _limited(allowed_hosts=["example.com"], allow_package_managers=True)
    made = api.create("environment", config={**config, "packages": {"pip": ["rich"]}})
    inner = {**_limited(allowed_hosts=None), "packages": {"pip": None}}
    for sent in (None, _cloud(networking=None, packages=None), inner):
        has(api.update(made, config=sent), config=made["config"])


@topic.behaviour
def description(api: Probe) -> None:
    """A description of `""` is stored as it is, and null clears it."""
    made = api.create("environment", description="Text.")
    has(api.update(made, description=""), description="")
    has(api.update(made, description=None), description=None)


@topic.behaviour
def lengths(api: Probe) -> None:
    """A name may have 256 characters, and a description 1,024."""
    made = api.create("environment")
    api.takes_up_to(made, name=256, description=1024)


@topic.behaviour
def null_name(api: Probe) -> None:
    """The SDK lets an update send `name: null`. That this keeps the name is assumed."""
    made = api.create("environment")
    has(api.update(made, name=None), name=made["name"])
