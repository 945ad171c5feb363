"""Finds where observations differ, and takes a vote on each place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance._format.document import Pointer
from conformance._format.matchers import equal
from conformance._format.paths import ABSENT


@dataclass(frozen=True)
class Camp:
    """Adapters that agree."""

    adapters: tuple[str, ...]
    value: Any

    def __str__(self) -> str:
        return ", ".join(self.adapters)


@dataclass(frozen=True)
class Difference:
    step: int
    field: Pointer
    camps: tuple[Camp, ...]
    """Largest first."""

    @property
    def has_majority(self) -> bool:
        return 2 * len(self.camps[0].adapters) > sum(len(camp.adapters) for camp in self.camps)


def vote(values: Mapping[str, Any]) -> tuple[Camp, ...]:
    """Largest camp first, and in the adapters' order among equals."""
    groups: list[list[str]] = []
    for adapter, value in values.items():
        group = next((group for group in groups if equal(values[group[0]], value)), None)
        if group is None:
            groups.append([adapter])
        else:
            group.append(adapter)
    groups.sort(key=len, reverse=True)
    return tuple(Camp(tuple(group), values[group[0]]) for group in groups)


def parts_of(values: Mapping[str, Any]) -> Iterator[tuple[str | int, dict[str, Any]]]:
    """Each key or index with every adapter's value there, if the values are of one shape."""
    found: Sequence[Any] = list(values.values())
    if all(isinstance(value, dict) for value in found):
        for key in dict.fromkeys(key for value in found for key in value):
            yield key, {adapter: value.get(key, ABSENT) for adapter, value in values.items()}
    elif all(isinstance(value, list) for value in found) and len(set(map(len, found))) == 1:
        for index in range(len(found[0])):
            yield index, {adapter: value[index] for adapter, value in values.items()}
