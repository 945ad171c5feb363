"""Compares an actual JSON value with an expectation: a literal, or a one-key matcher."""

import json
import re
from collections.abc import Iterator
from typing import Any

from conformance._format.paths import ABSENT
from conformance._format.patterns import pattern_flaw, search
from conformance._format.pointers import Pointer
from conformance._format.values import choose_from, walk

VALUE_MATCHERS = frozenset({"$set", "$unset", "$match", "$eq", "$len"})
"""These matchers need nothing but the value. A family may add its own."""
# A tool's `input_schema` may hold these, so they are data.
_SCHEMA_KEYWORDS = ("$comment", "$defs", "$ref", "$schema")


def as_matcher(expected: Any) -> tuple[str, Any] | None:
    """Return the name and argument, if `expected` is written as a matcher."""
    if isinstance(expected, dict) and len(expected) == 1:
        ((name, argument),) = expected.items()
        if name.startswith("$") and name not in _SCHEMA_KEYWORDS:
            return name, argument
    return None


def matches(expected: Any, actual: Any, *, typed: bool = False) -> bool:
    """Say whether the expectation holds.

    Unless `typed`, upstream's rules apply: text matches a number or null that prints as it, and
    a pattern sees `<nil>` where there is no value.
    """
    match as_matcher(expected):
        case ("$set", _):
            return actual is not ABSENT and actual is not None
        case ("$unset", _):
            return actual is ABSENT or actual is None
        case ("$match", pattern):
            if typed and (actual is ABSENT or (actual is None and not names_nil(pattern))):
                return False
            return search(pattern, printed(actual))
        case ("$eq", value):
            return equal(value, actual)
        case ("$len", length):
            return isinstance(actual, str | list | dict) and len(actual) == length
    return _contains(expected, actual, typed)


def names_nil(pattern: str) -> bool:
    """Say whether a pattern spells out `<nil>`, and not just a word such as `vanilla`."""
    return re.search(r"(?:\\b|(?<![A-Za-z]))nil(?![A-Za-z])", pattern) is not None


def equal(left: Any, right: Any) -> bool:
    """Compare JSON values deeply. Python's `==` would take `true` for 1."""
    if isinstance(left, dict) and isinstance(right, dict):
        return left.keys() == right.keys() and all(equal(left[k], right[k]) for k in left)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(equal, left, right))
    return isinstance(left, bool) == isinstance(right, bool) and bool(left == right)


def _contains(expected: Any, actual: Any, typed: bool) -> bool:
    """Apply upstream's rule for literals: objects match by subset, and lists by prefix.

    By that rule an empty one would match any, and so check nothing. Here it means empty.
    """
    if actual is ABSENT:
        return False
    if expected in (None, [], {}):
        return bool(actual == expected)
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(
            _contains(value, actual.get(key, ABSENT), typed) for key, value in expected.items()
        )
    if isinstance(expected, list):
        return (
            isinstance(actual, list)
            and len(expected) <= len(actual)
            and all(_contains(*pair, typed) for pair in zip(expected, actual, strict=False))
        )
    if typed or isinstance(actual, str | bool):
        return equal(expected, actual)
    return equal(expected, actual) or printed(expected) == printed(actual)


def printed(value: Any) -> str:
    """Return the value as Go prints it, which is what upstream's patterns are written against."""
    if value is None or value is ABSENT:
        return "<nil>"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        return f"[{' '.join(map(printed, value))}]"
    if isinstance(value, dict):
        return f"map[{' '.join(f'{key}:{printed(value[key])}' for key in sorted(value))}]"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def describe_expected(expected: Any) -> str:
    match as_matcher(expected):
        case ("$set", _):
            return "any value but null"
        case ("$unset", _):
            return "absent or null"
        case ("$match", pattern):
            return f"a match of /{pattern}/"
        case ("$eq", value):
            return f"exactly {written(value)}"
        case ("$len", length):
            return f"a length of {length}"
        case ("$id" | "$version" as matcher, name):
            return f"the {matcher[1:]} of {name}"
    return written(expected)


def written(value: Any) -> str:
    """Write a value or a matcher as a failure holds it. Equal values are written alike."""
    return "absent" if value is ABSENT else json.dumps(value, ensure_ascii=False, sort_keys=True)


def expectation_flaws(
    expected: Any, names: frozenset[str] = VALUE_MATCHERS
) -> Iterator[tuple[Pointer, str]]:
    """Yield what keeps `expected` from meaning what it seems to. `names` are the known matchers."""
    if matcher := as_matcher(expected):
        if flaw := _matcher_flaw(*matcher, names):
            yield (matcher[0],), flaw
        return
    for pointer, _ in walk(expected):
        if pointer and pointer[-1] in names:
            yield (
                pointer,
                f"{pointer[-1]} is a matcher only as the whole expectation of a path; "
                "give it a path of its own",
            )


def _matcher_flaw(name: str, argument: Any, names: frozenset[str]) -> str | None:
    if name not in names:
        return f"unknown matcher {name!r}; {choose_from(name, names)}"
    if name in ("$set", "$unset") and argument is not True:
        return f"{name} takes only `true`; the opposite is the other of $set and $unset"
    if name == "$match":
        return pattern_flaw(argument) if isinstance(argument, str) else "quote the pattern"
    if name == "$len" and (type(argument) is not int or argument < 0):
        return "$len takes a whole number, 0 or more"
    return None
