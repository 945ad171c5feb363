"""Writes the part of the Markdown summary that says what the gate does not test."""

from collections.abc import Iterator, Sequence

from conformance._engine.results.coverage import Coverage, State
from conformance._reports import reach
from conformance._reports.markup import fitted, row, span
from conformance._reports.overview import Column
from conformance._reports.plain.runs import some_of

_MAX_UNMAPPED, _MAX_SENTENCE = 40, 300


def not_tested(columns: Sequence[Column], room: int) -> list[str]:
    """Return the section's paragraphs, which take about `room` bytes at most."""
    shown = [lines for column in columns if (lines := list(_lines(column)))]
    blocks = [fitted(lines, len(lines), room // len(shown)) for lines in shown]
    return ["### What was not tested", fitted(blocks, len(blocks), room + 500)] if blocks else []


def _lines(column: Column) -> Iterator[str]:
    name = span(column.label)
    if coverage := column.coverage:
        total = reach.tally(*coverage.kinds.values())
        note = "" if coverage.is_whole_suite else f" {reach.PARTIAL}"
        yield f"\nTransitions of the fields that {name} maps: {total}.{note}\n"
        if coverage.unmapped:
            names = some_of(list(map(span, coverage.unmapped)), _MAX_UNMAPPED)
            yield f"Its table does not map {names}.\n"
        yield from _table(coverage)
    if parts := reach.left_out(column.results):
        yield f"\nSome cases ran without parts that {name} lacks:\n"
        for sentence, cases in parts.items():
            yield f"- {span(sentence, _MAX_SENTENCE)} in {some_of(list(map(span, cases)))}"


def _table(coverage: Coverage) -> Iterator[str]:
    yield "\n".join([row(["kind", *reach.MEANINGS.values()]), row(["---"] * (len(State) + 1))])
    for kind, fields in coverage.kinds.items():
        yield row([span(kind), *(_cell(fields, state) for state in State)])


def _cell(fields: reach.Fields, state: State) -> str:
    return ", ".join(
        span(f"{path} ({', '.join(moves)})" if moves else path)
        for path, moves in reach.fields_in(fields, state).items()
    )
