"""Finds the part of the API's object that an attribute shows, by its name and its shape."""

import enum
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance import Adapter
from conformance_adapters.terraform.drafting.fields import OTHER_NAMES, pausing
from conformance_adapters.terraform.provider_schema import Attribute
from conformance_adapters.terraform.tables.rules import AttributePath, KindRule, Rule

Outline = Mapping[str, Any]

# Providers also use these for other things, such as the type of an environment's config.
_AMBIGUOUS = ("type", "state", "source")


class Fit(enum.IntEnum):
    NONE = 0
    LOOSE = 1
    """Somewhere a string stands for a structure, so it may be JSON, an id or anything else."""
    EXACT = 2


@dataclass(frozen=True)
class Counterpart:
    path: tuple[str, ...]
    is_sure: bool = False
    values: Mapping[str, Any] = field(default_factory=dict)

    def written(self, attribute: AttributePath) -> dict[str, Any]:
        rule: dict[str, Any] = {} if self.path == attribute else {"from": ".".join(self.path)}
        return rule | ({"values": dict(self.values)} if self.values else {})


def counterparts(
    kind: str, rules: KindRule, resource: Attribute, at: AttributePath, attribute: Attribute
) -> list[Counterpart]:
    """Return what an attribute may show, the likeliest first. Whether it fits is not asked yet."""
    outlines = dict(_paths(Adapter.object_outline(kind), ()))
    found = []
    for path, rule in _fields(rules.fields, ()):
        if rule.to == (at,) and path in outlines:
            is_twin = _same_shape(attribute, resource.find(at) or Attribute())
            found.append(Counterpart(path, is_twin, rule.values or {}))
    # Under the skills beta this is the version's number, which the checks take for its id.
    if kind == "skill" and at == (rules.version,):
        found.append(Counterpart(("latest_version_id",), is_sure=True))
    if at in outlines:
        is_exact = fit(attribute, outlines[at]) is Fit.EXACT
        found.append(Counterpart(at, is_exact and at[-1] not in _AMBIGUOUS))
    if ("status",) in outlines and (rule_data := pausing(at[-1], attribute)) is not None:
        found.append(Counterpart(("status",), values=rule_data.get("values", {})))
    named = [path for path in outlines if at[-1] in _names(kind, path)]
    return found + [Counterpart(path) for path in sorted(named, key=len)]


def fits(kind: str, attribute: Attribute, counterpart: Counterpart) -> bool:
    outlines = dict(_paths(Adapter.object_outline(kind), ()))
    return fit(attribute, outlines[counterpart.path]) is not Fit.NONE


def fit(attribute: Attribute, outline: Outline) -> Fit:
    """Say whether the attribute can be compared with a value of this outline."""
    if attribute.type == "dynamic" or (attribute.is_string and outline):
        return Fit.LOOSE
    # HashiCorp's older library can hold an object only as a list of one.
    is_one = attribute.is_list and attribute.type == "object"
    if attribute.is_list != ("[]" in outline) and not is_one:
        return Fit.NONE
    outline = outline.get("[]", outline)
    if attribute.collection == "map":
        return Fit.EXACT if "*" in outline else Fit.NONE
    if attribute.type != "object":
        return Fit.LOOSE if outline else Fit.EXACT
    shared = attribute.children.keys() & outline.keys()
    return min((fit(attribute.children[key], outline[key]) for key in shared), default=Fit.NONE)


def _paths(outline: Outline, at: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Outline]]:
    for key, inner in outline.items():
        if key.isidentifier():
            yield (*at, key), inner
            yield from _paths(inner, (*at, key))


def _fields(
    rules: Mapping[str, Rule], at: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Rule]]:
    """Yield each body path that has an attribute of the resource to itself."""
    for key, rule in rules.items():
        if rule.flatten:
            yield from _fields(rule.keys or {}, (*at, key))
        elif not (rule.unsupported or rule.split or rule.hook) and any(rule.attributes()):
            yield (*at, key), rule


def _names(kind: str, path: tuple[str, ...]) -> set[str]:
    names = {"_".join(path[start:]) for start in range(len(path))}
    names |= {f"{name}_json" for name in names} | {name.removesuffix("_id") for name in names}
    if len(path) > 1:
        return names | {f"{path[-1]}_{path[-2]}"}
    return names | {f"{kind}_{path[0]}", *OTHER_NAMES.get(path[0], ())}


def _same_shape(shown: Attribute, settable: Attribute) -> bool:
    shared = shown.children.keys() & settable.children.keys()
    return (shown.type, shown.collection) == (settable.type, settable.collection) and all(
        _same_shape(shown.children[name], settable.children[name]) for name in shared
    )
