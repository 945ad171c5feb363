"""A known-failure list as typed records, read from its file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._format.document import Document
from conformance._format.patterns import pattern_flaw
from conformance._format.pointers import Pointer
from conformance._format.schema import Schema

SCHEMA = Schema(Path(__file__).with_name("known-failures.schema.json"))
TEARDOWN = "teardown"
OPTIONAL_CHECKS = ("import", "upgrade")


@dataclass(eq=False, kw_only=True)
class Entry:
    """One bug of the tool. `fault` is its description, as in the file."""

    fault: str
    tool_version: str
    check: str
    match: str | None = None
    cause: str | None = None
    comments: list[str] = field(default_factory=list)


@dataclass(frozen=True, eq=False, kw_only=True)
class Listing:
    """One case under one entry: the step at which the bug shows there, and how."""

    entry: Entry
    case: str
    step: int | None = None
    digest: str | None = None
    leaks: bool = False
    only_with: str | None = None
    """The optional check that a run needs for this failure to show."""
    at: Pointer | None = None


@dataclass(kw_only=True)
class KnownList:
    listings: list[Listing] = field(default_factory=list)
    measured: set[str] = field(default_factory=set)
    """The cases that ran and passed when the list was written."""
    document: Document | None = None


def read_list(path: Path) -> KnownList:
    """Read a list, or raise `InvalidInput` with all of its problems."""
    document = SCHEMA.read(path)
    known = parse_list(document.data)
    known.document = document
    if problems := sorted({*_entry_problems(document), *_listing_problems(document, known)}):
        raise InvalidInput(problems)
    return known


def parse_list(data: Mapping[str, Any]) -> KnownList:
    listings = [
        listing
        for index, given in enumerate(data["failures"])
        for listing in _listings(given, ("failures", index))
    ]
    measured = {
        name if folder == "." else f"{folder}/{name}"
        for folder, names in data.get("measured", {}).items()
        for name in names
    }
    return KnownList(listings=listings, measured=measured)


def _listings(given: Mapping[str, Any], at: Pointer) -> Iterator[Listing]:
    entry = Entry(
        fault=given["fault"],
        tool_version=given["tool_version"],
        check=given["check"],
        match=given.get("match"),
        cause=given.get("cause"),
    )
    items = {(*at, "cases", index): item for index, item in enumerate(given.get("cases", ()))}
    if "case" in given:
        items[at] = given["case"]
    for pointer, item in items.items():
        own = {**given, **({"case": item} if isinstance(item, str) else item)}
        yield Listing(
            entry=entry,
            case=own["case"],
            # YAML may give 2.0, which the schema takes for an integer.
            step=int(own["step"]) if "step" in own else None,
            digest=own.get("digest"),
            leaks=own.get("leaks", False),
            only_with=own.get("only_with"),
            at=pointer,
        )


def _entry_problems(document: Document) -> Iterator[Problem]:
    alone: set[str] = set()
    for index, entry in enumerate(document.data["failures"]):
        at = ("failures", index)
        if ("case" in entry) == ("cases" in entry):
            yield document.problem(at, "give either `case` or `cases`")
        elif entry.get("case") in alone:
            hint = "keep one, or name it under `cases:` if it fails in two ways"
            yield document.problem((*at, "case"), f"{entry['case']} is listed twice; {hint}")
        elif "case" in entry:
            alone.add(entry["case"])
        if "match" in entry and (flaw := pattern_flaw(entry["match"])):
            yield document.problem((*at, "match"), flaw)


def _listing_problems(document: Document, known: KnownList) -> Iterator[Problem]:
    for listing in known.listings:
        at = listing.at or ()
        if listing.case.endswith((".yaml", ".yml")):
            yield document.problem((*at, "case"), "a case id has no extension; remove it")
        if listing.entry.check == TEARDOWN and listing.step:
            yield document.problem((*at, "step"), "teardown is in no step; remove it", key=True)
