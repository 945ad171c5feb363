"""Finds where observations differ, and takes a vote on each place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance._format.matchers import equal
from conformance._format.paths import ABSENT
from conformance._format.pointers import Pointer


@dataclass(frozen=True)
class Group:
    """A group is the adapters that agree on a value."""

    adapters: tuple[str, ...]
    value: Any

    def __str__(self) -> str:
        return ", ".join(self.adapters)


@dataclass(frozen=True)
class Difference:
    step: int
    field: Pointer
    groups: tuple[Group, ...]
    """The largest comes first."""

    @property
    def has_majority(self) -> bool:
        return 2 * len(self.groups[0].adapters) > sum(len(group.adapters) for group in self.groups)


def vote(values: Mapping[str, Any]) -> tuple[Group, ...]:
    """Group the adapters by value. The largest group is first, and ties keep their order."""
    groups: list[list[str]] = []
    for adapter, value in values.items():
        group = next((group for group in groups if equal(values[group[0]], value)), None)
        if group is None:
            groups.append([adapter])
        else:
            group.append(adapter)
    groups.sort(key=len, reverse=True)
    return tuple(Group(tuple(group), values[group[0]]) for group in groups)


def parts_of(values: Mapping[str, Any]) -> Iterator[tuple[str | int, dict[str, Any]]]:
    """Yield each key or index with every adapter's value there, if the values are of one shape."""
    found: Sequence[Any] = list(values.values())
    if all(isinstance(value, dict) for value in found):
        for key in dict.fromkeys(key for value in found for key in value):
            yield key, {adapter: value.get(key, ABSENT) for adapter, value in values.items()}
    elif all(isinstance(value, list) for value in found) and len(set(map(len, found))) == 1:
        for index in range(len(found[0])):
            yield index, {adapter: value[index] for adapter, value in values.items()}
