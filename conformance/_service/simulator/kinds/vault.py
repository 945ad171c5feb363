"""Vaults, which hold credentials."""

from conformance._service.simulator.kinds.table import Field, Kind, metadata
from conformance._service.simulator.wire.shapes import Rule, Text

VAULT = Kind(
    name="vault",
    prefix="vlt_",
    fields={
        "display_name": Field(
            Rule("stores/vault-fields", Text(1, 255)),
            required=True,
            null_behaviour="objects/names-cannot-be-cleared",
        ),
        "metadata": metadata(),
    },
    deleted_keys=("id", "vault_id"),
    maybe_unique="display_name",
    list_order="lists/newest-vault-first",
    archived_behaviour="stores/archived-vault",
)
