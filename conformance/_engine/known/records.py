"""What a known-failure list holds: the bugs that people have named, and their records."""

from dataclasses import dataclass, field
from typing import Self

from conformance._engine.results.result import Failure, Result
from conformance._format.document import Document
from conformance._format.pointers import Pointer

_ADDED_CHECKS = ("import", "upgrade")
CASE_SETS = ("overrides", "measured")
"""The keys of a list that name cases by folder."""


@dataclass(frozen=True, kw_only=True)
class Record:
    """The exact fields of one failure."""

    variation: str = ""
    step: int | None = None
    check: str
    resource: str = ""
    kind: str = ""
    path: str = ""
    expected: str = ""
    actual: str | None = None
    """A list of version 1 has none. Such a record excuses nothing, and waits for a refresh."""

    @classmethod
    def of(cls, failure: Failure) -> Self:
        return cls(
            variation=failure.variation,
            step=failure.step,
            check=failure.check,
            resource=failure.resource,
            kind=failure.kind,
            path=failure.path,
            expected=failure.expected or "",
            actual=failure.actual or "",
        )

    def as_failure(self) -> Failure:
        return Failure(message="", **vars(self))


@dataclass(eq=False, kw_only=True)
class Entry:
    """One bug of the tool. `fault` is its description, as in the file."""

    fault: str
    tool_version: str
    varying: str = ""
    """A pattern for the part of the tool's output that is new in each run, such as a duration."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Listing:
    """One record of one case, under one entry."""

    entry: Entry
    case: str
    record: Record
    only_with: tuple[str, ...] = ()
    """The checks that a run has to add for this failure to show."""
    at: Pointer = ()
    is_shipped: bool = False
    """Whether it comes from the shipped list to which the user's adds."""

    def needs(self, result: Result) -> set[str]:
        """Return `only_with`, which version 1 leaves out where the check's name says it."""
        implied = {self.record.check}.intersection(_ADDED_CHECKS).difference(result.requires)
        return {*self.only_with, *implied}


Anchor = tuple[object, ...]
"""What a comment stands above: an entry, a case in it, a record of that, or a key of the file."""
END: Anchor = ("end",)


@dataclass(kw_only=True)
class KnownList:
    listings: list[Listing] = field(default_factory=list)
    measured: set[str] = field(default_factory=set)
    """The other cases that ran when the list was written."""
    overrides: set[str] = field(default_factory=set)
    """The cases for which a shipped list does not count."""
    shown_as: str = ""
    document: Document | None = None
    anchors: dict[Pointer, Anchor] = field(default_factory=dict)
    """What each part of the document stands for."""

    def gated_ids(self) -> set[str]:
        """Return the id of every case that the list holds in the gate, failing or not."""
        return self.measured.union(listing.case for listing in self.listings)

    def place(self, listing: Listing | None = None) -> str:
        """Return the file, with the line of one of its records."""
        if self.document and listing and listing.at:
            return f"{self.shown_as}:{self.document.position(listing.at)[0]}"
        return self.shown_as


def checks_bearing_on(record: Record, result: Result) -> tuple[str, ...]:
    """Return those of a run's added checks that can change how a record's step goes."""
    if record.variation:
        run = result.run_of(record.variation)
        if run:
            return run.only_with
        # An upgrade has no variations, so there the absence of one says nothing.
        return tuple(check for check in result.optional_checks if check == "upgrade")
    is_after_the_steps = record.step is None or record.step > len(result.steps)
    bearing = ("import", "upgrade") if is_after_the_steps else ("upgrade",)
    return tuple(check for check in result.optional_checks if check in bearing)
