"""Runs cases with adapters. The CLI, the Python API and every Bazel test come through here."""

import contextlib
import dataclasses
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._base.errors import AdapterError, SetupError, Unsupported, UsageError
from conformance._base.run_ids import new_run_id
from conformance._base.signals import cancel_on_signals
from conformance._engine import evidence
from conformance._engine.case import Case
from conformance._engine.families import Inputs, family
from conformance._engine.implementation import Implementation
from conformance._engine.inputs import exclusion, render_inputs
from conformance._engine.known_failures import KnownFailures
from conformance._engine.options import Options
from conformance._engine.placeholders import filler
from conformance._engine.result import Result, Verdict, result_for
from conformance._engine.trial import INTERRUPTED, Trial, describe_error
from conformance._format.values import map_text

if TYPE_CHECKING:
    from conformance._live.upstream import Upstream

Rendered = Mapping[tuple[str, str], Inputs]
"""Inputs that are rendered already, by case id and adapter name."""


def run(
    cases: Iterable[Case],
    adapters: Implementation | Iterable[Implementation],
    options: Options | None = None,
    *,
    on_result: Callable[[Result], None] | None = None,
    inputs: Rendered | None = None,
    cancelled: threading.Event | None = None,
) -> list[Result]:
    """A result for each case with each adapter, in that order.

    Without `cancelled`, a signal that would end the process first lets teardown finish.
    """
    options = options or Options()
    cases = list(cases)
    adapters = [adapters] if isinstance(adapters, Implementation) else list(adapters)
    _check_names(adapters)
    with contextlib.ExitStack() as stack:
        known = {adapter.name: KnownFailures(adapter.known_failures) for adapter in adapters}
        upstream = None
        if options.live:
            from conformance._live.upstream import Upstream

            upstream = stack.enter_context(Upstream(options.live))
        tools = {adapter.name: _identify(adapter, cases) for adapter in adapters}
        cancelled = cancelled or stack.enter_context(cancel_on_signals(resend=True))
        one = _Run(options, upstream, cancelled, tools, known, inputs or {}).result
        pool = stack.enter_context(ThreadPoolExecutor(options.jobs))
        try:
            futures = [pool.submit(one, case, adapter) for case in cases for adapter in adapters]
            for future in as_completed(futures):
                if on_result:
                    on_result(future.result())
        except BaseException:
            cancelled.set()
            raise
    return [future.result() for future in futures]


def _check_names(adapters: list[Implementation]) -> None:
    names = [getattr(adapter, "name", "") for adapter in adapters]
    for adapter, name in zip(adapters, names, strict=True):
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]*", name):
            hint = "use letters, digits, `_`, `-` and `.`"
            raise UsageError(f"{type(adapter).__name__} has the name {name!r}; {hint}")
        if names.count(name) > 1:
            raise UsageError(f"two adapters are named {name!r}; rename one in a manifest")


@dataclasses.dataclass(frozen=True)
class _Tool:
    version: str
    tested: Mapping[str, str]


def _identify(adapter: Implementation, cases: list[Case]) -> _Tool:
    """Doubles as the preflight: a tool that is absent is one error, not one for each case."""
    try:
        if all(exclusion(case, adapter) for case in cases):
            return _Tool("", {})
        return _Tool(str(adapter.version()), {k: str(v) for k, v in adapter.tested().items()})
    except (Exception, SystemExit) as error:
        raise SetupError(f"{adapter.name}: {describe_error(error)}") from error


@dataclasses.dataclass(frozen=True)
class _Run:
    options: Options
    upstream: "Upstream | None"
    cancelled: threading.Event
    tools: Mapping[str, _Tool]
    known: Mapping[str, KnownFailures]
    rendered: Rendered

    def result(self, case: Case, adapter: Implementation) -> Result:
        begun = time.monotonic()
        blank = self._blank(case, adapter)
        try:
            result = self._decide(case, adapter, blank)
        except Unsupported as error:
            result = dataclasses.replace(blank, verdict=Verdict.UNSUPPORTED, reason=str(error))
        except (AdapterError, OSError) as error:
            result = dataclasses.replace(blank, reason=str(error))
        return dataclasses.replace(result, seconds=round(time.monotonic() - begun, 3))

    def _blank(self, case: Case, adapter: Implementation) -> Result:
        tool = self.tools[adapter.name]
        asked = {"import": self.options.reimport, "upgrade": "upgrade" in adapter.capabilities}
        return dataclasses.replace(
            result_for(case, adapter, Verdict.ERRORED, live=self.upstream is not None),
            tool_version=tool.version,
            tested=tool.tested,
            service=self.upstream.base_url if self.upstream else "",
            optional_checks=tuple(check for check in asked if asked[check]),
        )

    def _decide(self, case: Case, adapter: Implementation, blank: Result) -> Result:
        excluded = exclusion(case, adapter)
        if not excluded and self.upstream and not case.live:
            excluded = Verdict.SKIPPED, "the case needs the simulator"
        if excluded:
            return dataclasses.replace(blank, verdict=excluded[0], reason=excluded[1])
        if self.cancelled.is_set():
            raise AdapterError(f"{INTERRUPTED} before this case began")
        inputs = self.rendered.get((case.id, adapter.name)) or render_inputs(case, adapter)
        with (
            self._run_id(case, adapter) as run_id,
            tempfile.TemporaryDirectory(prefix="cf-", ignore_cleanup_errors=True) as root,
        ):
            fill = filler(run_id, self.options.models)
            document = dataclasses.replace(case.document, data=map_text(case.document.data, fill))
            case = dataclasses.replace(case, document=document)
            inputs = tuple(map_text(inputs, fill))
            trial = Trial(case, run_id, Path(root), self.options, self.upstream, self.cancelled)
            with trial.recording_errors():
                family(case.family).execute(case, adapter, inputs, trial)
            trial.abandoned.set()
            result = self.known[adapter.name].judge(evidence.conclude(trial, blank))
            return evidence.keep(trial, inputs, result)

    @contextlib.contextmanager
    def _run_id(self, case: Case, adapter: Implementation) -> Iterator[str]:
        if not self.upstream:
            yield new_run_id()
            return
        from conformance._live.lease import lease

        with lease() as run_id:
            # Said before anything is created: after a kill, this is what a sweep is given.
            with contextlib.suppress(OSError):
                sys.stderr.write(f"live run {run_id}: {case.id} [{adapter.name}]\n")
                sys.stderr.flush()
            yield run_id
