"""What a provider shows of its objects: the outputs in the state, and its data sources."""

import contextlib
import copy
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from conformance import Output
from conformance_adapters.terraform.files.hcl import body, identifier, literal
from conformance_adapters.terraform.running.output import Json, reading
from conformance_adapters.terraform.running.state import State, current_attributes, refreshed
from conformance_adapters.terraform.tables.rules import DataSourceRule, OutputRule
from conformance_adapters.terraform.tables.table import Table

_ONE_LIST = "all"


def outputs(state: State, table: Table) -> list[Output]:
    return [
        output
        for name, resource_type, attributes in state.objects()
        for output in _read(name, attributes, table.kind_of(resource_type).outputs)
    ]


class LookUp:
    """A data source for each of some tracked objects, which the next plan reads."""

    def __init__(self, names: Collection[str], state: State, table: Table) -> None:
        self._asked = [
            (name, attributes, source)
            for name, resource_type, attributes in (state.objects() if names else ())
            if name in names
            for source in table.kind_of(resource_type).data_sources
        ]

    def __bool__(self) -> bool:
        return bool(self._asked)

    def without(self, types: Collection[str]) -> "LookUp":
        rest = copy.copy(self)
        rest._asked = [each for each in self._asked if each[2].type not in types]
        return rest

    @contextlib.contextmanager
    def written_in(self, workdir: Path) -> Iterator[None]:
        # With a reference in place of a literal, a pending change would put off the read.
        blocks = {
            (source.type, _block_name(name, source)): body(
                {argument: attributes.get(own) for argument, own in source.by.items()}
            )
            for name, attributes, source in self._asked
        }
        path = workdir / "lookups.tf"
        lines = (
            f"data {literal(t)} {literal(n)} {{\n{text}}}\n" for (t, n), text in blocks.items()
        )
        path.write_text("\n".join(lines), encoding="utf-8")
        try:
            yield
        finally:
            path.unlink()

    def found_in(self, saved_plan: Path) -> list[Output]:
        entries = refreshed(saved_plan)
        with reading("the saved plan's state"):
            read = {
                (entry["type"], entry["name"]): current_attributes(entry)
                for entry in entries
                if entry["mode"] == "data"
            }
            return [
                output
                for name, attributes, source in self._asked
                for output in _found(
                    name, attributes["id"], source, read[source.type, _block_name(name, source)]
                )
            ]


def _block_name(name: str, source: DataSourceRule) -> str:
    return identifier(name) if source.by else _ONE_LIST


def _found(name: str, id: str, source: DataSourceRule, attributes: Json) -> Iterable[Output]:
    prefix = f"data.{source.type}."
    if source.list:
        prefix += f"{source.list}."
        listed = (entry for entry in attributes[source.list] or () if entry.get("id") == id)
        if not (attributes := next(listed, {})):
            return [Output(name, "id", None, f"{prefix}id")]
    return _read(name, attributes, source.outputs, prefix)


def _read(
    name: str, attributes: Json, rules: Iterable[OutputRule], prefix: str = ""
) -> Iterator[Output]:
    for rule in rules:
        holder: Any = attributes
        for key in rule.attribute[:-1]:
            holder = holder.get(key) if isinstance(holder, Mapping) else None
            # A block is a list, even where there can be just one.
            holder = holder[0] if isinstance(holder, list) and len(holder) == 1 else holder
        # An object that the files leave out has no outputs, and nor has an earlier release.
        if isinstance(holder, Mapping) and rule.attribute[-1] in holder:
            value = holder[rule.attribute[-1]]
            value = next((word for word, own in rule.values.items() if own == value), value)
            yield Output(name, rule.path, value, prefix + ".".join(rule.attribute))
