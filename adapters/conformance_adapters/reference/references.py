"""Orders resources by their references, and puts ids and versions in place of those."""

import copy
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from conformance import ToolError
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.slots import Pin, Slot, places

UNKNOWN = "(known after apply)"


class References:
    def slots(self, kind: str) -> tuple[Slot, ...]:
        return KINDS[kind].slots

    def in_order(self, declared: Mapping[str, Declared]) -> list[Declared]:
        """Return the resources, with targets before their dependants."""
        graph = {name: self.targets(resource) for name, resource in declared.items()}
        for name, targets in graph.items():
            if missing := [target for target in targets if target not in declared]:
                raise ToolError(f"{name}: refers to {missing[0]}, which is not declared")
        try:
            return [declared[name] for name in TopologicalSorter(graph).static_order()]
        except CycleError as error:
            raise ToolError(f"reference cycle: {' -> '.join(error.args[1])}") from error

    def targets(self, resource: Declared) -> list[str]:
        return [
            target
            for slot in self.slots(resource.kind)
            for parent, key in places(resource.body, slot.path)
            if (target := _target(parent[key]) or _inner_target(parent[key], slot))
        ]

    def resolve(self, resource: Declared, pins: Mapping[str, Pin]) -> Json:
        """Return the body with ids and versions in place of references."""
        body = copy.deepcopy(resource.body)
        for slot in self.slots(resource.kind):
            for parent, key in places(body, slot.path):
                parent[key] = self.fill(slot, parent[key], pins)
        return body

    def fill(self, slot: Slot, value: Any, pins: Mapping[str, Pin]) -> Any:
        if target := _target(value):
            return slot.write(pins[target])
        if target := _inner_target(value, slot):
            version = {"version": pins[target].version} if slot.pins_object else {}
            return {**version, **value, slot.id_key: pins[target].id}
        return value


def _target(value: Any) -> str | None:
    return str(value["$ref"]) if isinstance(value, dict) and list(value) == ["$ref"] else None


def _inner_target(value: Any, slot: Slot) -> str | None:
    return _target(value.get(slot.id_key)) if isinstance(value, dict) else None
