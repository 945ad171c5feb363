"""The fields of environments, memory stores, vaults and credentials, in groups."""

from typing import Any

from tools.transition_cases.story import Group, Json, Move
from tools.transition_cases.values import SHORT, label, metadata, other_metadata, plain, prose, ref

_OPEN = {"type": "unrestricted"}
_CLOUD = {"type": "cloud", "networking": _OPEN}
# Nobody has confirmed whether the service sorts a credential's hosts, so these are sorted.
_HOSTS = ["*.cdn.example.com", "api-2.example.org", "example.com"]
# An environment refuses this form of an international name, and a credential takes it.
_CREDENTIAL_HOSTS = [*_HOSTS, "xn--bcher-kva.example"]
_MANY_HOSTS = [f"host-{number:02}.example.com" for number in range(25)]
_PACKAGES = {
    "apt": ["libstdc++6", "jq=1.6-2.1", "curl"],
    "cargo": ["ripgrep@14.1.0", "Inflector", "bat"],
    "gem": ["rails:7.1.0", "RedCloth", "bundler"],
    "go": ["golang.org/x/tools/gopls@v0.15.0", "github.com/BurntSushi/toml@latest"],
    "npm": ["typescript@^5.4", "@types/node@20", "JSONStream"],
    "pip": ["requests[socks]>=2.31,<3", "PyYAML==6.0.1", "Django~=5.0"],
}


def _limited(**keys: Any) -> Json:
    return {"type": "limited", **keys}


def _networking(name: str, key: str, one: Any, other: Any, default: Any) -> Move:
    within = {"config": {"type": "cloud", "networking": _limited()}}
    return Move(name, f"config.networking.{key}", one, other, within, default=default)


def _packages(manager: str, names: list[str]) -> Move:
    # Another manager stays, so that `packages` itself is never empty.
    staying = {"pip" if manager == "apt" else "apt": ["git"]}
    within = {"config": {**_CLOUD, "packages": staying}}
    return Move(manager, f"config.packages.{manager}", names, names[::-1], within, default=[])


def _name(key: str) -> Move:
    return Move("name", key, label(255), "cf-{run}-Other  Name", clears=False)


def _name_case(key: str) -> Move:
    return Move("name-case", key, "cf-{run}-Shared", "cf-{run}-SHARED", clears=False)


_METADATA = Move("metadata", "metadata", metadata(), other_metadata(), default={})

_VAULT = {"keys": {"kind": "vault", "body": {"display_name": "cf-{run}-keys"}}}
_OAUTH = {
    "type": "mcp_oauth",
    "mcp_server_url": "https://mail.example.com/{name}",
    "access_token": "not-a-real-token",
    "refresh": {
        "client_id": "mail",
        "token_endpoint": "https://login.example.com/token",
        "refresh_token": "not-a-real-refresh-token",
        "token_endpoint_auth": {"type": "none"},
    },
}
_VARIABLE = {
    "type": "environment_variable",
    "secret_name": "KEY_{name}",
    "secret_value": "not-a-real-value",
    "networking": _OPEN,
}
_EVERYWHERE = {"header": True, "body": True}
_HEADER_ONLY, _BODY_ONLY = {"header": True, "body": False}, {"header": False, "body": True}


def _variable(name: str, key: str, one: Any, other: Any, **options: Any) -> Move:
    return Move(name, f"auth.{key}", one, other, {"auth": {"type": _VARIABLE["type"]}}, **options)


