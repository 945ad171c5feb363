"""Runs cases with adapters. The CLI, the Python API and every Bazel test come through here."""

import contextlib
import dataclasses
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import as_completed
from typing import TYPE_CHECKING, NamedTuple, get_args

from conformance._base.custody import scratch_folder
from conformance._base.errors import AdapterError, SetupError, Unsupported, UsageError
from conformance._base.files import write_all
from conformance._base.run_ids import new_run_id
from conformance._base.signals import cancel_on_signals
from conformance._engine.family.families import Inputs, Variant, family
from conformance._engine.family.trial import INTERRUPTED, Trial, describe_error
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.inputs import exclusion, render_inputs
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Gate, Implementation
from conformance._engine.model.model_swaps import swap_models
from conformance._engine.model.options import LONGEST_WAIT_SECONDS, Options
from conformance._engine.model.placeholders import filler, is_dated
from conformance._engine.results.result import NEEDS_SIMULATOR, Reach, Result, Verdict, result_for
from conformance._engine.run.artifacts import artifacts_folder, replace_artifacts
from conformance._engine.run.evidence import Evidence, gather
from conformance._engine.run.live_safety import check_before_live_run
from conformance._engine.run.scheduling import start_all
from conformance._engine.run.variations import Played, combine
from conformance._format.values import map_text, walk

if TYPE_CHECKING:
    from conformance._live.service import LiveService

Rendered = Mapping[tuple[str, str], Inputs]
"""Inputs that are rendered already, by case id and adapter name."""


def run(
    cases: Iterable[Case],
    adapters: Implementation | Iterable[Implementation],
    options: Options | None = None,
    *,
    on_result: Callable[[Result], None] | None = None,
    cancelled: threading.Event | None = None,
) -> list[Result]:
    """Return a result for each case with each adapter, in that order.

    Without `cancelled`, a signal that would end the process first lets teardown finish.
    """
    adapters = [adapters] if isinstance(adapters, Implementation) else list(adapters)
    runner = Runner(adapters, options or Options())
    return runner.run(cases, on_result=on_result, cancelled=cancelled)


class Runner:
    """Runs adapters on any number of batches of cases, and asks each for its version once.

    `known` has lists by adapter name, which then stand in for the adapters' own.
    """

    def __init__(
        self,
        adapters: Sequence[Implementation],
        options: Options,
        known: Mapping[str, KnownFailures] | None = None,
    ) -> None:
        check_adapters(adapters)
        if any(adapter.is_debugged for adapter in adapters):
            options = dataclasses.replace(options, jobs=1, timeout=LONGEST_WAIT_SECONDS)
        self.adapters, self.options = adapters, options
        given = known or {}
        self._known = {a.name: given.get(a.name) or KnownFailures.of_adapter(a) for a in adapters}
        self._tools: dict[str, _Tool] = {}

    def run(
        self,
        cases: Iterable[Case],
        *,
        on_result: Callable[[Result], None] | None = None,
        inputs: Rendered | None = None,
        cancelled: threading.Event | None = None,
    ) -> list[Result]:
        cases, options = list(cases), self.options
        with contextlib.ExitStack() as stack:
            cancelled = cancelled or stack.enter_context(cancel_on_signals(resend=True))
            live_service = None
            if options.live:
                from conformance._live.service import LiveService

                check_before_live_run(case for case in cases if not self._is_excluded(case))
                live_service = stack.enter_context(LiveService(options.live, cancelled))
            for adapter in self.adapters:
                if adapter.name not in self._tools and (tool := _identify(adapter, cases)):
                    self._tools[adapter.name] = tool
            one = _Run(
                options, live_service, cancelled, self._tools, self._known, inputs or {}
            ).result
            pairs = [(case, adapter) for case in cases for adapter in self.adapters]
            try:
                futures = start_all(one, pairs, options, stack)
                for future in as_completed(futures):
                    if on_result:
                        on_result(future.result())
            except BaseException:
                cancelled.set()
                raise
        return [future.result() for future in futures]

    def _is_excluded(self, case: Case) -> bool:
        return not case.live or all(exclusion(case, adapter) for adapter in self.adapters)


def check_adapters(adapters: Sequence[Implementation]) -> None:
    names = [getattr(adapter, "name", "") for adapter in adapters]
    for adapter, name in zip(adapters, names, strict=True):
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]*", name):
            hint = "use letters, digits, `_`, `-` and `.`"
            raise UsageError(f"{type(adapter).__name__} has the name {name!r}; {hint}")
        # Any other word would be taken for advisory, and so excuse every failure.
        if adapter.gate not in get_args(Gate):
            raise UsageError(f"{name} has the gate {adapter.gate!r}; use advisory or blocking")
        if names.count(name) > 1:
            hint = "give one `--adapter-option name=NAME`, or a name in its manifest"
            raise UsageError(f"two adapters are named {name!r}; {hint}")


class _Tool(NamedTuple):
    version: str
    tested: Mapping[str, str]
    reach: Reach


def _identify(adapter: Implementation, cases: list[Case]) -> _Tool | None:
    """Ask which tool it is, if any case needs it. An absent tool is then one error in all."""
    try:
        if all(exclusion(case, adapter) for case in cases):
            return None
        version, tested = str(adapter.version()), adapter.tested()
        reach = family(adapter.family).reach(adapter)
        return _Tool(version, {key: str(value) for key, value in tested.items()}, reach)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise SetupError(f"{adapter.name}: {describe_error(error)}") from error


