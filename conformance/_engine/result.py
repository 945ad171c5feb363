"""The one outcome type. The CLI, the Python API, Bazel tests and every report share it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from conformance._engine.implementation import Gate


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERRORED = "errored"
    """The harness, the adapter or the environment broke: never evidence about the tool."""
    SKIPPED = "skipped"
    UNSUPPORTED = "unsupported"
    KNOWN_FAILING = "known-failing"


@dataclass(frozen=True, kw_only=True)
class Failure:
    """One expectation that did not hold."""

    check: str
    """Which: `plan`, `apply`, `replan`, `error`, `remote`, `teardown` and so on."""
    message: str
    step: int | None = None
    """Counted from 1. None outside the steps."""
    line: int | None = None
    """In the case file."""
    expected: str | None = None
    actual: str | None = None
    rests_on: tuple[str, ...] = ()
    """The assumed or disputed behaviours of the service that this failure follows from."""


@dataclass(frozen=True, kw_only=True)
class Exchange:
    """One HTTP request and its reply. Headers are never kept."""

    step: int | None
    phase: str
    client: Literal["tool", "runner"]
    method: str
    target: str
    status: int | None
    """None when no reply was sent."""
    request: str = ""
    response: str = ""
    note: str = ""
    """The fault injected here, if any."""
    behaviour: str = ""
    """The behaviour by which the simulator refused the request, if it did."""


@dataclass(frozen=True, kw_only=True)
class Command:
    """One process that an adapter ran."""

    step: int | None
    phase: str
    argv: tuple[str, ...]
    exit_code: int
    stdout: str
    stderr: str


@dataclass(frozen=True, kw_only=True)
class Result:
    """What came of one case with one adapter."""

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
    tier: str | None = None
    digest: str = ""
    """Of the case's meaning: layout and comments do not count."""
    requires: tuple[str, ...] = ()
    capabilities: tuple[str, ...] = ()
    """Those that the adapter declares."""
    gate: Gate = "blocking"
    tool_version: str = ""
    unpinned: str | None = None
    run_id: str = ""
    live: bool = False
    started: str = ""
    """RFC 3339, UTC."""
    seconds: float = 0.0
    requests: tuple[Exchange, ...] = ()
    """Kept, like `commands`, unless the case passed."""
    commands: tuple[Command, ...] = ()
    observations: tuple[Mapping[str, Any], ...] = field(default=(), repr=False)
    """Per step, what parity compares, by field. Only with `Options.observe`."""
    tested: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What was tested, beyond `tool_version`: a provider and its binary's digest, for example."""
    service: str = ""
    """The base URL that a live run met."""
    declarations: tuple[str, ...] = ()
    """What the adapter declared, and so was not held against the tool."""
    reproduce: tuple[str, ...] = ()
    """The command that runs this case again in the same way."""
    inputs: Mapping[str, str] = field(default_factory=dict, repr=False, hash=False)
    """The tool's files at the failing step and the one before, by `step-N/path`."""

    @property
    def measured(self) -> bool:
        """Whether this is evidence about the tool."""
        return self.verdict in (Verdict.PASSED, Verdict.FAILED, Verdict.KNOWN_FAILING)


def exit_code(results: Iterable[Result]) -> int:
    """0 all held, 1 a blocking case failed, 3 something, or everything, was not measured."""
    results = list(results)
    if any(r.verdict is Verdict.FAILED and r.gate == "blocking" for r in results):
        return 1
    # An advisory gate excuses the tool, not the harness.
    if any(r.verdict is Verdict.ERRORED for r in results):
        return 3
    return 0 if any(r.measured for r in results) else 3
