"""Says what a run tested of all that a tool's table maps, and what it did not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from conformance._engine.results.coverage import Coverage, State, coverage_of, wholly_unmeasured
from conformance._engine.results.result import Result
from conformance._format.values import grouped
from conformance._reports.plain import text
from conformance._reports.plain.runs import some_of

Fields = Mapping[str, Mapping[str, State]]

MEANINGS = {
    State.MEASURED: "measured",
    State.HIDDEN: "hidden by a failure",
    State.UNREACHED: "reached by no case",
}
PARTIAL = "Only a part of the shipped suite ran, so a gap may be the selection's."
_MAX_NAMES = 5


def count_states(*kinds: Fields) -> Counter[State]:
    cells = (each for fields in kinds for each in fields.values())
    return Counter(state for each in cells for state in each.values())


def tally(*kinds: Fields) -> str:
    counts = count_states(*kinds)
    gaps = [f"{counts[s]} {MEANINGS[s]}" for s in (State.HIDDEN, State.UNREACHED) if counts[s]]
    return ", ".join([f"{counts[State.MEASURED]} of {counts.total()} measured", *gaps])


def fields_in(fields: Fields, state: State) -> dict[str, list[str]]:
    """Return the fields with a transition in this state, and which, unless all of them are."""
    moves = {path: [m for m in cells if cells[m] is state] for path, cells in fields.items()}
    return {path: own if len(own) < len(fields[path]) else [] for path, own in moves.items() if own}


def left_out(results: Iterable[Result]) -> dict[str, list[str]]:
    """Return by each sentence the cases that did without that part."""
    cases: dict[str, list[str]] = {}
    for result in results:
        for sentence in result.left_out:
            cases.setdefault(sentence, []).append(text.case_label(result))
    return cases


def unmeasured(results: Iterable[Result]) -> list[tuple[str, str]]:
    """Return each adapter's label with each mapped kind of which the suite measured nothing."""
    return [
        (label, kind)
        for label, own in grouped(results, text.adapter_label).items()
        for kinds in wholly_unmeasured(own).values()
        for kind in kinds
    ]


def why_not_green(kind: str) -> str:
    return (
        f"measured nothing of the mapped kind {kind}, so the run is not green; "
        "fix what stops its cases, or take the kind out of the table"
    )


def describe_unmeasured(results: Iterable[Result]) -> list[str]:
    return [text.printable(f"{label} {why_not_green(kind)}") for label, kind in unmeasured(results)]


def describe_reach(results: Iterable[Result]) -> list[str]:
    """Return a few lines for each adapter. One case alone says nothing of a gate's gaps."""
    groups = grouped(results, text.adapter_label)
    lines = (line for label, own in groups.items() if own[1:] for line in _lines(label, own))
    return list(map(text.printable, lines))


def _lines(label: str, results: Sequence[Result]) -> Iterator[str]:
    for coverage in coverage_of(results):
        total = f"{label} transitions of mapped fields: {tally(*coverage.kinds.values())}"
        if coverage.is_whole_suite:
            yield from (total, *_kinds(coverage))
        else:
            yield f"{total} in this selection"
        if coverage.unmapped:
            yield f"{label} does not map: {some_of(coverage.unmapped, _MAX_NAMES)}"
    if parts := left_out(results):
        cases = text.plural(sum(bool(result.left_out) for result in results), "case")
        more = f" (and {len(parts) - 1} more)" if len(parts) > 1 else ""
        yield f"{label} ran {cases} without parts that it lacks: {next(iter(parts))}{more}"


def _kinds(coverage: Coverage) -> Iterator[str]:
    width = max(map(len, coverage.kinds))
    for kind, fields in coverage.kinds.items():
        never = [path for path, cells in fields.items() if State.MEASURED not in cells.values()]
        names = f"; never measured: {some_of(never, _MAX_NAMES)}" if never else ""
        yield f"  {kind:{width}}  {tally(fields)}{names}"
