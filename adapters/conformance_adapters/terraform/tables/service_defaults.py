"""What the service fills in for a field that a body leaves out, where that is one fixed value."""

from collections.abc import Mapping
from typing import Any

from conformance_adapters.terraform.tables.rules import Pointer

_UNRESTRICTED = {"type": "unrestricted"}
_SAME_AS_NONE: Mapping[str, list[Any]] = {
    "deployment.status": ["active"],
    "environment.config": [{"type": "cloud"}, {"type": "cloud", "networking": _UNRESTRICTED}],
    "environment.config.type": ["cloud"],
    "environment.config.networking": [_UNRESTRICTED],
    "environment.config.networking.type": ["unrestricted"],
    "environment.config.networking.allow_mcp_servers": [False],
    "environment.config.networking.allow_package_managers": [False],
    "memory_store.description": [""],
}


def same_as_none(kind: str, at: Pointer) -> list[Any]:
    """Return the values that mean the same to the service as no value, the plainest first."""
    return _SAME_AS_NONE.get(".".join(map(str, (kind, *at))), [])