class _NoMoreVariations(Exception):
    """Ends a case's variations, after one that leaves no point in the rest."""


class _Run(NamedTuple):
    options: Options
    live_service: "LiveService | None"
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
        except BaseException as error:
            # Signals reach only the main thread, so this is the adapter's doing, or ours.
            result = dataclasses.replace(blank, reason=describe_error(error))
        if result.verdict in (Verdict.UNSUPPORTED, Verdict.SKIPPED):
            result = self.known[adapter.name].judge(result)
        return dataclasses.replace(result, seconds=round(time.monotonic() - begun, 3))

    def _blank(self, case: Case, adapter: Implementation) -> Result:
        tool = self.tools.get(adapter.name, _Tool("", {}, Reach()))
        asked = {
            "import": self.options.reimport,
            "upgrade": "upgrade" in adapter.capabilities,
            "spellings": self.options.spellings,
        }
        return dataclasses.replace(
            result_for(case, adapter, Verdict.ERRORED, live=self.live_service is not None),
            tool_version=tool.version,
            tested=tool.tested,
            service=self.live_service.base_url if self.live_service else "",
            optional_checks=tuple(check for check in asked if asked[check]),
        )

    def _decide(self, case: Case, adapter: Implementation, blank: Result) -> Result:
        judge = self.known[adapter.name].judge
        excluded = exclusion(case, adapter)
        if not excluded and self.live_service and not case.live:
            excluded = Verdict.SKIPPED, NEEDS_SIMULATOR
        if excluded:
            return dataclasses.replace(blank, verdict=excluded[0], reason=excluded[1])
        if self.cancelled.is_set():
            raise AdapterError(f"{INTERRUPTED} before this case began")
        inputs = self.rendered.get((case.id, adapter.name))
        case, left_out = family(case.family).fitted(case, adapter)
        if self.options.models and (swapped := swap_models(case, self.options.models)) != case.data:
            # Rendered text does not show which words are models, so it is rendered again.
            case, inputs = case.with_data(swapped), None
        blank = dataclasses.replace(
            blank,
            steps=case.descriptions,
            resources=case.resource_kinds,
            left_out=tuple(left_out),
            reach=self.tools[adapter.name].reach,
        )
        trial, plain = self._play(case, adapter, inputs or render_inputs(case, adapter), blank)
        played: list[Played] = []

        def play(variant: Variant) -> Trial | None:
            own, evidence = self._vary(variant, adapter, blank)
            played.append(Played(variant, evidence))
            if evidence.result.verdict is Verdict.ERRORED or (own and not own.may_go_on):
                raise _NoMoreVariations
            return own

        varies = self.options.variations and "upgrade" not in blank.optional_checks
        if varies and plain.result.measured and trial.may_go_on:
            with contextlib.suppress(_NoMoreVariations):
                family(case.family).vary(case, adapter, trial, play)
        whole = combine(plain, played, judge)
        if root := self.options.artifacts:
            folder = artifacts_folder(root, whole.result)
            write_all([lambda: replace_artifacts(folder, whole.artifacts)])
        return whole.result

    def _vary(
        self, variant: Variant, adapter: Implementation, blank: Result
    ) -> tuple[Trial | None, Evidence]:
        case = variant.case
        try:
            inputs = render_inputs(case, adapter)
        except Unsupported as error:
            refused = dataclasses.replace(blank, verdict=Verdict.UNSUPPORTED, reason=str(error))
            return None, Evidence(refused, {})
        blank = dataclasses.replace(blank, steps=case.descriptions)
        return self._play(case, adapter, inputs, blank, variant)

    def _play(
        self,
        case: Case,
        adapter: Implementation,
        inputs: Inputs,
        blank: Result,
        variant: Variant | None = None,
    ) -> tuple[Trial, Evidence]:
        options = self.options
        if variant:
            options = dataclasses.replace(options, reimport=False, observe=False)
        follows = variant.follows if variant else None
        with self._run_id(case, adapter, follows) as run_id, scratch_folder() as root:
            fill = follows.fill if follows else filler(run_id)
            dated = [text for _, text in walk(case.data) if is_dated(text)]
            case, inputs = case.with_data(map_text(case.data, fill)), tuple(map_text(inputs, fill))
            trial = Trial(case, run_id, fill, root, options, self.live_service, self.cancelled)
            trial.trusted_steps = variant.trusted_steps if variant else 0
            if follows:
                trial.follow(follows)
            for text in dated:
                trial.volatile.add(fill(text), text)
            with contextlib.closing(trial), trial.recording_errors():
                family(case.family).execute(case, adapter, inputs, trial)
            return trial, gather(trial, inputs, blank)

    @contextlib.contextmanager
    def _run_id(self, case: Case, adapter: Implementation, follows: Trial | None) -> Iterator[str]:
        if not self.live_service:
            yield follows.run_id if follows else new_run_id()
            return
        with self.live_service.new_run() as run_id:
            # Said before anything is created: after a kill, this is what a sweep is given.
            with contextlib.suppress(OSError):
                sys.stderr.write(f"live run {run_id}: {case.id} [{adapter.name}]\n")
                sys.stderr.flush()
            yield run_id
