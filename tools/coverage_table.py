"""Writes docs/coverage.md: which cases create, update, clear and repair each body field.

    .venv/bin/python tools/coverage_table.py [--check]

Exits 1 on a hole that has no reason below, on a reason whose hole is closed, or, with --check, on
a stale page.
"""

import argparse
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from conformance._engine.loading import load
from conformance._families.reconcile.case import ReconcileCase, Step
from conformance._families.reconcile.kinds import KINDS
from conformance._families.reconcile.model import Ref, Resource
from conformance._format.paths import segments
from conformance._format.values import walk

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "coverage.md"
OPERATIONS = ("create", "update", "clear", "drift")
SLOT = "slot"

Cell = tuple[str, str, str]
"""A kind, a field or slot, and an operation."""

_FIXED = "The API has no route that changes a skill's display name."
_ONE_VALUE = "An API organization accepts only one scope."
_NEEDS_ID = (
    "An outside edit cannot name an id. Cases archive the target instead, and expect the "
    "deployment to follow its replacement."
)
REASONS: dict[Cell, str] = {
    ("deployment", "agent", "drift"): _NEEDS_ID,
    ("deployment", "environment_id", "drift"): _NEEDS_ID,
    ("environment", "scope", "update"): _ONE_VALUE,
    ("environment", "scope", "drift"): _ONE_VALUE,
    ("skill", "display_name", "update"): _FIXED,
    ("skill", "display_name", "clear"): _FIXED,
    ("skill", "display_name", "drift"): _FIXED,
}

_INTRODUCTION = """\
# Coverage

<!-- Written by tools/coverage_table.py. Do not edit. -->

The tables show what the [suite](suite.md) does to each top-level field of each kind's create body.
A cell gives the number of cases, and links to one of them. A case counts only if it reads the field
back from the API in the same step. "Required" marks a field that cannot be cleared.

| column | the step |
| --- | --- |
| create | creates an object that has the field |
| update | gives the field a new value |
| clear | deletes or empties the field; for `files`, deletes a file |
| drift | edits the field through the API, and has the tool undo that |

After changing a case, refresh this page with `.venv/bin/python tools/coverage_table.py`.
"""


def fields(kind: str) -> dict[str, bool]:
    """Whether each field is required."""
    schema = json.loads(
        (ROOT / f"conformance/_families/reconcile/schemas/{kind}.json").read_bytes()
    )
    names = [*schema["properties"], *(["files"] if kind == "skill" else [])]
    return {name: name in schema.get("required", ()) for name in sorted(names)}


def covered(cases: Iterable[ReconcileCase]) -> dict[Cell, list[str]]:
    """The ids of the cases that cover each cell."""
    cells: dict[Cell, set[str]] = defaultdict(set)
    for case in cases:
        before: Mapping[str, Resource] = {}
        for step in case.steps:
            for name in step.desired if step.expect.error is None else ():
                for cell in _cells(step, name, before.get(name)):
                    cells[cell].add(case.id)
            before = step.desired
    return {cell: sorted(ids) for cell, ids in cells.items()}


def _cells(step: Step, name: str, old: Resource | None) -> Iterator[Cell]:
    new = step.desired[name]
    read = {part for path in step.expect.remote.get(name, ()) for part in segments(path)[:1]}
    read |= {"files"} if name in step.expect.files else set()
    edit = step.remote.get(name)
    edited = {*edit.get("patch", ()), *({"files"} & set(edit))} if isinstance(edit, dict) else set()
    for field in read:
        now = _value(new, field)
        if operation := _operation(_value(old, field), now, field) if old else now and "create":
            yield new.kind, field, operation
        if field in edited:
            yield new.kind, field, "drift"
    for pointer, value in walk(dict(new.body)):
        if isinstance(value, Ref) and pointer[0] in read:
            yield new.kind, re.sub(r"\.\d+", "[]", ".".join(map(str, pointer))), SLOT


def _value(resource: Resource, field: str) -> Any:
    return resource.files if field == "files" else resource.body.get(field)


def _operation(was: Any, now: Any, field: str) -> str | None:
    if was and (not now or (field == "files" and now.keys() < was.keys())):
        return "clear"
    return "update" if now and now != was else None


def flaws(cells: Mapping[Cell, list[str]]) -> Iterator[str]:
    expected = {(kind, slot, SLOT) for kind in KINDS for slot in KINDS[kind].slots} | {
        (kind, field, operation)
        for kind in KINDS
        for field, required in fields(kind).items()
        for operation in OPERATIONS
        if not (required and operation == "clear")
    }
    holes = expected - cells.keys()
    for cell in sorted(holes - REASONS.keys()):
        yield f"{' '.join(cell)}: no case covers this; write one, or add the reason to REASONS"
    for cell in sorted(REASONS.keys() - holes):
        yield f"{' '.join(cell)}: this is no hole; take it out of REASONS"


def page(cells: Mapping[Cell, list[str]]) -> str:
    notes = list(dict.fromkeys(REASONS.values()))

    def text(cell: Cell, required: bool = False) -> str:
        if ids := cells.get(cell):
            return f"[{len(ids)}](../{ids[0]}.yaml)"
        if cell in REASONS:
            return f"note {notes.index(REASONS[cell]) + 1}"
        return "required" if required and cell[2] == "clear" else "**none**"

    lines = [_INTRODUCTION, "## Fields", ""]
    lines += [_row("kind", "field", *OPERATIONS), _row(*["---"] * 6)]
    for kind in sorted(KINDS):
        for field, required in fields(kind).items():
            row = (text((kind, field, operation), required) for operation in OPERATIONS)
            lines.append(_row(kind, f"`{field}`", *row))
    lines += ["", *(f"{number}. {note}" for number, note in enumerate(notes, 1))]
    lines += ["", "## Reference slots", "", _row("kind", "slot", "cases"), _row(*["---"] * 3)]
    for kind in sorted(KINDS):
        lines += [_row(kind, f"`{slot}`", text((kind, slot, SLOT))) for slot in KINDS[kind].slots]
    return "\n".join(lines) + "\n"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description="Write docs/coverage.md from the cases.")
    parser.add_argument("--check", action="store_true", help="fail if the page is stale")
    check = parser.parse_args().check
    cells = covered(case for case in load(ROOT / "cases") if isinstance(case, ReconcileCase))
    problems = list(flaws(cells))
    if not check:
        PAGE.write_text(page(cells), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page(cells):
        problems.append("docs/coverage.md is stale; run .venv/bin/python tools/coverage_table.py")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
