"""Fields that a tool requires where the API does not, and that its adapter fills in by itself."""

from collections.abc import Iterator

from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.omissions import given
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.steps import Step
from conformance._format.paths import segments
from conformance._format.values import walk


def describe_stand_ins(case: ReconcileCase, adapter: Adapter) -> list[str]:
    sentences = (
        f"The adapter gives a {step.desired[name].kind} a {path} where the case has none."
        for step in case.steps
        for name, path in _filled_in(step, adapter)
    )
    return list(dict.fromkeys(sentences))


def checked_stand_in(case: ReconcileCase, adapter: Adapter) -> str | None:
    """Say where the case looks at a field that would hold the adapter's value, and not its own."""
    for number, step in enumerate(case.steps, 1):
        for name, path in _filled_in(step, adapter):
            if any(_overlap(segments(path), other) for other in _looked_at(step, name)):
                kind = step.desired[name].kind
                return f"{adapter.name} needs a {kind}'s {path}, which step {number} does without"
    return None


def _filled_in(step: Step, adapter: Adapter) -> Iterator[tuple[str, str]]:
    for name, resource in step.desired.items():
        for path in sorted(adapter.stand_ins.get(resource.kind, ())):
            if given(resource.body, path) is None:
                yield name, path


def _looked_at(step: Step, name: str) -> Iterator[list[str]]:
    """Yield the paths of a resource that the step checks, or edits elsewhere."""
    yield from map(segments, step.expect.remote.get(name, ()))
    if line := (step.expect.plan or {}).get(name):
        yield from ([field] for field in line.fields)
    for count in step.expect.requests:
        selector = count.selector
        if selector.resource in (None, name) and selector.kind in (None, step.desired[name].kind):
            yield from map(segments, selector.body)
    for edit in step.edits:
        if edit.resource == name:
            leaves = (at for at, value in walk(edit.patch) if not isinstance(value, dict))
            yield from ([str(part) for part in at] for at in leaves)


def _overlap(one: list[str], other: list[str]) -> bool:
    return one[: len(other)] == other[: len(one)]
