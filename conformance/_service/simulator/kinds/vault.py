"""Vaults. The credentials inside them are not simulated."""

from conformance._service.simulator.kinds.table import Field, Kind, metadata
from conformance._service.simulator.shapes import Text

VAULT = Kind(
    name="vault",
    prefix="vlt_",
    fields={"display_name": Field(Text(1, 255), required=True), "metadata": metadata()},
    deleted_keys=("id", "vault_id"),
    unsimulated=("credentials",),
)
