"""The command family, as the engine sees it. Each part is imported only by runs that need it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance._base.errors import Problem
from conformance._engine.family.families import Family, Inputs
from conformance._families.command.case import FILES_INPUT, STEP_INPUT, CommandCase
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._engine.family.fuzzer import Fuzzer
    from conformance._engine.family.recorder import Recorder
    from conformance._engine.family.trial import Trial
    from conformance._families.command.adapter import CommandAdapter


class CommandFamily(Family[CommandCase, "CommandAdapter"]):
    schema = Schema(Path(__file__).with_name("case.schema.json"))
    case_type = CommandCase

    def check(self, document: Document, *, portable: bool) -> Iterable[Problem]:
        from conformance._families.command import validation

        return validation.check(document, self.schema, portable=portable)

    def unsupported(self, case: CommandCase, adapter: "CommandAdapter") -> str | None:
        declared = [name for name in case.lacks if name in adapter.capabilities]
        return f"the case is for adapters without {', '.join(declared)}" if declared else None

    def render(self, case: CommandCase, adapter: "CommandAdapter") -> Inputs:
        """Return each step's scene. Nothing is torn down, so the last set of files is empty."""
        inputs = [{STEP_INPUT: step.scene_data} for step in case.steps(adapter.traits)]
        inputs[0][FILES_INPUT] = case.files
        return tuple(
            {name: json.dumps(data, indent=2) + "\n" for name, data in files.items()}
            for files in [*inputs, {}]
        )

    def execute(
        self, case: CommandCase, adapter: "CommandAdapter", inputs: Inputs, trial: "Trial"
    ) -> None:
        from conformance._families.command import execution

        execution.execute(case, adapter, inputs, trial)

    def fuzzer(self, adapters: Sequence["CommandAdapter"], grammar: Path | None) -> "Fuzzer":
        from conformance._families.command.fuzzing import ArgvFuzzer

        return ArgvFuzzer(grammar)

    def recorder(self) -> "Recorder[CommandCase]":
        from conformance._families.command.goldens import GoldenRecorder

        return GoldenRecorder()

    def from_manifest(self, manifest: Document, overrides: Mapping[str, Any]) -> "CommandAdapter":
        from conformance._families.command.adapter import from_manifest

        return from_manifest(manifest, overrides)
