"""Words a merged run for a terminal: the causes first, and the counts last."""

from collections.abc import Iterator

from conformance._reports.causes import format_causes
from conformance._reports.overview import Overview
from conformance._reports.plain.text import describe_standings, printable, summary
from conformance._reports.reach import describe_reach, describe_unmeasured

_MAX_LISTED = 20


def terminal_report(overview: Overview) -> str:
    return printable("\n".join(_lines(overview)).lstrip("\n"))


def _lines(overview: Overview) -> Iterator[str]:
    for notice in overview.notices:
        yield f"{notice.title[0].lower()}{notice.title[1:]}:"
        yield from _few([f"{name}: {_first_line(reason)}" for name, reason in notice.entries])
    if causes := format_causes(overview.causes, overview.bugs):
        yield causes
    for kind, changes in (overview.changes or {}).items():
        yield f"{len(changes)} {kind}"
        yield from _few([f"{change.case} [{change.label}]: {change}" for change in changes])
    yield from overview.remarks
    yield from describe_reach(overview.cells)
    yield summary(overview.results)
    if len(overview.columns) > 1:
        yield from (f"{label} measured nothing" for label in overview.idle)
    yield from describe_standings(overview.standings, overview.claimed_tier)
    yield from describe_unmeasured(overview.cells)


def _few(lines: list[str]) -> Iterator[str]:
    yield from (f"  {line}" for line in lines[:_MAX_LISTED])
    if len(lines) > _MAX_LISTED:
        yield f"  and {len(lines) - _MAX_LISTED} more"


def _first_line(text: str) -> str:
    return text.strip().partition("\n")[0]
