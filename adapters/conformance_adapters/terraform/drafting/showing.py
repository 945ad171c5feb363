"""Drafts what a provider shows of a kind: its resource's outputs, and its data sources."""

from collections.abc import Mapping, Sequence
from typing import Any

from conformance_adapters.terraform.drafting.counterparts import Counterpart
from conformance_adapters.terraform.drafting.data_sources import DataSource, data_sources
from conformance_adapters.terraform.drafting.kinds import KindDraft
from conformance_adapters.terraform.drafting.outputs import Outputs, Sighting
from conformance_adapters.terraform.provider_schema import ProviderSchema

Sightings = Mapping[str, Sequence[Sighting]]
"""By a resource's type, or by `data.` and a data source's type."""


def add_what_is_shown(draft: KindDraft, schema: ProviderSchema, sightings: Sightings) -> None:
    name = draft.rules["resource"]
    rules, resource = draft.typed(), schema.resources[name]
    outputs = Outputs(draft.name, rules, resource, sightings.get(name, ()))
    outputs.add_computed(resource)
    _note_unsure(draft, name, outputs)
    sources: dict[str, Any] = {}
    for source in data_sources(draft, schema):
        seen = sightings.get(f"data.{source.type}", ())
        if why := _why_not(source, is_sure=bool(seen) or source.type == name):
            draft.notes.append(f"The data source {source.type} is left out, since {why}.")
            continue
        # One that is asked by another argument may make up an `id` of its own.
        doubted = () if source.list or "id" in source.by else ("id",)
        shown = Outputs(draft.name, rules, resource, seen, doubted)
        given = [] if source.list else [arg for arg in source.by if source.by[arg] == "id"]
        shown.found |= {arg: Counterpart(("id",)).written((arg,)) for arg in given}
        shown.add_all(source.shown)
        _note_unsure(draft, f"the data source {source.type}", shown)
        if shown.found:
            sources[source.type] = source.written() | {"outputs": shown.found}
    drafted = {"outputs": outputs.found, "data_sources": sources}
    draft.rules |= {word: found for word, found in drafted.items() if found}


def _why_not(source: DataSource, *, is_sure: bool) -> str | None:
    if source.lacking:
        return f"it needs {' and '.join(source.lacking)}"
    return None if is_sure else "it was not seen to show a sample"


def _note_unsure(draft: KindDraft, owner: str, outputs: Outputs) -> None:
    if outputs.unsure:
        draft.notes.append(
            f"The `outputs` of {owner} leave out what was not seen to agree with the service: "
            f"{', '.join(outputs.unsure)}. Add each that should, with `from` if it needs one."
        )
