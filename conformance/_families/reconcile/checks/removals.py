"""A tool that says whether it archives or deletes a kind does that."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen


def check(seen: Seen) -> Iterator[Failure]:
    removals = [sent for sent in seen.sent if sent.call.action == "remove"]
    # The service may refuse a delete, and a tool may then archive instead.
    tried_to_delete = {sent.call.id for sent in removals if not sent.call.below}
    for sent in removals:
        kind = sent.call.kind or ""
        done = {"": "delete", "archive": "archive"}.get(sent.call.below)
        declared = seen.removals.get(kind, done)
        is_excused = done == "archive" and sent.call.id in tried_to_delete
        if done and done != declared and sent.outcome == "accepted" and not is_excused:
            name = seen.name_of(sent)
            message = f"how the tool removed {name or f'a {kind}'}"
            yield seen.failure(
                "removal", message, resource=name, kind=kind, expected=declared, actual=done
            )
