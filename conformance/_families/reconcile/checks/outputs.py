"""What the tool shows of an object, from its state or by looking it up, agrees with the server."""

from collections.abc import Iterable, Iterator
from typing import Any

from conformance._engine.results.result import SUCCESS, Failure
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from conformance._families.reconcile.cases.model import Output
from conformance._families.reconcile.checks.errors import complaints
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.agreement import (
    Disagreement,
    Sides,
    disagreements,
    is_empty,
)
from conformance._format.matchers import written
from conformance._format.pointers import format_path


def check(seen: Seen) -> Iterator[Failure]:
    attempt = seen.attempt
    # The tool cannot show what it was kept from seeing.
    if not any(fault.name in ("lag", "edit") for fault in seen.step.faults):
        yield from _failures(seen, "outputs", "in the tool's state", attempt.outputs)
    yield from _failures(seen, "lookup", "as the tool looks it up", attempt.looked_up)
    if attempt.lookup_error:
        for fields in complaints(attempt.lookup_error, seen):
            yield seen.failure("lookup", "the tool's look-up failed", expected=SUCCESS, **fields)


def _failures(seen: Seen, word: str, where: str, outputs: Iterable[Output]) -> Iterator[Failure]:
    for output in sorted(outputs, key=lambda each: (each.resource, each.name, each.path)):
        name = output.resource
        held, declared = seen.held.get(name), seen.step.desired.get(name)
        if not (held and held.found and declared and declared.kind == held.kind):
            continue
        if output.path == KINDS[held.kind].version_field and output.value in held.old_version_names:
            continue
        sides = Sides(output.value, held.found, dict(declared.body))
        for each in disagreements(sides, output.path, held.kind):
            path = format_path(
                (*filter(None, (output.name or output.path).split(".")), *each.below)
            )
            field = output.path.partition(".")[0] or next(iter(each.below), "")
            is_input = field in create_schema(held.kind).definition["properties"]
            values = _as_they_are(each) if is_input else _in_words(each)
            yield seen.failure(
                word, f"{path} of {name}, {where}", resource=name, path=path, **values
            )


def _as_they_are(found: Disagreement) -> dict[str, Any]:
    return {"expected": written(found.held), "actual": written(found.shown)}


def _in_words(found: Disagreement) -> dict[str, Any]:
    """Keep a time, a digest or a version out of the record, since the next run has another."""
    return {
        "expected": "none" if is_empty(found.held) else "the server's value",
        "actual": "none" if is_empty(found.shown) else "another value",
        "detail": f"the server has {written(found.held)}, and the tool {written(found.shown)}",
    }
