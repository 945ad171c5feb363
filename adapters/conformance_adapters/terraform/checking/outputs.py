"""Checks a table's outputs and data sources. A typo there would be a check that cannot fail."""

from collections.abc import Iterable, Iterator

from conformance import Adapter
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.tables.hints import nearest
from conformance_adapters.terraform.tables.rules import DataSourceRule, OutputRule, Pointer
from conformance_adapters.terraform.tables.table import Table

Flaws = Iterator[tuple[Pointer, str]]


def path_flaws(table: Table) -> Flaws:
    for kind, rule in table.kinds.items():
        outputs = [
            *rule.outputs,
            *(each for source in rule.data_sources for each in source.outputs),
        ]
        whole = Adapter.object_outline(kind) if outputs else {}
        for output in outputs:
            outline = whole
            for key in output.path.split("."):
                if key not in outline:
                    yield (
                        output.at,
                        f"the API's {kind} has no {output.path}; {nearest(key, outline)}",
                    )
                    break
                outline = outline[key]


def attribute_flaws(table: Table, schema: ProviderSchema) -> Flaws:
    for rule in table.kinds.values():
        if resource := schema.resources.get(rule.resource):
            yield from _missing(rule.outputs, resource)
            for source in rule.data_sources:
                yield from _data_source(source, resource, schema)


def _data_source(rule: DataSourceRule, resource: Attribute, schema: ProviderSchema) -> Flaws:
    if not (source := schema.data_sources.get(rule.type)):
        hint = nearest(rule.type, schema.data_sources)
        yield rule.at, f"the provider has no data source {rule.type}; {hint}"
        return
    for argument, own in rule.by.items():
        at = (*rule.at, "by", argument)
        if argument not in source.inputs():
            yield at, f"the data source takes no {argument}; {nearest(argument, source.inputs())}"
        if own not in resource.children:
            yield at, f"the resource has no {own}; {nearest(own, resource.children)}"
    for name, child in source.children.items():
        if child.required and name not in rule.by:
            yield rule.at, f"the data source requires the argument {name!r}; give it under `by`"
    holder = source.children.get(rule.list) if rule.list else source
    if holder and (not rule.list or (holder.is_list and "id" in holder.children)):
        yield from _missing(rule.outputs, holder)
    else:
        yield (*rule.at, "list"), f"the data source has no list {rule.list} of objects with an id"


def _missing(outputs: Iterable[OutputRule], holder: Attribute) -> Flaws:
    for output in outputs:
        if not holder.shown_at(output.attribute):
            name = ".".join(output.attribute)
            yield (
                output.at,
                f"the provider has no attribute {name!r} here; {nearest(name, holder.children)}",
            )
