"""Sets one case's results side by side, less what is acknowledged or known to fail."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from conformance._engine.model.case import Case
from conformance._engine.parity.differences import Difference, parts_of, vote
from conformance._engine.parity.divergence import Divergence, divergences
from conformance._engine.results.result import Result, Verdict
from conformance._format.paths import segments
from conformance._format.pointers import Pointer


class Comparison:
    def __init__(
        self, case: Case, results: Sequence[Result], shared: Iterable[Divergence] = ()
    ) -> None:
        self._results = results
        names = {result.adapter for result in results}
        own = [entry for entry in divergences(case.data) if entry.adapter in names]
        self._must_differ = own
        self.acknowledged = [
            *own,
            *(entry for entry in shared if entry.adapter in names),
            *_inherited([*divergences(case.data), *shared], results),
        ]
        self.needed: set[Divergence] = set()
        """Those that excused a real difference."""
        self.without_baseline: set[Divergence] = set()
        self.differences: list[Difference] = []
        for step in range(1, max(len(result.observations) for result in results) + 1):
            seen = {
                r.adapter: r.observations[step - 1] for r in results if step <= _comparable_steps(r)
            }
            for found in self._walk(step, seen, ()):
                # What a step leaves behind is still there in the next.
                if not any(_is_same(found, earlier) for earlier in self.differences):
                    self.differences.append(found)

    @property
    def stale(self) -> list[Divergence]:
        """Return the entries that excused nothing, if the comparison got to the end."""
        if any(result.verdict is not Verdict.PASSED for result in self._results):
            return []
        excusing = self.needed | self.without_baseline
        return [entry for entry in self._must_differ if entry not in excusing]

    def _walk(self, step: int, values: Mapping[str, Any], at: Pointer) -> Iterator[Difference]:
        if len(values) < 2:
            return
        entries = [e for e in self.acknowledged if e.adapter in values and e.covers(at)]
        excused = {entry.adapter for entry in entries}
        kept = {adapter: value for adapter, value in values.items() if adapter not in excused}
        if len(excused) == len(self._results):
            self.without_baseline.update(entries)
        for entry in entries:
            if any(len(vote({"a": values[entry.adapter], "b": v})) > 1 for v in kept.values()):
                self.needed.add(entry)
        groups = vote(kept)
        if len(groups) < 2 and not self._acknowledges_within(at):
            return
        parts = list(parts_of(kept)) if kept else []
        if len(groups) > 1 and not parts:
            yield Difference(step, at, groups)
        for key, inner in parts:
            yield from self._walk(step, inner, (*at, key))

    def _acknowledges_within(self, at: Pointer) -> bool:
        return any(len(segments(entry.field)) > len(at) for entry in self.acknowledged)


def _inherited(entries: list[Divergence], results: Sequence[Result]) -> Iterator[Divergence]:
    """Apply entries to the adapters that were renamed, unless all would then be excused."""
    for entry in entries:
        if not all(entry.adapter in (r.adapter, r.original_name) for r in results):
            for result in results:
                if result.original_name == entry.adapter:
                    yield dataclasses.replace(entry, adapter=result.adapter)


def _comparable_steps(result: Result) -> int:
    """Count the steps to compare. A known failure explains whatever differs from its step on."""
    step = result.failures[0].step if result.verdict is Verdict.KNOWN_FAILING else None
    return len(result.observations) if step is None else min(step - 1, len(result.observations))


def _is_same(one: Difference, other: Difference) -> bool:
    sides = [[group.adapters for group in difference.groups] for difference in (one, other)]
    return one.field == other.field and sides[0] == sides[1]
