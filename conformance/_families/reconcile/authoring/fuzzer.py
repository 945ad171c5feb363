"""Judges generated lifecycles by what needs no expectation.

The runner itself sees a re-plan that is not empty, an error and a leak. Two more checks read the
observations, and each writes what it missed into the case, so that the file fails by itself.
"""

import copy
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from hypothesis.strategies import SearchStrategy

from conformance._base.errors import UsageError
from conformance._engine.family.fuzzer import CaseData, Counterexample, Fuzzer, general
from conformance._engine.model.placeholders import RUN, filler
from conformance._engine.parity.differences import Difference
from conformance._engine.results.result import Failure, Result
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.authoring.declared import declared
from conformance._families.reconcile.authoring.goldens import held
from conformance._families.reconcile.authoring.lifecycles import lifecycles
from conformance._families.reconcile.authoring.source import Source
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.model import Desired, Resource
from conformance._families.reconcile.cases.skill_files import as_bytes, as_written, decoded
from conformance._families.reconcile.cases.states import (
    initial_state,
    next_state,
    renamed,
    with_written_refs,
)
from conformance._format.matchers import (
    as_matcher,
    describe_expected,
    equal,
    matches,
    written,
)
from conformance._format.paths import lookup, segments
from conformance._format.pointers import Pointer
from conformance._format.values import map_text

Json = dict[str, Any]
_KIND_WORDS = "|".join(KINDS).replace("_", "-")
_NAME = re.compile(rf"\b({_KIND_WORDS})\d+\b")


class LifecycleFuzzer(Fuzzer):
    """Generates only what every one of the adapters declares."""

    def __init__(self, adapters: Sequence[Adapter]) -> None:
        self._source = Source(adapters)
        if not self._source.kinds:
            raise UsageError("these adapters have no kind in common that can stand alone")

    def strategy(self) -> SearchStrategy[CaseData]:
        return lifecycles(self._source)

    def outline(self, data: CaseData) -> object:
        return {name.rstrip("0123456789") for name in data["resources"]}

    def examine(
        self, data: CaseData, result: Result, run: Callable[[CaseData], Result]
    ) -> Counterexample | None:
        if result.failures:
            failure = result.failures[0]
            return Counterexample(failure, _until(data, failure.step))
        settled = list(_settled_steps(data, result))
        found = (each for step in settled for each in _undeclared(data, *step))
        return next(found, None) or _unlike_fresh(data, *settled[-1], run)

    def difference_cause(self, data: CaseData, difference: Difference) -> str | None:
        # Tools may plan differently, and so count versions differently, yet leave the same.
        if difference.field[0] == "plan" or difference.field[2:] == ("version",):
            return None
        return _kinds_for_names(general(difference.field[:3]))


def _kinds_for_names(text: str) -> str:
    return _NAME.sub(lambda name: name[1].replace("-", " "), text)


def _until(data: CaseData, step: int | None) -> CaseData:
    return {**data, "steps": data["steps"][:step]}


def _settled_steps(data: CaseData, result: Result) -> Iterator[tuple[int, Desired, Json]]:
    """Yield the number, the desired state and the service's objects of each converged step."""
    desired = initial_state(data["resources"])
    for index, step in enumerate(data["steps"]):
        desired = next_state(renamed(desired, step.get("rename", {})), step.get("change", {}))
        if "error" not in step.get("expect", {}):
            yield index + 1, desired, result.observations[index]["server"]


def _undeclared(
    data: CaseData, step: int, desired: Desired, server: Json
) -> Iterator[Counterexample]:
    """Yield each place where the service does not hold what the files declare."""
    fill, missed = filler(RUN), partial(_counterexample, data, step)
    for name, resource in desired.items():
        found = server.get(name)
        if not isinstance(found, dict):
            message = f"{name} is {found or 'missing'} after the apply"
            yield missed(message, ("remote", name), {"archived_at": {"$unset": True}}, found)
        elif resource.files and decoded(found["files"]) != resource.files:
            message = f"{name} holds other files than are declared"
            yield missed(message, ("files", name), _files(resource), found["files"])
        else:
            for path, expected in declared(name, desired):
                actual = lookup(found, path)
                if not _holds(map_text(expected, fill), actual):
                    message = f"{name}.{segments(path)[0]} is not as declared"
                    yield missed(message, ("remote", name), {path: expected}, actual)


def _holds(expected: Any, actual: Any) -> bool:
    # An observation writes a reference as the very matcher that asks for it.
    is_reference = (as_matcher(expected) or ("",))[0] in ("$id", "$version")
    return equal(expected, actual) if is_reference else matches(expected, actual)


def _unlike_fresh(
    data: CaseData, step: int, desired: Desired, server: Json, run: Callable[[CaseData], Result]
) -> Counterexample | None:
    """Return the first place where the end state differs from a fresh create of the same files."""
    if step == 1 or not desired:
        return None
    fresh = {"schema": 1, "name": "generated", "resources": _resources(desired), "steps": [{}]}
    result = run(fresh)
    if result.failures:
        return Counterexample(result.failures[0], fresh)
    for name, wanted in result.observations[0]["server"].items() if result.measured else ():
        for field in sorted({*wanted, *server[name]} - {"version"}):
            for path, expected in held(wanted.get(field), field):
                actual = lookup(server[name], path)
                if not _holds(expected, actual):
                    message = f"{name}.{field} differs from a fresh create"
                    return _counterexample(
                        data, step, message, ("remote", name), {path: expected}, actual
                    )
    return None


def _resources(desired: Desired) -> Json:
    def content(resource: Resource) -> Json:
        body = with_written_refs(resource.body, {})
        return {"files": _files(resource)} if resource.files else {"body": body}

    return {name: {"kind": each.kind, **content(each)} for name, each in desired.items()}


def _files(resource: Resource) -> Json:
    return {path: as_written(as_bytes(content)) for path, content in resource.files.items()}


def _counterexample(
    data: CaseData, step: int, message: str, at: Pointer, checks: Mapping[str, Any], actual: Any
) -> Counterexample:
    case = copy.deepcopy(_until(data, step))
    key, name = at
    case["steps"][-1]["expect"] = {**case["steps"][-1].get("expect", {}), key: {name: checks}}
    expected = ", ".join(f"{path}: {describe_expected(value)}" for path, value in checks.items())
    failure = Failure(
        check=str(key),
        message=message,
        step=step,
        expected=expected,
        actual=written(actual),
    )
    return Counterexample(failure, case)
