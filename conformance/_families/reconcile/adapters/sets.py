"""Lists whose order a tool does not keep.

A case names a list's entries by their places in its body. So each entry that the service holds is
put in the place of the declared one that it is most like, and is then judged as any other.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from conformance._families.reconcile.cases.kinds import dotted
from conformance._families.reconcile.cases.model import Desired
from conformance._format.values import walk

_NAMING_KEYS = ("id", "name", "url")
_WEIGHT_OF_A_NAME = 1000


class Sets(NamedTuple):
    """The sets of one kind."""

    paths: Collection[str]
    """Dotted, with no indexes."""
    sort_key: Callable[[Any], str] = repr
    """It orders the entries that nothing else does, and has to be the same in each run."""

    def arranged(self, value: Any, like: Any = None, at: str = "") -> Any:
        """Return the value at a path, with each set within it in the order that `like` has."""
        if not any(f"{path}.".startswith(f"{at}.") or not at for path in self.paths):
            return value
        if isinstance(value, dict):
            model = like if isinstance(like, dict) else {}
            return {
                key: self.arranged(value[key], model.get(key), f"{at}.{key}" if at else key)
                for key in sorted(value)
            }
        if not isinstance(value, list):
            return value
        models = like if isinstance(like, list) else []
        if at in self.paths:
            entries = sorted((self.arranged(entry, None, at) for entry in value), key=self.sort_key)
            pairs = _paired(entries, models)
        else:
            pairs = list(zip(value, [*models, *[None] * len(value)], strict=False))
        return [self.arranged(entry, model, at) for entry, model in pairs]

    def are_same(self, one: Any, other: Any, at: str) -> bool:
        """Tell whether two values differ in nothing but the order of sets."""
        return bool(self.arranged(one, other, at) == other)


def describe_sets(desired: Desired, unordered: Mapping[str, frozenset[str]]) -> Iterator[str]:
    for resource in desired.values():
        paths = unordered.get(resource.kind, ())
        for at, value in walk(resource.body) if paths else ():
            if isinstance(value, list) and len(value) > 1 and (path := dotted(at)) in paths:
                yield f"The order of the {resource.kind}'s {path} is not compared."


def _paired(entries: list[Any], models: list[Any]) -> list[tuple[Any, Any]]:
    """Give each model its likest entry. An entry too many comes first, where no prefix hides it."""
    held, wanted = [*map(_traits, entries)], [*map(_traits, models)]
    spread = Counter(trait for traits in held for trait in traits)

    def rank(pair: tuple[int, int]) -> tuple[bool, float]:
        shared = wanted[pair[0]] & held[pair[1]]
        # What few entries have tells more than what all have.
        weights = ((1 if key else _WEIGHT_OF_A_NAME) / spread[key, text] for key, text in shared)
        return models[pair[0]] != entries[pair[1]], -sum(sorted(weights))

    chosen: dict[int, int] = {}
    free = dict(enumerate(entries))
    for place, index in sorted(((p, i) for p in range(len(models)) for i in free), key=rank):
        if place not in chosen and index in free:
            chosen[place] = index
            del free[index]
    placed = [(entries[chosen[place]], models[place]) for place in sorted(chosen)]
    return [*((entry, None) for entry in free.values()), *placed]


def _traits(entry: Any) -> set[tuple[str, str]]:
    """Return the entry's plain values by key. What names it has none, since an id may be bare."""
    traits = set()
    for at, value in walk(entry):
        if not isinstance(value, dict | list):
            key = dotted(at)
            key = "" if len(at) == 1 and key.rpartition("_")[2] in _NAMING_KEYS else key
            # The service may change the case of a host.
            traits |= {(key, str(value)), (key, str(value).lower())}
    return traits
