"""Each path of `expect.remote` holds what the case says."""

from collections.abc import Iterator
from typing import Any

from conformance._engine.results.result import Failure
from conformance._families.reconcile.adapters.omissions import with_value
from conformance._families.reconcile.adapters.sets import Sets
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.outlines import object_outline, why_impossible
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.client.ledger import Json
from conformance._format.matchers import as_matcher, equal, matches, printed, written
from conformance._format.paths import ABSENT, lookup, segments


def check(seen: Seen) -> Iterator[Failure]:
    if not seen.is_settled or seen.step.expect.error is not None:
        return
    for name, paths in sorted(seen.step.expect.remote.items()):
        at, held = ("expect", "remote", name), seen.held.get(name)
        if not held or not held.found:
            yield unreadable(seen, "remote", name)
            continue
        for path, expected in sorted(paths.items()):
            actual = lookup(held.found, path)
            outline = object_outline(held.kind)
            typo = actual is ABSENT and why_impossible(outline, path, seen.case.new_fields)
            readings = _readings(seen, name, held.found, path, expected)
            if typo or not any(_holds(expected, reading, seen) for reading in readings):
                yield seen.failure(
                    "remote",
                    f"{path or 'the whole'} of {name} on the server",
                    *(*at, path),
                    resource=name,
                    path=path,
                    expected=written(expected),
                    actual=written(actual),
                    detail=f"the case's path is wrong: {typo}" if typo else "",
                )


def unreadable(seen: Seen, check: str, name: str) -> Failure:
    """Return the failure of an expectation about a name that has no object."""
    held = seen.held.get(name)
    why = f"there is no {held.kind} {held.id}" if held else "the tool does not track it"
    at, actual = ("expect", check, name), "missing" if held else "untracked"
    message = f"cannot read {name}: {why}"
    return seen.failure(check, message, *at, resource=name, expected="readable", actual=actual)


def _readings(seen: Seen, name: str, found: Json, path: str, expected: Any) -> Iterator[Any]:
    """Yield the value at a path, and then what the adapter's declarations make the same."""
    kind, actual = seen.held[name].kind, lookup(found, path)
    yield actual
    for field, empty in seen.emptied.get(name, {}).items():
        if equal(lookup(found, field), empty):
            yield lookup(with_value(found, field, None), path)
    if kind in seen.unordered:
        at = ".".join(key for key in segments(path) if not key.isdecimal() and "=" not in key)
        model = matcher[1] if (matcher := as_matcher(expected)) else expected
        if isinstance(model, list) and isinstance(actual, list) and len(model) == len(actual):
            yield Sets(seen.unordered[kind]).arranged(actual, model, at)
    if path == KINDS[kind].version_field and isinstance(actual, int):
        yield actual + seen.spared_updates[name]


def _holds(expected: Any, actual: Any, seen: Seen) -> bool:
    match as_matcher(expected):
        case ("$id" | "$version" as matcher, name):
            held = seen.held.get(name)
            if not held or not held.found:
                return False
            if matcher == "$id":
                return printed(actual) == held.id
            version = held.found.get(KINDS[held.kind].version_field or "")
            names = [*held.old_version_names, *([] if version is None else [printed(version)])]
            return printed(actual) in names
    return matches(expected, actual)
