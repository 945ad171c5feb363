"""The command family, as the engine sees it. Each part is imported only by runs that need it."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._command.case import FILES_INPUT, STEP_INPUT, CommandCase
from conformance._engine.families import Inputs
from conformance._errors import Problem
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._command.target import CommandTarget
    from conformance._engine.trial import Trial
    from conformance._fuzz.fuzzer import Fuzzer
    from conformance._record.driver import Recorder

SCHEMA = Schema(Path(__file__).with_name("case.schema.json"))
CASE = CommandCase


def check(document: Document, *, portable: bool) -> Iterable[Problem]:
    from conformance._command import validation

    return validation.check(document, SCHEMA, portable=portable)


def unsupported(case: CommandCase, target: "CommandTarget") -> str | None:
    declared = [name for name in case.lacks if name in target.capabilities]
    return f"the case is for targets without {', '.join(declared)}" if declared else None


def render(case: CommandCase, target: "CommandTarget") -> Inputs:
    """Each step's scene, variants resolved. Nothing is torn down, so the last set is empty."""
    inputs = [{STEP_INPUT: step.scene} for step in case.steps(target.traits)]
    inputs[0][FILES_INPUT] = case.files
    return tuple(
        {name: json.dumps(data, indent=2) + "\n" for name, data in files.items()}
        for files in [*inputs, {}]
    )


def execute(case: CommandCase, target: "CommandTarget", inputs: Inputs, trial: "Trial") -> None:
    from conformance._command import execution

    execution.execute(case, target, inputs, trial)


def fuzzer(targets: Sequence["CommandTarget"], grammar: Path | None) -> "Fuzzer":
    from conformance._command.fuzzing import ArgvFuzzer

    return ArgvFuzzer(grammar)


def recorder() -> "Recorder":
    from conformance._command.goldens import GoldenRecorder

    return GoldenRecorder()
