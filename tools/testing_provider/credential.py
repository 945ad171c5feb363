"""The vault_credential kind. It lives below its vault, and no read gives its secrets back."""

from typing import Any, ClassVar

from tf.types import Unknown

from . import kinds
from .api import Refusal
from .objects import JsonObject
from .values import Json

_FIXED = ("type", "mcp_server_url", "secret_name")
_FIXED_IN_REFRESH = ("client_id", "token_endpoint", "resource")


def _changes(new: Json, old: Json) -> Json:
    """Return the update for `auth`. A secret that stays the same is not sent again."""
    sent: Json = {"type": new["type"]} if "type" in new else {}
    for key in {*new, *old} - {*_FIXED, *_FIXED_IN_REFRESH}:
        before, after = old.get(key), new.get(key)
        if before == after:
            continue
        if key == "injection_location":
            sent[key] = {"body": after is None, "header": after is None, **(after or {})}
        elif key in ("refresh", "token_endpoint_auth") and before and after:
            sent[key] = _changes(after, before)
        elif key == "scope":
            # A null would leave it as it is.
            sent[key] = after or ""
        else:
            sent[key] = after
    return sent


class VaultCredential(JsonObject):
    collection = "vault_credentials"
    label_field = "display_name"
    fields: ClassVar = {
        "vault_id": kinds.Field(required=True, forces_replacement=True),
        "display_name": kinds.Field(),
        "metadata": kinds.METADATA,
        "auth": kinds.Field(kinds.JSON, required=True, write_out=_changes, holds_secrets=True),
    }

    def home(self, state: Json) -> str:
        return f"vaults/{state['vault_id']}/credentials"

    def locate(self, import_id: str) -> Json:
        vault_id, _, own_id = import_id.partition("/")
        return {"vault_id": vault_id, "id": own_id}

    def foresee(self, state: Json, proposed: Json) -> Json:
        if proposed["auth"] is not Unknown:
            old, new = _fixed(state["auth"]), _fixed(proposed["auth"])
            if changed := [key for key in old if old[key] != new[key]]:
                raise Refusal(f"auth.{changed[0]} cannot be changed")
        return super().foresee(state, proposed)

    def _body(self, planned: Json) -> Json:
        return {key: value for key, value in super()._body(planned).items() if key != "vault_id"}


def _fixed(auth: Json) -> dict[str, Any]:
    refresh = auth.get("refresh") or {}
    in_refresh = {f"refresh.{key}": refresh.get(key) for key in _FIXED_IN_REFRESH}
    return {key: auth.get(key) for key in _FIXED} | in_refresh
