"""Writes a known-failure list, one line for each record, with the comments that it had."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from conformance._engine.known.comments import Comments, rehomed
from conformance._engine.known.records import CASE_SETS, END, Anchor, Entry, KnownList, Listing
from conformance._format.values import grouped

_VERSION = 2
_WIDTH = 100
# Plain text that no YAML reader takes for a number, a boolean or syntax.
_WORD = re.compile(r"(?!(?i:true|false|null|yes|no|on|off|y|n)\Z)[A-Za-z][\w./-]*", re.ASCII)
_SENTENCE = re.compile(r"[A-Za-z][\w'`-]*,?( [\w.,;'`\"()/=-]+)+", re.ASCII)


def list_data(known: KnownList) -> dict[str, Any]:
    """Return the data that `parse_list` takes."""
    failures = [
        {**_fields(entry), "cases": {case: list(map(_item, cases[case])) for case in cases}}
        for entry, cases in _by_entry(known.listings).items()
    ]
    case_sets = {key: _by_folder(getattr(known, key)) for key in CASE_SETS}
    return {"schema": _VERSION, "failures": failures, **case_sets}


def format_list(known: KnownList, comments: Comments) -> str:
    parts = [
        ((), f"schema: {_VERSION}"),
        *_failure_parts(known),
        *(part for key in CASE_SETS for part in _case_set_parts(key, getattr(known, key))),
        (END, ""),
    ]
    homes = rehomed(comments, {anchor for anchor, _ in parts})
    lines = []
    for anchor, text in parts:
        indent = " " * (len(text) - len(text.lstrip()))
        lines += [*(indent + comment for comment in homes.pop(anchor, ())), text]
    return "\n".join(lines)


def _failure_parts(known: KnownList) -> Iterator[tuple[Anchor, str]]:
    yield (), "failures:" if known.listings else "failures: []"
    for entry, cases in _by_entry(known.listings).items():
        fields = (f"{key}: {_scalar(value)}" for key, value in _fields(entry).items())
        yield (entry,), "  - " + "\n    ".join([*fields, "cases:"])
        for case, listings in cases.items():
            yield (entry, case), f"      {_flow(case)}:"
            yield from _record_parts((entry, case), listings)


def _record_parts(case: Anchor, listings: list[Listing]) -> Iterator[tuple[Anchor, str]]:
    """Write the records of variations that fail alike once, below the names of them all."""
    runs = grouped(listings, lambda listing: listing.record.variation)
    alike = grouped(runs, lambda name: (bool(name), *(_line(e, variation="") for e in runs[name])))
    for first, *others in alike.values():
        if others:
            names = "".join(f"\n            - {_scalar(name)}" for name in (first, *others))
            yield (*case, first), f"        - variations:{names}\n          records:"
        for listing in runs[first]:
            line = "    " + _line(listing, variation="") if others else _line(listing, first)
            yield (*case, listing.record), line


def _line(listing: Listing, variation: str) -> str:
    item = {key: value for key, value in _item(listing).items() if variation or key != "variation"}
    return f"        - {{{', '.join(f'{key}: {_flow(value)}' for key, value in item.items())}}}"


def _case_set_parts(key: str, case_ids: set[str]) -> Iterator[tuple[Anchor, str]]:
    if case_ids:
        yield (key,), f"{key}:"
    for folder, names in _by_folder(case_ids).items():
        # A line must not break within a name, so its spaces are written as escapes.
        words = [_flow(w) if " " not in w else _escaped(w).replace(" ", r"\x20") for w in names]
        text = textwrap.fill(
            f"[{', '.join(words)}]",
            _WIDTH,
            initial_indent=f"  {_flow(folder)}: ",
            subsequent_indent="    ",
            break_long_words=False,
            break_on_hyphens=False,
        )
        yield (key, folder), text


def _by_entry(listings: Iterable[Listing]) -> dict[Entry, dict[str, list[Listing]]]:
    """Group the listings. Their order within an entry does not depend on the run's."""
    return {
        entry: grouped(sorted(own, key=_order), lambda listing: listing.case)
        for entry, own in grouped(listings, lambda listing: listing.entry).items()
    }


def _order(listing: Listing) -> tuple[object, ...]:
    record = listing.record
    place = (
        record.variation,
        record.step or float("inf"),
        record.resource,
        record.check,
        record.path,
    )
    return listing.case, listing.only_with, *place, record.expected, record.actual or ""


def _by_folder(case_ids: Iterable[str]) -> dict[str, list[str]]:
    folders: dict[str, list[str]] = {}
    for case_id in sorted(case_ids):
        folder, _, name = case_id.rpartition("/")
        # `.` stands for no folder, so an id that begins with `./` is kept whole there.
        folders.setdefault(folder or ".", []).append(case_id if folder == "." else name)
    return folders


def _fields(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in vars(entry).items() if value}


def _item(listing: Listing) -> dict[str, Any]:
    fields = {**vars(listing.record), "only_with": list(listing.only_with)}
    # An empty output is a value too.
    return {key: value for key, value in fields.items() if value or (key, value) == ("actual", "")}


def _scalar(text: str) -> str:
    return text if _SENTENCE.fullmatch(text) else _flow(text)


def _flow(value: str | int | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    if isinstance(value, int) or _WORD.fullmatch(value):
        return str(value)
    # Most values are JSON, whose quotes need no escape between single ones.
    return "'{}'".format(value.replace("'", "''")) if value.isprintable() else _escaped(value)


def _escaped(text: str) -> str:
    # JSON is YAML, but for the characters that YAML refuses or takes for a line's end.
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda m: ascii(m[0])[1:-1], quoted)
