"""Through an import, a rename or an upgrade, the tool keeps each object and writes nothing."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.cases.model import Action
from conformance._families.reconcile.checks.plans import differing_lines
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.leeway import NOOP


def check(seen: Seen) -> Iterator[Failure]:
    yield from _ids(seen)
    yield from _plan(seen)
    excused = _excused(seen)
    for sent in seen.sent:
        word = sent.phase if sent.phase in ("import", "rename") else seen.quiet
        name = seen.name_of(sent)
        if word and sent.call.writes and (name not in excused or word == sent.phase):
            message = f"the tool wrote to the service because of the {word}"
            yield seen.failure(word, message, resource=name, expected="none", actual=sent.summary)


def _ids(seen: Seen) -> Iterator[Failure]:
    attempt, word = seen.attempt, "upgrade" if seen.quiet == "upgrade" else "import"
    if attempt.phase in ("import", "rename") or seen.blocked_edits:
        return
    for name in sorted({*seen.step.imports} - attempt.handed.keys()):
        message = f"cannot import {name}: the tool has no object for it"
        yield seen.failure(word, message, resource=name, expected="tracked", actual="untracked")
    for name in sorted(attempt.unforgotten):
        message = f"the tool still tracks {name} after forgetting it"
        yield seen.failure(word, message, resource=name, expected="untracked", actual="tracked")
    for name, wanted in attempt.handed.items():
        if (actual := attempt.kept.get(name, "untracked")) != wanted:
            message = f"the id that the tool tracks for {name} after the {word}"
            yield seen.failure(
                word, message, resource=name, path="id", expected=wanted, actual=actual
            )


def _plan(seen: Seen) -> Iterator[Failure]:
    step, excused = seen.step, _excused(seen)
    edited = {edit.resource for edit in step.edits}
    taken_over = dict.fromkeys(step.rename.values(), "rename") | dict.fromkeys(
        step.imports, "import"
    )
    for name, line in sorted((seen.attempt.plan or {}).items()):
        word = seen.quiet or taken_over.get(name, "")
        if seen.quiet and line.action != Action.NOOP and name not in excused:
            fields = differing_lines(NOOP, line)
        elif word and line.action == Action.CREATE and name not in edited:
            fields = {"expected": "kept", "actual": "create"}
        else:
            continue
        yield seen.failure(word, f"the plan for {name} after the {word}", resource=name, **fields)


def _excused(seen: Seen) -> set[str]:
    # What left the files in an earlier step may be pruned in this one.
    plan, step = seen.attempt.plan or {}, seen.step
    pruned = {name for name in plan if plan[name].action == Action.DESTROY}
    return seen.quiet_leeway.excused | (pruned - step.desired.keys() - step.rename.keys())
