"""The test that runs one case, from the files that the worker rendered."""

import dataclasses
import json
import os
import shlex
from pathlib import Path

from conformance._base.errors import ConformanceError, SetupError
from conformance._base.signals import cancel_on_signals
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import restore_case
from conformance._engine.loaders.inputs import read_inputs
from conformance._engine.model.case import Case
from conformance._engine.model.options import Options
from conformance._engine.results.result import Result, Verdict, exit_code, missing_result
from conformance._engine.results.store import RESULTS_FILE, write_results
from conformance._engine.run.runner import Runner
from conformance._frontends.bazel.settings import (
    NO_ARGUMENTS,
    CaseFile,
    Compiled,
    RunSettings,
    update_label,
)
from conformance._frontends.descriptors import load_described
from conformance._reports.plain.junit import junit_xml
from conformance._reports.plain.text import describe


def main(settings_text: str, *arguments: str) -> int:
    settings = RunSettings.parse(settings_text)
    case = settings.case
    outputs = Path(os.environ["TEST_UNDECLARED_OUTPUTS_DIR"])
    try:
        if arguments:
            raise SetupError(NO_ARGUMENTS)
        results = _run(settings, outputs)
    except ConformanceError as error:
        adapter = "parity" if settings.parity else settings.runs[0].name
        results = [missing_result(case.id, str(error), adapter=adapter, live=bool(settings.live))]
    command = (*settings.command, os.environ["TEST_TARGET"])
    results = [
        dataclasses.replace(
            result, origin=case.origin, suite=case.suite, path=case.path, reproduce=command
        )
        for result in results
    ]
    # Parity files only the comparison, since each adapter's own test files its result.
    own = results[-1:]
    write_results(own, outputs / RESULTS_FILE)
    Path(os.environ["XML_OUTPUT_FILE"]).write_text(junit_xml(own), "utf-8")
    print(*map(describe, results), sep="\n")
    if any(result.verdict in (Verdict.FAILED, Verdict.ERRORED) for result in results):
        print(f"To reproduce: {shlex.join(command)}")
        if any(path.is_dir() for path in outputs.iterdir()):
            print("Its files, commands and HTTP trace are in test.outputs, beside this log.")
    if not any(result.measured or result.verdict is Verdict.ERRORED for result in own):
        print("It measured nothing, and Bazel cannot skip a test that has started.")
        print("Leave it out with --test_filter=-PATTERN, or with --@rules_conformance//:adapter.")
    return exit_code(own) or exit_code(results, every_adapter=False)


def _run(settings: RunSettings, outputs: Path) -> list[Result]:
    runfiles = Path(os.environ["RUNFILES_DIR"])
    adapters, inputs, known = [], {}, {}
    for files in settings.runs:
        compiled = Compiled(**json.loads((runfiles / files.compiled).read_bytes()))
        if compiled.error:
            raise SetupError(compiled.error)
        case = _placed(restore_case(compiled.case), settings.case, runfiles)
        adapters.append(load_described(runfiles / files.adapter, runfiles, files.name))
        inputs[case.id, files.name] = read_inputs(runfiles / files.inputs)
        if compiled.known_failures:
            known[files.name] = KnownFailures.from_excerpt(
                compiled.known_failures, _update_command(settings, files.name)
            )
    options = Options(
        artifacts=outputs,
        live=settings.live,
        models=settings.models,
        observe=settings.parity,
        reimport=settings.reimport,
        spellings=settings.spellings,
        # Parity compares the plain runs, and each adapter's own test makes the others.
        variations=not settings.parity or bool(known),
    )
    with cancel_on_signals() as cancelled:
        results = Runner(adapters, options, known=known).run(
            [case], inputs=inputs, cancelled=cancelled
        )
    if settings.parity:
        from conformance._engine.parity import compare
        from conformance._engine.parity.divergence import Divergence

        shared = [Divergence(-1, **entry) for entry in settings.divergence]
        results.append(compare(case, results, shared))
    return results


def _update_command(settings: RunSettings, adapter: str) -> str:
    if settings.live:
        return f"conformance report bazel-testlogs --adapter {adapter} --known-failures FILE"
    bazel, _, *flags = settings.command
    return shlex.join([bazel, "run", *flags, update_label(settings.case.package, adapter)])


def _placed(case: Case, file: CaseFile, runfiles: Path) -> Case:
    """Give the case its origin, and a path beside which the folders that it names are found."""
    path = str(runfiles / file.source) if case.folders else file.path
    document = dataclasses.replace(case.document, path=path)
    return dataclasses.replace(case, document=document, origin=file.origin)
