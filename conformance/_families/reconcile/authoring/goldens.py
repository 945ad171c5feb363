"""Writes expectations from what the reference reconciler did."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import UsageError
from conformance._engine.loaders.adapters import load_adapter
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Result
from conformance._families.reconcile.authoring.declared import entries, is_unordered
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.run.observation import EARLIER
from conformance._format.matchers import as_matcher
from conformance._format.pointers import Pointer, format_path
from conformance._format.values import walk

ORACLE = "reference"


class ReferenceRecorder:
    def oracle(self, case: Case, offered: Implementation | None) -> Implementation:
        if offered is not None:
            raise UsageError(f"{case.path}: the oracle of a reconcile case is always {ORACLE}")
        return load_adapter(ORACLE)

    def expectations(self, case: ReconcileCase, result: Result) -> Mapping[Pointer, Any]:
        wanted: dict[Pointer, Any] = {}
        for index, (step, seen) in enumerate(zip(case.steps, result.observations, strict=False)):
            # An error's text is each tool's own, so its pattern is left to the author.
            if seen["plan"] != "error" and step.expect.error is None:
                for pointer, value in _of_step(step, seen):
                    wanted["steps", index, "expect", *pointer] = value
        return wanted


def _of_step(step: Step, seen: Mapping[str, Any]) -> Iterator[tuple[Pointer, Any]]:
    yield ("plan",), seen["plan"]
    for name, line in seen["plan"].items():
        state = seen["server"].get(name)
        if not isinstance(state, dict):
            continue
        fields = line["update"] if isinstance(line, dict) else step.desired[name].body
        if paths := {p: v for field in fields for p, v in held(state.get(field), field)}:
            yield ("remote", name), paths
        if "files" in state:
            yield ("files", name), state["files"]
    if gone := [name for name, line in seen["plan"].items() if line == "destroy"]:
        yield ("gone",), gone


def held(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """Yield paths with expectations that hold for this observed value, and for little else."""
    if matcher := _reference(value):
        yield path, {"$set": True} if matcher == EARLIER else value
    elif path == "schedule.expression":
        # Its month is filled in for each run.
        minute_to_day = " ".join(value.split()[:3]).replace("*", r"\*")
        yield path, {"$match": f"^{minute_to_day} "}
    elif value is None:
        yield path, {"$unset": True}
    elif not isinstance(value, dict | list):
        yield path, value
    elif not _needs_own_paths(value, path):
        yield path, {"$eq": value}
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from held(item, path + format_path(("_", key)).removeprefix("_"))
    else:
        yield path, {"$len": len(value)}
        for inner, item in entries(path, value):
            yield from held(item, inner)


def _needs_own_paths(value: Any, path: str) -> bool:
    """Say whether some part of the value may rightly differ from one run to the next."""
    parts = ((format_path(("_", *at)).removeprefix("_"), part) for at, part in walk(value))
    return path == "schedule" or any(
        _reference(part) or is_unordered(path + inner, part) for inner, part in parts
    )


def _reference(value: Any) -> str | None:
    name = (as_matcher(value) or (None,))[0]
    return name if name in ("$id", "$version", EARLIER) else None
