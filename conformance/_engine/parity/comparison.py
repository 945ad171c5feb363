"""One case's results side by side, less what is acknowledged or known to fail."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from conformance._engine.case import Case
from conformance._engine.parity.differences import Difference, parts_of, vote
from conformance._engine.parity.divergence import Divergence, divergences
from conformance._engine.result import Result, Verdict
from conformance._format.document import Pointer
from conformance._format.paths import segments


class Comparison:
    def __init__(self, case: Case, results: Sequence[Result]) -> None:
        self._results = results
        names = {result.adapter for result in results}
        self.acknowledged = [entry for entry in divergences(case.data) if entry.adapter in names]
        self.needed: set[Divergence] = set()
        """Those that excused a real difference."""
        self.without_baseline: set[Divergence] = set()
        self.differences: list[Difference] = []
        for step in range(1, max(len(result.observations) for result in results) + 1):
            seen = {r.adapter: r.observations[step - 1] for r in results if step <= _sound(r)}
            for found in self._walk(step, seen, ()):
                # What a step leaves behind is still there in the next.
                if not any(_is_same(found, earlier) for earlier in self.differences):
                    self.differences.append(found)

    @property
    def stale(self) -> list[Divergence]:
        """Only a comparison that got to the end can tell."""
        if any(result.verdict is not Verdict.PASSED for result in self._results):
            return []
        excusing = self.needed | self.without_baseline
        return [entry for entry in self.acknowledged if entry not in excusing]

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
        camps = vote(kept)
        if len(camps) < 2 and not self._acknowledges_within(at):
            return
        parts = list(parts_of(kept)) if kept else []
        if len(camps) > 1 and not parts:
            yield Difference(step, at, camps)
        for key, inner in parts:
            yield from self._walk(step, inner, (*at, key))

    def _acknowledges_within(self, at: Pointer) -> bool:
        return any(len(segments(entry.field)) > len(at) for entry in self.acknowledged)


def _sound(result: Result) -> int:
    """How many steps count. A known failure explains whatever differs from its step on."""
    step = result.failures[0].step if result.verdict is Verdict.KNOWN_FAILING else None
    return len(result.observations) if step is None else min(step - 1, len(result.observations))


def _is_same(one: Difference, other: Difference) -> bool:
    sides = [[camp.adapters for camp in difference.camps] for difference in (one, other)]
    return one.field == other.field and sides[0] == sides[1]
