"""A provider that its author started, as under a debugger, and that we only attach to."""

import json
import os
import re
from pathlib import Path

from conformance import AdapterError, UsageError
from conformance_adapters.terraform.tables.table import Table

# Nothing can listen on port 0, so every call through this proxy fails.
DEAD_PROXY = "http://127.0.0.1:0"
_LOOPBACK = {"", "localhost", "127.0.0.1", "::1"}
_HOW_TO_START = (
    f'start it with `env -i PATH="$PATH" HOME="$HOME" HTTPS_PROXY={DEAD_PROXY}` in front'
)


def attachment_to(line: str, table: Table) -> str:
    """Return `TF_REATTACH_PROVIDERS` for the line that a provider printed, or for its value.

    We did not make that provider's environment, so this refuses one that could reach a service.
    """
    try:
        (attachment,) = json.loads(re.sub(r"^[^{]*|[^}]*$", "", line)).values()
        process = int(attachment["Pid"])
    except (ValueError, KeyError, TypeError) as error:
        message = "provider_reattach must be the TF_REATTACH_PROVIDERS that one provider printed"
        raise UsageError(message) from error
    for name in ("base_url", "api_key"):
        if not any(place.attribute for place in table.endpoint.get(name, ())):
            raise UsageError(
                f"a provider that runs already can get its {name} only from its provider block, "
                "so provider_reattach needs an attribute for it in the table's `endpoint`"
            )
    if flaw := _way_out(_environment(process)):
        raise AdapterError(f"the provider could call the real service: {flaw}; {_HOW_TO_START}")
    return json.dumps({table.source: attachment})


def _environment(process: int) -> dict[str, str]:
    try:
        entries = os.fsdecode(Path(f"/proc/{process}/environ").read_bytes()).split("\0")
    except OSError as error:
        raise AdapterError(
            f"cannot check how the provider was started ({error.filename}: {error.strerror}); "
            "it has to be running on this Linux machine, as this user"
        ) from error
    return {name: value for name, _, value in (entry.partition("=") for entry in entries)}


def _way_out(env: dict[str, str]) -> str | None:
    if {env.get("HTTPS_PROXY"), env.get("https_proxy", DEAD_PROXY)} != {DEAD_PROXY}:
        return f"its HTTPS_PROXY is not {DEAD_PROXY}"
    for name, value in env.items():
        if name.upper() == "NO_PROXY" and {host.strip() for host in value.split(",")} - _LOOPBACK:
            return f"its {name} lets it around the proxy"
        if value.startswith("sk-ant-"):
            return f"its {name} holds a key"
    return None
