"""A trial is one case in progress with one adapter: its folders, its step and its records."""

import contextlib
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import wait
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from conformance._base.environment import tool_environment
from conformance._base.errors import AdapterError, ConformanceError, Unsupported
from conformance._base.process import MAX_OUTPUT_BYTES, Completed, run_process
from conformance._base.threads import in_background
from conformance._engine.family.volatile import Volatile
from conformance._engine.model.case import Case
from conformance._engine.model.options import Options
from conformance._engine.model.placeholders import RUN
from conformance._engine.model.turn import ReplayOptions, Turn
from conformance._engine.results.result import Command, Exchange, Failure
from conformance._live.settings import LIVE_CASE_SECONDS

if TYPE_CHECKING:
    from conformance._base.refusing_proxy import RefusingProxy
    from conformance._live.service import LiveService

T = TypeVar("T")

INTERRUPTED = "the run was interrupted"
# An adapter that times out by itself can say more about why than we can.
_GRACE_SECONDS = 2.0


class Trial:
    def __init__(
        self,
        case: Case,
        run_id: str,
        fill: Callable[[str], str],
        root: Path,
        options: Options,
        live_service: "LiveService | None",
        cancelled: threading.Event,
    ) -> None:
        self.case = case
        self.run_id = run_id
        self.fill = fill
        """What filled the placeholders of the case and its files."""
        self.options = options
        self.live_service = live_service
        self.cancelled = cancelled
        self.abandoned = threading.Event()
        """Set once we stop waiting for the tool. It kills the tool's processes."""
        self.workdir, self.home, self.tmp = root / "work", root / "home", root / "tmp"
        for folder in (self.workdir, self.home, self.tmp):
            folder.mkdir()
        self.step: int | None = None
        self.steps_run = 0
        self.phase = "start"
        self.failures: list[Failure] = []
        self.errors: list[str] = []
        self.unsupported = ""
        """Why the adapter cannot go on with the case, if it found that out only on the way."""
        self.requests: list[Exchange] = []
        self.commands: list[Command] = []
        self.observations: list[Mapping[str, Any]] = []
        self.declarations: list[str] = []
        """Sentences that say what the adapter declared, and so was not held against the tool."""
        self.cells: dict[str, bool] = {}
        """Each cell of `Reach` that the case is about, and whether it was measured."""
        self.seen: list[Any] = []
        """What each step saw, in the family's own form, for the case's variations."""
        self.trusted_steps = 0
        """How many first steps have held in another run, and need no checking in this one."""
        self.checkpoints: dict[int, Any] = {}
        """By step, what another trial needs to go on from there, in the family's own form."""
        self.follows: Trial | None = None
        self.secrets: list[str] = []
        self.volatile = Volatile()
        for spelling in (run_id, run_id.upper()):
            self.volatile.add(spelling, RUN)
        for folder in (root, root.resolve()):
            self.volatile.add(str(folder), "{dir}")
        self._proxy: RefusingProxy | None = None
        self._proxy_lock = threading.Lock()
        self._deadline = time.monotonic() + (LIVE_CASE_SECONDS if live_service else float("inf"))

    def follow(self, earlier: "Trial") -> None:
        """Take the trusted steps, as they went, from an earlier trial with the same run id."""
        self.follows, self.steps_run = earlier, self.trusted_steps
        steps = range(1, self.trusted_steps + 1)
        self.seen = earlier.seen[: self.trusted_steps]
        self.requests = [each for each in earlier.requests if each.step in steps]
        self.commands = [each for each in earlier.commands if each.step in steps]
        self.secrets = list(earlier.secrets)
        self.volatile.take_over(earlier.volatile)

    @property
    def proxy_url(self) -> str:
        """Return the address of a proxy that refuses every host. It starts on first use."""
        from conformance._base.refusing_proxy import RefusingProxy

        with self._proxy_lock:
            self._proxy = self._proxy or RefusingProxy()
            return self._proxy.url

    @property
    def may_go_on(self) -> bool:
        return self.options.keep_going or not self.failures

    @property
    def refused_hosts(self) -> list[str]:
        return sorted(self._proxy.hosts) if self._proxy else []

    def close(self) -> None:
        """Kill what is left of the tool, and stop the proxy."""
        self.abandoned.set()
        if self._proxy:
            self._proxy.close()

    @contextlib.contextmanager
    def recording_errors(self) -> Iterator[None]:
        """Record what the block raises. Only `Unsupported`, before teardown, is no error."""
        try:
            yield
        except BaseException as error:
            if isinstance(error, Unsupported) and self.phase != "teardown":
                self.unsupported = self.unsupported or str(error) or "the adapter gave no reason"
                return
            where = f"step {self.step}, {self.phase}" if self.step else self.phase
            self.errors.append(f"{where}: {describe_error(error)}")

    def call(self, function: Callable[[], T]) -> T:
        """Call into the adapter, but give up on it at the timeout or on cancellation."""
        if self.cancelled.is_set():
            self.abandoned.set()
            raise AdapterError(INTERRUPTED)
        outcome = in_background(function)
        deadline = time.monotonic() + self.options.timeout + _GRACE_SECONDS
        while not wait([outcome], 0.05).done:
            if self.cancelled.is_set():
                reason = INTERRUPTED
            elif time.monotonic() > deadline:
                reason = f"no answer within {self.options.timeout:g} s; raise --timeout if slow"
            elif time.monotonic() > self._deadline:
                reason = f"a live case may take {LIVE_CASE_SECONDS // 60} minutes at most"
            else:
                continue
            self.abandoned.set()
            # Long enough for a killed command to be logged.
            wait([outcome], 0.5)
            raise AdapterError(reason)
        return outcome.result()

    def release(self, function: Callable[[], object]) -> None:
        """Call into the adapter to free its resources, even after cancellation."""
        outcome = in_background(function)
        if wait([outcome], 5 if self.abandoned.is_set() else self.options.timeout).done:
            outcome.result()
        elif not self.abandoned.is_set():
            raise AdapterError(f"the session did not close within {self.options.timeout:g} s")

    def log(self, argv: Sequence[str], completed: Completed) -> None:
        self.commands.append(
            Command(
                step=self.step,
                phase=self.phase,
                argv=tuple(map(str, argv)),
                exit_code=completed.exit_code,
                stdout=completed.stdout,
                stderr=completed.stderr,
            )
        )


