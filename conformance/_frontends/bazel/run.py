"""The test that runs one case, from the files that the worker rendered."""

import json
import os
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance._base.errors import ConformanceError, SetupError
from conformance._base.signals import cancel_on_signals
from conformance._engine.inputs import read_inputs
from conformance._engine.loading import restore_case
from conformance._engine.options import Options
from conformance._engine.result import Result, Verdict, exit_code
from conformance._engine.runner import run
from conformance._engine.store import RESULTS_FILE, write_results
from conformance._frontends.bazel.adapters import load_described
from conformance._live.settings import Live
from conformance._reports.junit import junit_xml
from conformance._reports.text import describe

Settings = Mapping[str, Any]
"""As codegen/private/runs.bzl writes them."""


def main(settings: Settings) -> int:
    outputs = Path(os.environ["TEST_UNDECLARED_OUTPUTS_DIR"])
    try:
        results = _run(settings, outputs)
    except ConformanceError as error:
        results = [_errored(settings, str(error))]
    # For parity, the comparison alone: each adapter's result is filed by its own test.
    own = results[-1:]
    write_results(own, outputs / RESULTS_FILE)
    Path(os.environ["XML_OUTPUT_FILE"]).write_text(junit_xml(own), "utf-8")
    print(*map(describe, results), sep="\n")
    if any(result.verdict in (Verdict.FAILED, Verdict.ERRORED) for result in results):
        command = ["bazel", "test", *settings["flags"], os.environ["TEST_TARGET"]]
        print(f"To reproduce: {shlex.join(command)}")
        if (outputs / settings["case"]).exists():
            print("Its files, commands and HTTP trace are in test.outputs, beside this log.")
    return exit_code(own) or exit_code(results)


def _run(settings: Settings, outputs: Path) -> list[Result]:
    runfiles = Path(os.environ["RUNFILES_DIR"])
    adapters, inputs = [], {}
    for entry in settings["runs"]:
        compiled = json.loads((runfiles / entry["compiled"]).read_bytes())
        if "error" in compiled:
            raise SetupError(compiled["error"])
        case = restore_case(compiled["case"])
        adapters.append(load_described(runfiles / entry["adapter"], runfiles))
        inputs[case.id, adapters[-1].name] = read_inputs(runfiles / entry["inputs"])
    live = settings["live"]
    options = Options(
        artifacts=outputs,
        live=Live(**live["options"]) if live else None,
        models=live["models"] if live else {},
        observe=settings["parity"],
    )
    with cancel_on_signals() as cancelled:
        results = run([case], adapters, options, inputs=inputs, cancelled=cancelled)
    if settings["parity"]:
        from conformance._engine.parity import compare

        results.append(compare(case, results))
    return results


def _errored(settings: Settings, reason: str) -> Result:
    return Result(
        case=settings["case"],
        adapter="parity" if settings["parity"] else settings["runs"][0]["name"],
        verdict=Verdict.ERRORED,
        reason=reason,
        path=settings["path"],
        live=bool(settings["live"]),
    )
