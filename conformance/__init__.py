"""Runs tool-neutral YAML cases against any number of tools.

    import conformance

    cases = conformance.load("cases/skills")
    results = conformance.run(cases, conformance.load_adapter("reference"))
    raise SystemExit(conformance.exit_code(results))

The names in `__all__` are the whole public API. Each is imported on first use.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance._base.errors import (
        AdapterError,
        ConformanceError,
        Diagnostic,
        InvalidInput,
        NotFound,
        Problem,
        RemoteError,
        SetupError,
        ToolError,
        Unsupported,
        UsageError,
    )
    from conformance._base.process import Completed
    from conformance._base.programs import Program
    from conformance._engine.family.families import Inputs
    from conformance._engine.loaders.adapters import load_adapter
    from conformance._engine.loaders.cases import load, load_file
    from conformance._engine.model.case import Case
    from conformance._engine.model.implementation import Gate, Implementation
    from conformance._engine.model.options import Options
    from conformance._engine.model.shipped import shipped_cases
    from conformance._engine.results.result import (
        Command,
        Exchange,
        Failure,
        Result,
        Verdict,
        exit_code,
    )
    from conformance._engine.results.store import read_results, write_results
    from conformance._engine.results.tiers import Standing
    from conformance._engine.run.runner import run
    from conformance._families.reconcile.adapters.adapter import Adapter, Context, Session
    from conformance._families.reconcile.cases.model import (
        Action,
        Desired,
        Flags,
        Plan,
        Planned,
        Ref,
        Resource,
    )
    from conformance._format.document import Document
    from conformance._format.schema import read_yaml
    from conformance._live.settings import Live
    from conformance._reports.plain.text import describe
    from conformance._service.hosting import Leftover, Simulator

__all__ = [
    "Action",
    "Adapter",
    "AdapterError",
    "Case",
    "Command",
    "Completed",
    "ConformanceError",
    "Context",
    "Desired",
    "Diagnostic",
    "Document",
    "Exchange",
    "Failure",
    "Flags",
    "Gate",
    "Implementation",
    "Inputs",
    "InvalidInput",
    "Leftover",
    "Live",
    "NotFound",
    "Options",
    "Plan",
    "Planned",
    "Problem",
    "Program",
    "Ref",
    "RemoteError",
    "Resource",
    "Result",
    "Session",
    "SetupError",
    "Simulator",
    "Standing",
    "ToolError",
    "Unsupported",
    "UsageError",
    "Verdict",
    "describe",
    "exit_code",
    "load",
    "load_adapter",
    "load_file",
    "read_results",
    "read_yaml",
    "run",
    "shipped_cases",
    "write_results",
]

_HOMES = {
    "_engine.loaders.adapters": "load_adapter",
    "_engine.model.case": "Case",
    "_engine.family.families": "Inputs",
    "_engine.model.implementation": "Gate Implementation",
    "_engine.results.tiers": "Standing",
    "_engine.loaders.cases": "load load_file",
    "_engine.model.shipped": "shipped_cases",
    "_engine.model.options": "Options",
    "_live.settings": "Live",
    "_base.programs": "Program",
    "_format.document": "Document",
    "_format.schema": "read_yaml",
    "_engine.results.result": "Command Exchange Failure Result Verdict exit_code",
    "_engine.run.runner": "run",
    "_engine.results.store": "read_results write_results",
    "_base.errors": "AdapterError ConformanceError Diagnostic InvalidInput NotFound Problem "
    "RemoteError SetupError ToolError Unsupported UsageError",
    "_base.process": "Completed",
    "_families.reconcile.adapters.adapter": "Adapter Context Session",
    "_families.reconcile.cases.model": "Action Desired Flags Plan Planned Ref Resource",
    "_reports.plain.text": "describe",
    "_service.hosting": "Leftover Simulator",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
