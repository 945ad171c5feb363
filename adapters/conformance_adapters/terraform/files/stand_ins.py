"""Finds the defaults of a table that differ from what the service would have filled in."""

from conformance import Resource, Unsupported
from conformance_adapters.terraform.files.mapping import Mapper
from conformance_adapters.terraform.tables.rules import Rule
from conformance_adapters.terraform.tables.service_defaults import same_as_none
from conformance_adapters.terraform.tables.table import Table


def stand_ins(table: Table) -> dict[str, frozenset[str]]:
    """Return, by kind, the body paths where the table puts a value of its own."""
    found = {}
    for kind, rules in table.kinds.items():
        mapper = Mapper(kind, {kind: Resource(kind)}, table)
        paths = [
            ".".join(at)
            for at, rule in rules.rules()
            if rule.default not in (None, [], {}) and not _is_neutral(mapper, rule, at)
        ]
        if paths:
            found[kind] = frozenset(paths)
    return found


def _is_neutral(mapper: Mapper, rule: Rule, at: tuple[str, ...]) -> bool:
    try:
        filled = mapper.absent(rule, at)
        return any(mapper.present(v, rule, at) == filled for v in same_as_none(mapper.name, at))
    except Unsupported:
        return False
