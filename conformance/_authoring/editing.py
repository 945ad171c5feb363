"""Sets values in a YAML text, and leaves its comments and its layout as they are."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import yaml

from conformance._authoring.record.spelling import to_yaml
from conformance._authoring.record.splicing import add_keys
from conformance._format.pointers import Pointer

# Our own parser hides these from YAML too.
_PLACEHOLDER = re.compile(r"\{(?:run|far-month)\}")


def with_values(text: str, values: Iterable[tuple[Pointer, Any]]) -> str:
    """Put each value at its place. A list that is there already gains the entries instead."""
    additions: dict[Pointer, dict[str, Any]] = defaultdict(dict)
    for at, value in values:
        node = _node(text, at)
        if node is None:
            additions[at[:-1]][str(at[-1])] = value
        elif isinstance(node, yaml.SequenceNode):
            text = _with_entries(text, node, value)
        elif isinstance(value, dict):
            text = _spliced(text, node.start_mark.index, _end(node), "{}")
            additions[at] |= value
        else:
            text = _spliced(text, node.start_mark.index, _end(node), _inline([value]))
    return add_keys(text, {at: entries for at, entries in additions.items() if entries})


def _node(text: str, at: Pointer) -> Any:
    node: Any = yaml.compose(_PLACEHOLDER.sub(lambda found: "_" * len(found[0]), text))
    for key in at:
        node = next((value for name, value in node.value if name.value == key), None)
    return node


def _end(node: yaml.Node) -> int:
    # A block mapping's own mark lies after the comments that follow it.
    is_block = isinstance(node, yaml.MappingNode) and not node.flow_style
    return _end(node.value[-1][1]) if is_block else node.end_mark.index


def _with_entries(text: str, node: yaml.SequenceNode, entries: list[Any]) -> str:
    if not node.value:
        return _spliced(text, node.start_mark.index, _end(node), f"[{_inline(entries)}]")
    end = _end(node.value[-1])
    if node.flow_style:
        return _spliced(text, end, end, f", {_inline(entries)}")
    first = node.value[0].start_mark
    line_start = first.index - first.column
    dash, newline = text[line_start : first.index], "\r\n" if "\r\n" in text else "\n"
    lines = "".join(f"{dash}{_inline([entry])}{newline}" for entry in entries)
    return _spliced(text, line_start, line_start, lines)


def _inline(values: list[Any]) -> str:
    return to_yaml(values, flow=True).strip()[1:-1]


def _spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]
