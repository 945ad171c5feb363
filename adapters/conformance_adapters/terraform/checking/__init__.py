"""Checks a table against the API's bodies and the provider's schema."""

import string
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from conformance import InvalidInput
from conformance_adapters.terraform.checking import outputs
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.tables.body_shape import Shape
from conformance_adapters.terraform.tables.hints import nearest
from conformance_adapters.terraform.tables.rules import (
    DECLARATIONS,
    AttributePath,
    FilesRule,
    KindRule,
    Pointer,
    Rule,
)
from conformance_adapters.terraform.tables.table import Table

Flaws = Iterator[tuple[Pointer, str]]


def check_fields(table: Table) -> None:
    """Raise `InvalidInput` if a rule is for a field that the API does not have."""
    flaws = [flaw for kind in table.kinds for flaw in _kind_fields(kind, table.kinds[kind])]
    _refuse(table, [*flaws, *outputs.path_flaws(table), *_variant_kinds(table)])


def check_attributes(table: Table, schema: ProviderSchema) -> None:
    """Raise `InvalidInput` if the table names what the provider does not have."""
    flaws = list(_provider_block(table, schema.provider))
    for kind, rule in table.kinds.items():
        if rule.resource in schema.resources:
            flaws += _resource(rule, schema.resources[rule.resource], ("kinds", kind))
        else:
            hint = nearest(rule.resource, schema.resources)
            flaws.append(
                (("kinds", kind, "resource"), f"the provider has no {rule.resource}; {hint}")
            )
    _refuse(table, [*flaws, *outputs.attribute_flaws(table, schema), *_variants(table, schema)])


def _variants(table: Table, schema: ProviderSchema) -> Flaws:
    for name, variant in table.variants.items():
        at = ("variants", name)
        yield from _literal(variant.get("settings"), schema.provider, (*at, "settings"))
        for kind, own in variant.get("kinds", {}).items():
            if resource := schema.resources.get(table.kinds[kind].resource):
                yield from _literal(
                    own.get("constants"), resource, (*at, "kinds", kind, "constants")
                )


def _variant_kinds(table: Table) -> Flaws:
    for name, variant in table.variants.items():
        for kind in variant.get("kinds", {}).keys() - table.kinds.keys():
            message = f"the table has no kind {kind!r}; {nearest(kind, table.kinds)}"
            yield ("variants", name, "kinds", kind), message


def _refuse(table: Table, flaws: Iterable[tuple[Pointer, str]]) -> None:
    if problems := {table.document.problem(at, message, key=True) for at, message in flaws}:
        raise InvalidInput(sorted(problems))


def _kind_fields(kind: str, rule: KindRule) -> Flaws:
    body = Shape.of_kind(kind)
    yield from _fields(rule.fields, body)
    omitted = {".".join(at) for at, each in rule.rules() if each.omit_empty}
    for word in DECLARATIONS:
        for index, path in enumerate(getattr(rule, word)):
            is_content = (kind, word, path) == ("skill", "replaced_when", "files")
            if flaw := not is_content and _declaration_flaw(word, path, body, omitted):
                yield ("kinds", kind, word, index), flaw


def _declaration_flaw(word: str, path: str, shape: Shape, omitted: set[str]) -> str | None:
    for key in path.split("."):
        if key not in shape.key_names():
            return f"the API has no field {path}; {nearest(key, shape.key_names())}"
        if word == "kept_when_omitted" and shape.is_list:
            return f"{path} lies in a list, which is always written whole; remove it"
        shape = shape.key(key)
    if word == "kept_when_omitted" and path in omitted:
        return f"`omit_empty` would leave out the value that clears {path}; remove one of the two"
    return f"{path} is no list; remove it" if word == "unordered" and not shape.is_list else None


def _fields(rules: Mapping[str, Rule], shape: Shape) -> Flaws:
    known = shape.key_names()
    for key, rule in rules.items():
        if key in known:
            yield from _value(rule, shape.key(key))
        elif not (shape.is_open or rule.new_field):
            yield rule.at, f"the API has no field {key!r} here; {nearest(key, known)}"


def _value(rule: Rule, shape: Shape) -> Flaws:
    yield from ((rule.at, message) for message in _contradictions(rule))
    for word, key in (("wrap", rule.wrap), ("unwrap", rule.unwrap)):
        if key and key not in (known := shape.key_names()):
            yield (*rule.at, word), f"the API has no field {key!r} here; {nearest(key, known)}"
    if rule.keys:
        yield from _fields(rule.keys, shape)
        return
    variants = shape.variants(rule.tag)
    for tag, variant in rule.children.items():
        if tag in variants:
            yield from _value(variant, variants[tag])
        elif not variant.new_field:
            yield variant.at, f"the API has no {rule.tag} {tag!r} here; {nearest(tag, variants)}"


