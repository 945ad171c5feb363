"""Checks of a step's `expect`. Above all, a typo must not leave a check that cannot fail."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.model.placeholders import fill_sample
from conformance._families.reconcile.cases.skill_files import is_base64
from conformance._families.reconcile.validation.disturbances import check_selector
from conformance._families.reconcile.validation.history import History
from conformance._families.reconcile.validation.paths import check_object_path, check_value
from conformance._format.matchers import VALUE_MATCHERS
from conformance._format.patterns import pattern_flaw, search
from conformance._format.pointers import Pointer

_MATCHERS = VALUE_MATCHERS | {"$id", "$version"}


def check_expectations(history: History, index: int, step: Mapping[str, Any]) -> Iterator[Problem]:
    at: Pointer = ("steps", index, "expect")
    expect = step.get("expect", {})
    if "error" in expect:
        yield from _check_error(history, at, expect)
    if "warning" in expect and (flaw := pattern_flaw(fill_sample(expect["warning"]))):
        yield history.problem((*at, "warning"), flaw)
    for key in ("plan", "remote", "files"):
        for name in expect.get(key, {}):
            yield from history.unknown_name((*at, key, name), name, history.kinds)
    for number, name in enumerate(expect.get("gone", ())):
        yield from history.unknown_name((*at, "gone", number), name, history.kinds)
    for name, checks in expect.get("remote", {}).items():
        for path, expected in checks.items():
            where = (*at, "remote", name, path)
            yield from check_object_path(history, where, history.kinds.get(name), path, expected)
            yield from check_value(history, where, expected, _MATCHERS)
    for name, files in expect.get("files", {}).items():
        yield from _check_files(history, (*at, "files", name), history.kinds.get(name), files)
    for number, check in enumerate(expect.get("requests", ())):
        yield from _check_requests(history, (*at, "requests", number), check)
        if (phase := check.get("phase")) in ("import", "rename") and phase not in step:
            message = f"this step has no `{phase}`, so no request is in that phase"
            yield history.problem((*at, "requests", number, "phase"), message)


def _check_error(history: History, at: Pointer, expect: Mapping[str, Any]) -> Iterator[Problem]:
    if flaw := pattern_flaw(fill_sample(expect["error"])):
        yield history.problem((*at, "error"), flaw)
    elif search(fill_sample(expect["error"]), ""):
        message = "this pattern matches any error; give a fragment of the expected text"
        yield history.problem((*at, "error"), message, warning=True)
    for key in expect.keys() & {"plan", "remote", "gone", "files"}:
        message = f"`{key}` is never checked beside `error`; move it to the next step"
        yield history.problem((*at, key), message, key=True, warning=True)


def _check_files(
    history: History, at: Pointer, kind: str | None, files: Mapping[str, Any]
) -> Iterator[Problem]:
    if kind and kind != "skill":
        yield history.problem(at, f"kind {kind} has no files; use `remote`", key=True)
    for path, expected in files.items():
        if not is_base64(expected):
            yield from check_value(history, (*at, path), expected, VALUE_MATCHERS)


def _check_requests(history: History, at: Pointer, check: Mapping[str, Any]) -> Iterator[Problem]:
    yield from check_selector(history, at, check)
    count = check.get("count")
    if count == {"min": 0} and not history.is_malformed(at):
        yield history.problem((*at, "count"), "any count is at least 0; give a `max`")
    elif isinstance(count, dict) and count.get("min", 0) > count.get("max", float("inf")):
        yield history.problem((*at, "count"), "`min` is above `max`; swap them")
