"""Everything that can be said about a reconcile case without a server."""

import copy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from conformance._base.errors import Problem, UsageError
from conformance._families.reconcile.cases.case import resource_entries
from conformance._families.reconcile.cases.skill_files import Files, read_folder
from conformance._families.reconcile.cases.states import Folders
from conformance._families.reconcile.validation.changes import (
    check_change,
    check_import,
    check_rename,
)
from conformance._families.reconcile.validation.disturbances import check_disturbances
from conformance._families.reconcile.validation.expectations import check_expectations
from conformance._families.reconcile.validation.files import base64_violations
from conformance._families.reconcile.validation.header import check_header
from conformance._families.reconcile.validation.history import History
from conformance._families.reconcile.validation.live_hazards import fixed_schedules
from conformance._families.reconcile.validation.portability import check_portability
from conformance._families.reconcile.validation.resources import check_resources
from conformance._format.document import Document
from conformance._format.schema import Schema
from conformance._format.violation import Violation


def check(document: Document, schema: Schema, *, portable: bool) -> Iterator[Problem]:
    violations = schema.violations(document.data)
    data = _without(document.data, violations)
    bad_bytes = list(base64_violations(data))
    data = _without(data, bad_bytes)
    folders, bad_folders = _read_folders(document, data)
    violations += [*bad_bytes, *bad_folders]
    yield from (violation.problem(document) for violation in violations)
    if violations and not ("resources" in data and data.get("schema") == 1):
        return
    history = History(document, data, folders, violations)
    yield from fixed_schedules(document, data)
    yield from check_header(history)
    if portable:
        yield from check_portability(history, schema)
    for index, step in enumerate(data.get("steps", ())):
        yield from check_rename(history, index, step)
        yield from check_change(history, index, step)
        history.advance(index, step)
        yield from check_import(history, index, step)
        yield from check_resources(history, step)
        yield from check_disturbances(history, index, step)
        yield from check_expectations(history, index, step)
    if not history.kinds and not violations:
        yield document.problem((), "the case declares no resource; add one under `resources`")


def _read_folders(document: Document, data: Any) -> tuple[Folders, list[Violation]]:
    folders: dict[str, Files] = {}
    violations = []
    for at, entry in resource_entries(data):
        name = entry.get("files_from")
        if name is None or name in folders:
            continue
        try:
            folders[name] = read_folder(Path(document.path).parent / name)
        except UsageError as error:
            violations.append(Violation((*at, "files_from"), str(error), "folder"))
    return folders, violations


def _without(data: Any, violations: list[Violation]) -> Any:
    """Return the data less its malformed parts, so that the rest can be checked in the same run."""
    if not violations:
        return data
    data = copy.deepcopy(data)
    pointers = {v.pointer for v in violations if v.keyword not in ("required", "propertyNames")}
    # Deepest and last first, so that no removal moves what a later pointer leads to.
    for pointer in sorted(pointers, key=lambda p: (len(p), str(p[-1:]).zfill(12)), reverse=True):
        parent = data
        for part in pointer[:-1]:
            parent = parent[part]
        declares_name = pointer[:-1] == ("resources",) or pointer[2:-1] == ("change",)
        holds_a_place = isinstance(parent, list) and pointer[-2] in ("steps", "faults", "requests")
        if declares_name or holds_a_place:
            parent[pointer[-1]] = {}
        else:
            del parent[pointer[-1]]
    return data
