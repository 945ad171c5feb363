"""Adds keys to a YAML text and leaves every other byte where it is.

A round trip through a YAML library keeps comments, but not indentation, spacing or line breaks.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events

from conformance._authoring.record.spelling import to_yaml
from conformance._format.pointers import Pointer

# What the case parser also hides from YAML: placeholders, and the line breaks of YAML 1.1.
_NOT_SYNTAX = re.compile(r"\{(?:run|far-month)\}|[\x85\u2028\u2029]")
_LINE_BREAK = re.compile(r"[\r\n]")


@dataclass(frozen=True)
class _Mapping:
    start: int
    end: int
    """The end of its last value, or of its opening brace if it has none."""
    close: int
    column: int
    flow: bool
    in_flow: bool
    empty: bool


Edit = tuple[int, int, str]
"""What takes the place of the text between two positions."""


def add_keys(text: str, additions: Mapping[Pointer, Mapping[str, Any]]) -> str:
    """Add entries last in the mapping at each place, if it is written out there."""
    mappings: dict[Pointer, _Mapping] = {}
    stream = YAML(typ="safe", pure=True).parse(_NOT_SYNTAX.sub(lambda m: "_" * len(m[0]), text))
    for event in stream:
        if isinstance(event, events.NodeEvent):
            _read(event, stream, (), False, mappings)
    newline = "\r\n" if "\r\n" in text else "\n"
    # Where two mappings end together, the inner one's keys come first.
    places = sorted((at for at in additions if at in mappings), key=len, reverse=True)
    edits = [_edit(text, mappings[at], additions[at], newline) for at in places]
    parts, kept_from = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[0]):
        parts += [text[kept_from:start], new]
        kept_from = end
    return "".join([*parts, text[kept_from:]])


def _edit(text: str, found: _Mapping, entries: Mapping[str, Any], newline: str) -> Edit:
    if found.flow and (found.in_flow or not found.empty):
        inner = to_yaml(entries, flow=True).strip()[1:-1]
        return found.end, found.end, inner if found.empty else f", {inner}"
    block = to_yaml(entries).rstrip("\n")
    if found.flow:
        return _open_up(text, found, block, newline)
    # A block scalar ends after its last line break, any other value before it.
    end = _line_end(text, found.start + len(text[found.start : found.end].rstrip()))
    return end, end, _lines(block, found.column, newline)


def _open_up(text: str, empty: _Mapping, block: str, newline: str) -> Edit:
    """Replace `{}` with a block. A comment after it stays on its line."""
    before = text[text.rfind("\n", 0, empty.start) + 1 : empty.start]
    end = _line_end(text, empty.close)
    comment = text[empty.close : end]
    if before.strip(" -"):
        column = len(before) - len(before.lstrip(" -")) + 2
        start = empty.start - len(before) + len(before.rstrip(" "))
        return start, end, comment + _lines(block, column, newline)
    first, _, rest = block.partition("\n")
    return empty.start, end, first + comment + (_lines(rest, len(before), newline) if rest else "")


def _lines(block: str, column: int, newline: str) -> str:
    return ("\n" + textwrap.indent(block, " " * column)).replace("\n", newline)


def _line_end(text: str, index: int) -> int:
    found = _LINE_BREAK.search(text, index)
    return found.start() if found else len(text)


def _read(
    event: Any, stream: Iterator[Any], at: Pointer, in_flow: bool, found: dict[Pointer, _Mapping]
) -> int:
    """Read the value that `event` begins, note its mappings, and return where it ends."""
    end: int = event.end_mark.index
    if not isinstance(event, events.CollectionStartEvent):
        return end
    is_mapping, flow = isinstance(event, events.MappingStartEvent), bool(event.flow_style)
    count = column = 0
    while not isinstance(item := next(stream), events.CollectionEndEvent):
        key = getattr(item, "value", "") if is_mapping else count
        column = column if count else item.start_mark.column
        end = _read(next(stream) if is_mapping else item, stream, (*at, key), flow, found)
        count += 1
    close: int = item.end_mark.index
    if is_mapping:
        found[at] = _Mapping(event.start_mark.index, end, close, column, flow, in_flow, not count)
    return close if flow else end
