"""Finds out whether an adapter maps or declines each body field. It only renders: no tool runs."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from conformance._base.errors import Unsupported
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.cases.features import SUBJECT, features, helpers, subject
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from conformance._families.reconcile.cases.states import initial_state

Json = dict[str, Any]


class Field(NamedTuple):
    kind: str
    name: str
    declined: str | None = None
    """Why the adapter cannot say it."""
    flaw: str | None = None

    def __str__(self) -> str:
        outcome = self.flaw or (f"unsupported: {self.declined}" if self.declined else "mapped")
        return f"{self.kind}.{self.name}: {outcome}"


def surface(adapter: Adapter) -> Iterator[Field]:
    for kind in sorted(filter(adapter.supports, KINDS)):
        listed = adapter.listed_fields(kind)
        for name in sorted(create_schema(kind).definition["properties"]):
            if listed is None or name in listed:
                yield _probe(adapter, kind, name)
            # A switch is a call of its own, which a tool may lack without dropping any field.
            elif name not in KINDS[kind].switches:
                yield Field(kind, name, flaw="neither mapped nor declared unsupported")


def surface_flaws(adapter: Adapter) -> list[str]:
    return [f"{adapter.name}: {field}" for field in surface(adapter) if field.flaw]


def _probe(adapter: Adapter, kind: str, name: str) -> Field:
    """Render a body with the field and without. Equal files mean that it was dropped."""
    parts = [part for values in features(kind).values() for part in values if name in part]
    declined = None
    for resource in [subject(kind, [part]) for part in parts] or [subject(kind)]:
        others = helpers(resource)
        if not all(adapter.supports(other["kind"]) for other in others.values()):
            declined = "it refers to a kind that the adapter does not manage"
            continue
        try:
            files = _render(adapter, others, resource)
        except Unsupported as error:
            declined = str(error).removeprefix(f"{SUBJECT}: ")
            continue
        body = {key: value for key, value in resource["body"].items() if key != name}
        if files == _render_without(adapter, others, {**resource, "body": body}, name):
            return Field(kind, name, flaw="dropped: the files are the same without it")
        return Field(kind, name)
    return Field(kind, name, declined)


def _render(adapter: Adapter, others: Json, resource: Json) -> dict[str, str | bytes]:
    return dict(adapter.render(initial_state({**others, SUBJECT: resource})))


def _render_without(
    adapter: Adapter, others: Json, resource: Json, name: str
) -> dict[str, str | bytes] | None:
    """Return None if the adapter cannot do without the field, and so evidently reads it."""
    try:
        return _render(adapter, others, resource)
    except Unsupported:
        return None
    except Exception:
        # No valid case lacks a required field, so an adapter may trip over that.
        if name in create_schema(resource["kind"]).definition.get("required", ()):
            return None
        raise
