"""Adds up what the cases of a run reached, and so says what the gate does not test."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from conformance._engine.model.shipped import shipped_cases
from conformance._engine.results.result import Result
from conformance._format.values import grouped

TRANSITIONS = ("set", "change", "clear", "drift", "import")


class State(StrEnum):
    MEASURED = "measured"
    HIDDEN = "hidden"
    """Each case that gets there fails on it, or before it."""
    UNREACHED = "unreached"


@dataclass(frozen=True)
class Coverage:
    adapter: str
    kinds: Mapping[str, Mapping[str, Mapping[str, State]]]
    """By kind, mapped field and transition. A transition that cannot happen is left out."""
    unmapped: Sequence[str]
    is_whole_suite: bool
    """Whether every shipped case has a result. If not, a gap may only be the selection's."""

    @property
    def unmeasured_kinds(self) -> list[str]:
        return [
            kind
            for kind, fields in self.kinds.items()
            if not any(State.MEASURED in cells.values() for cells in fields.values())
        ]


def coverage_of(results: Iterable[Result]) -> list[Coverage]:
    """Return the coverage of each adapter whose results say what it maps."""
    by_adapter = grouped(results, lambda result: result.adapter)
    found = (_coverage(adapter, own) for adapter, own in by_adapter.items())
    return [each for each in found if each.kinds]


def wholly_unmeasured(results: Iterable[Result]) -> dict[str, list[str]]:
    """Return by adapter the mapped kinds of which the whole suite measured nothing.

    Such a run is not green, though its list may excuse every failure.
    """
    gating = (result for result in results if result.gate != "advisory")
    whole = (each for each in coverage_of(gating) if each.is_whole_suite)
    return {each.adapter: each.unmeasured_kinds for each in whole if each.unmeasured_kinds}


def _coverage(adapter: str, results: Sequence[Result]) -> Coverage:
    reaches = [result.reach for result in results]
    states = {cell: State.HIDDEN for reach in reaches for cell in reach.hidden}
    states |= {cell: State.MEASURED for reach in reaches for cell in reach.measured}
    mapped = {field: moves for reach in reaches for field, moves in reach.mapped.items()}
    kinds: dict[str, dict[str, dict[str, State]]] = {}
    for field in sorted(mapped):
        kind, _, path = field.partition(".")
        cells = {move: states.get(f"{field} {move}", State.UNREACHED) for move in mapped[field]}
        kinds.setdefault(kind, {})[path] = cells
    unmapped = dict.fromkeys(name for reach in reaches for name in reach.unmapped)
    is_whole = bool(kinds) and _shipped_ids() <= {result.case for result in results}
    return Coverage(adapter, kinds, list(unmapped), is_whole)


def _shipped_ids() -> set[str]:
    root = shipped_cases()
    return {f"cases/{path.parent.name}/{path.stem}" for path in root.glob("*/*.yaml")}
