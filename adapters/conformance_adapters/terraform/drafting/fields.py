"""Drafts the rules of body fields, by the names and shapes of a provider's attributes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from conformance_adapters.terraform.provider_schema import Attribute
from conformance_adapters.terraform.tables.body_shape import Shape
from conformance_adapters.terraform.tables.rules import Pointer

RuleData = dict[str, Any]

FORMS = "(forms)"
"""The key of a rule's `Forms`, which no table gets."""

OTHER_NAMES = {
    "agent": ("agent_id",),
    "display_name": ("display_title", "title", "name"),
    "environment_id": ("environment",),
    "memory_store_id": ("store_id", "memory_store"),
    "name": ("display_name",),
    "system": ("system_prompt",),
    "vault_id": ("vault",),
    "vault_ids": ("vaults",),
}
_PAUSED = ("paused", "pause", "suspended", "disabled")
_ACTIVE = ("active", "enabled")
# On its own, such a name says nothing of which flattened object it belongs to.
_AMBIGUOUS = ("type", "id", "name", "description", "version")
NO_NAME = "no attribute is named like it; if one takes it, write `to: ATTRIBUTE`"
_NO_SHAPE = "the attribute {} has another shape; write `keys`, `variants` or a `hook`"


@dataclass(frozen=True)
class Forms:
    """The ways in which a string attribute may take a structured value. The rule has the first."""

    attribute: str
    choices: list[RuleData]
    is_required: bool
    is_described: bool
    """Whether the attribute's description speaks of JSON."""


def doubts(rules: Mapping[str, RuleData], at: Pointer = ()) -> dict[Pointer, RuleData]:
    """Return the rules that have `Forms`, by their place."""
    found = {}
    for name, rule in rules.items():
        if FORMS in rule:
            found[*at, name] = rule
        for word in ("keys", "variants", "split"):
            found |= doubts(rule.get(word, {}), (*at, name, word))
    return found


@dataclass
class Scope:
    """The attributes of one object that no rule sets yet."""

    free: dict[str, Attribute]

    def take(self, name: str) -> str:
        del self.free[name]
        return name

    def unmet(self) -> list[str]:
        return [name for name, attribute in self.free.items() if attribute.required]


def pausing(name: str, attribute: Attribute) -> RuleData | None:
    """Return the rule of a deployment's `status`, if the attribute looks like one that pauses."""
    word = re.sub(r"^(is|desired|target|run)_", "", name)
    to = {} if name == "status" else {"to": name}
    if attribute.is_string and word in ("status", "state"):
        return to
    if attribute.type == "bool" and word in (*_PAUSED, *_ACTIVE):
        return to | {"values": {"paused": word in _PAUSED, "active": word in _ACTIVE}}
    return None


def draft_keys(shape: Shape, scope: Scope, within: tuple[str, ...] = ()) -> dict[str, RuleData]:
    """Return a rule for each key. `within` holds the keys of the objects being flattened."""
    rules: dict[str, RuleData] = {}
    # Every key gets its own name before any gets a looser match.
    for names in (_own_names, _other_names):
        for key in shape.key_names():
            name = next((name for name in names(key, within) if name in scope.free), None)
            if name and key not in rules:
                is_optional = bool(within) or not shape.requires(key)
                rules[key] = _attribute(key, name, shape.key(key), scope, is_optional=is_optional)
    for key in shape.key_names():
        if key not in rules:
            rules[key] = _without_attribute(key, shape.key(key), scope, within)
    if "unsupported" in rules.get("type", {}) and (variants := shape.variants()):
        # With no attribute for the tag, the provider sends the variant whose keys it has.
        mapped = {key for key, rule in rules.items() if _is_mapped(rule)}
        fitting = [tag for tag, variant in variants.items() if mapped <= {*variant.key_names()}]
        if mapped and len(fitting) == 1:
            rules["type"] = {"implied": fitting[0]}
    return {key: rules[key] for key in shape.key_names()}


def _own_names(key: str, within: tuple[str, ...]) -> Iterable[str]:
    if not within:
        return [key]
    return ["_".join((*within[start:], key)) for start in range(len(within))]


def _other_names(key: str, within: tuple[str, ...]) -> Iterable[str]:
    if not within:
        return [f"{key}_wo", f"{key}_json", *OTHER_NAMES.get(key, ())]
    is_ambiguous = key in _AMBIGUOUS and (*within, key) != ("config", "type")
    short = f"{within[-1].removesuffix('_config')}_{key}"
    return [] if is_ambiguous else [short, f"{key}_{within[-1]}", key, f"{key}_wo"]


def _attribute(key: str, name: str, shape: Shape, scope: Scope, *, is_optional: bool) -> RuleData:
    attribute = scope.free[name]
    rule = _value(name, shape, attribute)
    if rule is None:
        return {"unsupported": _NO_SHAPE.format(name)}
    scope.take(name)
    if rule.get("text") and not shape.is_list and (spread := _spread(key, name, shape, scope)):
        return spread
    if name != key.replace(".", "_"):
        rule = {"to": name, **rule}
    if attribute.required and is_optional:
        rule["required"] = True
    version = f"{name.removesuffix('_wo')}_wo_version"
    # Where a plain attribute has a write-only twin, the version belongs to the twin.
    if version in scope.free and f"{name}_wo" not in scope.free:
        rule["wo_version"] = scope.take(version)
    elif attribute.write_only:
        rule["secret"] = True
    return rule


