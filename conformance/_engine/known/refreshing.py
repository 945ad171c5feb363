"""Writes the known-failure list that makes a run green, and keeps what people wrote in it."""

import contextlib
import copy
import fcntl
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import write_atomically
from conformance._engine.known.comments import Comments, gather_comments
from conformance._engine.known.editing import Editor
from conformance._engine.known.judging import KnownFailures, contradicts_shipped_list, unjudged
from conformance._engine.known.layering import keep_own_share, merged
from conformance._engine.known.matching import ids_of
from conformance._engine.known.reading import read_list
from conformance._engine.known.records import KnownList
from conformance._engine.known.summary import summary
from conformance._engine.known.writing import format_list
from conformance._engine.model.shipped import is_shipped_list
from conformance._engine.parity import PARITY
from conformance._engine.results.result import HARNESS, NO_CASE, Result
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


def refresh_known_failures(
    path: Path, results: Iterable[Result], *, shipped: Path | None = None, gone: Iterable[str] = ()
) -> Refreshed:
    """Write or refresh the list. What it says of cases that have no result here stays.

    `shipped` is the list to which it adds, and `gone` has the ids that it is to forget.
    """
    results = list(results)
    tools = [result for result in results if result.adapter not in (PARITY, HARNESS)]
    _check_one_tool(tools)
    orphans = {*gone, *(result.case for result in tools if _names_no_case(result))}
    own = [unjudged(result) for result in tools if not _names_no_case(result)]
    base = read_list(shipped) if shipped else KnownList()
    with _locked(path):
        known = KnownList(shown_as=str(path)) if (new := is_new(path)) else read_list(path)
        comments = _HEADER if new else gather_comments(known)
        before, text_before = copy.copy(known), format_list(known, comments)
        known.listings = [listing for listing in known.listings if listing.case not in orphans]
        known.measured = known.measured - orphans
        whole = merged(known, base)
        Editor(whole).apply(own)
        if shipped:
            measured = (each for result in own if result.measured for each in ids_of(result))
            keep_own_share(known, whole, base, measured)
        else:
            known.listings, known.measured = whole.listings, whole.measured
            # Stored results do not name the shipped list, but they say where it is wrong.
            wrong = (result.case for result in tools if contradicts_shipped_list(result))
            known.overrides = known.overrides.union(() if is_shipped_list(path) else wrong)
        if (text := format_list(known, comments)) != text_before or new:
            uses_crlf = known.document and "\r\n" in known.document.text
            _write(path, text.replace("\n", "\r\n") if uses_crlf else text)
    known.document = None
    judge = KnownFailures.of(known, base).judge
    judged = [
        result if result.adapter in (PARITY, HARNESS) else judge(unjudged(result))
        for result in results
        if not _names_no_case(result)
    ]
    return Refreshed("\n".join(summary(path, before, known, whole, own)), judged)


def is_new(path: Path) -> bool:
    return not path.exists() or path.stat().st_size == 0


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
