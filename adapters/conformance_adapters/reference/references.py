"""Where a body may point at another resource, and what is sent in that place."""

import copy
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

from conformance import ToolError
from conformance_adapters.reference.files import Declared, Json

UNKNOWN = "(known after apply)"


@dataclass(frozen=True)
class Pin:
    """What a dependant needs to know of its target."""

    id: str
    version: int | str | None


@dataclass(frozen=True)
class Slot:
    path: str
    """Dotted; `*` is each element of a list."""
    spell: Callable[[Pin], Any]
    """What replaces a reference that fills the slot."""
    id_key: str | None = None
    """The slot may instead hold an object with the reference under this key."""
    pins_object: bool = False
    """Such an object gains the target's version, unless it names one."""


def _agent_slot(path: str) -> Slot:
    # The server pins an agent whether or not it is asked to, so both spellings must follow it.
    return Slot(path, lambda to: {"type": "agent", "id": to.id, "version": to.version}, "id", True)


_SLOTS = {
    "agent": (
        Slot(
            "skills.*",
            lambda to: {"type": "custom", "skill_id": to.id, "version": to.version},
            "skill_id",
        ),
        _agent_slot("multiagent.agents.*"),
        _agent_slot("multiagent.subagents.predefined_agents.*"),
        _agent_slot("multiagent.workflows.predefined_agents.*"),
    ),
    "deployment": (
        _agent_slot("agent"),
        Slot("environment_id", lambda to: to.id),
        Slot("vault_ids.*", lambda to: to.id),
        Slot(
            "resources.*",
            lambda to: {"type": "memory_store", "memory_store_id": to.id},
            "memory_store_id",
        ),
    ),
}


class References:
    def slots(self, kind: str) -> tuple[Slot, ...]:
        return _SLOTS.get(kind, ())

    def in_order(self, declared: Mapping[str, Declared]) -> list[Declared]:
        """Targets before their dependants."""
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
            for parent, key in _places(resource.body, slot.path.split("."))
            if (target := _target(parent[key]) or _inner_target(parent[key], slot))
        ]

    def resolve(self, resource: Declared, pins: Mapping[str, Pin]) -> Json:
        """The body with ids and versions in place of references."""
        body = copy.deepcopy(resource.body)
        for slot in self.slots(resource.kind):
            for parent, key in _places(body, slot.path.split(".")):
                parent[key] = self.fill(slot, parent[key], pins)
        return body

    def fill(self, slot: Slot, value: Any, pins: Mapping[str, Pin]) -> Any:
        if target := _target(value):
            return slot.spell(pins[target])
        if target := _inner_target(value, slot):
            version = {"version": pins[target].version} if slot.pins_object else {}
            return {**version, **value, slot.id_key: pins[target].id}
        return value


def _places(value: Any, path: list[str]) -> Iterator[tuple[Any, Any]]:
    """Each container and key that the path reaches."""
    keys: list[Any] = []
    if path[0] == "*" and isinstance(value, list):
        keys = list(range(len(value)))
    elif isinstance(value, dict) and path[0] in value:
        keys = [path[0]]
    for key in keys:
        yield from _places(value[key], path[1:]) if path[1:] else [(value, key)]


def _target(value: Any) -> str | None:
    return str(value["$ref"]) if isinstance(value, dict) and list(value) == ["$ref"] else None


def _inner_target(value: Any, slot: Slot) -> str | None:
    return _target(value.get(slot.id_key)) if isinstance(value, dict) else None
