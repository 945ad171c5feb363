"""The variables that an author passes to their provider, with the option `provider_env`."""

import re
import shlex
from collections.abc import Mapping
from pathlib import Path

from conformance import UsageError
from conformance_adapters.terraform.tables.table import Table

_LOG_FILE = "terraform.log"
# With these the provider could leave the case's service, or Terraform the case's provider.
_OURS = re.compile(r"ANTHROPIC_(BASE_URL|API_KEY)|(?i:\w+_proxy)|TF_(VAR_|CLI_|REATTACH_)\w*")


def read_variables(given: str | Mapping[str, object] | None, table: Table) -> dict[str, str]:
    """Read a mapping, or words like `NAME=VALUE`. Paths are from here, not from a case's folder."""
    variables = _pairs(given or {})
    taken = {place.env for places in table.endpoint.values() for place in places}
    for name in variables:
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            raise UsageError(f"provider_env: {name!r} cannot name a variable")
        if name in taken or _OURS.fullmatch(name):
            raise UsageError(f"provider_env: each case sets {name} itself; leave it out")
    if any(name.startswith("TF_LOG") for name in variables):
        variables.setdefault("TF_LOG_PATH", _LOG_FILE)
    for name in variables.keys() & {"TF_LOG_PATH", "GOCOVERDIR"}:
        variables[name] = str(Path(variables[name]).absolute())
    return variables


def _pairs(given: object) -> dict[str, str]:
    if isinstance(given, Mapping):
        texts = {name: str(v).lower() if isinstance(v, bool) else v for name, v in given.items()}
        return {str(name): str(value) for name, value in texts.items()}
    try:
        return dict(word.split("=", 1) for word in shlex.split(str(given)))
    except ValueError as error:
        raise UsageError("provider_env takes words like NAME=VALUE, or a mapping") from error
