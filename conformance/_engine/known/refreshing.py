"""Writes the known-failure list that makes a run green, and keeps what people wrote in it."""

import contextlib
import fcntl
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import write_atomically
from conformance._engine.known.comments import Comments, gather_comments
from conformance._engine.known.editing import Editor
from conformance._engine.known.judging import KnownFailures, unjudged
from conformance._engine.known.matching import ids_of
from conformance._engine.known.reading import read_list
from conformance._engine.known.records import KnownList, Listing
from conformance._engine.known.writing import format_list
from conformance._engine.loaders.cases import find_case, id_root
from conformance._engine.parity import PARITY
from conformance._engine.results.result import HARNESS, NO_CASE, Result, Verdict
from conformance._format.document import MAX_FILE_BYTES, parse_document

_HEADER: Comments = {
    (): [
        "# A refresh writes this list. Say in each `fault` what the tool gets wrong; that is kept.",
        "# A case under `measured` fails the run if it is no longer measured.",
    ]
}


@dataclass(frozen=True)
class Refreshed:
    summary: str
    """What changed, for the terminal."""
    results: list[Result]
    """The results as the new list judges them."""


def refresh_known_failures(path: Path, results: Iterable[Result]) -> Refreshed:
    """Write or refresh the list. What it says of cases that have no result here stays."""
    results = list(results)
    own = [result for result in results if result.adapter not in (PARITY, HARNESS)]
    _check_one_tool(own)
    orphans = {result.case for result in own if _names_no_case(result)}
    own = [unjudged(result) for result in own if not _names_no_case(result)]
    with _locked(path):
        exists = path.exists() and path.stat().st_size > 0
        known = read_list(path) if exists else KnownList()
        comments = gather_comments(known) if exists else _HEADER
        before, text_before = list(known.listings), format_list(known, comments)
        Editor(known).apply(own, orphans)
        if (text := format_list(known, comments)) != text_before or not exists:
            uses_crlf = known.document and "\r\n" in known.document.text
            _write(path, text.replace("\n", "\r\n") if uses_crlf else text)
    known.document = None
    judge = KnownFailures.of(known, str(path)).judge
    judged = [
        result if result.adapter in (PARITY, HARNESS) else judge(unjudged(result))
        for result in results
        if not _names_no_case(result)
    ]
    return Refreshed("\n".join(_summary(path, before, known, own)), judged)


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Make other refreshes wait. The lock is on the folder, since the file is replaced."""
    folder = os.open(path.resolve().parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)


def _write(path: Path, text: str) -> None:
    if len(text.encode()) > MAX_FILE_BYTES:
        raise UsageError(f"{path} would pass the limit of {MAX_FILE_BYTES >> 20} MiB")
    # The parser has limits of its own, and a list that no run can open would be lost.
    parse_document(text, str(path))
    write_atomically(path, text)


def _check_one_tool(results: Sequence[Result]) -> None:
    adapters = sorted({result.adapter for result in results})
    if len(adapters) > 1:
        names = ", ".join(adapters)
        raise UsageError(f"a list is for one adapter, but these results are of {names}; give one's")
    if not any(result.measured for result in results):
        raise UsageError("these results measured nothing, so there is no list to write")


def _names_no_case(result: Result) -> bool:
    return any(failure.check == NO_CASE for failure in result.failures)


def _summary(
    path: Path, before: list[Listing], known: KnownList, results: list[Result]
) -> Iterator[str]:
    was, now = set(before), set(known.listings)
    entries, cases = {each.entry for each in now}, {each.case for each in now}
    yield (
        f"{path}: {len(entries)} entries with {len(now)} records in {len(cases)} cases "
        f"({len(now - was)} records added, {len(was - now)} dropped)"
    )
    earlier = dict.fromkeys(listing.entry for listing in before)
    yield from (f"no case shows this now: {each.fault}" for each in earlier if each not in entries)
    if new := entries - earlier.keys():
        yield f"{len(new)} new entries: check that each is the tool's, and reword its `fault`"
    if errored := sum(result.verdict is Verdict.ERRORED for result in results):
        yield f"{errored} errored cases are not listed: an error says nothing of the tool"
    if waiting := {listing.case for listing in now if listing.record.actual is None}:
        yield f"{len(waiting)} cases still lack records; refresh from a run in which they fail"
    folders = {Path(result.path).parent for result in results if result.path} | {path.parent}
    roots = set(map(id_root, folders))
    for case_id in sorted(cases - {each for result in results for each in ids_of(result)}):
        if not find_case(case_id, roots):
            yield f"{path}: no case was found for {case_id}; remove it if the case is gone"
