"""Takes one adapter through one case's steps, and tears down whatever happens."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from conformance._base.errors import AdapterError, RemoteError, ToolError
from conformance._engine.families import Inputs
from conformance._engine.inputs import remove_files, write_files
from conformance._engine.trial import ToolContext, Trial
from conformance._families.reconcile.adapter import Adapter, Session
from conformance._families.reconcile.case import ReconcileCase, Step
from conformance._families.reconcile.checks import Checks
from conformance._families.reconcile.faults import Faults
from conformance._families.reconcile.gateway import Gateway, Service
from conformance._families.reconcile.model import Flags, Plan, Planned
from conformance._families.reconcile.teardown import clean_up
from conformance._families.reconcile.tracking import Tracking
from conformance._format.document import Pointer
from conformance._format.patterns import search

T = TypeVar("T")


class _Stop(Exception):
    """The case has failed and cannot go on."""


def execute(case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: Trial) -> None:
    gateway = Gateway(_service(case, trial), trial)
    tracking = Tracking(gateway.ledger)
    destroyed = False
    try:
        with trial.recording_errors():
            context = ToolContext(trial, gateway.url, gateway.api_key)
            session = trial.call(lambda: adapter.start(context))
            try:
                driver = _Driver(session, trial, gateway, tracking)
                with trial.recording_errors():
                    driver.steps(case, inputs)
                destroyed = driver.destroy(inputs[-1])
            finally:
                with trial.recording_errors():
                    trial.release(session.close)
    finally:
        trial.step, trial.phase = None, "teardown"
        gateway.close()
        clean_up(trial, gateway, tracking, destroyed=destroyed)


def _service(case: ReconcileCase, trial: Trial) -> Service:
    if trial.upstream:
        return trial.upstream.handle
    from conformance._service.simulator import Service as Simulator

    simulator = Simulator(new_fields=case.new_fields)
    return lambda request, _: simulator.handle(request)


class _Driver:
    def __init__(self, session: Session, trial: Trial, gateway: Gateway, tracking: Tracking):
        self._session = session
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self._written: Mapping[str, str] = {}
        self._applied: Plan | None = None
        """This step's first plan, once its apply has succeeded."""

    def steps(self, case: ReconcileCase, inputs: Inputs) -> None:
        for index, step in enumerate(case.steps):
            self._trial.step, self._applied = index + 1, None
            try:
                self._step(step, inputs[index], ("steps", index))
                self._observe()
                self._stop_on_failure()
            except _Stop:
                return

    def destroy(self, files: Mapping[str, str]) -> bool:
        """Whether the tool says that it removed everything."""
        self._trial.step = None
        # A tool that hangs cannot be asked, and a signal leaves only seconds.
        if self._trial.abandoned.is_set():
            return False
        self._gateway.begin(None)
        self._write(files)
        try:
            self._call("teardown", self._session.destroy)
        except ToolError as error:
            if not self._trial.errors:
                self._trial.fail("teardown", "the tool's destroy failed", actual=str(error))
            return False
        return True

    def _step(self, step: Step, files: Mapping[str, str], at: Pointer) -> None:
        checks = Checks(self._trial, self._gateway, self._tracking, at)
        self._trial.phase = "remote"
        for name, edit in sorted(step.remote.items()):
            self._edit(name, edit, (*at, "remote", name))
        self._tracking.declare(step.desired)
        self._write(files)
        faults = Faults(step.faults, self._tracking.name_of, self._edit, self._gateway.closed)
        self._gateway.begin(faults)
        error = self._converge(step, checks, faults)
        if step.expect.error is not None:
            self._check_error(step.expect.error, error, (*at, "expect", "error"))
        elif error:
            self._fail_with(error, at)
        else:
            try:
                checks.replan(self._plan("replan", step.flags))
            except ToolError as replan_error:
                self._fail_with(replan_error, at)
            self._trial.phase = "check"
            checks.remote(step.expect.remote)
            checks.gone(step.expect.gone)
            checks.files(step.expect.files)
        checks.requests(step.expect.requests)
        checks.faults(faults.unfired())

    def _converge(self, step: Step, checks: Checks, faults: Faults) -> ToolError | None:
        """Plan and apply. Returns the tool's error, if it ends with one."""
        expected = step.expect.plan if step.expect.error is None else None
        failure, plans = None, []
        for _ in range(1 + step.retry):
            try:
                plans.append(self._plan("plan", step.flags))
                if expected is not None:
                    checks.plan(expected, plans[0])
                    expected = None
                    self._stop_on_failure()
                faults.before_apply()
                self._apply(step.flags)
            except ToolError as error:
                failure = error
            else:
                self._applied = plans[0]
                return None
        return failure

    def _observe(self) -> None:
        if self._trial.options.observe:
            from conformance._families.reconcile.observation import observe

            self._trial.phase = "check"
            seen = observe(self._applied, self._gateway, self._tracking, self._trial.run_id)
            self._trial.observations.append(seen)

    def _plan(self, phase: str, flags: Flags) -> Plan:
        plan = self._call(phase, lambda: self._session.plan(flags))
        if not isinstance(plan, Mapping) or not all(isinstance(p, Planned) for p in plan.values()):
            raise AdapterError(f"plan() must map names to Planned, but gave {plan!r}")
        return plan

    def _apply(self, flags: Flags) -> None:
        try:
            self._call("apply", lambda: self._session.apply(flags))
        except ToolError:
            # What it created before it failed is its to track.
            self._note_ids()
            raise
        self._note_ids()

    def _note_ids(self) -> None:
        try:
            self._tracking.note(self._call("apply", self._session.ids))
        except ToolError as error:
            raise AdapterError(f"cannot read the ids: {error}") from error

    def _call(self, phase: str, function: Callable[[], T]) -> T:
        self._trial.phase = phase
        try:
            return self._trial.call(function)
        except ToolError as error:
            if self._gateway.outage:
                raise RemoteError(f"{self._gateway.outage}; the tool said: {error}") from error
            raise

    def _check_error(self, pattern: str, error: ToolError | None, at: Pointer) -> None:
        wanted = f"an error that matches /{pattern}/"
        if error is None:
            self._trial.fail("error", "the plan and the apply succeeded", at, wanted, "no error")
        elif not search(pattern, str(error)):
            message = f"the {self._trial.phase} failed in another way"
            self._trial.fail("error", message, at, wanted, str(error))

    def _fail_with(self, error: ToolError, at: Pointer) -> None:
        phase = self._trial.phase
        self._trial.fail(phase, f"the tool's {phase} failed", at, "success", str(error))
        raise _Stop

    def _stop_on_failure(self) -> None:
        if self._trial.failures and not self._trial.options.keep_going:
            raise _Stop

    def _edit(self, name: str, edit: str | Mapping[str, Any], at: Pointer | None = None) -> None:
        tracked = self._tracking.last.get(name)
        if tracked is None or not self._gateway.owns(*tracked):
            self._trial.fail(
                "remote", f"cannot edit {name}: the tool has made no object for it", at
            )
            # Within a request there is no step to stop. The failure ends the case soon after.
            if at is None:
                return
            raise _Stop
        remote = self._gateway.remote
        if edit == "purge":
            remote._remove(*tracked, delete=True)
            remote._find(*tracked)
        elif isinstance(edit, str):
            remote.destroy(*tracked)
        else:
            remote.update(*tracked, edit.get("patch"), edit.get("files"))

    def _write(self, files: Mapping[str, str]) -> None:
        remove_files(self._written.keys() - files.keys(), self._trial.workdir)
        write_files(files, self._trial.workdir)
        self._written = files
