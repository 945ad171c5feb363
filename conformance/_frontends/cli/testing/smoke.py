"""`conformance smoke` checks that an adapter is wired correctly."""

import argparse
import contextlib
import functools
import textwrap
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._engine.loaders.adapters import load_adapter
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.results.result import Result, Verdict
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.smoke import SmokeCheck, smoke
from conformance._families.reconcile.adapters.stdio import StdioAdapter
from conformance._frontends.cli._shared import adapter_specs, add_adapter_flags, add_timeout_flag
from conformance._reports.plain.text import details, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_adapter_flags(parser)
    add_timeout_flag(parser, "adapter", 20.0)
    parser.add_argument(
        "--artifacts",
        type=Path,
        metavar="DIR",
        help="keep the files, commands and HTTP trace of a kind that fails",
    )


def main(args: argparse.Namespace) -> int:
    options = Options(timeout=args.timeout, artifacts=args.artifacts)
    failed = False
    for spec, given in adapter_specs(args):
        for check in smoke(functools.partial(_load, spec, given, args.timeout), options, details):
            _print(check)
            failed |= check.outcome == "failed"
    return int(failed)


def is_wired(manifest: Path) -> bool:
    """Print the checks in short, and tell whether a run can measure the tool.

    A kind that fails is no obstacle to that, since the tool may have a bug.
    """
    verdicts = []

    def in_short(result: Result) -> str:
        verdicts.append(result.verdict)
        if result.verdict is not Verdict.FAILED:
            return details(result)
        return f"{result.failures[0].message}; a run will show this in full"

    failed = 0
    for check in smoke(functools.partial(load_adapter, manifest), Options(), in_short):
        _print(check)
        failed += check.outcome == "failed"
    return failed == verdicts.count(Verdict.FAILED)


def _print(check: SmokeCheck) -> None:
    detail = textwrap.indent(printable(check.detail), " " * 9).lstrip()
    print(f"{check.outcome:8} {check.name}{': ' if detail else ''}{detail}", flush=True)


def _load(spec: str, options: dict[str, str], timeout: float) -> Implementation:
    adapter = load_adapter(spec, **options)
    if not isinstance(adapter, Adapter):
        raise UsageError(f"{spec} runs {adapter.family} cases; smoke is for reconcile adapters")
    if isinstance(adapter, StdioAdapter):
        # It has not started yet. One that is built in Python code takes no options.
        with contextlib.suppress(UsageError):
            return load_adapter(spec, **{"timeout": timeout, **options})
    return adapter
