"""Drafts a table from a provider's schema, for `conformance provider init`."""

import tempfile
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from conformance import AdapterError, Program
from conformance_adapters.terraform.drafting.defaults import add_defaults
from conformance_adapters.terraform.drafting.endpoint import guess_endpoint, open_questions
from conformance_adapters.terraform.drafting.habits import find_habits
from conformance_adapters.terraform.drafting.kinds import KindDraft, complete, draft_kinds
from conformance_adapters.terraform.drafting.samples import Body
from conformance_adapters.terraform.drafting.showing import Sightings, add_what_is_shown
from conformance_adapters.terraform.drafting.tryout import CannotTry, decline_untried, try_out
from conformance_adapters.terraform.drafting.variants import draft_variants
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.running.launch import Provider
from conformance_adapters.terraform.running.rehearsal import rehearsal
from conformance_adapters.terraform.tables.table import Table

_HEADER = """\
# Drafted by `conformance provider init`, which matched attributes by name and shape.
# Read each `unsupported`: it says what to write if the provider can say the field after all.
# Each `replaced_when` was read from the schema's descriptions. Check it against your manual.
"""
_TARGETS = {
    "deployment": ("agent", "environment"),
    "memory": ("memory_store",),
    "vault_credential": ("vault",),
}


@dataclass(frozen=True)
class Draft:
    text: str
    kinds: list[KindDraft]
    questions: list[str]
    """What the user has to say before the table runs."""
    comments: list[str]
    """The paragraphs of `text` that say what is left out or in doubt."""


def draft_table(
    schema: ProviderSchema,
    *,
    title: str,
    source: str,
    reattach: list[str] | None,
    programs: tuple[Program, Provider] | None = None,
    own: Mapping[str, Any] | None = None,
) -> Draft:
    """Draft a table. `programs` are Terraform and the provider; without them the guesses stay.

    `own` is the table that the author has already, which knows better how to launch the provider.
    """
    launch: dict[str, Any] = {"endpoint": guess_endpoint(schema.provider)}
    launch |= {key: value for key, value in (own or {}).items() if key in ("endpoint", "settings")}
    questions = open_questions(schema.provider, **launch)
    program = f"terraform-provider-{source.rpartition('/')[2]}"
    head: dict[str, Any] = {"schema": 1, "title": title, "source": source, "program": program}
    launch |= {} if reattach is None else {"reattach": reattach}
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
    if is_tried:
        _decline_stranded(kinds)
    comments = [_comment(question, "") for question in questions]
    text = _HEADER + yaml.safe_dump(head, sort_keys=False) + "".join(comments) + _dump(launch)
    text += (_dump({"variants": variants}) if variants else "") + "kinds:\n"
    for kind in kinds:
        if kind.rules:
            complete(kind, schema)
        if kind.usable:
            add_what_is_shown(kind, schema, sightings)
        notes = [_comment(note, "  ") for note in kind.notes]
        rules = _dump({kind.name: kind.written()}) if kind.rules else ""
        if rules and not kind.usable:
            notes.append(textwrap.indent(rules, "  # "))
        text += "".join(notes) + (textwrap.indent(rules, "  ") if kind.usable else "")
        comments += notes
    return Draft(text, kinds, questions, comments)


def _decline_stranded(kinds: list[KindDraft]) -> None:
    """A case has the provider make every object, so it cannot run a kind without its targets."""
    usable = {kind.name for kind in kinds if kind.usable}
    for kind in kinds:
        lacking = [target for target in _TARGETS.get(kind.name, ()) if target not in usable]
        if kind.usable and lacking:
            kind.obstacles.append(f"every case of it needs the kind {lacking[0]} too")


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


def _dump(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=200)


def _comment(paragraph: str, indent: str) -> str:
    lines = textwrap.wrap(paragraph, 96, break_on_hyphens=False)
    return "".join(f"{indent}# {line}\n" for line in lines)
