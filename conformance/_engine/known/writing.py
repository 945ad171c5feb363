"""Writes a known-failure list, one line for each case, with the comments that it had."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from conformance._engine.known.reading import Entry, KnownList, Listing

_WIDTH = 100
# Plain text that no YAML reader takes for a number, a boolean or syntax.
_WORD = re.compile(r"(?!(?i:true|false|null|yes|no|on|off|y|n)$)[A-Za-z][\w./-]*", re.ASCII)
_SENTENCE = re.compile(r"[A-Za-z][\w'`-]*,?( [\w.,;'`\"()/=-]+)+", re.ASCII)


def list_data(known: KnownList) -> dict[str, Any]:
    """Return the data that `parse_list` takes."""
    failures = [
        {**_fields(entry), "cases": list(map(_item, listings))}
        for entry, listings in _by_entry(known.listings).items()
    ]
    return {"schema": 1, "failures": failures, "measured": _by_folder(known.measured)}


def format_list(known: KnownList, header: Iterable[str]) -> str:
    lines = [*header, "schema: 1", "failures:" if known.listings else "failures: []"]
    by_entry = _by_entry(known.listings)
    for (entry, listings), fault in zip(by_entry.items(), _faults(by_entry), strict=True):
        lines += (f"  {comment}" for comment in entry.comments)
        fields = {key: _scalar(value) for key, value in _fields(entry).items()} | {"fault": fault}
        first, *others = (f"{key}: {value}" for key, value in fields.items())
        lines += [f"  - {first}", *(f"    {line}" for line in others), "    cases:"]
        for listing in sorted(listings, key=lambda listing: (listing.case, listing.step or 0)):
            pairs = (f"{key}: {_flow(value)}" for key, value in _item(listing).items())
            lines.append(f"      - {{{', '.join(pairs)}}}")
    if known.measured:
        lines += ["measured:", *_measured_lines(known.measured)]
    return "\n".join(lines) + "\n"


def _faults(entries: Collection[Entry]) -> Iterator[str]:
    """Yield each entry's description. One that several causes share is written once."""
    counts = Counter(entry.fault for entry in entries)
    anchors: dict[str, str] = {}
    for text in (entry.fault for entry in entries):
        if text in anchors:
            yield f"*{anchors[text]}"
        elif counts[text] > 1:
            anchors[text] = f"bug{len(anchors) + 1}"
            yield f"&{anchors[text]} {_scalar(text)}"
        else:
            yield _scalar(text)


def gather_comments(known: KnownList) -> list[str]:
    """Give each entry the comments above and within it, and return those of the whole file."""
    document = known.document
    if document is None:
        return []
    entries = {(listing.at or ())[:2]: listing.entry for listing in known.listings}
    starts: dict[int, Entry | None] = {document.position(at)[0]: e for at, e in entries.items()}
    starts |= {document.position((key,), key=True)[0]: None for key in document.data}
    header: list[str] = []
    for line, comment in _comments(document.text):
        owner = starts[max((start for start in starts if start <= line), default=min(starts))]
        (owner.comments if owner else header).append(comment)
    return header


def _comments(text: str) -> Iterator[tuple[int, str]]:
    """Yield each comment with the line that it is about: its own, or else the next with data."""
    import yaml

    end = 0
    for token in yaml.scan(text, yaml.SafeLoader):
        if token.start_mark.index == token.end_mark.index < len(text):
            continue
        for found in re.compile(r"#[^\r\n]*").finditer(text, end, token.start_mark.index):
            stands_alone = not text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip()
            line = token.start_mark.line if stands_alone else text.count("\n", 0, found.start())
            yield line + 1, found[0].rstrip()
        end = token.end_mark.index


def _by_entry(listings: Iterable[Listing]) -> dict[Entry, list[Listing]]:
    grouped: dict[Entry, list[Listing]] = {}
    for listing in listings:
        grouped.setdefault(listing.entry, []).append(listing)
    return grouped


def _by_folder(case_ids: Iterable[str]) -> dict[str, list[str]]:
    folders: dict[str, list[str]] = {}
    for case_id in sorted(case_ids):
        folder, _, name = case_id.rpartition("/")
        # `.` stands for no folder, so an id that begins with `./` is kept whole there.
        folders.setdefault(folder or ".", []).append(case_id if folder == "." else name)
    return folders


def _measured_lines(case_ids: Iterable[str]) -> Iterator[str]:
    for folder, names in _by_folder(case_ids).items():
        # A line must not break within a name, so its spaces are written as escapes.
        words = [_flow(word).replace(" ", r"\x20") for word in (folder, *names)]
        yield from textwrap.wrap(
            f"[{', '.join(words[1:])}]",
            _WIDTH,
            initial_indent=f"  {words[0]}: ",
            subsequent_indent="    ",
            break_long_words=False,
            break_on_hyphens=False,
        )


def _fields(entry: Entry) -> dict[str, Any]:
    names = ("fault", "tool_version", "check", "match", "cause")
    return _given({name: getattr(entry, name) for name in names})


def _item(listing: Listing) -> dict[str, Any]:
    names = ("case", "step", "digest", "leaks", "only_with")
    return _given({name: getattr(listing, name) for name in names})


def _given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _scalar(text: str) -> str:
    return text if _SENTENCE.fullmatch(text) else _flow(text)


def _flow(value: str | int) -> str:
    if isinstance(value, str) and _WORD.fullmatch(value):
        return value
    # JSON is YAML, but for the characters that YAML refuses or takes for a line's end.
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda m: ascii(m[0])[1:-1], quoted)
