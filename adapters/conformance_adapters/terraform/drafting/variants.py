"""Drafts `variants` from those of a provider's own settings that choose how it removes an object.

No other setting is ever tried. One of unknown meaning might send the provider to another service,
or change what a case may fairly expect of it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conformance_adapters.terraform.drafting.kinds import KindDraft
from conformance_adapters.terraform.drafting.samples import Body
from conformance_adapters.terraform.drafting.specimens import create
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.running.rehearsal import Rehearsal
from conformance_adapters.terraform.tables.table import Table

_REMOVAL = re.compile(r"archiv|delet|destr|purge|remov")
# A schema has no enums, so a string's values are read from its description.
_QUOTED = re.compile(r"""[`"']([\w-]+)[`"']""")


def draft_variants(
    drafts: list[KindDraft],
    bodies: Mapping[str, Sequence[Body]],
    schema: ProviderSchema,
    table: Table,
    stage: Rehearsal,
) -> dict[str, Any]:
    """Return each setting under which the provider was seen to remove objects in the other way."""
    usual = {draft.name: draft.rules.get("removal") for draft in drafts}
    variants: dict[str, Any] = {}
    for name, variant in _candidates(drafts, schema, table).items():
        plainest = {kind: bodies[kind][:1] for kind in variant["kinds"] if kind in bodies}
        tried = replace(table, variants={name: variant}).under(name)
        kinds = {
            kind: variant["kinds"][kind] | {"removal": removal}
            for kind, removal in create(plainest, tried, stage).destroy().items()
            if removal != usual[kind]
        }
        if kinds:
            variants[name] = variant | {"kinds": kinds}
    for draft in drafts:
        own = (variant["kinds"].get(draft.name, {}) for variant in variants.values())
        varied = {name for each in own for name in each.get("constants", ())}
        if left := [n for n, a in draft.settings.items() if n not in varied and a.type == "bool"]:
            draft.notes.append(
                f"No variant sets {', '.join(left)}. To run cases under a setting, add it to "
                "`variants`, with the `removal` that it brings."
            )
    return variants


def _candidates(drafts: list[KindDraft], schema: ProviderSchema, table: Table) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for draft in drafts:
        for name, constants in _choices(draft.settings):
            found.setdefault(name, {"kinds": {}})["kinds"][draft.name] = {"constants": constants}
    free = {n: each for n, each in schema.provider.inputs().items() if n not in table.settings}
    for name, settings in _choices(free):
        kinds: dict[str, Any] = {draft.name: {} for draft in drafts}
        found[f"provider_{name}"] = {"settings": settings, "kinds": kinds}
    return found


def _choices(attributes: Mapping[str, Attribute]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, attribute in attributes.items():
        if attribute.required or attribute.collection or not _REMOVAL.search(name):
            continue
        if attribute.type == "bool":
            yield from ((name, {name: True}), (f"no_{name}", {name: False}))
        elif attribute.is_string:
            for value in dict.fromkeys(_QUOTED.findall(attribute.description)):
                if _REMOVAL.search(value.lower()) and value != name:
                    yield f"{name}_{value.lower()}", {name: value}
