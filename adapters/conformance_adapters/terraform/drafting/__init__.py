"""Drafts a table from a provider's schema, for `conformance provider init`.

kinds.py matches resources to kinds, and fields.py matches attributes to body fields.
"""

import textwrap
from dataclasses import dataclass
from typing import Any

import yaml

from conformance_adapters.terraform.drafting.kinds import KindDraft, draft_kinds
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema

_HEADER = """\
# Drafted by `conformance provider init`, which matched attributes by name and shape.
# Read each `unsupported`: it says what to write if the provider can say the field after all.
# Put the variants of each `split` in the order in which the provider sends them.
"""


@dataclass(frozen=True)
class Draft:
    text: str
    kinds: list[KindDraft]
    questions: list[str]
    """What the user has to say before the table runs."""


def draft_table(
    schema: ProviderSchema, *, title: str, source: str, reattach: list[str] | None
) -> Draft:
    endpoint, questions = _endpoint(schema.provider)
    program = f"terraform-provider-{source.rpartition('/')[2]}"
    head: dict[str, Any] = {"schema": 1, "title": title, "source": source, "program": program}
    text = _HEADER + yaml.safe_dump(head, sort_keys=False)
    text += _comment(questions, "") + _dump({"endpoint": endpoint})
    if reattach is not None:
        text += _dump({"reattach": reattach})
    text += "kinds:\n"
    kinds = draft_kinds(schema)
    for kind in kinds:
        text += _comment(kind.notes, "  ")
        if kind.rules:
            text += textwrap.indent(_dump({kind.name: kind.rules}), "  " if kind.usable else "  # ")
    return Draft(text, kinds, questions)


def _endpoint(block: Attribute) -> tuple[dict[str, str | None], list[str]]:
    inputs = block.inputs()
    endpoint: dict[str, str | None] = {}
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
    keys = [name for name in inputs if name.endswith("api_key") and "admin" not in name]
    endpoint["api_key"] = min(keys, key=len, default=None)
    # A schema calls it optional if the provider can also find it in the user's environment.
    if "organization_id" in inputs:
        endpoint["organization_id"] = "organization_id"
    questions += [
        f"The provider block requires `{name}`. Give it a value under `settings`."
        for name, attribute in inputs.items()
        if attribute.required and name not in endpoint.values()
    ]
    return endpoint, questions


def _dump(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=200)


def _comment(paragraphs: list[str], indent: str) -> str:
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, 96)]
    return "".join(f"{indent}# {line}\n" for line in lines)
