"""Reads from a resource's schema what its provider does by design."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.tables.body_shape import Shape
from conformance_adapters.terraform.tables.rules import KindRule, Rule

_Path = tuple[str, ...]
_body = cache(Shape.of_kind)

# If one of these outlives its line in the files, someone keeps an access that was revoked.
_GRANTS_ACCESS = {
    "agent": ("execution_identity", "mcp_servers", "multiagent", "skills", "tools"),
    "deployment": ("agent", "async_tools", "environment_id", "resources", "vault_ids"),
    "environment": ("config.networking", "scope"),
    "vault_credential": ("auth", "vault_id"),
}
_FORCES = (
    r"(forc|requir|trigger)\w* (a )?(replace|new resource|destroy)|replaces the ({}|resource)\b"
)
_DENIES = re.compile(r"(\b(no|not|never|without)|n't) (\w+ ){0,2}$", re.IGNORECASE)
_ALL = re.compile(
    r"\b(every|any|all) (other )?(field|attribute|argument|change)s?\b(?! (to|of|in)\b)",
    re.IGNORECASE,
)


def grants_access(kind: str, field: str) -> bool:
    """Tell whether a dotted field grants access, lies in one that does, or holds one."""
    return any(
        f"{field}.".startswith(f"{other}.") or other.startswith(f"{field}.")
        for other in _GRANTS_ACCESS.get(kind, ())
    )


def kept_when_omitted(kind: str, rules: KindRule, resource: Attribute) -> list[str]:
    """Return the fields whose attributes are optional and computed, and which grant no access."""
    # A skill's one field is never omitted, since its frontmatter stands in.
    fields = {} if kind == "skill" else rules.fields
    found = set()
    for at, rule, attribute in _attributes(fields, resource, ()):
        *above, _ = shapes = _shapes(kind, at)
        is_optional = not shapes[-2].requires(at[-1]) and not rule.required and not rule.omit_empty
        if attribute.computed and is_optional and not any(shape.is_list for shape in above):
            found.add(".".join(at))
    return sorted(field for field in found if not grants_access(kind, field))


def replaced_when(kind: str, rules: KindRule, resource: Attribute) -> list[str]:
    """Return the fields whose change forces a replacement, by a sentence of the descriptions."""
    covered = sorted(_attributes(rules.fields, resource, ()), key=lambda each: -len(each[0]))
    found = {at for at, _, attribute in covered if _promises(kind, attribute.description)}
    # Of several attributes with one name, the least nested is meant.
    by_name = {rule.to[0][-1]: at for at, rule, _ in covered}
    for sentence in _promises(kind, resource.description):
        names = {name.rpartition(".")[2] for name in re.findall(r"`([\w.]+)`", sentence)}
        named = {by_name[name] for name in names if name in by_name}
        if _ALL.search(sentence):
            found |= {at[:1] for at, _, _ in covered} - {at[:1] for at in named}
        elif len(names) == 1 or not re.search(r"in.place", sentence):
            found |= named
    return sorted(".".join(at) for at in found if not any(at[:n] in found for n in range(len(at))))


def _promises(kind: str, description: str) -> list[str]:
    sentences = re.split(r"(?<=[.;])\s+|\n\n", description)
    matches = (re.search(_FORCES.format(kind.replace("_", " ")), each) for each in sentences)
    return [m.string for m in matches if m and not _DENIES.search(m.string[: m.start()])]


def unordered(kind: str, rules: KindRule, schemas: Iterable[ProviderSchema]) -> list[str]:
    """Return the lists that the table gives no order, and those that a schema makes sets."""
    sets = {at for at, rule in rules.rules() if rule.any_order}
    for schema in schemas:
        found = _attributes(rules.fields, schema.resources.get(rules.resource, Attribute()), ())
        sets |= {at for at, _, attribute in found if attribute.collection == "set"}
    lists = {".".join(at) for at in sets if _shapes(kind, at)[-1].is_list}
    return sorted({*rules.unordered, *lists})


def _shapes(kind: str, at: _Path) -> list[Shape]:
    shapes = [_body(kind)]
    for key in at:
        shapes.append(shapes[-1].key(key))
    return shapes


def _attributes(
    rules: Mapping[str, Rule], parent: Attribute, at: _Path
) -> Iterator[tuple[_Path, Rule, Attribute]]:
    for key, rule in rules.items():
        yield from _of_rule(rule, parent, (*at, key))


def _of_rule(rule: Rule, parent: Attribute, at: _Path) -> Iterator[tuple[_Path, Rule, Attribute]]:
    """Yield each body path that a rule covers, with the attribute that takes its value."""
    if rule.flatten or rule.split:
        holders = [] if rule.unsupported else [parent]
    else:
        paths = rule.to if any(rule.attributes()) else ()
        holders = [attribute for path in paths if (attribute := parent.find(path))]
        yield from ((at, rule, attribute) for attribute in holders)
    for holder in () if rule.hook else holders:
        if rule.children and not rule.keys:
            # A variant's name is no part of a body's path.
            for variant in rule.children.values():
                yield from _of_rule(variant, holder, at)
        else:
            as_they_are = {name: Rule(to=((name,),)) for name in holder.inputs()}
            yield from _attributes(rule.keys or as_they_are, holder, at)
