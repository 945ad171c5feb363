"""Memory stores. The memories inside them have routes of their own, in `memories.py`."""

from conformance._service.simulator.kinds.table import Field, Kind, Write, metadata
from conformance._service.simulator.store import index
from conformance._service.simulator.wire.headers import AGENTS_BETA, MEMORY_BETA
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import Json, Rule, Text, given

_QUOTA = 200
_NAME = Text(1, 255, r"[^\x00-\x1f\x7f-\x9f]*")


def _check_quota(after: Json, write: Write) -> None:
    # Archived stores count too.
    if not write.before and write.store.count(index("memory_store")) >= _QUOTA:
        message = f"memory store organization limit reached: {_QUOTA}/{_QUOTA}"
        raise Refusal("stores/quota", message)


MEMORY_STORE = Kind(
    name="memory_store",
    prefix="memstore_",
    betas=(MEMORY_BETA, AGENTS_BETA),
    fields={
        "name": Field(Rule("stores/refused-updates", _NAME), required=True),
        "description": Field(Rule("stores/refused-updates", Text(0, 1024)), default=""),
        "metadata": metadata(on_null="refuse", null_behaviour="stores/refused-updates"),
    },
    deleted_keys=("id",),
    age_filters=("gte", "lte"),
    refuses_empty_update=True,
    check=_check_quota,
    # `archived_at` is absent, not null, until the store is archived.
    present=lambda stored, now: given(stored),
)
