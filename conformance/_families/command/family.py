"""The command family, as the engine sees it. Each part is imported only by runs that need it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance._base.errors import Problem
from conformance._engine.families import Family, Inputs
from conformance._families.command.case import FILES_INPUT, STEP_INPUT, CommandCase
from conformance._format.document import Document
from conformance._format.schema import Schema

if TYPE_CHECKING:
    from conformance._engine.fuzzer import Fuzzer
    from conformance._engine.recorder import Recorder
    from conformance._engine.trial import Trial
    from conformance._families.command.target import CommandTarget


class CommandFamily(Family[CommandCase, "CommandTarget"]):
    schema = Schema(Path(__file__).with_name("case.schema.json"))
    case_type = CommandCase

    def check(self, document: Document, *, portable: bool) -> Iterable[Problem]:
        from conformance._families.command import validation

        return validation.check(document, self.schema, portable=portable)

    def unsupported(self, case: CommandCase, adapter: "CommandTarget") -> str | None:
        declared = [name for name in case.lacks if name in adapter.capabilities]
        return f"the case is for targets without {', '.join(declared)}" if declared else None

    def render(self, case: CommandCase, adapter: "CommandTarget") -> Inputs:
        """Each step's scene, variants resolved. Nothing is torn down, so the last set is empty."""
        inputs = [{STEP_INPUT: step.scene} for step in case.steps(adapter.traits)]
        inputs[0][FILES_INPUT] = case.files
        return tuple(
            {name: json.dumps(data, indent=2) + "\n" for name, data in files.items()}
            for files in [*inputs, {}]
        )

    def execute(
        self, case: CommandCase, adapter: "CommandTarget", inputs: Inputs, trial: "Trial"
    ) -> None:
        from conformance._families.command import execution

        execution.execute(case, adapter, inputs, trial)

    def fuzzer(self, adapters: Sequence["CommandTarget"], grammar: Path | None) -> "Fuzzer":
        from conformance._families.command.fuzzing import ArgvFuzzer

        return ArgvFuzzer(grammar)

    def recorder(
        self,
    ) -> "Recorder[CommandCase]":
        from conformance._families.command.goldens import GoldenRecorder

        return GoldenRecorder()

    def from_manifest(self, manifest: Document, overrides: Mapping[str, Any]) -> "CommandTarget":
        from conformance._families.command.target import from_manifest

        return from_manifest(manifest, overrides)
