"""A summary for a pull request, in GitHub's Markdown.

Users' text goes in code spans and fences only, where no markup, link or @mention acts.
"""

import re
from collections.abc import Iterable, Iterator

from conformance._engine.result import Result, Verdict
from conformance._reports.overview import Change, Column, Overview
from conformance._reports.text import adapter_label, details, printable

# A comment on GitHub holds 65,536 characters. These shares, in bytes, add up to well under that.
_TABLE_BYTES, _CHANGES_BYTES, _FAILURES_BYTES = 12_000, 4_000, 32_000
_MAX_INLINE, _MAX_BLOCK, _MAX_NAMES = 160, 1500, 8


def markdown(overview: Overview) -> str:
    mark = {0: "✅", 1: "❌"}.get(overview.exit_code, "⚠️")
    # The tier's name is the one word of the headline that is not ours.
    headline = re.sub(r"[^\w ,()-]", "?", overview.headline[:_MAX_INLINE])
    parts = [f"## {mark} Conformance: {headline}"]
    if overview.columns:
        parts.append(_table(overview))
    for kind, changes in (overview.changes or {}).items():
        if changes:
            parts.append(f"### {kind.capitalize()} ({len(changes)})")
            parts.append(_fitted(map(_change, changes), len(changes), _CHANGES_BYTES))
    if overview.changes is not None and not any(overview.changes.values()):
        parts.append("Nothing changed since the baseline.")
    if broken := overview.broken:
        parts.append(f"### Failed or errored ({len(broken)})")
        parts.append(_fitted(map(_failure, broken), len(broken), _FAILURES_BYTES))
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _table(overview: Overview) -> str:
    verdicts = [v for v in Verdict if any(v in column.counts for column in overview.columns)]
    heads = ["adapter", *verdicts, "tiers", "declared capabilities"]
    lines = [_row(heads), _row(["---", *["--:"] * len(verdicts), "---", "---"])]
    rows = (_row(_cells(column, verdicts)) for column in overview.columns)
    return "\n".join([*lines, _fitted(rows, len(overview.columns), _TABLE_BYTES)])


def _cells(column: Column, verdicts: list[Verdict]) -> Iterator[str]:
    version = f" {_code(column.version)}" if column.version else ""
    yield f"{_code(column.label)}{version}{' (advisory)' * column.advisory}"
    yield from (str(column.counts.get(verdict, "")) for verdict in verdicts)
    yield _few(
        f"{_code(tier)} {'met' if standing.met else '**not met**'} "
        f"({standing.counts.get(Verdict.PASSED, 0)}/{standing.cases})"
        for tier, standing in column.standings.items()
    )
    yield _few(f"{_code(name)} {record.state}" for name, record in column.capabilities.items())


def _few(items: Iterable[str]) -> str:
    items = list(items)
    more = [f"{len(items) - _MAX_NAMES} more"] if len(items) > _MAX_NAMES else []
    return ", ".join(items[:_MAX_NAMES] + more)


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _change(change: Change) -> str:
    return f"- {_code(change.case)} with {_code(change.label)}: {change}"


def _failure(result: Result) -> str:
    text = _clipped(details(result), _MAX_BLOCK)
    # At the margin, `-` and `+` get their colours.
    text = re.sub(r"(?m)^  ", "", text) if result.verdict is Verdict.FAILED else text
    fence = _backticks(text, 3)
    excused = " (advisory)" * (result.verdict is Verdict.FAILED and result.gate == "advisory")
    title = (
        f"**{result.verdict}**{excused} {_code(result.case)} with {_code(adapter_label(result))}"
    )
    return f"{title}\n\n{fence}diff\n{text}\n{fence}\n"


def _fitted(entries: Iterable[str], total: int, room: int) -> str:
    kept: list[str] = []
    for entry in entries:
        room -= len(entry.encode()) + 1
        if room < 0:
            kept.append(f"\n{total - len(kept)} more are left out; the HTML report has them all.")
            break
        kept.append(entry)
    return "\n".join(kept)


def _code(text: str) -> str:
    text = _clipped(" ".join(printable(text).split()), _MAX_INLINE)
    ticks = _backticks(text, 1)
    return f"`{text}`" if text and ticks == "`" else f"{ticks} {text} {ticks}"


def _backticks(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])


def _clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}…"
