"""Memory stores. The memories inside them are not simulated."""

from conformance._service.simulator.headers import AGENTS_BETA, MEMORY_BETA
from conformance._service.simulator.kinds.table import Field, Kind, Write, metadata
from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json, Text, given

_QUOTA = 200


def _check_quota(after: Json, write: Write) -> None:
    # Archived stores count too.
    if not write.before and len(list(write.store.all("memory_store"))) >= _QUOTA:
        raise Refusal(f"The organization has reached its limit of {_QUOTA} memory stores.")


MEMORY_STORE = Kind(
    name="memory_store",
    prefix="memstore_",
    betas=(MEMORY_BETA, AGENTS_BETA),
    fields={
        "name": Field(Text(1, 255, r"[^\x00-\x1f\x7f-\x9f]*"), required=True),
        "description": Field(Text(0, 1024), default=""),
        "metadata": metadata(on_null="refuse"),
    },
    deleted_keys=("id",),
    filters=("created_at",),
    refuses_empty_update=True,
    unsimulated=("memories", "memory_versions"),
    check=_check_quota,
    # `archived_at` is absent, not null, until the store is archived.
    present=lambda stored, now: given(stored),
)
