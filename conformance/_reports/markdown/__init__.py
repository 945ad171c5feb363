"""Writes a summary for a pull request, in GitHub's Markdown."""

import re
import shlex
from collections.abc import Iterable, Iterator

from conformance._engine.results.result import Result, Verdict
from conformance._reports.baseline import Change
from conformance._reports.findings import Bug, ListedCause, count_bugs, count_causes
from conformance._reports.markdown.not_tested import not_tested
from conformance._reports.markup import fenced, fenced_file, fitted, row, span
from conformance._reports.overview import Column, Notice, Overview
from conformance._reports.plain import text
from conformance._reports.plain.differences import changed_lines, whole_sides
from conformance._reports.plain.guesses import Guess
from conformance._reports.plain.runs import FailedRun, failed_runs, files_to_show, some_of

# A comment on GitHub holds 65,536 characters. These shares, in bytes, add up to less than that.
_NOTICE_BYTES, _CAUSE_BYTES, _BUG_BYTES, _TABLE_BYTES = 2_000, 20_000, 12_000, 4_000
_TESTED_BYTES, _REACH_BYTES, _CHANGE_BYTES = 4_000, 9_000, 2_000
_MAX_HEADLINE, _MAX_CAUSE, _MAX_BLOCK, _MAX_NAMES = 200, 400, 1500, 8
_MAX_CASE, _MAX_FILES = 4000, 2
# GitHub paints `+` green and `-` red, and it is the actual text that is wrong.
_SIGNS = {"expected": "+", "actual": "-", "same": " ", "hunk": ""}


def markdown(overview: Overview) -> str:
    mark = {0: "✅", 1: "❌"}.get(overview.exit_code, "⚠️")
    # The names of a tier and an adapter are the only words of the headline that are not ours.
    headline = re.sub(r"[^\w ,()-]", "?", overview.headline[:_MAX_HEADLINE])
    parts = [f"## {mark} Conformance: {headline}"]
    for notice in [*overview.notices, *overview.gaps_in_reach]:
        parts += [f"### ⚠️ {notice.title}", _notice(notice)]
    if causes := overview.causes:
        parts.append(f"### {count_causes(causes)}")
        parts.append(fitted(map(_cause, causes), len(causes), _CAUSE_BYTES))
    if bugs := overview.bugs:
        parts += [f"### {count_bugs(bugs)}", _bugs(bugs, with_adapter=len(overview.columns) > 1)]
    if columns := overview.columns:
        parts += ["### Results", _table(columns), *map(span, overview.remarks[:_MAX_NAMES])]
        parts.append(fitted(map(_tested, columns), len(columns), _TESTED_BYTES))
    for kind, changes in (overview.changes or {}).items():
        if changes:
            parts.append(f"### {kind.capitalize()} ({len(changes)})")
            parts.append(fitted(map(_change, changes), len(changes), _CHANGE_BYTES))
    if overview.is_unchanged:
        parts.append("Nothing changed since the baseline.")
    parts += not_tested(overview.columns, _REACH_BYTES)
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _notice(notice: Notice) -> str:
    entries = (f"- {span(name)}: {span(reason, _MAX_CAUSE)}" for name, reason in notice.entries)
    return fitted(entries, len(notice.entries), _NOTICE_BYTES)


def _cause(cause: ListedCause) -> str:
    shortest = cause.shortest
    lines = [
        f"**{len(cause.results)} {cause.verdict}** with {span(cause.label)}, {cause.standing}: "
        f"{span(cause.text, _MAX_CAUSE)}",
        f"Shortest case: {span(text.case_label(shortest))}",
        *(f"It {_guess(guess)}" for guess in cause.rests_on),
        *(f"Another of its cases {_guess(guess)}" for guess in cause.others_rest_on),
    ]
    runs = failed_runs(shortest, shortest.failures)
    lines.append(fenced("\n".join(_diff(shortest, runs[:1])), "diff", _MAX_BLOCK))
    command = shlex.join(shortest.reproduce)
    # Half a command is worse than none.
    if 0 < len(command) <= _MAX_BLOCK:
        lines.append(fenced(command, "sh"))
    if runs:
        lines += _variations(runs[0], runs[1:])
    return "\n\n".join(lines) + "\n"


def _variations(shown: FailedRun, others: list[FailedRun]) -> Iterator[str]:
    unlike = [name or "none" for each in others for name in (each.run.name, *each.alike)]
    for what, names in (("The same happens", shown.alike), ("It fails in other ways", unlike)):
        if names:
            count = text.plural(len(names), "variation")
            yield f"{what} in {count}: {some_of(list(map(span, names)))}."
    if not shown.run.name:
        return
    yield "<details><summary>The variation's files, and a case that reproduces it</summary>"
    files = files_to_show(shown.run, shown.failures[0].step)
    yield from (fenced_file(path, files[path], _MAX_BLOCK) for path in list(files)[:_MAX_FILES])
    if 0 < len(shown.run.case) <= _MAX_CASE:
        yield from ("This ordinary case reproduces it:", fenced(shown.run.case, "yaml", _MAX_CASE))
    elif shown.run.case:
        yield "The case is too long for a summary; the HTML report has it."
    yield "</details>"


def _bugs(bugs: list[Bug], *, with_adapter: bool) -> str:
    def cells(bug: Bug) -> Iterator[str]:
        yield from [span(bug.label)] if with_adapter else []
        yield "<br>".join([span(bug.text, _MAX_CAUSE), *(f"It {_guess(g)}" for g in bug.rests_on)])
        yield from (bug.standing, bug.hides, span(text.case_label(bug.shortest)))

    heads = ["adapter"] * with_adapter + ["description", "finds", "hides", "shortest case"]
    rows = fitted((row(cells(bug)) for bug in bugs), len(bugs), _BUG_BYTES)
    return "\n".join([row(heads), row(["---"] * len(heads)), rows])


def _guess(guess: Guess) -> str:
    basis = f"rests on an unconfirmed behaviour of the service: {span(guess.behaviour, _MAX_CAUSE)}"
    check = f"To check it: {span(guess.check, _MAX_CAUSE)}" if guess.check else ""
    return f"{basis}. {check or 'It has no live check.'}"


def _diff(result: Result, runs: list[FailedRun]) -> Iterator[str]:
    yield from (f"  {line}" for line in (result.name, *result.reason.splitlines()))
    for failure in (each for run in runs for each in run.failures):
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
    lines = [row(heads), row(["---", *["--:"] * len(verdicts), "---", "---"])]
    rows = (row(_cells(column, verdicts)) for column in columns)
    return "\n".join([*lines, fitted(rows, len(columns), _TABLE_BYTES)])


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


def _change(change: Change) -> str:
    return f"- {span(change.case)} with {span(change.label)}: {change}"
