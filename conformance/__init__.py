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
    from conformance._base.errors import AdapterError as AdapterError
    from conformance._base.errors import ConformanceError as ConformanceError
    from conformance._base.errors import Diagnostic as Diagnostic
    from conformance._base.errors import InvalidInput as InvalidInput
    from conformance._base.errors import NotFound as NotFound
    from conformance._base.errors import Problem as Problem
    from conformance._base.errors import RemoteError as RemoteError
    from conformance._base.errors import SetupError as SetupError
    from conformance._base.errors import ToolError as ToolError
    from conformance._base.errors import Unsupported as Unsupported
    from conformance._base.errors import UsageError as UsageError
    from conformance._base.process import Completed as Completed
    from conformance._base.programs import Program as Program
    from conformance._engine.family.families import Inputs as Inputs
    from conformance._engine.loaders.adapters import load_adapter as load_adapter
    from conformance._engine.loaders.cases import load as load
    from conformance._engine.loaders.cases import load_file as load_file
    from conformance._engine.model.case import Case as Case
    from conformance._engine.model.implementation import Gate as Gate
    from conformance._engine.model.implementation import Implementation as Implementation
    from conformance._engine.model.options import Options as Options
    from conformance._engine.model.shipped import shipped_cases as shipped_cases
    from conformance._engine.results.result import Command as Command
    from conformance._engine.results.result import Exchange as Exchange
    from conformance._engine.results.result import Failure as Failure
    from conformance._engine.results.result import Reach as Reach
    from conformance._engine.results.result import Result as Result
    from conformance._engine.results.result import Variation as Variation
    from conformance._engine.results.result import Verdict as Verdict
    from conformance._engine.results.result import exit_code as exit_code
    from conformance._engine.results.store import read_results as read_results
    from conformance._engine.results.store import write_results as write_results
    from conformance._engine.results.tiers import Standing as Standing
    from conformance._engine.run.runner import run as run
    from conformance._families.reconcile.adapters.adapter import Adapter as Adapter
    from conformance._families.reconcile.adapters.adapter import Context as Context
    from conformance._families.reconcile.adapters.adapter import Session as Session
    from conformance._families.reconcile.cases.model import Action as Action
    from conformance._families.reconcile.cases.model import Desired as Desired
    from conformance._families.reconcile.cases.model import Flags as Flags
    from conformance._families.reconcile.cases.model import Output as Output
    from conformance._families.reconcile.cases.model import Plan as Plan
    from conformance._families.reconcile.cases.model import Planned as Planned
    from conformance._families.reconcile.cases.model import Ref as Ref
    from conformance._families.reconcile.cases.model import Resource as Resource
    from conformance._format.document import Document as Document
    from conformance._format.schema import read_yaml as read_yaml
    from conformance._live.settings import Live as Live
    from conformance._reports.plain.text import describe as describe
    from conformance._service.hosting import Leftover as Leftover
    from conformance._service.hosting import Simulator as Simulator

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
    "_engine.results.result": "Command Exchange Failure Reach Result Variation Verdict exit_code",
    "_engine.run.runner": "run",
    "_engine.results.store": "read_results write_results",
    "_base.errors": "AdapterError ConformanceError Diagnostic InvalidInput NotFound Problem "
    "RemoteError SetupError ToolError Unsupported UsageError",
    "_base.process": "Completed",
    "_families.reconcile.adapters.adapter": "Adapter Context Session",
    "_families.reconcile.cases.model": "Action Desired Flags Output Plan Planned Ref Resource",
    "_reports.plain.text": "describe",
    "_service.hosting": "Leftover Simulator",
}

if not TYPE_CHECKING:
    __all__ = sorted(name for names in _HOMES.values() for name in names.split())

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
