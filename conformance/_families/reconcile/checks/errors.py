"""The tool fails where the case expects it to, in that way, and nowhere else."""

from collections.abc import Collection, Iterator

from conformance._base.errors import Diagnostic, ToolError
from conformance._engine.results.result import SUCCESS, Failure
from conformance._families.reconcile.checks.seen import Seen
from conformance._format.matchers import written
from conformance._format.patterns import search


def check(seen: Seen) -> Iterator[Failure]:
    attempt, pattern = seen.attempt, seen.step.expect.error
    error, phase = attempt.error, attempt.phase
    at = ("expect", "error")
    if pattern is not None:
        wanted = written({"$match": pattern})
        if seen.is_settled:
            message = "the plan and the apply succeeded, where the tool had to fail"
            yield seen.failure("error", message, *at, expected=wanted, actual=SUCCESS)
        elif error:
            if not search(pattern, str(error)):
                for fields in complaints(error, seen):
                    message = f"the {phase} failed in another way"
                    yield seen.failure("error", message, *at, expected=wanted, **fields)
            return
    if error:
        word, message = phase, f"the tool's {'destroy' if phase == 'teardown' else phase} failed"
        if seen.quiet and phase in ("plan", "apply", "replan"):
            word, message = seen.quiet, f"{message} after the {seen.quiet}"
        for fields in complaints(error, seen):
            yield seen.failure(word, message, expected=SUCCESS, **fields)


def complaints(error: ToolError, seen: Seen) -> Iterator[dict[str, str]]:
    diagnostics = error.diagnostics or _by_leading_name(str(error), seen.case.resource_kinds)
    for each in sorted(diagnostics, key=lambda each: (each.resource, each.path)):
        where = {"resource": each.resource, "path": each.path}
        yield {**where, "actual": each.text.strip(), "detail": each.detail}


def _by_leading_name(text: str, names: Collection[str]) -> list[Diagnostic]:
    """Split the text as the adapters' protocol writes it: each resource's part begins `NAME: `."""
    parts: list[tuple[str, list[str]]] = []
    for line in text.strip().split("\n"):
        name, colon, rest = line.partition(": ")
        if colon and name in names:
            parts.append((name, [rest]))
        elif parts:
            parts[-1][1].append(line)
        else:
            parts.append(("", [line]))
    return [Diagnostic("\n".join(lines), name) for name, lines in parts]