def describe_error(error: BaseException) -> str:
    if isinstance(error, ConformanceError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} (at {frame.filename}:{frame.lineno})"


@dataclass(frozen=True)
class ToolContext:
    """This is the `Context` of a session. It shows the adapter nothing of the case."""

    _trial: Trial
    base_url: str
    api_key: str

    @property
    def workdir(self) -> Path:
        return self._trial.workdir

    @property
    def home(self) -> Path:
        return self._trial.home

    @property
    def timeout(self) -> float:
        return self._trial.options.timeout

    @property
    def env(self) -> Mapping[str, str]:
        return tool_environment(
            home=self.home,
            tmp=self._trial.tmp,
            base_url=self.base_url,
            api_key=self.api_key,
            proxy_url=self._trial.proxy_url,
        )

    def announce(self, argv: Sequence[str] = (), env: Mapping[str, str] | None = None) -> None:
        """Let a replay stop the case here."""
        if isinstance(options := self._trial.options, ReplayOptions):
            whole = {**self.env, **(env or {})}
            options.before_turn(
                Turn(self._trial.step, self._trial.phase, self.workdir, whole, argv)
            )

    def run(self, argv: Sequence[str], *, env: Mapping[str, str] | None = None) -> Completed:
        self.announce(argv, env)
        completed = run_process(
            argv,
            cwd=self.workdir,
            env={**self.env, **(env or {})},
            timeout=self.timeout,
            cancelled=self._trial.abandoned,
        )
        self.log(argv, completed)
        if completed.stopped or completed.exit_code < 0:
            how = {
                "timeout": f"did not end within {self.timeout:g} s; raise --timeout if slow",
                "output": f"printed more than {MAX_OUTPUT_BYTES >> 20} MiB",
                "cancelled": "was stopped",
            }.get(completed.stopped or "")
            how = how or f"died of a signal: {signal.strsignal(-completed.exit_code)}"
            raise AdapterError(f"{Path(argv[0]).name} {how}")
        return completed

    def log(self, argv: Sequence[str], completed: Completed) -> None:
        self._trial.log(argv, completed)
