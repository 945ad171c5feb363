"""A case replayed step by step, remembering which lines made each resource what it is."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._families.reconcile.states import initial_state, next_state
from conformance._format.document import Document, Pointer
from conformance._format.schema import Violation
from conformance._format.values import choose_from


class History:
    def __init__(self, document: Document, data: Mapping[str, Any], malformed: list[Violation]):
        self.document = document
        self.data = data
        self.problem = document.problem
        self.new_fields = frozenset(data.get("new_fields", ()))
        self.state = initial_state(data.get("resources", {}))
        self.kinds: dict[str, str] = {}
        """Of every name declared so far. Empty where the kind is malformed."""
        self.earlier_kinds: dict[str, str] = {}
        """The same before this step: only these names can have an object on the server."""
        self.unchecked = set(self.state)
        """The resources that changed since their bodies were last checked."""
        self._sources: dict[str, list[Pointer]] = {n: [("resources", n)] for n in self.state}
        self._malformed = [violation.pointer for violation in malformed]

    def advance(self, index: int, step: Mapping[str, Any]) -> None:
        change = step.get("change", {})
        for name in change:
            older = self._sources[name] if name in self.state else []
            self._sources[name] = [("steps", index, "change", name), *older]
        self.state = next_state(self.state, change)
        self.unchecked.update(change)
        self.earlier_kinds = dict(self.kinds)
        self.kinds.update((name, resource.kind) for name, resource in self.state.items())

    def is_malformed(self, pointer: Pointer) -> bool:
        """Whether something there is already reported, so that more checks would only echo it."""
        return any(bad[: len(pointer)] == pointer for bad in self._malformed)

    def is_sound(self, name: str) -> bool:
        return bool(self.state[name].kind) and not any(map(self.is_malformed, self._sources[name]))

    def problem_in(
        self, name: str, within: Pointer, message: str, *, key: bool = False, warning: bool = False
    ) -> Problem:
        """A problem placed where this part of the resource was last written."""
        written = (
            (*source, *within[:depth])
            for depth in range(len(within), -1, -1)
            for source in self._sources[name]
            if (*source, *within[:depth]) in self.document.positions
        )
        pointer = next(written, self._sources[name][0])
        whole = pointer[-len(within) :] == within
        return self.problem(pointer, message, key=key or not whole, warning=warning)

    def unknown_name(
        self, pointer: Pointer, name: object, names: Collection[str]
    ) -> Iterator[Problem]:
        if not isinstance(name, str) or name not in names:
            message = f"no resource is named {name!r} at this point; {choose_from(name, names)}"
            yield self.problem(pointer, message, key=pointer[-1] == name)
