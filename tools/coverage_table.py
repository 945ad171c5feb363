"""Writes docs/reference/coverage.md: which cases take each body field through each transition.

    .venv/bin/python tools/coverage_table.py [--check]

Exits 1 on a hole that has no reason below, on a reason that explains no hole, or, with --check, on
a stale page.
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from conformance._engine.loaders.cases import load
from conformance._families.reconcile.authoring.fields import BodyField
from conformance._families.reconcile.authoring.transitions import (
    SLOT,
    TRANSITIONS,
    Cell,
    fields_with_files,
    transitions,
)
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import KINDS

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "reference" / "coverage.md"

# Add a kind here once it has its cases.
LISTED = (
    "agent",
    "deployment",
    "environment",
    "memory",
    "memory_store",
    "skill",
    "vault",
    "vault_credential",
)


class Reason(NamedTuple):
    """Why no case covers some cells."""

    cells: str
    """A pattern for the whole of `kind path transition`."""
    text: str


REASONS = (
    Reason(
        r"deployment (agent(\.id|\.version)?|environment_id|.*\.(access|instructions)) drift"
        r"|memory memory_store_id drift",
        "An edit made elsewhere cannot name another resource. Cases detach or archive the target "
        "instead.",
    ),
    Reason(
        r".*(token|secret|secret_value|token_endpoint_auth) drift"
        r"|.*authorization_token (clear|set again)",
        "No reply holds a secret, so no tool can see one change, and no check can see one go.",
    ),
    Reason(
        r"vault_credential (vault_id|auth\.(mcp_server_url|secret_name|refresh)"
        r"|auth\.refresh\.(client_id|resource|token_endpoint)) (?!create).*",
        "No update can do this, so a tool has to refuse the change or replace the credential.",
    ),
    Reason(
        r"vault_credential display_name (set later|clear|set again)",
        "The cases name each credential as they create it.",
    ),
    Reason(
        r"deployment agent\.version (set later|clear|set again)",
        "An agent is pinned to a version whether or not the files give one.",
    ),
    Reason(r"environment scope (?!create).*", "An API organization accepts only one scope."),
    Reason(
        r"skill display_name (?!create).*",
        "The API has no route that changes a skill's display name.",
    ),
    Reason(r"skill files set again", "A skill always has its `SKILL.md`."),
)

_INTRODUCTION = """\
# Coverage

<!-- Written by tools/coverage_table.py. Do not edit. -->

The tables show what the [suite](suite.md) does to each field of each kind's body, nested fields
too. A cell gives the number of cases, and links to one of them. A case counts only if the same step
checks the value that moved: it reads the value back from the API or, for a secret, finds it in the
request.

| column | the step |
| --- | --- |
| create | creates an object that has the field |
| set later | sets the field on an object that never had it |
| change | gives the field another value |
| clear | deletes or empties the field; for `files`, deletes a file |
| set again | sets the field after it was cleared |
| drift | edits the field through the API, and has the tool undo that |

"Required" marks a field that comes and goes only with whatever holds it. A path that several
variants share, such as `tools[].name`, is one row. A key with one possible value has no row.

After changing a case, refresh this page with `.venv/bin/python tools/coverage_table.py`.
"""


def covered(cases: Iterable[ReconcileCase]) -> dict[Cell, list[str]]:
    """Return the ids of the cases that cover each cell."""
    cells: dict[Cell, set[str]] = defaultdict(set)
    for case in cases:
        for cell in transitions(case):
            cells[cell].add(case.id)
    return {cell: sorted(ids) for cell, ids in cells.items()}


def _applies(field: BodyField, transition: str) -> bool:
    return not field.required or transition in ("create", "change", "drift")


def _expected() -> set[Cell]:
    return {Cell(kind, slot, SLOT) for kind in LISTED for slot in KINDS[kind].slots} | {
        Cell(kind, field.path, transition)
        for kind in LISTED
        for field in fields_with_files(kind)
        for transition in TRANSITIONS
        if _applies(field, transition)
    }


def _reason(cell: Cell) -> Reason | None:
    return next((each for each in REASONS if re.fullmatch(each.cells, " ".join(cell))), None)


def flaws(cells: Mapping[Cell, list[str]]) -> Iterator[str]:
    holes = {cell: _reason(cell) for cell in sorted(_expected() - cells.keys())}
    for cell, reason in holes.items():
        if reason is None:
            yield f"{' '.join(cell)}: no case covers this; write one, or add the reason to REASONS"
    for reason in REASONS:
        if reason not in holes.values():
            yield f"{reason.cells}: this is no hole; take it out of REASONS"


def page(cells: Mapping[Cell, list[str]]) -> str:
    def text(cell: Cell) -> str:
        if ids := cells.get(cell):
            return f"[{len(ids)}](../../{ids[0]}.yaml)"
        reason = _reason(cell)
        return f"note {REASONS.index(reason) + 1}" if reason else "**none**"

    expected = _expected()
    share = f"{len(expected & cells.keys())} of the {len(expected)} cells"
    lines = [_INTRODUCTION, f"Cases cover {share}. A [note](#notes) explains each of the others."]
    for kind in LISTED:
        lines += ["", f"## `{kind}`", "", *_heading("field", *TRANSITIONS)]
        for field in fields_with_files(kind):
            row = (
                text(Cell(kind, field.path, each)) if _applies(field, each) else "required"
                for each in TRANSITIONS
            )
            lines.append(_row(f"`{field.path}`", *row))
    lines += ["", "## Reference slots", "", *_heading("kind", "slot", "cases")]
    for kind in LISTED:
        lines += [
            _row(kind, f"`{slot}`", text(Cell(kind, slot, SLOT))) for slot in KINDS[kind].slots
        ]
    lines += ["", "## Notes", ""]
    lines += [f"{number}. {reason.text}" for number, reason in enumerate(REASONS, 1)]
    return "\n".join(lines) + "\n"


def _heading(*titles: str) -> list[str]:
    return [_row(*titles), _row(*["---"] * len(titles))]


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description="Write docs/reference/coverage.md from the cases.")
    parser.add_argument("--check", action="store_true", help="fail if the page is stale")
    check = parser.parse_args().check
    cells = covered(case for case in load(ROOT / "cases") if isinstance(case, ReconcileCase))
    problems = list(flaws(cells))
    if not check:
        PAGE.write_text(page(cells), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page(cells):
        problems.append(
            "docs/reference/coverage.md is stale; run .venv/bin/python tools/coverage_table.py"
        )
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
