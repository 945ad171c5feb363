"""Reads a known-failure list of either version."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.known.records import CASE_SETS, Entry, KnownList, Listing, Record
from conformance._format.document import read_document
from conformance._format.patterns import pattern_flaw
from conformance._format.pointers import Pointer
from conformance._format.schema import Schema

_SCHEMA = Schema(Path(__file__).with_name("known-failures.schema.json"))
_SCHEMA_1 = Schema(Path(__file__).with_name("known-failures-1.schema.json"))

Json = Mapping[str, Any]


def read_list(path: Path) -> KnownList:
    """Read a list, or raise `InvalidInput` with all of its problems."""
    if not path.exists():
        # An empty list in its place would hold no case in the gate, and a typo would go unseen.
        message = "there is no such known-failure list; `conformance run --update` creates it"
        raise InvalidInput([Problem(str(path), 1, 1, message)])
    document = read_document(path)
    is_version_1 = isinstance(document.data, dict) and document.data.get("schema") == 1
    if problems := (_SCHEMA_1 if is_version_1 else _SCHEMA).problems(document):
        raise InvalidInput(problems)
    known = parse_list(document.data)
    known.document, known.shown_as = document, str(path)
    for index, entry in enumerate(document.data["failures"]):
        at = ("failures", index)
        if "case" not in entry and "cases" not in entry:
            problems.append(document.problem(at, "give the `cases` that show this bug"))
        if "varying" in entry and (flaw := pattern_flaw(entry["varying"])):
            problems.append(document.problem((*at, "varying"), flaw))
    problems += (
        document.problem(listing.at, "its group gives the `variation`; remove it here")
        for listing in known.listings
        if listing.at[5:6] == ("records",)
        and "variation" in reduce(getitem, listing.at, document.data)
    )
    problems += (
        document.problem(listing.at, "a case id has no extension; remove it")
        for listing in known.listings
        if listing.case.endswith((".yaml", ".yml"))
    )
    if problems:
        raise InvalidInput(sorted(set(problems)))
    return known


def parse_list(data: Json) -> KnownList:
    known = KnownList()
    # Version 1 has an entry for each cause, so those of one bug are joined here.
    entries: dict[tuple[str, ...], Entry] = {}
    for index, given in enumerate(data["failures"]):
        fields = {key: given[key] for key in ("fault", "tool_version", "varying") if key in given}
        entry = entries.setdefault(tuple(fields.values()), Entry(**fields))
        known.anchors["failures", index] = (entry,)
        add = _add_version_1 if data["schema"] == 1 else _add
        add(known, entry, given, ("failures", index))
    for key in CASE_SETS:
        for folder, names in data.get(key, {}).items():
            ids = (name if folder == "." else f"{folder}/{name}" for name in names)
            getattr(known, key).update(ids)
            known.anchors[key, folder] = (key, folder)
    return known


def _add(known: KnownList, entry: Entry, given: Json, at: Pointer) -> None:
    for case, items in given.get("cases", {}).items():
        known.anchors[*at, "cases", case] = (entry, case)
        for pointer, item in _records(items, (*at, "cases", case)):
            fields = {key: item[key] for key in item.keys() - {"step", "only_with"}}
            listing = Listing(
                entry=entry,
                case=case,
                record=Record(**fields, step=_step(item)),
                only_with=tuple(item.get("only_with", ())),
                at=pointer,
            )
            known.listings.append(listing)
            known.anchors.setdefault(pointer, (entry, case, listing.record))
        for index, item in enumerate(items):
            if "variations" in item:
                known.anchors[*at, "cases", case, index] = (entry, case, item["variations"][0])


def _records(items: Sequence[Json], at: Pointer) -> Iterator[tuple[Pointer, Json]]:
    """Yield each record, and one of a group once for each of the group's variations."""
    for index, item in enumerate(items):
        if "variations" not in item:
            yield (*at, index), item
        for name in item.get("variations", ()):
            for inner, record in enumerate(item["records"]):
                yield (*at, index, "records", inner), {**record, "variation": name}


def _add_version_1(known: KnownList, entry: Entry, given: Json, at: Pointer) -> None:
    items = {(*at, "cases", index): item for index, item in enumerate(given.get("cases", ()))}
    if "case" in given:
        items[*at, "case"] = given["case"]
    for pointer, item in items.items():
        own = {**given, **({"case": item} if isinstance(item, str) else item)}
        record = Record(step=_step(own), check=own["check"])
        only_with = (own["only_with"],) if "only_with" in own else ()
        known.listings.append(
            Listing(entry=entry, case=own["case"], record=record, only_with=only_with, at=pointer)
        )
        known.anchors.setdefault(pointer, (entry, own["case"]))
    # Where an entry begins with its one case, a comment above it is about the entry.
    known.anchors.pop((*at, "case"), None)


def _step(item: Json) -> int | None:
    # YAML may give 2.0, which the schema takes for an integer.
    return int(item["step"]) if "step" in item else None
