"""Finds out on a simulator what a provider shows, how it imports, and how it pauses and removes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from conformance_adapters.terraform.drafting.data_sources import DataSource, data_sources
from conformance_adapters.terraform.drafting.kinds import KindDraft
from conformance_adapters.terraform.drafting.outputs import Sighting
from conformance_adapters.terraform.drafting.samples import Body
from conformance_adapters.terraform.drafting.showing import Sightings
from conformance_adapters.terraform.drafting.specimens import Specimen, Specimens, create
from conformance_adapters.terraform.files import hcl
from conformance_adapters.terraform.files.rendering import render
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.running.rehearsal import Rehearsal
from conformance_adapters.terraform.tables.table import Table

_SEPARATORS = "/:,|"
# A read that waits for the apply can fail alone. One that fails in the plan loses all the others.
_LATER = 'resource "terraform_data" "later" {}\n'


def find_habits(
    drafts: list[KindDraft],
    bodies: Mapping[str, Sequence[Body]],
    schema: ProviderSchema,
    table: Table,
    stage: Rehearsal,
) -> Sightings:
    """Amend the drafts, and return what the provider showed of the samples `bodies`."""
    specimens = create(bodies, table, stage)
    sightings = {}
    for draft in drafts:
        if not (own := specimens.of(draft.name)):
            continue
        held = {each.name: stage.call(each.path) for each in own}
        sightings[draft.rules["resource"]] = [Sighting(e.attributes, held[e.name]) for e in own]
        for source in data_sources(draft, schema):
            shown = {} if source.lacking else _read(source, own, specimens)
            sightings[f"data.{source.type}"] = [Sighting(shown[n], held[n]) for n in shown]
        if draft.parent_attribute:
            draft.rules["import_id"] = _import_id(draft.parent_attribute, own[0], specimens)
        paused = next((each for each in own if held[each.name].get("status") == "paused"), None)
        if paused and _resumes(paused, specimens):
            draft.cleared_when_omitted.add("status")
    removals = specimens.destroy()
    for draft in drafts:
        if draft.name in removals:
            draft.rules["removal"] = removals[draft.name]
    return sightings


def _read(source: DataSource, own: list[Specimen], specimens: Specimens) -> dict[str, Body]:
    text = hcl.module(specimens.table, []) + _LATER
    for each in own:
        arguments = {argument: each.attributes.get(name) for argument, name in source.by.items()}
        arguments["depends_on"] = [hcl.Expression("terraform_data.later")]
        text += f'data {hcl.literal(source.type)} "{each.name}" {{\n{hcl.body(arguments)}}}\n'
    specimens.stage.run({"main.tf": text}, "apply", "-auto-approve")
    shown = specimens.stage.shown("data")
    if not source.list:
        return shown
    return {
        each.name: entry
        for each in own
        for entry in shown.get(each.name, {}).get(source.list) or ()
        if entry["id"] == each.attributes["id"]
    }


def _import_id(parent: str, specimen: Specimen, specimens: Specimens) -> str | bool:
    files = render({specimen.name: specimen.resource}, specimens.table)
    address = f"{specimens.table.kinds[specimen.resource.kind].resource}.{specimen.name}"
    for form in [*(f"{{{parent}}}{separator}{{id}}" for separator in _SEPARATORS), "{id}"]:
        given = hcl.literal(form.format_map(specimen.attributes))
        text = f"{files['main.tf']!s}import {{\n  to = {address}\n  id = {given}\n}}\n"
        if not specimens.stage.run({"main.tf": text}, "plan"):
            return form
    return False


def _resumes(paused: Specimen, specimens: Specimens) -> bool:
    """Tell whether the object is active again once its block no longer says that it is paused."""
    body = {key: value for key, value in paused.resource.body.items() if key != "status"}
    files = render({paused.name: replace(paused.resource, body=body)}, specimens.table)
    address = f"{specimens.table.kinds[paused.resource.kind].resource}.{paused.name}"
    arguments = ("apply", "-auto-approve", f"-target={address}")
    specimens.stage.run(files, *arguments, state=specimens.state)
    return bool(specimens.stage.call(paused.path).get("status") == "active")