GROUPS = (
    Group(
        "environment",
        "networking",
        [
            _name("name"),
            _networking("hosts", "allowed_hosts", _HOSTS, _MANY_HOSTS, []),
            Move(
                "host-order",
                "config.networking",
                _limited(allowed_hosts=[*_HOSTS[2:], *_HOSTS[:2]]),
                _limited(allowed_hosts=_HOSTS[::-1]),
                {"config": {"type": "cloud"}},
                clears=False,
            ),
            _networking("mcp", "allow_mcp_servers", True, False, False),
            _networking("managers", "allow_package_managers", True, False, False),
            Move(
                "networking",
                "config.networking",
                _limited(allowed_hosts=_HOSTS),
                _OPEN,
                {"config": {"type": "cloud"}},
                default=_OPEN,
            ),
            Move(
                "config",
                "config",
                {"type": "cloud", "networking": _limited()},
                _CLOUD,
                default=_CLOUD,
            ),
        ],
    ),
    Group(
        "environment",
        "packages",
        [
            *(_packages(manager, names) for manager, names in _PACKAGES.items()),
            Move(
                "packages",
                "config.packages",
                {"pip": ["six", "attrs", "six"]},
                {"pip": ["six", "six", "attrs", "attrs"]},
                {"config": _CLOUD},
                default={"pip": []},
            ),
        ],
        assumes="a package may be listed twice",
    ),
    Group(
        "environment",
        "labels",
        [
            Move("description", "description", prose(1024), SHORT),
            # An empty value would delete its key.
            Move("metadata", "metadata", metadata(empty_value=False), other_metadata(), default={}),
        ],
        {"config": _CLOUD},
        assumes="objects/metadata-limits-of-environments",
    ),
    Group(
        "memory_store",
        "text",
        [
            _name("name"),
            _name_case("name"),
            Move("description", "description", prose(1024), SHORT, default=""),
            Move(
                "description-end",
                "description",
                plain(1024),
                plain(1024, " The end."),
                clears=False,
            ),
        ],
    ),
    Group("memory_store", "metadata", [_METADATA]),
    Group(
        "memory",
        "text",
        [
            Move("path", "path", "/Notes/Größe 東京/a&b=%20.md", "/notes/b.md", clears=False),
            Move("path-case", "path", "/Case.md", "/CASE.md", clears=False),
            Move("content", "content", prose(5000), SHORT, clears=False),
            Move("content-end", "content", plain(2048), plain(2048, " The end."), clears=False),
            Move("content-longest", "content", plain(102_400), "Be brief.", clears=False),
        ],
        {"memory_store_id": ref("notes"), "path": "/{name}.md", "content": "Be brief."},
        {"notes": {"kind": "memory_store", "body": {"name": "cf-{run}-notes"}}},
    ),
    Group("vault", "labels", [_name("display_name"), _name_case("display_name"), _METADATA]),
    Group(
        "vault_credential",
        "oauth",
        [
            _name("display_name"),
            Move(
                "expiry",
                "auth.expires_at",
                "2098-01-02T03:04:05Z",
                "2099-12-31T23:59:59Z",
                {"auth": {"type": "mcp_oauth"}},
                emptied_by={"auth": {"type": "mcp_oauth", "expires_at": None}},
            ),
            Move(
                "scope",
                "auth.refresh.scope",
                "offline_access Mail.Send https://example.com/auth/a",
                "Mail.Read",
                {"auth": {"type": "mcp_oauth", "refresh": {}}},
                emptied_by={"auth": {"type": "mcp_oauth", "refresh": {"scope": ""}}},
            ),
        ],
        {"vault_id": ref("keys"), "auth": _OAUTH},
        _VAULT,
    ),
    Group(
        "vault_credential",
        "variables",
        [
            _METADATA,
            _variable(
                "networking",
                "networking",
                _OPEN,
                _limited(allowed_hosts=_CREDENTIAL_HOSTS),
                clears=False,
            ),
            _variable(
                "hosts",
                "networking",
                _limited(allowed_hosts=_CREDENTIAL_HOSTS),
                _limited(allowed_hosts=_MANY_HOSTS[:16]),
                clears=False,
            ),
            _variable(
                "header", "injection_location", _HEADER_ONLY, _BODY_ONLY, default=_EVERYWHERE
            ),
            _variable("body", "injection_location", _BODY_ONLY, _HEADER_ONLY, default=_EVERYWHERE),
        ],
        {"vault_id": ref("keys"), "auth": _VARIABLE},
        _VAULT,
        assumes="a credential's hosts keep their order",
    ),
    # The same fields, for a tool that cannot yet leave a part of `auth` to the service.
    Group(
        "vault_credential",
        "stated variables",
        [
            _name("display_name"),
            _METADATA,
            _variable("open", "networking", _limited(allowed_hosts=_HOSTS), _OPEN, clears=False),
            _variable(
                "hosts",
                "networking",
                _limited(allowed_hosts=_HOSTS),
                _limited(allowed_hosts=_HOSTS[1:]),
                clears=False,
            ),
            _variable("place", "injection_location", _HEADER_ONLY, _BODY_ONLY, clears=False),
        ],
        {"vault_id": ref("keys"), "auth": {**_VARIABLE, "injection_location": _EVERYWHERE}},
        _VAULT,
    ),
)
