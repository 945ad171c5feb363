"""Defines the one outcome type. The CLI, the Python API, Bazel tests and every report share it."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from conformance._base.addresses import is_loopback
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Gate, Implementation
from conformance._format.values import grouped

HARNESS = "(harness)"
"""Stands for the adapter where none is known. No adapter can have this name."""
SUCCESS = "success"
"""A failure that expected this has the tool's error as its actual text."""
NEEDS_SIMULATOR = "the case needs the simulator"
STALE, OUTDATED, ERODED, NO_CASE = "known-failure", "list-format", "unsupported", "no-case"
LIST_CHECKS = {
    STALE: "the list records a failure that no longer happens",
    OUTDATED: "the list names the case but holds no record of its failure, and needs a refresh",
    ERODED: "a case that the list holds in the gate is no longer measured",
    NO_CASE: "the list has an entry that names no case",
}
"""The checks that a known-failure list makes of a result, each with what its failure means."""


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERRORED = "errored"
    """The harness, the adapter or the environment broke: never evidence about the tool."""
    SKIPPED = "skipped"
    UNSUPPORTED = "unsupported"
    KNOWN_FAILING = "known-failing"


FAILING = (Verdict.FAILED, Verdict.KNOWN_FAILING)


@dataclass(frozen=True, kw_only=True)
class Failure:
    """A failure is one check that did not hold.

    All but `message` and `detail` is data, which is the same in each run that fails alike.
    """

    check: str
    """The check's name: `plan`, `apply`, `replan`, `error`, `remote`, `teardown` and so on."""
    message: str
    step: int | None = None
    """Steps count from 1, and an added import follows the last. It is None outside the steps."""
    resource: str = ""
    kind: str = ""
    path: str = ""
    """The whole path of the wrong value, within the resource or the step's outcome."""
    expected: str | None = None
    """The value or the matcher as JSON, a line of a plan, or a word for a state."""
    actual: str | None = None
    """The same, or the tool's own words. Ids, times and the run id have placeholders."""
    detail: str = ""
    """What else helps a person to understand it."""
    line: int | None = None
    """The line of the check in the case file."""
    rests_on: tuple[str, ...] = ()
    """The assumed or disputed behaviours of the service that this failure follows from."""
    hardening: bool = False
    """Whether it shows a missing defence, where any other failure shows a bug."""
    known: bool = False
    """Whether the adapter's known-failure list has a record of it."""
    fault: str = ""
    """The description of the listed bug that it belongs to, if it is known."""
    variation: str = ""
    """The name of the variation in which it showed. `step` then counts that variation's steps."""


@dataclass(frozen=True, kw_only=True)
class Variation:
    """A variation is one more run of a case: in another spelling, say, or with a request failed."""

    name: str
    steps: tuple[str, ...] = ()
    steps_not_run: tuple[int, ...] = ()
    only_with: tuple[str, ...] = ()
    """The checks that a run has to add to get this variation."""
    case: str = field(default="", repr=False)
    """The text of an ordinary case that does the same. It is kept, like `inputs`, on a failure."""
    inputs: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    triggers: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class Reach:
    """What the tool has that could be tested, and how much of it one case tested.

    A field is written `KIND.PATH`, and a cell `KIND.PATH TRANSITION`.
    """

    mapped: Mapping[str, Sequence[str]] = field(default_factory=dict, hash=False)
    """Each field that the adapter maps, with the transitions that it can go through."""
    unmapped: tuple[str, ...] = ()
    """What the tool has and its adapter does not map, such as `data source x_file`."""
    measured: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    """The cells that the case would have measured, but for a failure."""


@dataclass(frozen=True, kw_only=True)
class Exchange:
    """An exchange is one HTTP request and its reply. Headers are never kept."""

    step: int | None
    phase: str
    client: Literal["tool", "runner"]
    method: str
    target: str
    status: int | None
    """It is None when no reply was sent."""
    request: str = ""
    response: str = ""
    note: str = ""
    """The fault injected here, if any."""
    behaviour: str = ""
    """The simulator's rule that refused it, or the guesses that shaped the reply."""


@dataclass(frozen=True, kw_only=True)
class Command:
    """A command is one process that an adapter ran."""

    step: int | None
    phase: str
    argv: tuple[str, ...]
    exit_code: int
    stdout: str
    stderr: str


