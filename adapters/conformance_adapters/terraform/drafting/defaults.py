"""Drafts a `default` where a provider requires a field that the API does not."""

from dataclasses import replace

from conformance import Resource, Unsupported
from conformance_adapters.terraform.drafting.kinds import KindDraft
from conformance_adapters.terraform.files.hcl import Encoded, Nested
from conformance_adapters.terraform.files.mapping import Mapper
from conformance_adapters.terraform.tables.table import Table

# It is months away, so that no live run fires it.
_SCHEDULE = {"type": "cron", "expression": "0 0 1 {far-month} *", "timezone": "UTC"}


def add_defaults(draft: KindDraft, table: Table) -> None:
    """Give a required schedule a stand-in, without which few cases could have a deployment."""
    written, rules = draft.rules["fields"].get("schedule", {}), draft.typed()
    if not (written.get("required") or _requires_a_part(written)):
        return
    rule, table = rules.fields["schedule"], replace(table, kinds={draft.name: rules})
    mapper = Mapper(draft.name, {draft.name: Resource(draft.name)}, table)
    try:
        attributes = mapper.present(_SCHEDULE, rule, ("schedule",))
    except Unsupported:
        return
    value = attributes if rule.flatten else attributes[rule.to[0][0]]
    written.pop("required", None)
    written["default"] = value.value if isinstance(value, Encoded | Nested) else value


def _requires_a_part(rule: dict[str, dict[str, dict[str, bool]]]) -> bool:
    return "flatten" in rule and any(each.get("required") for each in rule["keys"].values())
