"""Sets a table against the provider's schema: what it maps, what it does not, and its secrets."""

from collections.abc import Iterable, Iterator

from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.tables.rules import AttributePath, KindRule, Rule
from conformance_adapters.terraform.tables.table import Table


def mapped_fields(kind: KindRule) -> dict[str, set[str]]:
    """Return the innermost body fields that have an attribute, with the transitions they lack."""
    rules = [
        (at, rule) for at, rule in kind.rules() if not rule.unsupported and rule.implied is None
    ]
    never = set() if kind.import_id else {"import"}
    fields = {"files": never} if kind.source_dir or kind.files else {}
    for at, rule in rules:
        if rule.json or not rule.keys:
            is_within_json = any(o.json and at[: len(p)] == p != at for p, o in rules)
            is_always_there = rule.required or rule.default is not None
            if not is_within_json:
                fields[".".join(at)] = never | ({"clear"} if is_always_there else set())
    return fields


def write_only(kind: KindRule, resource: Attribute) -> Iterator[str]:
    """Yield the body paths whose attribute is write-only."""
    for at, _, attribute in _attributes(kind, resource):
        if attribute.write_only:
            yield ".".join(at)


def unmapped(table: Table, schema: ProviderSchema) -> Iterator[str]:
    kinds = {kind.resource: kind for kind in table.kinds.values()}
    sources = {each.type: each for kind in kinds.values() for each in kind.data_sources}
    for name, resource in sorted(schema.resources.items()):
        if name not in kinds:
            yield f"resource {name}"
        else:
            used = {*_own_attributes(table, kinds[name]), *_field_attributes(kinds[name], resource)}
            yield from (f"attribute {name}.{path}" for path in _others(resource, used))
    for name, source in sorted(schema.data_sources.items()):
        if name not in sources:
            yield f"data source {name}"
        else:
            rule = sources[name]
            above = (rule.list,) if rule.list else ()
            used = {*((each,) for each in rule.by), *((*above, *e.attribute) for e in rule.outputs)}
            yield from (f"attribute data.{name}.{path}" for path in _others(source, used))


def _attributes(
    kind: KindRule, resource: Attribute
) -> Iterator[tuple[tuple[str, ...], AttributePath, Attribute]]:
    """Yield each attribute that takes a value whole, after its body path and its own."""

    def within(
        rule: Rule, at: tuple[str, ...], above: AttributePath
    ) -> Iterator[tuple[tuple[str, ...], AttributePath, Attribute]]:
        is_flat = rule.flatten or rule.split
        if is_flat or (rule.children and not (rule.json or rule.hook or rule.unwrap)):
            inner = above if is_flat else (*above, *rule.to[0])
            for name, child in rule.children.items():
                yield from within(child, (*at, name) if rule.keys else at, inner)
            return
        for path in rule.attributes():
            if attribute := resource.find((*above, *path)):
                yield at, (*above, *path), attribute

    for name, rule in kind.fields.items():
        yield from within(rule, (name,), ())


def _field_attributes(kind: KindRule, resource: Attribute) -> Iterator[AttributePath]:
    yield from (path for _, path, _ in _attributes(kind, resource))
    yield from kind.files.to if kind.files else ()
    yield from (output.attribute for output in kind.outputs)


def _own_attributes(table: Table, kind: KindRule) -> Iterator[AttributePath]:
    name = next(name for name, each in table.kinds.items() if each is kind)
    varied = (key for each in table.variants for key in table.under(each).kinds[name].constants)
    named = (kind.version, kind.source_dir, kind.skill_name, kind.content_hash, kind.secret_version)
    return ((each,) for each in ("id", *named, *kind.constants, *varied) if each)


def _others(
    holder: Attribute, used: Iterable[AttributePath], at: AttributePath = ()
) -> Iterator[str]:
    for name, child in holder.children.items():
        path = (*at, name)
        below = [each for each in used if each[: len(path)] == path]
        if not below:
            yield ".".join(path)
        elif path not in below:
            yield from _others(child, below, path)
