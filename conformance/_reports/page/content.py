"""Renders the causes and each cell's detail, and packs them with the matrix."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import jinja2
from markupsafe import Markup

from conformance._engine.results.result import Result
from conformance._reports.baseline import NEWLY_FAILING, Change
from conformance._reports.findings import ListedCause
from conformance._reports.overview import Overview
from conformance._reports.page.packing import Packer, Place
from conformance._reports.page.rendering import cause_id
from conformance._reports.plain import text

# Traces and files stop once the chunks take this much, which keeps 10,000 results under 5 MB.
_TRACE_BYTES = 2_000_000
_CAUSES_AT_ONCE, _PLAIN_CAUSE_BYTES = 100, 1_000_000


@dataclass(kw_only=True)
class Cell:
    """One case with one tool, as the script filters it."""

    verdict: str
    detail: Place
    causes: Sequence[str] = ()
    change: str = ""
    words: str = ""
    """What a search looks in, beyond the row's own words."""


@dataclass(kw_only=True)
class Row:
    """One case, with a cell or None for each column."""

    case: str
    name: str = ""
    tier: str = ""
    cells: list[Cell | None]


class Content:
    """Everything on the page that grows with the number of results."""

    def __init__(self, overview: Overview, templates: jinja2.Environment) -> None:
        self._overview, self._templates, self._packer = overview, templates, Packer()
        self._changes = {
            (change.case, change.label): (kind, change)
            for kind, changes in (overview.changes or {}).items()
            for change in changes
        }
        labels = (column.label for column in overview.columns)
        self.labels = list(dict.fromkeys([*labels, *(label for _, label in self._changes)]))
        self._rows: dict[str, Row] = {}
        self.causes = [*overview.causes, *overview.bugs]
        self._waiting = {_place(result): result for result in overview.cells}
        self._causes_at: dict[tuple[str, str], list[ListedCause]] = {}
        for cause in self.causes:
            for result in cause.results:
                self._causes_at.setdefault(_place(result), []).append(cause)
        self.first_causes = list(self._first_causes())
        # What is packed first keeps its traces, so the order is the reader's.
        self._add_cells(_place(cause.shortest) for cause in self.causes)
        later_causes = self._pack_causes(self.causes[len(self.first_causes) :])
        self._add_cells([*self._causes_at, *self._waiting])
        for kind, change in self._changes.values():
            if change.now is None:
                self._add_vanished(kind, change)
        rows = sorted(self._rows.values(), key=lambda row: row.case.rpartition("/")[::2])
        self.cases = len(rows)
        self.index = self._packer.add(
            {
                "columns": list(map(text.printable, self.labels)),
                "rows": rows,
                "laterCauses": later_causes,
            }
        )
        self.chunks = self._packer.finish()

    @property
    def _has_room(self) -> bool:
        return self._packer.size < _TRACE_BYTES

    def _first_causes(self) -> Iterator[Markup]:
        room = _PLAIN_CAUSE_BYTES
        for cause in self.causes[:_CAUSES_AT_ONCE]:
            markup = self._render_cause(cause)
            yield Markup(markup)
            room -= len(markup.encode())
            if room < 0:
                return

    def _pack_causes(self, causes: list[ListedCause]) -> list[Place]:
        batches = (causes[n : n + _CAUSES_AT_ONCE] for n in range(0, len(causes), _CAUSES_AT_ONCE))
        return [self._packer.add("".join(map(self._render_cause, batch))) for batch in batches]

    def _render_cause(self, cause: ListedCause) -> str:
        cells = map(_place, cause.results)
        kinds = [self._changes[cell][0] for cell in cells if cell in self._changes]
        newly_failing = kinds.count(NEWLY_FAILING)
        # Without a baseline every cause is new, and a list of them reads better folded.
        stands_out = self._overview.changes is not None or len(self._overview.causes) == 1
        unfolded = newly_failing > 0 or (cause.status == "new" and stands_out)
        template = self._templates.get_template("cause.html.j2")
        return template.render(
            cause=cause, unfolded=unfolded, newly_failing=newly_failing, traced=self._has_room
        )

    def _add_cells(self, places: Iterable[tuple[str, str]]) -> None:
        for place in places:
            if result := self._waiting.pop(place, None):
                self._add_result(result, self._causes_at.get(place, []))

    def _add_result(self, result: Result, causes: list[ListedCause]) -> None:
        case, label = _place(result)
        kind, change = self._changes.get((case, label), ("", None))
        markup = self._templates.get_template("detail.html.j2").render(
            result=result, causes=causes, kind=kind, change=change, traced=self._has_room
        )
        row = self._row(case)
        row.name = row.name or text.printable(result.name)
        row.tier = row.tier or text.printable(result.tier or "")
        row.cells[self.labels.index(label)] = Cell(
            verdict=result.verdict,
            detail=self._packer.add(markup),
            causes=list(map(cause_id, causes)),
            change=kind,
            words=text.printable(" ".join(filter(None, _searched(result, causes)))),
        )

    def _add_vanished(self, kind: str, change: Change) -> None:
        markup = self._templates.get_template("vanished.html.j2").render(change=change)
        cell = Cell(verdict="absent", detail=self._packer.add(markup), change=kind)
        self._row(change.case).cells[self.labels.index(change.label)] = cell

    def _row(self, case: str) -> Row:
        if case not in self._rows:
            self._rows[case] = Row(case=text.printable(case), cells=[None] * len(self.labels))
        return self._rows[case]


def _place(result: Result) -> tuple[str, str]:
    return text.case_label(result), text.adapter_label(result)


def _searched(result: Result, causes: list[ListedCause]) -> Iterator[str | None]:
    yield from dict.fromkeys([result.reason, *(cause.text for cause in causes)])
    for failure in result.failures:
        yield failure.variation
        yield from (failure.check, failure.message, failure.expected, failure.actual)
        yield from failure.rests_on