def _value(name: str, shape: Shape, attribute: Attribute) -> RuleData | None:
    """Return how a value of this shape fits the attribute, if it does."""
    if attribute.type == "dynamic":
        return {}
    if attribute.is_string and (shape.is_list or shape.objects):
        choices: list[RuleData] = []
        if not shape.is_list and shape.key_names() == ["type"]:
            choices.append({"unwrap": "type"})
        elif not shape.is_list and shape.may_be_scalar:
            choices.append({"text": True})
        is_described = "JSON" in attribute.description
        choices.insert(0 if is_described else len(choices), {"json": True})
        return {**choices[0], FORMS: Forms(name, choices, attribute.required, is_described)}
    if shape.is_list != attribute.is_list and not (attribute.is_block and attribute.is_list):
        return None
    if not shape.objects:
        return {} if attribute.type != "object" and attribute.collection != "map" else None
    if attribute.collection == "map":
        fits = shape.holds_only_strings if attribute.type == "string" else shape.is_open
        return {} if fits else None
    if attribute.type != "object":
        return {"text": True} if shape.may_be_scalar else None
    return _object(shape, attribute)


def _object(shape: Shape, attribute: Attribute) -> RuleData | None:
    rule: RuleData = {"block": True} if attribute.is_block else {}
    keys = shape.key_names()
    if shape.may_be_scalar and (wrap := [key for key in ("id", "type") if key in keys]):
        rule["wrap"] = wrap[0]
    scope = Scope(attribute.inputs())
    wrappers = [name for name, child in scope.free.items() if child.type == "object"]
    for tag in ("type", "name"):
        variants = shape.variants(tag)
        is_tag = shape.requires(tag) and tag not in scope.free
        if is_tag and any(_plain(name) in wrappers for name in variants):
            rule |= {} if tag == "type" else {"tag": tag}
            rule["variants"] = {name: _variant(name, v, scope, tag) for name, v in variants.items()}
            break
    else:
        rule["keys"] = draft_keys(shape, scope)
        needs_type = "type" in keys and attribute.children.get("type", Attribute()).required
        if needs_type and rule.get("wrap") == "id":
            # The object that is made of a bare id has no type.
            rule["keys"]["type"]["required"] = True
    return None if scope.unmet() else rule


def _variant(name: str, shape: Shape, scope: Scope, tag: str) -> RuleData:
    if _plain(name) not in scope.free:
        return {"unsupported": NO_NAME}
    rule = _attribute(name, _plain(name), shape, scope, is_optional=False)
    if "implied" in rule.get("keys", {}).get(tag, {}):
        del rule["keys"][tag]
    return rule


def _spread(key: str, name: str, shape: Shape, scope: Scope) -> RuleData | None:
    """Draft an object whose id has the attribute `name`, if its other keys have some beside it."""
    if not any(f"{key}_{inner}" in scope.free for inner in shape.key_names()):
        return None
    keys = draft_keys(shape, scope, (key,)) | {"id": {"to": name}}
    return {"wrap": "id", "flatten": True, "keys": keys}


def _without_attribute(key: str, shape: Shape, scope: Scope, within: tuple[str, ...]) -> RuleData:
    if shape.only_value is not None and not shape.is_list:
        return {"implied": shape.only_value}
    if shape.is_list:
        parts = {tag: _part(key, tag, v, scope) for tag, v in shape.variants().items()}
        if any(map(_is_mapped, parts.values())):
            # Entries in several attributes have no order among them.
            return {"split": parts, "any_order": True}
    elif shape.objects and not shape.is_open:
        keys = draft_keys(shape, scope, (*within, key))
        if any(map(_is_mapped, keys.values())):
            wrap = {"wrap": "id"} if shape.may_be_scalar and "id" in keys else {}
            return {**wrap, "flatten": True, "keys": keys}
    return {"unsupported": NO_NAME}


def _part(key: str, tag: str, shape: Shape, scope: Scope) -> RuleData:
    """Draft the attribute that takes one variant's entries of the list `key`."""
    stem = re.sub(r"_\d{8}$", "", _plain(tag))
    names = [re.sub(r"y$", "ie", stem) + "s", f"{stem}_{key}", stem, _plain(tag)]
    name = next((name for name in names if name in scope.free), None)
    if name is None:
        return {"unsupported": NO_NAME}
    is_single = scope.free[name].type == "object" and not scope.free[name].is_list
    entries = Shape(shape.forms, shape.definitions, is_list=not is_single)
    rule = _attribute(tag, name, entries, scope, is_optional=False)
    return rule | {"single": True} if is_single and _is_mapped(rule) else rule


def _is_mapped(rule: RuleData) -> bool:
    return "unsupported" not in rule and "implied" not in rule


def _plain(variant: str) -> str:
    return variant.replace(".", "_")
