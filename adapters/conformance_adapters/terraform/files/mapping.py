"""Turns a resource's body into attributes. A value that has no attribute is `Unsupported`."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from conformance import Desired, Ref, Unsupported
from conformance_adapters.terraform.files.hcl import Encoded, Expression, Nested, identifier
from conformance_adapters.terraform.tables.rules import AttributePath, Hook, Pointer, Rule
from conformance_adapters.terraform.tables.service_defaults import same_as_none
from conformance_adapters.terraform.tables.table import Table

Attributes = dict[str, Any]

_AS_IT_IS = Rule()
_NO_RULE = Rule(unsupported="its table has no attribute for it")
_ID_KEYS = ("id", "skill_id", "memory_store_id")
# The tag and the id's key, where the API takes a reference to this kind as an object.
_REFERENCE_OBJECTS = {
    "agent": ("agent", "id"),
    "skill": ("custom", "skill_id"),
    "memory_store": ("memory_store", "memory_store_id"),
}


@dataclass(frozen=True)
class Mapper:
    """Maps the body of the resource `name`."""

    name: str
    desired: Desired
    table: Table
    secrets: list[Any] = field(default_factory=list)
    """The write-only values that it has met."""
    writes_nulls: bool = False
    """Whether an attribute with no value is written as null, and not left out."""

    def keys(self, value: Mapping[str, Any], rules: Mapping[str, Rule], at: Pointer) -> Attributes:
        """Map an object whose keys the table lists. A null means the same as no key."""
        given = {key: item for key, item in value.items() if item is not None}
        attributes: Attributes = {}
        for key, rule in rules.items():
            if key not in given:
                merge(attributes, self.absent(rule, (*at, key)))
        for key, item in given.items():
            merge(attributes, self.present(item, rules.get(key, _NO_RULE), (*at, key)))
        return attributes

    def absent(self, rule: Rule, at: Pointer) -> Attributes:
        """Return what the enclosing object gets when the body has no value for a rule."""
        if rule.required:
            if neutral := same_as_none(self.desired[self.name].kind, at):
                return self.present(neutral[0], rule, at)
            raise self.unsupported(at, "the provider requires it, and the body has none")
        if rule.default is None:
            return self.keys({}, rule.keys, at) if rule.flatten and rule.keys else self._null(rule)
        if rule.flatten or rule.split or rule.hook:
            return dict(rule.default)
        written = rule.default if isinstance(rule.default, str) else _written(rule.default, rule)
        return nest(rule.to[0], written)

    def present(self, value: Any, rule: Rule, at: Pointer) -> Attributes:
        """Return what the enclosing object gets for a value."""
        if rule.unsupported:
            raise self.unsupported(at, rule.unsupported)
        if rule.implied is not None:
            if value != rule.implied:
                raise self.unsupported(at, f"the provider always sends {rule.implied!r}")
            return {}
        if rule.omit_empty and value in ([], {}, ""):
            return self._null(rule)
        if rule.values:
            if not isinstance(value, str) or value not in rule.values:
                raise self.unsupported(at, f"its attribute has no word for {value!r}")
            value = rule.values[value]
        if rule.split:
            return self._split(value, rule, rule.split, at)
        if rule.secret or rule.wo_version:
            self.secrets.append(value)
        # Within JSON, or what a hook is given, a null is another value than none.
        is_hcl = not (rule.json or rule.hook or rule.unwrap)
        mapped = (self if is_hcl else replace(self, writes_nulls=False))._value(value, rule, at)
        if rule.hook:
            made = self.call(rule.hook, mapped, rule.to, at)
            return {name: _written(item, rule) for name, item in made.items()}
        if rule.flatten:
            return self._object(mapped, at)
        attributes = nest(rule.to[0], _written(mapped, rule))
        if rule.wo_version:
            merge(attributes, nest((*rule.to[0][:-1], rule.wo_version), fingerprint(value)))
        return attributes

    def call(
        self, hook: Hook, value: Any, to: tuple[AttributePath, ...], at: Pointer
    ) -> Attributes:
        try:
            made = dict(hook(value, self.desired[self.name]))
        except Unsupported as error:
            raise self.unsupported(at, str(error)) from error
        if unlisted := made.keys() - {path[0] for path in to}:
            raise ValueError(f"the hook of {_path(at)} set {min(unlisted)}, which `to` lacks")
        return made

    def unsupported(self, at: Pointer, reason: str) -> Unsupported:
        return Unsupported(f"{self.name}: {self.table.title} cannot say {_path(at)}: {reason}")

    def _null(self, rule: Rule) -> Attributes:
        is_attribute = not (
            rule.block or rule.flatten or rule.split or rule.hook or rule.unsupported
        )
        paths = rule.attributes() if self.writes_nulls and is_attribute else ()
        return {path[0]: None for path in paths if len(path) == 1}

    def _value(self, value: Any, rule: Rule, at: Pointer) -> Any:
        if isinstance(value, list):
            return [self._value(item, rule, (*at, index)) for index, item in enumerate(value)]
        if rule.text:
            if not isinstance(value, str | Ref):
                raise self.unsupported(at, "its attribute takes only a string")
            return self._output(value, "id") if isinstance(value, Ref) else value
        value = self._resolved(value, rule, at)
        if not isinstance(value, dict):
            if rule.wrap:
                tag = {rule.tag: next(iter(rule.variants))} if rule.variants else {}
                value = {**tag, rule.wrap: value}
            elif rule.unwrap or not rule.children:
                return value
        if rule.variants:
            value = self._object(value, at)
            variant = self._variant(value, rule, at)
            if rule.tag not in (variant.keys or {}):
                value = _without(value, rule.tag)
            return self.present(value, variant, at)
        if rule.keys is None:
            return {key: self._value(item, _AS_IT_IS, (*at, key)) for key, item in value.items()}
        mapped = self.keys(self._object(value, at), rule.keys, at)
        if rule.unwrap and mapped.keys() != {rule.unwrap}:
            raise self.unsupported(at, f"its attribute takes only the {rule.unwrap}")
        return mapped[rule.unwrap] if rule.unwrap else mapped

    def _split(self, items: Any, rule: Rule, parts: Mapping[str, Rule], at: Pointer) -> Attributes:
        if not isinstance(items, list):
            raise self.unsupported(at, "its attributes take only a list")
        groups: dict[str, list[Any]] = {tag: [] for tag in parts}
        tags = []
        for index, item in enumerate(items):
            entry = self._object(self._resolved(item, rule, (*at, index)), (*at, index))
            part = self._variant(entry, rule, (*at, index))
            tags.append(entry[rule.tag])
            keeps_tag = part.keys is None or rule.tag in part.keys
            groups[tags[-1]].append(entry if keeps_tag else _without(entry, rule.tag))
        if not rule.any_order and tags != sorted(tags, key=list(parts).index):
            raise self.unsupported(at, f"the provider sends them in the order {', '.join(parts)}")
        attributes: Attributes = {}
        for tag, entries in groups.items():
            part = parts[tag]
            if part.single and len(entries) > 1:
                raise self.unsupported(at, f"its attribute takes only one {tag}")
            if entries:
                merge(attributes, self.present(entries[0] if part.single else entries, part, at))
            else:
                merge(attributes, self.absent(part, at))
        return attributes

    def _variant(self, value: Attributes, rule: Rule, at: Pointer) -> Rule:
        tag = value.get(rule.tag)
        if not isinstance(tag, str):
            raise self.unsupported(at, f"its attribute depends on a {rule.tag}, and it has none")
        variant = rule.children.get(tag, _NO_RULE)
        if variant.unsupported:
            raise self.unsupported((*at, rule.tag), f"{tag}: {variant.unsupported}")
        return variant

    def _object(self, value: Any, at: Pointer) -> Attributes:
        if not isinstance(value, dict):
            raise self.unsupported(at, "its attribute takes only an object")
        return value

    def _resolved(self, value: Any, rule: Rule, at: Pointer) -> Any:
        """Write a reference as the API takes it, pinned wherever the provider can pin."""
        if isinstance(value, dict) and isinstance(value.get("id"), Ref):
            # The service pins an agent even unasked, so this form has to follow it too.
            return self._resolved(value["id"], rule, at) | value
        if not isinstance(value, Ref):
            return value
        kind, target = self.desired[value.name].kind, self._output(value, "id")
        if at[-1] in _ID_KEYS or kind not in _REFERENCE_OBJECTS:
            return target
        tag, id_key = _REFERENCE_OBJECTS[kind]
        tagged = rule.variants or rule.split
        keys = tagged.get(tag, _NO_RULE).keys if tagged else rule.keys
        written: Attributes = {"type": tag, id_key: target}
        if not tagged and keys is not None and "type" not in keys:
            del written["type"]
        can_pin = keys is None or not keys.get("version", _NO_RULE).unsupported
        if can_pin and (version := self.table.kinds[kind].version):
            written["version"] = self._output(value, version)
        return written

    def _output(self, target: Ref, attribute: str) -> Expression:
        resource = self.table.kinds[self.desired[target.name].kind].resource
        return Expression(f"{resource}.{identifier(target.name)}.{attribute}")


def nest(path: AttributePath, value: Any) -> Attributes:
    return {path[0]: nest(path[1:], value) if path[1:] else value}


def merge(attributes: Attributes, more: Attributes) -> None:
    for name, value in more.items():
        if isinstance(value, dict) and isinstance(attributes.get(name), dict):
            attributes[name] = dict(attributes[name])
            merge(attributes[name], value)
        elif value is not None or name not in attributes:
            attributes[name] = value


def fingerprint(value: Any) -> int:
    """Return a number that moves when the value does. Rendering cannot count, having no past."""
    return 1 + int(hashlib.sha256(repr(value).encode()).hexdigest()[:7], 16)


def _written(value: Any, rule: Rule) -> Any:
    if rule.json:
        return Encoded(value)
    return Nested(value) if rule.block else value


def _without(value: Attributes, key: str) -> Attributes:
    return {name: item for name, item in value.items() if name != key}


def _path(at: Pointer) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in at)[1:]
