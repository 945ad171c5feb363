"""The pytest integration, imported only by a run that names cases."""

import argparse
import sys
import threading
from pathlib import Path

import pytest

from conformance._base.errors import ConformanceError, UsageError
from conformance._engine.model.options import Options
from conformance._frontends.cli._shared import output_file, seconds
from conformance._frontends.cli._supervisor import may_load_users_code, supervise
from conformance._frontends.outputs import Outputs
from conformance._frontends.pytest.collection import Suite
from conformance._frontends.pytest.recording import Recorder
from conformance._live.settings import Live


def guard_exit_code(config: pytest.Config, adapter_specs: list[str]) -> None:
    """Go on in a child process, if an adapter could otherwise end pytest with exit code 0."""
    # A program that calls `pytest.main` keeps its process, and threads would not survive a fork.
    is_the_program = list(config.invocation_params.args) == sys.argv[1:]
    can_fork = is_the_program and threading.active_count() == 1
    if can_fork and not hasattr(config, "workerinput") and may_load_users_code(adapter_specs):
        report = supervise(repeat_ctrl_c=False)
        config.add_cleanup(lambda: report(0))


def activate(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "conformance(adapter, tier): one case with one adapter")
    # Under xdist, results travel on the reports to the controller, which alone sums them up.
    is_worker = hasattr(config, "workerinput")
    try:
        json_file = (
            None if is_worker or config.option.collectonly else config.option.conformance_json
        )
        outputs = Outputs(output_file(json_file).absolute() if json_file else None)
        outputs.begin()
        if not (config.getoption("conformance_cases") or config.getini("conformance_cases")):
            raise UsageError("no cases are named; add --conformance=PATH")
        suite = Suite(config, _options(config))
    except (ConformanceError, argparse.ArgumentTypeError) as error:
        raise pytest.UsageError(str(error)) from error
    config.pluginmanager.register(suite)
    if not is_worker:
        config.pluginmanager.register(Recorder(outputs, suite))


def _options(config: pytest.Config) -> Options:
    timeout, artifacts = config.option.conformance_timeout, config.option.conformance_artifacts
    try:
        limit = seconds(timeout) if timeout else Options.timeout
    except ValueError:
        raise UsageError(f"{timeout!r} is not a number of seconds above 0") from None
    return Options(
        timeout=limit,
        artifacts=Path(artifacts).absolute() if artifacts else None,
        live=_live(config.option),
        reimport=config.option.conformance_import,
    )


def _live(flags: argparse.Namespace) -> Live | None:
    credentials, base_url = flags.conformance_credentials, flags.conformance_base_url
    if flags.conformance_live and credentials:
        return Live(credentials=credentials, base_url=base_url)
    if flags.conformance_live:
        raise UsageError("a live run needs --conformance-credentials=env, or =FILE")
    if credentials or base_url:
        raise UsageError("credentials and a base URL are for --conformance-live; add it")
    return None
