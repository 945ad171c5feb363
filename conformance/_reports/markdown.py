"""Writes a summary for a pull request, in GitHub's Markdown."""

import re
import shlex
from collections.abc import Iterable, Iterator

from conformance._engine.results.result import Result, Verdict
from conformance._reports.baseline import Change
from conformance._reports.causes import ListedCause, count_causes
from conformance._reports.markup import fenced, span
from conformance._reports.overview import Column, Notice, Overview
from conformance._reports.plain import text
from conformance._reports.plain.differences import changed_lines, whole_sides

# A comment on GitHub holds 65,536 characters. These shares, in bytes, add up to less than that.
_NOTICE_BYTES, _CAUSE_BYTES, _TABLE_BYTES = 3_000, 30_000, 8_000
_TESTED_BYTES, _CHANGE_BYTES = 6_000, 3_000
_MAX_HEADLINE, _MAX_CAUSE, _MAX_BLOCK, _MAX_NAMES = 160, 400, 1500, 8
# GitHub paints `+` green and `-` red, and it is the actual text that is wrong.
_SIGNS = {"expected": "+", "actual": "-", "same": " ", "hunk": ""}


def markdown(overview: Overview) -> str:
    mark = {0: "✅", 1: "❌"}.get(overview.exit_code, "⚠️")
    # The names of a tier and an adapter are the only words of the headline that are not ours.
    headline = re.sub(r"[^\w ,()-]", "?", overview.headline[:_MAX_HEADLINE])
    parts = [f"## {mark} Conformance: {headline}"]
    for notice in overview.notices:
        parts += [f"### ⚠️ {notice.title}", _notice(notice)]
    if causes := overview.causes:
        parts.append(f"### {count_causes(causes)}")
        parts.append(_fitted(map(_cause, causes), len(causes), _CAUSE_BYTES))
    if columns := overview.columns:
        parts += ["### Results", _table(columns), *map(span, overview.remarks[:_MAX_NAMES])]
        parts.append(_fitted(map(_tested, columns), len(columns), _TESTED_BYTES))
    for kind, changes in (overview.changes or {}).items():
        if changes:
            parts.append(f"### {kind.capitalize()} ({len(changes)})")
            parts.append(_fitted(map(_change, changes), len(changes), _CHANGE_BYTES))
    if overview.is_unchanged:
        parts.append("Nothing changed since the baseline.")
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _notice(notice: Notice) -> str:
    entries = (f"- {span(name)}: {span(reason, _MAX_CAUSE)}" for name, reason in notice.entries)
    return _fitted(entries, len(notice.entries), _NOTICE_BYTES)


def _cause(cause: ListedCause) -> str:
    shortest = cause.shortest
    lines = [
        f"**{len(cause.results)} {cause.verdict}** with {span(cause.label)}, {cause.standing}: "
        f"{span(cause.text, _MAX_CAUSE)}",
        f"Shortest case: {span(text.case_label(shortest))}",
        *(f"It {_guess(guess)}" for guess in cause.rests_on),
        *(f"Another of its cases {_guess(guess)}" for guess in cause.others_rest_on),
    ]
    if cause.status == "known":
        lines.append(f"Recorded as: {span(shortest.reason, _MAX_CAUSE)}")
    else:
        lines.append(fenced("\n".join(_diff(shortest)), "diff", _MAX_BLOCK))
    command = shlex.join(shortest.reproduce)
    # Half a command is worse than none.
    if cause.status != "known" and 0 < len(command) <= _MAX_BLOCK:
        lines.append(fenced(command, "sh"))
    return "\n\n".join(lines) + "\n"


def _guess(guess: text.Guess) -> str:
    basis = f"rests on an unconfirmed behaviour of the service: {span(guess.behaviour, _MAX_CAUSE)}"
    check = f"To check it: {span(guess.check, _MAX_CAUSE)}" if guess.check else ""
    return f"{basis}. {check or 'It has no live check.'}"


def _diff(result: Result) -> Iterator[str]:
    yield from (f"  {line}" for line in (result.name, *result.reason.splitlines()))
    for failure in text.news(result):
        yield "  " + text.failure_title(result, failure).replace("\n", "\n  ")
        if lines := changed_lines(failure):
            yield from ("+++ expected", "--- actual")
            yield from (f"{_SIGNS[side]}{line}" for side, line in lines)
            continue
        for side, whole in whole_sides(failure):
            sign = _SIGNS[side]
            yield f"{sign} {side + ':':9} " + whole.rstrip().replace("\n", f"\n{sign:12}")


def _table(columns: list[Column]) -> str:
    verdicts = [v for v in Verdict if any(v in column.counts for column in columns)]
    heads = ["adapter", *verdicts, "tiers", "declared capabilities"]
    lines = [_row(heads), _row(["---", *["--:"] * len(verdicts), "---", "---"])]
    rows = (_row(_cells(column, verdicts)) for column in columns)
    return "\n".join([*lines, _fitted(rows, len(columns), _TABLE_BYTES)])


def _cells(column: Column, verdicts: list[Verdict]) -> Iterator[str]:
    version = f" {span(column.version)}" if column.version else ""
    yield f"{span(column.label)}{version}{' (advisory)' if column.advisory else ''}"
    yield from (str(column.counts.get(verdict, "")) for verdict in verdicts)
    yield _few(
        f"{span(tier)} {'met' if standing.met else '**not met**'} "
        f"({standing.counts.get(Verdict.PASSED, 0)}/{standing.cases})"
        for tier, standing in column.standings.items()
    )
    yield _few(f"{span(name)} {record.state}" for name, record in column.capabilities.items())


def _tested(column: Column) -> str:
    lines = [
        f"- {span(column.label)} was run {span(column.service)}",
        *(f"  - {sentence}" for sentence in text.steps_not_run(column.results)),
        *(f"  - {span(name)}: {span(value)}" for name, value in column.tested.items()),
        *(f"  - declares: {span(sentence, _MAX_CAUSE)}" for sentence in column.declarations),
    ]
    return "\n".join(lines)


def _few(items: Iterable[str]) -> str:
    items = list(items)
    more = [f"{len(items) - _MAX_NAMES} more"] if len(items) > _MAX_NAMES else []
    return ", ".join(items[:_MAX_NAMES] + more)


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _change(change: Change) -> str:
    return f"- {span(change.case)} with {span(change.label)}: {change}"


def _fitted(entries: Iterable[str], total: int, room: int) -> str:
    kept: list[str] = []
    for entry in entries:
        room -= len(entry.encode()) + 1
        if room < 0:
            kept.append(f"\n{total - len(kept)} more are left out; the HTML report has them all.")
            break
        kept.append(entry)
    return "\n".join(kept)