@dataclass(frozen=True, kw_only=True)
class Result:
    """A result says what came of one case with one adapter."""

    case: str
    """The case's id: its path from the workspace root, without the extension."""
    adapter: str
    verdict: Verdict
    reason: str = ""
    """Why it errored, did not run, or is known to fail."""
    failures: tuple[Failure, ...] = ()
    name: str = ""
    path: str = ""
    family: str = "reconcile"
    steps: tuple[str, ...] = ()
    """Each step's description, empty where it has none."""
    steps_not_run: tuple[int, ...] = ()
    """The steps that a case which began did not get to, and that so measured nothing."""
    finds: str = "bug"
    """What the case says that it tests: `bug` or `hardening`."""
    tier: str | None = None
    digest: str = ""
    """A digest of the case's meaning, in which layout and comments do not count."""
    requires: tuple[str, ...] = ()
    capabilities: tuple[str, ...] = ()
    """The capabilities that the adapter declares."""
    gate: Gate = "blocking"
    tool_version: str = ""
    unpinned: str | None = None
    run_id: str = ""
    live: bool = False
    started: str = ""
    """The time in UTC, as RFC 3339 writes it."""
    seconds: float = 0.0
    requests: tuple[Exchange, ...] = ()
    """These are kept, like `commands`, unless the case passed."""
    commands: tuple[Command, ...] = ()
    observations: tuple[Mapping[str, Any], ...] = field(default=(), repr=False)
    """What parity compares, by step and field. A run fills it in with `Options.observe`."""
    tested: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What was tested, beyond `tool_version`: a provider and its binary's digest, for example."""
    service: str = ""
    """The base URL that a live run met."""
    declarations: tuple[str, ...] = ()
    """What the adapter declared, and so was not held against the tool."""
    reproduce: tuple[str, ...] = ()
    """The command that runs this case again in the same way."""
    inputs: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    """The tool's files at each failing step and the one before, by `step-N/path`."""
    triggers: tuple[str, ...] = field(default=(), repr=False)
    """What each step does to the tool, as a sentence on each line. They are kept like `inputs`."""
    traced: str = ""
    """The variation that `requests` and `commands` are of, if not of the plain run."""
    resources: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    """The kind of each logical name in the case."""
    origin: str = ""
    """`shipped` for a shipped case that ran beside the user's own, whose ids it may share."""
    suite: str = ""
    """The Bazel package that ran it, where that is not the case's own. Two may run one case."""
    original_name: str = ""
    """The adapter's own name, if the user gave it another."""
    optional_checks: tuple[str, ...] = ()
    """Those of `import`, `upgrade` and `spellings` that the run added to every case."""
    variations: tuple[Variation, ...] = field(default=(), repr=False)
    left_out: tuple[str, ...] = ()
    """Sentences that say which incidental parts the case did without, as the tool lacks them."""
    reach: Reach = field(default=Reach(), repr=False)

    def run_of(self, variation: str) -> Variation | None:
        """Return the steps and files of a variation, or with no name those of the plain run."""
        if not variation:
            return Variation(
                name="",
                steps=self.steps,
                steps_not_run=self.steps_not_run,
                inputs=self.inputs,
                triggers=self.triggers,
            )
        return next((each for each in self.variations if each.name == variation), None)

    @property
    def measured(self) -> bool:
        """Tell whether this is evidence about the tool."""
        return self.verdict in (Verdict.PASSED, Verdict.FAILED, Verdict.KNOWN_FAILING)

    @property
    def lacks_only_hardening(self) -> bool:
        return bool(self.failures) and all(failure.hardening for failure in self.failures)

    @property
    def on_loopback(self) -> bool:
        """Tell whether this is a live result that met a stand-in, and not the real service."""
        return self.live and is_loopback(self.service)


def result_for(
    case: Case, adapter: Implementation, verdict: Verdict, reason: str = "", *, live: bool = False
) -> Result:
    """Build the result of a case with an adapter. Every other field is added to this one."""
    return Result(
        case=case.id,
        adapter=adapter.name,
        verdict=verdict,
        reason=reason,
        name=case.name,
        path=case.path,
        family=case.family,
        steps=case.descriptions,
        finds=case.finds,
        tier=case.tier,
        digest=case.digest,
        requires=case.requires,
        capabilities=tuple(sorted(adapter.capabilities)),
        gate=adapter.gate,
        unpinned=adapter.unpinned,
        live=live,
        started=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        resources=case.resource_kinds,
        origin=case.origin,
        original_name=adapter.original_name,
    )


def missing_result(
    case_id: str, reason: str, *, adapter: str = HARNESS, path: str = "", live: bool = False
) -> Result:
    """Build the `errored` result that stands in when the case or the adapter is not at hand."""
    return Result(
        case=case_id, adapter=adapter, verdict=Verdict.ERRORED, reason=reason, path=path, live=live
    )


def exit_code(results: Iterable[Result], *, every_adapter: bool = True) -> int:
    """Return 1 if a blocking case failed, 3 if one errored or an adapter measured none, else 0.

    Without `every_adapter`, it is enough that any one adapter measured a case.
    """
    results = list(results)
    if any(r.verdict == Verdict.FAILED and r.gate != "advisory" for r in results):
        return 1
    # An advisory gate excuses the tool, not the harness.
    if any(r.verdict == Verdict.ERRORED for r in results):
        return 3
    if every_adapter and idle_adapters(results):
        return 3
    return 0 if any(r.measured for r in results) else 3


def idle_adapters(results: Iterable[Result]) -> list[str]:
    """Return the names of the adapters that have results, but none that is measured."""
    by_adapter = grouped(results, lambda result: result.adapter)
    return [name for name, own in by_adapter.items() if not any(each.measured for each in own)]
