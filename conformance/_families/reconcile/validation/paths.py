"""Checks of the paths and the values in expectations. A typo must not leave an idle check."""

from collections.abc import Iterator
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.model.placeholders import fill_sample
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.outlines import (
    field_names,
    object_outline,
    request_outline,
    why_impossible,
)
from conformance._families.reconcile.validation.history import History
from conformance._format.matchers import as_matcher, expectation_flaws, names_nil, printed
from conformance._format.paths import segments
from conformance._format.patterns import pattern_flaw, search
from conformance._format.pointers import Pointer
from conformance._format.values import choose_from, map_text

_FREE_FORM = frozenset({"metadata", "input_schema"})


def check_object_path(
    history: History, at: Pointer, kind: str | None, path: str, expected: Any
) -> Iterator[Problem]:
    if unreadable := _unreadable(history, at, path):
        yield unreadable
        return
    if not kind:
        return
    problems = list(_check_unset(history, at, kind, path)) if expected == {"$unset": True} else []
    yield from problems
    if why := why_impossible(object_outline(kind), path, history.new_fields):
        if not problems:
            message = f"no {kind} has this path, so the check will fail: {why}"
            yield history.problem(at, message, key=True, warning=True)
    elif _matches_nil_unawares(expected):
        message = (
            "this pattern also matches `<nil>`, which is how an absent or null value is printed; "
            "use {$set: true} or a stricter pattern, or name `<nil>` in it if you mean that"
        )
        yield history.problem((*at, "$match"), message, warning=True)


def check_request_path(
    history: History, at: Pointer, kinds: list[str], path: str
) -> Iterator[Problem]:
    """Refuse a path that no request of these kinds has."""
    if unreadable := _unreadable(history, at, path):
        yield unreadable
        return
    # The kind that has the path's first key gives the most useful hint.
    first = next(iter(segments(path)), "")
    kinds = sorted(kinds, key=lambda kind: first not in request_outline(kind))
    reasons = [why_impossible(request_outline(kind), path, history.new_fields) for kind in kinds]
    if reasons and all(reasons):
        yield history.problem(at, f"no such request has this path: {reasons[0]}", key=True)


def check_value(
    history: History, at: Pointer, expected: Any, matchers: frozenset[str]
) -> Iterator[Problem]:
    for pointer, flaw in expectation_flaws(map_text(expected, fill_sample), matchers):
        yield history.problem((*at, *pointer), flaw, key=True)
    match as_matcher(expected):
        case ("$id" | "$version" as matcher, name) if matcher in matchers:
            yield from history.unknown_name((*at, matcher), name, history.kinds)
            kind = history.kinds.get(str(name))
            if matcher == "$version" and kind and not KINDS[kind].version_field:
                yield history.problem((*at, matcher), f"kind {kind} has no version; use $id")


def _unreadable(history: History, at: Pointer, path: str) -> Problem | None:
    try:
        segments(path)
    except ValueError as error:
        return history.problem(at, f"cannot read the path: {error}", key=True)
    return None


def _check_unset(history: History, at: Pointer, kind: str, path: str) -> Iterator[Problem]:
    *above, last = segments(path) or [""]
    if above[-1:] == ["metadata"] and last.isdecimal() and last not in history.written_keys:
        message = f"`metadata` is no list, and the case never sets the key {last!r}"
        yield history.problem(at, message, key=True, warning=True)
    keys = [segment for segment in segments(path) if not segment.isdecimal()]
    for key, following in zip(keys, [*keys[1:], None], strict=False):
        if key in history.new_fields:
            return
        if key.partition("=")[0] not in field_names(kind):
            hint = choose_from(key, field_names(kind))
            message = f"kind {kind} has no field {key!r}, so $unset would always hold; {hint}"
            yield history.problem(at, message, key=True)
            return
        if key in _FREE_FORM:
            if following and keys[-1] not in history.written_keys:
                message = f"the case never sets {keys[-1]!r}; check its spelling"
                yield history.problem(at, message, key=True, warning=True)
            return


def _matches_nil_unawares(expected: Any) -> bool:
    match as_matcher(expected):
        case ("$match", str(pattern)) if not names_nil(pattern):
            pattern = fill_sample(pattern)
            return not pattern_flaw(pattern) and search(pattern, printed(None))
    return False
