"""Runs the search. Hypothesis generates until a new cause shows, shrinks that, and starts again."""

import contextlib
import hashlib
import itertools
import json
import math
import random
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import hypothesis
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import NoSuchExample

from conformance._authoring.fuzz.judging import ERRORED, CauseKey, Interrupted, Judge
from conformance._engine.family.fuzzer import CaseData, Counterexample, Fuzzer
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.results.result import Verdict

# Hypothesis keeps every example of a run in memory.
_EXAMPLES_PER_ROUND = 250
_COPIES_PER_CASE = 8
_SLACK = 1.2
# A finding takes this share of the time that is left for shrinking, so that later ones get some.
_SHARE_OF_SHRINKING = 1 / 4


@dataclass(frozen=True, kw_only=True)
class Budget:
    iterations: int | None = 100
    """The number of distinct cases to generate."""
    seconds: float | None = None
    """The time to generate and run them. Shrinking takes at most as long again, in all."""
    shrink_runs: int = 300
    """The number of cases to try for each finding, in search of a smaller one."""
    findings: int | None = None


@dataclass
class Finding:
    cause: CauseKey
    example: Counterexample
    """The smallest counterexample that was seen."""
    iteration: int
    """The first iteration that showed the cause."""
    count: int = 0
    """The number of iterations that showed it."""

    @property
    def is_error(self) -> bool:
        """Tell whether the harness or the adapter broke, which is no evidence about the tool."""
        return self.example.failure.check == ERRORED


@dataclass
class Campaign:
    iterations: int = 0
    findings: list[Finding] = field(default_factory=list)
    verdicts: Counter[tuple[str, Verdict]] = field(default_factory=Counter)
    """The number of iterations with each verdict, by adapter."""
    known: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The number of iterations that showed a known cause, by adapter and description."""
    interrupted: bool = False


def fuzz(
    fuzzer: Fuzzer,
    adapters: Sequence[Implementation],
    *,
    seed: int,
    budget: Budget,
    timeout: float = Options.timeout,
    on_finding: Callable[[Finding], None] = lambda _: None,
    cancelled: threading.Event | None = None,
) -> Campaign:
    """Search for new causes. `on_finding` is called once for each, when it has been shrunk."""
    judge = Judge(fuzzer, adapters, timeout, cancelled or threading.Event())
    search = _Search(judge, fuzzer.outline, budget)
    campaign, strategy = search.campaign, fuzzer.strategy()
    settings = hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=_EXAMPLES_PER_ROUND,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        database=None,
        deadline=None,
        derandomize=False,
        verbosity=hypothesis.Verbosity.quiet,
    )
    with _no_litter():
        for round_ in itertools.count():
            before = campaign.iterations
            with contextlib.suppress(NoSuchExample, _Stop):
                source = random.Random(f"{seed}/{round_}")
                hypothesis.find(strategy, search.shows_target, settings=settings, random=source)
            if finding := search.end_round():
                on_finding(finding)
            if search.is_over() or campaign.iterations == before:
                break
    for finding in search.unreported():
        on_finding(finding)
    if search.error:
        raise search.error
    return campaign


class _Stop(BaseException):
    """Raised to leave Hypothesis, which would take an `Exception` for a failure and shrink it."""


class _Search:
    def __init__(
        self, judge: Judge, outline_of: Callable[[CaseData], object], budget: Budget
    ) -> None:
        self.campaign = Campaign()
        self.error: Exception | None = None
        self._judge = judge
        self._outline_of = outline_of
        self._outline: object = None
        self._copies = 0
        self._budget = budget
        self._seconds = 0.0
        self._clock = time.monotonic()
        self._seen: set[bytes] = set()
        self._found: dict[CauseKey, Finding] = {}
        self._reported: set[CauseKey] = set()
        self._target: Finding | None = None
        self._smallest = 0
        self._shrinking_left = budget.seconds or math.inf
        self._tried: dict[bytes, bool] = {}
        """Whether each case that shrinking tried shows the target, so no tool can seem flaky."""

    def shows_target(self, data: CaseData) -> bool:
        key = hashlib.sha256(json.dumps(data).encode()).digest()
        try:
            return self._shrink(self._target, key, data) if self._target else self._try(key, data)
        except Interrupted:
            self.campaign.interrupted = True
        except Exception as error:
            self.error = error
        raise _Stop

    def end_round(self) -> Finding | None:
        target, self._target = self._target, None
        if target:
            self._reported.add(target.cause)
            self._shrinking_left -= self._lap()
        return target

    def unreported(self) -> list[Finding]:
        """Return the findings that only ever showed beside another, and so were not shrunk."""
        return [found for found in self._found.values() if found.cause not in self._reported]

    def is_over(self) -> bool:
        return (
            self.campaign.interrupted
            or self.error is not None
            or self.campaign.iterations >= (self._budget.iterations or math.inf)
            or self._seconds >= (self._budget.seconds or math.inf)
            or len(self._reported) >= (self._budget.findings or math.inf)
        )

    def _lap(self) -> float:
        """Return the seconds since the last call."""
        began, self._clock = self._clock, time.monotonic()
        return self._clock - began

    def _try(self, key: bytes, data: CaseData) -> bool:
        if self.is_over():
            raise _Stop
        last, self._outline = self._outline, self._outline_of(data)
        self._copies = self._copies + 1 if last == self._outline else 0
        # Where all cases have one outline, some must still run.
        if key in self._seen or self._copies % _COPIES_PER_CASE:
            return False
        self._seen.add(key)
        examples = self._judge.counterexamples(data, verdicts=self.campaign.verdicts)
        self.campaign.iterations += 1
        self._seconds += self._lap()
        for cause, example in examples.items():
            if description := self._judge.known_as(cause):
                self.campaign.known[cause.adapter, description] += 1
                continue
            if cause not in self._found:
                self._found[cause] = Finding(cause, example, self.campaign.iterations)
                self.campaign.findings.append(self._found[cause])
            self._found[cause].count += 1
            if not self._target and cause not in self._reported:
                self._target, self._tried = self._found[cause], {key: True}
                self._smallest = _size(data)
                _keep_smaller(self._target, example)
        return self._target is not None

    def _shrink(self, target: Finding, key: bytes, data: CaseData) -> bool:
        if key not in self._tried:
            # Fewer choices can make a larger case, which is not worth a run.
            if _size(data) > _SLACK * self._smallest:
                return False
            is_late = time.monotonic() - self._clock > self._shrinking_left * _SHARE_OF_SHRINKING
            if is_late or len(self._tried) > self._budget.shrink_runs:
                raise _Stop
            example = self._judge.counterexamples(data, target.cause.adapter).get(target.cause)
            self._tried[key] = example is not None
            if example:
                self._smallest = min(self._smallest, _size(data))
                _keep_smaller(target, example)
        return self._tried[key]


def _size(data: CaseData) -> int:
    return len(json.dumps(data))


def _keep_smaller(finding: Finding, example: Counterexample) -> None:
    if _size(example.data) <= _size(finding.example.data):
        finding.example = example


@contextlib.contextmanager
def _no_litter() -> Iterator[None]:
    """Keep Hypothesis from writing its caches into the working directory."""
    with tempfile.TemporaryDirectory(prefix="cf-fuzz-") as folder:
        set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)
