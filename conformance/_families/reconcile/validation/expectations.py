"""Checks of a step's `expect`. Above all, a typo must not leave a check that cannot fail."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.placeholders import fill_sample
from conformance._families.reconcile.kinds import KINDS, field_names
from conformance._families.reconcile.validation.history import History
from conformance._families.reconcile.validation.steps import check_selector
from conformance._format.document import Pointer
from conformance._format.matchers import VALUE_MATCHERS, as_matcher, expectation_flaws
from conformance._format.paths import segments
from conformance._format.patterns import pattern_flaw
from conformance._format.values import choose_from, map_text, walk

_MATCHERS = VALUE_MATCHERS | {"$id", "$version"}
_FREE_FORM = frozenset({"metadata", "input_schema"})


def check_expectations(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    at: Pointer = ("steps", index, "expect")
    expect = step.get("expect", {})
    if "error" in expect:
        yield from _check_error(history, at, expect)
    for key in ("plan", "remote", "files"):
        for name in expect.get(key, {}):
            yield from history.unknown_name((*at, key, name), name, history.kinds)
    for number, name in enumerate(expect.get("gone", ())):
        yield from history.unknown_name((*at, "gone", number), name, history.kinds)
    for name, checks in expect.get("remote", {}).items():
        for path, expected in checks.items():
            where = (*at, "remote", name, path)
            yield from _check_path(history, where, history.kinds.get(name), path, expected)
            yield from _check_value(history, where, expected, _MATCHERS)
    for name, files in expect.get("files", {}).items():
        yield from _check_files(history, (*at, "files", name), history.kinds.get(name), files)
    for number, check in enumerate(expect.get("requests", ())):
        yield from _check_requests(history, (*at, "requests", number), check)


def _check_error(history: History, at: Pointer, expect: Mapping[str, Any]) -> Iterator[Problem]:
    if flaw := pattern_flaw(fill_sample(expect["error"])):
        yield history.problem((*at, "error"), flaw)
    for key in expect.keys() & {"plan", "remote", "gone", "files"}:
        message = f"`{key}` is never checked beside `error`; move it to the next step"
        yield history.problem((*at, key), message, key=True, warning=True)


def _check_path(
    history: History, at: Pointer, kind: str | None, path: str, expected: Any
) -> Iterator[Problem]:
    try:
        keys = [segment for segment in segments(path) if not segment.isdecimal()]
    except ValueError as error:
        yield history.problem(at, f"cannot read the path: {error}", key=True)
        return
    # A misspelt path fails any other expectation when the case runs.
    if not kind or expected != {"$unset": True}:
        return
    for key, following in zip(keys, [*keys[1:], None], strict=False):
        if key in history.new_fields:
            return
        if key not in field_names(kind):
            hint = choose_from(key, field_names(kind))
            message = f"kind {kind} has no field {key!r}, so $unset would always hold; {hint}"
            yield history.problem(at, message, key=True)
            return
        if key in _FREE_FORM:
            if following and not _is_written(history, keys[-1]):
                message = f"the case never sets {keys[-1]!r}; check its spelling"
                yield history.problem(at, message, key=True, warning=True)
            return


def _is_written(history: History, key: str) -> bool:
    return any(at[-1:] == (key,) and "expect" not in at[:3] for at, _ in walk(history.data))


def _check_value(
    history: History, at: Pointer, expected: Any, matchers: frozenset[str]
) -> Iterator[Problem]:
    for pointer, flaw in expectation_flaws(map_text(expected, fill_sample), matchers):
        yield history.problem((*at, *pointer), flaw, key=True)
    if expected in ([], {}):
        message = f"{expected} matches any {'list' if expected == [] else 'mapping'}"
        yield history.problem(at, f"{message}; for an empty one, write {{$len: 0}}", warning=True)
    match as_matcher(expected):
        case ("$id" | "$version" as matcher, name) if matcher in matchers:
            yield from history.unknown_name((*at, matcher), name, history.kinds)
            kind = history.kinds.get(str(name))
            if matcher == "$version" and kind and not KINDS[kind].version_field:
                yield history.problem((*at, matcher), f"kind {kind} has no version; use $id")


def _check_files(
    history: History, at: Pointer, kind: str | None, files: Mapping[str, Any]
) -> Iterator[Problem]:
    if kind and kind != "skill":
        yield history.problem(at, f"kind {kind} has no files; use `remote`", key=True)
    for path, expected in files.items():
        yield from _check_value(history, (*at, path), expected, VALUE_MATCHERS)


def _check_requests(history: History, at: Pointer, check: Mapping[str, Any]) -> Iterator[Problem]:
    yield from check_selector(history, at, check)
    count = check.get("count")
    if count == {"min": 0} and not history.is_malformed(at):
        yield history.problem((*at, "count"), "any count is at least 0; give a `max`")
    elif isinstance(count, dict) and count.get("min", 0) > count.get("max", float("inf")):
        yield history.problem((*at, "count"), "`min` is above `max`; swap them")
