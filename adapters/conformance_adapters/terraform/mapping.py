"""From a resource's body to the attributes of its block. What has no attribute is `Unsupported`."""

from dataclasses import dataclass
from typing import Any

from conformance import Desired, Ref, Unsupported
from conformance._format.document import Pointer, format_path
from conformance_adapters.skills import frontmatter_label
from conformance_adapters.terraform.hcl import Block, Encoded, Expression, identifier
from conformance_adapters.terraform.table import Rule, Table

_ID_KEYS = ("id", "skill_id", "memory_store_id")


def skill_folder(name: str) -> str:
    return f"skills/{name}"


def block(name: str, desired: Desired, table: Table) -> Block:
    resource = desired[name]
    rule = table.kinds[resource.kind]
    body = dict(resource.body)
    if rule.source_dir and (label := frontmatter_label(resource.files)):
        body.setdefault("display_name", label)
    attributes = _Mapper(name, desired, table).keys(body, rule.fields, ())
    if rule.source_dir:
        attributes[rule.source_dir] = skill_folder(name)
    return Block(
        rule.resource,
        identifier(name),
        attributes | dict(rule.constants),
        rule.create_before_destroy,
    )


@dataclass(frozen=True)
class _Mapper:
    name: str
    desired: Desired
    table: Table

    def keys(self, value: dict[str, Any], rules: Rule, at: Pointer) -> dict[str, Any]:
        """An object whose keys the table lists. A null means the same as no key."""
        given = {key: item for key, item in value.items() if item is not None}
        attributes = {}
        for key, rule in rules.items():
            if key not in given and "default" in rule:
                attributes[rule.get("to", key)] = rule["default"]
        for key, item in given.items():
            rule = rules.get(key, {"unsupported": "its table has no attribute for it"})
            if "unsupported" in rule:
                raise self._unsupported((*at, key), rule["unsupported"])
            if not (rule.get("omit_empty") and item in ([], {})):
                mapped = self._value(item, rule, (*at, key))
                attributes[rule.get("to", key)] = Encoded(mapped) if rule.get("json") else mapped
        return attributes

    def _value(self, value: Any, rule: Rule, at: Pointer) -> Any:
        if isinstance(value, list):
            return [self._value(item, rule, (*at, index)) for index, item in enumerate(value)]
        if rule.get("text"):
            if not isinstance(value, str | Ref):
                raise self._unsupported(at, "its attribute takes only a string")
            return self._output(value, "id") if isinstance(value, Ref) else value
        value = self._resolved(value, rule, at)
        if "keys" in rule:
            if not isinstance(value, dict):
                raise self._unsupported(at, "its attribute takes only an object")
            return self.keys(value, rule["keys"], at)
        if isinstance(value, dict):
            return {key: self._value(item, {}, (*at, key)) for key, item in value.items()}
        return value

    def _resolved(self, value: Any, rule: Rule, at: Pointer) -> Any:
        """A reference as the API spells it, pinned wherever the provider can pin."""
        pins = "keys" not in rule or "version" in rule["keys"]
        if isinstance(value, dict) and isinstance(value.get("id"), Ref):
            # The service pins an agent even unasked, so this spelling has to follow it too.
            return self._resolved(value["id"], rule, at) | value
        if not isinstance(value, Ref):
            return value
        kind, target = self.desired[value.name].kind, self._output(value, "id")
        if at[-1] in _ID_KEYS or kind in ("environment", "vault"):
            return target
        spelt: dict[str, Any] = {
            "agent": {"type": "agent", "id": target},
            "skill": {"type": "custom", "skill_id": target},
            "memory_store": {"type": "memory_store", "memory_store_id": target},
        }[kind]
        if pins and (version := self.table.kinds[kind].version):
            spelt["version"] = self._output(value, version)
        return spelt

    def _output(self, target: Ref, attribute: str) -> Expression:
        resource = self.table.kinds[self.desired[target.name].kind].resource
        return Expression(f"{resource}.{identifier(target.name)}.{attribute}")

    def _unsupported(self, at: Pointer, reason: str) -> Unsupported:
        return Unsupported(
            f"{self.name}: {self.table.title} cannot say {format_path(at)}: {reason}"
        )
