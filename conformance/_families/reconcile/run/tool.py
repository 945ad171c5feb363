"""The runner's side of a session: each call gets a phase, a timeout and a check of its reply."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from conformance._base.errors import AdapterError, RemoteError, ToolError
from conformance._engine.family.surroundings import outside_cause
from conformance._engine.family.trial import ToolContext, Trial
from conformance._engine.loaders.inputs import remove_files, write_files
from conformance._families.reconcile.adapters.adapter import Session
from conformance._families.reconcile.cases.model import Action, Flags, Output, Plan, Planned
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking

T = TypeVar("T")


class SessionContext(ToolContext):
    """The `Context` of a reconcile session."""

    def __init__(self, trial: Trial, gateway: Gateway) -> None:
        super().__init__(trial, gateway.url, gateway.api_key)
        self._gateway = gateway

    @property
    def request_count(self) -> int:
        return self._gateway.request_count

    @cached_property
    def organization_id(self) -> str:
        return self._gateway.objects.client.organization_id()


class Tool:
    def __init__(self, session: Session, trial: Trial, gateway: Gateway, tracking: Tracking):
        self.session = session
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self._written: Mapping[str, str | bytes] = {}
        self._commands_taken = len(trial.commands)

    def write(self, files: Mapping[str, str | bytes]) -> None:
        """Put these rendered files in place of the last ones."""
        remove_files(self._written.keys() - files.keys(), self._trial.workdir)
        write_files(files, self._trial.workdir)
        self._written = files

    def plan(self, phase: str, flags: Flags) -> Plan:
        plan = self.call(phase, lambda: self.session.plan(flags))
        if not isinstance(plan, Mapping) or not all(map(_is_line, plan.values())):
            raise AdapterError(f"plan() must map names to Planned, but gave {plan!r}")
        return plan

    def apply(self, flags: Flags) -> None:
        try:
            self.call("apply", lambda: self.session.apply(flags))
        except ToolError:
            # What it created before it failed is its to track.
            self.note_ids()
            raise
        self.note_ids()

    def gather(
        self, phase: str, give: Callable[[], Iterable[Output]], outputs: list[Output]
    ) -> None:
        """Add to `outputs` as they come, so that an error loses none that came before it."""

        def add_each() -> None:
            for output in give():
                if not isinstance(output, Output):
                    raise AdapterError(f"outputs() and look_up() give Outputs, not {output!r}")
                outputs.append(output)

        self.call(phase, add_each)

    def take_printed(self) -> list[str]:
        """Return what the tool has shown its user since the last call."""
        commands = self._trial.commands[self._commands_taken :]
        self._commands_taken += len(commands)
        return list(self.session.printed(commands))

    def note_ids(self) -> None:
        try:
            self._tracking.note(self.call(self._trial.phase, self.session.ids))
        except ToolError as error:
            raise AdapterError(f"cannot read the ids: {error}") from error

    def call(self, phase: str, function: Callable[[], T]) -> T:
        """Call into the session. An error with a cause outside the tool is no evidence about it."""
        self._trial.phase = phase
        SessionContext(self._trial, self._gateway).announce()
        try:
            return self._trial.call(function)
        except ToolError as error:
            if self._gateway.outage:
                raise RemoteError(f"{self._gateway.outage}; the tool said: {error}") from error
            replies = (exchange.response for exchange in list(self._trial.requests))
            if cause := outside_cause(str(error), replies):
                raise AdapterError(f"{cause}; the tool said: {error}") from error
            raise


def _is_line(line: object) -> bool:
    return isinstance(line, Planned) and line.action in list(Action)
