"""The fields of environments, memory stores, vaults and credentials, in groups."""

from typing import Any

from tools.transition_cases.story import Group, Json, Move
from tools.transition_cases.values import SHORT, label, metadata, other_metadata, plain, prose

_OPEN = {"type": "unrestricted"}
_CLOUD = {"type": "cloud", "networking": _OPEN}
# Nobody has confirmed whether the service sorts hosts, so these are sorted already.
_HOSTS = ["*.cdn.example.com", "api-2.example.org", "example.com", "xn--bcher-kva.example"]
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

GROUPS = (
    Group(
        "environment",
        "networking",
        [
            _name("name"),
            _networking("hosts", "allowed_hosts", _HOSTS, _MANY_HOSTS, []),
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
        assumes="the service keeps a package that is listed twice",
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
    Group("vault", "labels", [_name("display_name"), _name_case("display_name"), _METADATA]),
)
