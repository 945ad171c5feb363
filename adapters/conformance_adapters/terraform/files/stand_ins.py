"""Finds the defaults of a table that differ from what the service would have filled in."""

from conformance import Resource, Unsupported
from conformance_adapters.terraform.files.mapping import Mapper
from conformance_adapters.terraform.tables.rules import Rule
from conformance_adapters.terraform.tables.service_defaults import same_as_none
from conformance_adapters.terraform.tables.table import Table


def stand_ins(kind: str, table: Table) -> list[str]:
    """Return the body paths of a kind where the table puts a value of its own."""
    mapper = Mapper(kind, {kind: Resource(kind)}, table)
    return [
        ".".join(at)
        for at, rule in table.kinds[kind].rules()
        if rule.default not in (None, [], {}) and not _is_neutral(mapper, rule, at)
    ]


def _is_neutral(mapper: Mapper, rule: Rule, at: tuple[str, ...]) -> bool:
    try:
        filled = mapper.absent(rule, at)
        return any(mapper.present(v, rule, at) == filled for v in same_as_none(mapper.name, at))
    except Unsupported:
        return False