def _contradictions(rule: Rule) -> Iterator[str]:
    choices = (
        {"keys": rule.keys, "variants": rule.variants, "split": rule.split, "text": rule.text},
        {"json": rule.json, "block": rule.block, "flatten": rule.flatten, "split": rule.split},
        {"hook": rule.hook, "flatten": rule.flatten, "split": rule.split},
        {"required": rule.required, "default": rule.default is not None},
    )
    for choice in choices:
        given = [word for word, value in choice.items() if value]
        if len(given) > 1:
            yield f"give either `{given[0]}` or `{given[1]}`"
    if rule.flatten and not rule.children:
        yield "`flatten` needs `keys` or `variants`"
    if (rule.flatten or rule.split or rule.hook) and not isinstance(rule.default, dict | None):
        yield "this rule sets several attributes, so its `default` is a mapping of them"


def _provider_block(table: Table, block: Attribute) -> Flaws:
    named = [(("settings", name), name) for name in table.settings]
    for key, places in table.endpoint.items():
        named += [(("endpoint", key), place.attribute) for place in places if place.attribute]
    for at, name in named:
        yield from _settable(block, (name,), at)
    yield from _all_required(block, [(name,) for _, name in named], ("endpoint",), "settings")


def _resource(rule: KindRule, resource: Attribute, at: Pointer) -> Flaws:
    own = {
        "source_dir": rule.source_dir,
        "skill_name": rule.skill_name,
        "content_hash": rule.content_hash,
        "secret_version": rule.secret_version,
    }
    paths: list[AttributePath] = [(name,) for name in [*own.values(), *rule.constants] if name]
    for key, name in own.items():
        if name:
            yield from _settable(resource, (name,), (*at, key))
    yield from _literal(rule.constants, resource, (*at, "constants"))
    outputs = [("resource", "id"), ("version", rule.version)]
    if isinstance(rule.import_id, str):
        outputs += [("import_id", part[1]) for part in string.Formatter().parse(rule.import_id)]
    for key, name in outputs:
        if name and name not in resource.children:
            yield (*at, key), f"the resource has no {name}; {nearest(name, resource.children)}"
    if rule.files:
        paths += rule.files.to
        yield from _files(rule.files, resource)
    for field in rule.fields.values():
        paths += field.attributes()
        yield from _rule(field, resource)
    yield from _all_required(resource, paths, at, "a rule, or `constants`")


def _files(rule: FilesRule, resource: Attribute) -> Flaws:
    for path in rule.to:
        yield from _settable(resource, path, rule.at)
    if (attribute := resource.find(rule.to[0])) and not isinstance(rule.each, str):
        yield from _literal(rule.each, attribute, (*rule.at, "each"))


def _rule(rule: Rule, parent: Attribute) -> Flaws:
    if rule.flatten or rule.split:
        for child in rule.children.values():
            yield from _rule(child, parent)
        yield from _literal(rule.default, parent, (*rule.at, "default"))
        return
    paths = list(rule.attributes())
    for path in paths:
        yield from _settable(parent, path, rule.at)
    attribute = parent.find(paths[0]) if paths else None
    if attribute is None or attribute.type == "dynamic" or rule.hook:
        return
    name = ".".join(paths[0])
    if rule.block != attribute.is_block:
        is_what = "a block; add" if attribute.is_block else "no block; remove"
        yield rule.at, f"{name} is {is_what} `block: true`"
    if rule.json and not attribute.is_string:
        yield rule.at, f"{name} takes no string; remove `json: true`"
    if rule.json or rule.unwrap:
        return
    yield from _literal(rule.default, attribute, (*rule.at, "default"))
    if rule.children and attribute.type != "object" and attribute.collection != "map":
        yield rule.at, f"{name} takes no object; add `json: true` or `unwrap`"
    elif rule.children and attribute.collection != "map":
        for child in rule.children.values():
            yield from _rule(child, attribute)
        paths = [path for child in rule.children.values() for path in child.attributes()]
        yield from _all_required(attribute, paths, rule.at, "a rule")


def _literal(value: Any, attribute: Attribute, at: Pointer) -> Flaws:
    """Check the keys of a value that the table gives in the provider's own shape."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _literal(item, attribute, (*at, index))
    elif isinstance(value, Mapping) and attribute.children and attribute.collection != "map":
        for name, item in value.items():
            yield from _settable(attribute, (name,), (*at, name))
            yield from _literal(item, attribute.children.get(name, Attribute()), (*at, name))


def _settable(parent: Attribute, path: AttributePath, at: Pointer) -> Flaws:
    name, inputs = path[0], parent.inputs()
    if name in inputs:
        if path[1:]:
            yield from _settable(inputs[name], path[1:], at)
    elif name in parent.children:
        yield at, f"the provider's attribute {name!r} is an output, and cannot be set"
    else:
        yield at, f"the provider has no attribute {name!r} here; {nearest(name, inputs)}"


def _all_required(parent: Attribute, paths: list[AttributePath], at: Pointer, how: str) -> Flaws:
    given = {path[0] for path in paths}
    for name, child in parent.children.items():
        if child.required and name not in given:
            yield at, f"the provider requires the attribute {name!r} here; set it with {how}"
