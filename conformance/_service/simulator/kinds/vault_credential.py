"""The credentials in a vault. Their `auth` has a module of its own."""

from conformance._service.simulator.kinds.credential_auth import AUTH, hide_rotation, unique_key
from conformance._service.simulator.kinds.table import Field, Kind, Write, metadata
from conformance._service.simulator.store import Store, index
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Json, Text

_QUOTA = 20


def _check_room(after: Json, write: Write) -> None:
    if write.before:
        return
    others = write.store.all(index("vault_credential", vault_id=write.parent["id"], archived="no"))
    key = unique_key(after["auth"])
    if any(other["auth"].get(key) == after["auth"][key] for other in others):
        message = f"A credential with this {key} already exists in the vault."
        raise Refusal("credentials/unique-keys", message, 409)
    if len(others) >= _QUOTA:
        raise Refusal("credentials/quota", f"A vault may hold {_QUOTA} active credentials.")


def _validate(credential: Json, store: Store) -> Json:
    """Answer as for an MCP server that cannot be reached, since the simulator never calls out."""
    if credential["auth"]["type"] != "mcp_oauth":
        message = "Only an mcp_oauth credential can be validated."
        raise Refusal("credentials/only-oauth-is-validated", message)
    return {
        "type": "vault_credential_validation",
        "credential_id": credential["id"],
        "vault_id": credential["vault_id"],
        "status": "unknown",
        "has_refresh_token": "refresh" in credential["auth"],
        "mcp_probe": {"method": "initialize", "http_response": None},
        "refresh": None,
        "validated_at": store.stamp(),
    }


VAULT_CREDENTIAL = Kind(
    name="vault_credential",
    prefix="vcrd_",
    parent="vault",
    plural="credentials",
    fields={
        "display_name": Field(
            Text(0, 255),
            update_shape=Text(1, 255),
            null_behaviour="credentials/idle-and-null-values",
        ),
        "auth": AUTH,
        "metadata": metadata(),
    },
    deleted_keys=("id", "vault_credential_id"),
    actions={"mcp_oauth_validate": _validate},
    archived_behaviour="credentials/archived-are-read-only",
    archived_action_behaviour="credentials/only-oauth-is-validated",
    deletes_archived="objects/delete-archived",
    check=_check_room,
    present=hide_rotation,
)
