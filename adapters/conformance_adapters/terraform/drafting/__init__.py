"""Drafts a table from a provider's schema, for `conformance provider init`."""

import re
import tempfile
import textwrap
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from conformance import AdapterError, Program
from conformance_adapters.terraform.drafting.defaults import add_defaults
from conformance_adapters.terraform.drafting.habits import find_habits
from conformance_adapters.terraform.drafting.kinds import KindDraft, complete, draft_kinds
from conformance_adapters.terraform.drafting.samples import Body
from conformance_adapters.terraform.drafting.showing import Sightings, add_what_is_shown
from conformance_adapters.terraform.drafting.tryout import CannotTry, decline_untried, try_out
from conformance_adapters.terraform.drafting.variants import draft_variants
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.running.launch import Provider
from conformance_adapters.terraform.running.rehearsal import rehearsal
from conformance_adapters.terraform.tables.table import Table

_HEADER = """\
# Drafted by `conformance provider init`, which matched attributes by name and shape.
# Read each `unsupported`: it says what to write if the provider can say the field after all.
# Each `replaced_when` was read from the schema's descriptions. Check it against your manual.
"""
_KEY = re.compile(r"(^|(^|_)(api|admin|workspace)_?)key$")


@dataclass(frozen=True)
class Draft:
    text: str
    kinds: list[KindDraft]
    questions: list[str]
    """What the user has to say before the table runs."""


def draft_table(
    schema: ProviderSchema,
    *,
    title: str,
    source: str,
    reattach: list[str] | None,
    programs: tuple[Program, Provider] | None = None,
) -> Draft:
    """Draft a table. `programs` are Terraform and the provider; without them the guesses stay."""
    endpoint, questions = _endpoint(schema.provider)
    program = f"terraform-provider-{source.rpartition('/')[2]}"
    head: dict[str, Any] = {"schema": 1, "title": title, "source": source, "program": program}
    launch = {"endpoint": endpoint} | ({} if reattach is None else {"reattach": reattach})
    kinds = draft_kinds(schema)
    # A provider that is not told its base URL may call the real service, so it is never started.
    is_tried = False
    sightings: Sightings = {}
    variants: dict[str, Any] = {}
    if programs and not questions and any(kind.usable for kind in kinds):
        try:
            sightings, variants = _try(head | launch, kinds, schema, *programs)
            is_tried = True
        except (CannotTry, AdapterError) as error:
            questions.append(
                "The provider created nothing on the simulator, so check `endpoint` and "
                f"`settings`. It said: {error or 'nothing'}"
            )
    if programs and not is_tried:
        decline_untried(kinds)
    text = _HEADER + yaml.safe_dump(head, sort_keys=False)
    text += _comment(questions, "") + _dump(launch)
    text += (_dump({"variants": variants}) if variants else "") + "kinds:\n"
    for kind in kinds:
        if kind.rules:
            complete(kind, schema)
        if kind.usable:
            add_what_is_shown(kind, schema, sightings)
        text += _comment(kind.notes, "  ")
        if kind.rules:
            indent = "  " if kind.usable else "  # "
            text += textwrap.indent(_dump({kind.name: kind.written()}), indent)
    return Draft(text, kinds, questions)


def _try(
    head: dict[str, Any],
    kinds: list[KindDraft],
    schema: ProviderSchema,
    terraform: Program,
    provider: Provider,
) -> tuple[Sightings, dict[str, Any]]:
    """Amend the drafts on a simulator, and return what was shown there and the variants."""
    table = _table(head, kinds)
    with rehearsal(terraform, provider, table) as stage:
        # A skill has no body to speak of, and gets its files when it is created.
        bodies: dict[str, list[Body]] = {"skill": [{}], **try_out(kinds, table, stage)}
        kinds = [kind for kind in kinds if kind.usable]
        table = replace(table, kinds={kind.name: kind.typed() for kind in kinds})
        if not kinds:
            return {}, {}
        sightings = find_habits(kinds, bodies, schema, table, stage)
        variants = draft_variants(kinds, bodies, schema, table, stage)
    for kind in kinds:
        add_defaults(kind, table)
    return sightings, variants


def _table(head: dict[str, Any], kinds: list[KindDraft]) -> Table:
    usable = {kind.name: kind.written() for kind in kinds if kind.usable}
    with tempfile.TemporaryDirectory(prefix="cf-") as folder:
        path = Path(folder, "draft.yaml")
        path.write_text(_dump(head | {"kinds": usable}), encoding="utf-8")
        return Table.load(path)


def _endpoint(block: Attribute) -> tuple[dict[str, Any], list[str]]:
    inputs = block.inputs()
    endpoint: dict[str, Any] = {}
    questions = []
    if "base_url" in inputs and inputs["base_url"].is_string:
        endpoint["base_url"] = "base_url"
    else:
        questions.append(
            "The provider block has no `base_url`. Find in the provider's source how it takes the "
            "service's URL, and add `base_url: ATTRIBUTE` or `base_url: {env: NAME}` to "
            f"`endpoint`. The block's attributes are: {', '.join(inputs) or 'none'}."
        )
    # With no such attribute, the provider is left to read ANTHROPIC_API_KEY.
    keys = [
        name
        for name, attribute in inputs.items()
        if attribute.is_string
        and (_KEY.search(name) or (attribute.required and attribute.sensitive))
        and name not in ("base_url", "organization_id")
    ]
    endpoint["api_key"] = keys if len(keys) > 1 else next(iter(keys), None)
    # A schema calls it optional if the provider can also find it in the user's environment.
    if "organization_id" in inputs:
        endpoint["organization_id"] = "organization_id"
    questions += [
        f"The provider block requires `{name}`. Give it a value under `settings`."
        for name, attribute in inputs.items()
        if attribute.required and name not in (*keys, *endpoint.values())
    ]
    return endpoint, questions


def _dump(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=200)


def _comment(paragraphs: list[str], indent: str) -> str:
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, 96)]
    return "".join(f"{indent}# {line}\n" for line in lines)
