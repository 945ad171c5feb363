"""YAML 1.2 to JSON data, within limits.

Built on libyaml's events, because PyYAML's loaders follow YAML 1.1 (`no` is false), let a repeated
key win silently and expand aliases without bound.
"""

import copy
import math
import re
from collections.abc import Iterator
from typing import Any

import yaml

from conformance._base.errors import InvalidInput, Problem
from conformance._format.pointers import Pointer, Position, Positions
from conformance._format.values import walk

MAX_DEPTH = 64
MAX_VALUES = 100_000
MAX_TEXT = 4 * 1024 * 1024

# Upstream replaces `{run}` before parsing, so it may stand unquoted in `{name: cf-{run}}`. We keep
# it, and hide its braces from the parser behind noncharacters, one for one so that columns hold.
# The same trick keeps libyaml from breaking lines at NEL, LS and PS, as only YAML 1.1 does.
_HIDDEN = re.compile(r"\{(?:run|far-month)\}|[\x85\u2028\u2029]")
_PLAIN, _MASKS = "{}\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"
_HIDE, _REVEAL = str.maketrans(_PLAIN, _MASKS), str.maketrans(_MASKS, _PLAIN)
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdd4\ufffe\uffff]")

_WORDS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]+)|(?P<based>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|(?P<float>[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?)"
    r"|(?P<special>[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))"
)
_CORE = "tag:yaml.org,2002:"
_TAGS = {
    None,
    "!",
    *(_CORE + name for name in ("str", "int", "float", "bool", "null", "map", "seq")),
}


def parse(text: str, path: str, positions: Positions | None = None) -> tuple[Any, list[Problem]]:
    if odd := _UNPRINTABLE.search(text):
        before = text[: odd.start()].split("\n")
        message = f"control character U+{ord(odd[0]):04X}; remove it, or save the file as UTF-8"
        raise InvalidInput([Problem(path, len(before), len(before[-1]) + 1, message)])
    # `yaml.parse` gives the same events, with two more calls for each.
    events = iter(yaml.CBaseLoader(for_libyaml(text)).get_event, None)
    builder = _Builder(events, path, positions)
    try:
        return builder.document(), builder.problems
    except yaml.MarkedYAMLError as error:
        raise InvalidInput([*builder.problems, _syntax_problem(error, text, path)]) from error


def for_libyaml(text: str) -> str:
    return _HIDDEN.sub(lambda match: match[0].translate(_HIDE), text)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, path: str) -> Problem:
    mark = error.problem_mark
    line, column = (mark.line, mark.column) if mark else (0, 0)
    source = "".join(text.split("\n")[line : line + 1])
    if "nesting depth" in str(error.problem):
        hint = f"keep within the limit of {MAX_DEPTH} levels"
    elif "\t" in source[: column + 1]:
        hint = "indent with spaces, not tabs"
    elif source.startswith("```"):
        hint = "remove the Markdown fence"
    elif "\xa0" in source:
        hint = "replace the no-break spaces on this line with plain ones"
    else:
        hint = "check the indentation, and quote text that holds `: `, `#` or brackets"
    context = f" {error.context}" if error.context else ""
    if error.context_mark and error.context_mark.line != line:
        context += f" from line {error.context_mark.line + 1}"
    return Problem(path, line + 1, column + 1, f"not valid YAML: {error.problem}{context}; {hint}")


def _start(event: Any) -> Position:
    return event.start_mark.line + 1, event.start_mark.column + 1


def _text(event: Any) -> str:
    value: str = event.value
    return value if value.isascii() else value.translate(_REVEAL)


class _Builder:
    def __init__(self, events: Iterator[Any], path: str, positions: Positions | None) -> None:
        self.problems: list[Problem] = []
        self._events = events
        self._path = path
        self._positions = positions
        self._anchors: dict[str, Any] = {}
        self._values = 0
        self._copied_text = 0

    def document(self) -> Any:
        data = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self._events)
                value = self._value(first, (), first)
                if data is None:
                    data = value
                elif value is not None:
                    raise self._fatal(event, "a second YAML document; give it a file of its own")
        return data

    def _note(self, event: Any, message: str) -> None:
        self.problems.append(Problem(self._path, *_start(event), message))

    def _fatal(self, event: Any, message: str) -> InvalidInput:
        self._note(event, message)
        return InvalidInput(self.problems)

    def _count(self, event: Any, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            raise self._fatal(event, f"nested deeper than the limit of {MAX_DEPTH}; flatten it")
        if self._values > MAX_VALUES or self._copied_text > MAX_TEXT:
            limits = f"{MAX_VALUES:,} values or {MAX_TEXT >> 20} MiB of text"
            raise self._fatal(event, f"over the limit of {limits}, aliases expanded; split it")

    def _value(self, event: Any, pointer: Pointer, key: Any) -> Any:
        if self._positions is not None:
            self._positions[pointer] = (_start(key), _start(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, len(pointer))
        self._count(event, len(pointer))
        if event.tag not in _TAGS:
            self._note(event, f"the tag {event.tag} is not supported; remove it, or quote the text")
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(pointer)
        else:
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, (*pointer, len(value)), item))
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            message = f"*{event.anchor} names no finished anchor; define &{event.anchor} above it"
            raise self._fatal(event, message)
        value = self._anchors[event.anchor]
        for pointer, part in walk(value):
            self._copied_text += sum(len(t) for t in (*pointer[-1:], part) if isinstance(t, str))
            self._count(event, depth + len(pointer))
        return copy.deepcopy(value)

    def _mapping(self, pointer: Pointer) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        lines: dict[str, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._key(event, pointer)
            value = self._value(next(self._events), (*pointer, key), event)
            if key in lines:
                self._note(event, f"{key!r} is repeated from line {lines[key]}; keep only one")
            lines[key] = event.start_mark.line + 1
            if key == "<<" and not getattr(event, "style", None):
                for source in reversed(value) if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise self._fatal(event, "`<<` merges mappings; give it an alias of one")
                    inherited.update(source)
            else:
                mapping[key] = value
        return inherited | mapping

    def _key(self, event: Any, pointer: Pointer) -> str:
        if isinstance(event, yaml.ScalarEvent):
            if event.anchor:
                self._anchors[event.anchor] = _text(event)
            return _text(event)
        key = self._alias(event, len(pointer)) if isinstance(event, yaml.AliasEvent) else None
        if not isinstance(key, str):
            raise self._fatal(event, "a key must be text; quote it")
        return key

    def _scalar(self, event: Any) -> Any:
        text = _text(event)
        if event.tag in ("!", _CORE + "str") or (event.style and event.tag is None):
            return text
        if text in _WORDS:
            return _WORDS[text]
        if not (number := _NUMBER.fullmatch(text)):
            return text
        if number["float"] and math.isfinite(float(text)):
            return float(text)
        if (number["decimal"] or number["based"]) and len(text) < 100:
            return int(text, 0 if number["based"] else 10)
        self._note(event, f"{text[:20]} is not a number that JSON can carry; quote it")
        return text
