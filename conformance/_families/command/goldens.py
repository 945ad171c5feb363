"""Takes expectations from the oracle. A step is a draft while it has no `expect.exit_code`."""

from collections.abc import Mapping
from typing import Any

from conformance._base.errors import UsageError
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Result
from conformance._families.command.case import CommandCase
from conformance._families.command.outcome import BYTES, as_text
from conformance._families.command.scene import Scene
from conformance._format.pointers import Pointer


class GoldenRecorder:
    def oracle(self, case: CommandCase, offered: Implementation | None) -> Implementation:
        if offered is None or offered.family != case.family:
            raise UsageError(f"{case.path}: give the oracle's manifest with --oracle")
        if case.oracle not in (None, offered.name):
            raise UsageError(f"{case.path}: its oracle is {case.oracle}, not {offered.name}")
        return offered

    def expectations(self, case: CommandCase, result: Result) -> Mapping[Pointer, Any]:
        steps = case.steps({result.adapter, *result.capabilities})
        wanted: dict[Pointer, Any] = {}
        for step, seen in zip(steps, result.observations, strict=False):
            if seen and "exit_code" not in step.expect:
                wanted["oracle",] = result.adapter
                golden = _golden(seen, structural=Scene.from_data(step.scene_data).compares_json)
                wanted |= {(*step.at, "expect", key): value for key, value in golden.items()}
        return wanted


def _golden(seen: Mapping[str, Any], *, structural: bool) -> dict[str, Any]:
    golden: dict[str, Any] = _as_text(seen)
    if structural and "stdout" in seen:
        golden["stdout"] = {"json": {"": {"$eq": seen["stdout"]}}}
    # With no script, any request fails the step already.
    if not seen["requests"]:
        del golden["requests"]
    return golden


def _as_text(value: Any) -> Any:
    """Spell out the bytes that are not UTF-8, as an expectation has to."""
    if isinstance(value, list):
        return list(map(_as_text, value))
    if not isinstance(value, Mapping):
        return value
    if BYTES in value:
        return as_text(value[BYTES].encode("latin-1"))
    return {key: _as_text(child) for key, child in value.items()}
