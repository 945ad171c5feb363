"""A case replayed step by step, remembering which lines made each resource what it is."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from conformance._base.errors import Problem
from conformance._families.reconcile.cases.states import Folders, initial_state, next_state, renamed
from conformance._format.document import Document
from conformance._format.pointers import Pointer
from conformance._format.values import choose_from, walk
from conformance._format.violation import Violation

_MOST_HINTS = 20


class History:
    def __init__(
        self,
        document: Document,
        data: Mapping[str, Any],
        folders: Folders,
        malformed: list[Violation],
    ) -> None:
        self.document = document
        self.data = data
        self.problem = document.problem
        self.new_fields = frozenset(data.get("new_fields", ()))
        self.folders = folders
        self.state = initial_state(data.get("resources", {}), folders)
        self.earlier_state: Collection[str] = ()
        """The names that the step before declared."""
        self.kinds: dict[str, str] = {}
        """The kind of every name declared so far, which is empty where it is malformed."""
        self.earlier_kinds: dict[str, str] = {}
        """The same before this step: only these names can have an object on the server."""
        self.distinct_kinds: list[str] = []
        self.unchecked = set(self.state)
        """The resources that changed since their bodies were last checked."""
        self._sources: dict[str, list[Pointer]] = {n: [("resources", n)] for n in self.state}
        self._hints = 0
        self._above_malformed = {
            violation.pointer[:depth]
            for violation in malformed
            for depth in range(len(violation.pointer) + 1)
        }

    @cached_property
    def written_keys(self) -> set[str | int]:
        """Every key that the case gives a value outside its expectations."""
        values = ((at, value) for at, value in walk(self.data) if at and value is not None)
        return {at[-1] for at, _ in values if at[2:3] != ("expect",)}

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        self.state = renamed(self.state, old_to_new)
        for old, new in old_to_new.items():
            self._sources[new] = self._sources.pop(old)
            self.kinds[new] = self.kinds.pop(old)
        self.unchecked = {old_to_new.get(name, name) for name in self.unchecked}

    def advance(self, index: int, step: Mapping[str, Any]) -> None:
        change = step.get("change", {})
        for name in change:
            older = self._sources[name] if name in self.state else []
            self._sources[name] = [("steps", index, "change", name), *older]
        self.earlier_state = self.state if index else ()
        self.state = next_state(self.state, change, self.folders)
        self.unchecked.update(change)
        self.earlier_kinds = dict(self.kinds)
        self.kinds.update((name, resource.kind) for name, resource in self.state.items())
        self.distinct_kinds = sorted(set(self.kinds.values()) - {""})

    def is_malformed(self, pointer: Pointer) -> bool:
        """Say whether something there is reported already, so that more checks would echo it."""
        return pointer in self._above_malformed

    def is_well_formed(self, name: str) -> bool:
        return bool(self.state[name].kind) and not any(map(self.is_malformed, self._sources[name]))

    def problem_in(
        self, name: str, within: Pointer, message: str, *, key: bool = False, warning: bool = False
    ) -> Problem:
        """Return a problem placed where this part of the resource was last written."""
        written = (
            (*source, *within[:depth])
            for depth in range(len(within), -1, -1)
            for source in self._sources[name]
            if (*source, *within[:depth]) in self.document.positions
        )
        pointer = next(written, self._sources[name][0])
        whole = pointer[-len(within) :] == within
        return self.problem(pointer, message, key=key or not whole, warning=warning)

    def hint(self, word: object, choices: Iterable[object]) -> str:
        """Suggest one of the choices. That reads them all, so only the first problems get it."""
        self._hints += 1
        return choose_from(word, choices) if self._hints <= _MOST_HINTS else "check its spelling"

    def unknown_name(
        self, pointer: Pointer, name: object, names: Collection[str]
    ) -> Iterator[Problem]:
        if not isinstance(name, str) or name not in names:
            message = f"no resource is named {name!r} at this point; {self.hint(name, names)}"
            yield self.problem(pointer, message, key=pointer[-1] == name)
