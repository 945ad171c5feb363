"""The top-level body fields of each kind, as the case format knows them."""

from conformance._reconcile.kinds import create_schema

Surface = dict[str, dict[str, str | None]]
"""By kind, then by body field: None when the field is mapped, else why it is unsupported."""


def body_fields(kind: str) -> list[str]:
    return sorted(create_schema(kind).definition["properties"])
