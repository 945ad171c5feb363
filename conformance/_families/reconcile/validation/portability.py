"""Finds our extensions to the format, which upstream's runner would refuse or misread."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.model.placeholders import FAR_MONTH
from conformance._families.reconcile.cases.case import resource_entries
from conformance._families.reconcile.cases.skill_files import is_base64
from conformance._families.reconcile.validation.history import History
from conformance._format.matchers import as_matcher
from conformance._format.paths import has_quoted_key, picks_by_key
from conformance._format.pointers import Pointer
from conformance._format.schema import Schema
from conformance._format.values import walk

_UPSTREAM_KINDS = ("agent", "deployment", "environment", "memory_store", "skill", "vault")


def check_portability(history: History, schema: Schema) -> Iterator[Problem]:
    for pointer, what in _extensions(history.data, schema.definition):
        message = f"{what} is an extension that upstream's runner lacks; do without it"
        yield history.problem(pointer, message, key=True)


def _extensions(data: Mapping[str, Any], schema: Any) -> Iterator[tuple[Pointer, str]]:
    yield from _extra_keys((), data, schema)
    for at, entry in resource_entries(data):
        yield from _in_resource(at, entry, schema)
    for index, step in enumerate(data.get("steps", ())):
        at, expect = ("steps", index), step.get("expect", {})
        yield from _extra_keys(at, step, schema["$defs"]["step"])
        yield from _extra_keys((*at, "expect"), expect, schema["$defs"]["expect"])
        for name, edit in step.get("remote", {}).items():
            if edit in ("purge", "pause", "unpause"):
                yield (*at, "remote", name), f"`{edit}`"
            elif isinstance(edit, dict):
                yield from _binary_files((*at, "remote", name), edit)
        for name, line in expect.get("plan", {}).items():
            if line == {"update": []}:
                yield (*at, "expect", "plan", name), "an update of no fields"
        for name, checks in expect.get("remote", {}).items():
            yield from _extra_checks((*at, "expect", "remote", name), checks)
    for pointer, value in walk(data):
        if isinstance(value, str) and FAR_MONTH in value:
            yield pointer, FAR_MONTH


def _in_resource(
    at: Pointer, entry: Mapping[str, Any], schema: Any
) -> Iterator[tuple[Pointer, str]]:
    yield from _extra_keys(at, entry, schema["$defs"]["resource"])
    yield from _binary_files(at, entry)
    if "status" in entry.get("body", {}):
        yield (*at, "body", "status"), "`status`"
    if entry.get("kind", "agent") not in _UPSTREAM_KINDS:
        yield (*at, "kind"), f"the kind {entry['kind']}"


def _extra_keys(at: Pointer, data: Mapping[str, Any], schema: Any) -> Iterator[tuple[Pointer, str]]:
    for key in data:
        if schema["properties"][key].get("x-extension"):
            yield (*at, key), f"`{key}`"


def _binary_files(at: Pointer, entry: Mapping[str, Any]) -> Iterator[tuple[Pointer, str]]:
    for path, content in entry.get("files", {}).items():
        if is_base64(content):
            yield (*at, "files", path), "`base64`"


def _extra_checks(at: Pointer, checks: Mapping[str, Any]) -> Iterator[tuple[Pointer, str]]:
    for path, expected in checks.items():
        if has_quoted_key(path):
            yield (*at, path), "a quoted key in a path"
        if picks_by_key(path):
            yield (*at, path), "a list entry that is picked by a key"
        if (matcher := as_matcher(expected)) and matcher[0] in ("$eq", "$len"):
            yield (*at, path, matcher[0]), matcher[0]
