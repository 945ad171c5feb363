"""Takes one session through a case's steps."""

import dataclasses
from collections.abc import Mapping
from typing import NoReturn

from conformance._base.errors import ToolError, Unsupported
from conformance._engine.family.families import Inputs
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.model import Action, Plan
from conformance._families.reconcile.cases.states import renamed
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.expectations import Checks
from conformance._families.reconcile.checks.leeway import Baseline, Leeway, find_leeway
from conformance._families.reconcile.proxy.faults import Faults
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._families.reconcile.run.editor import Editor
from conformance._families.reconcile.run.handover import Handover
from conformance._families.reconcile.run.tool import Tool
from conformance._format.pointers import Pointer

Rendered = Mapping[str, str | bytes]


class _Stop(Exception):
    """The case has failed and cannot go on."""


class Driver:
    def __init__(
        self, adapter: Adapter, tool: Tool, trial: Trial, gateway: Gateway, tracking: Tracking
    ) -> None:
        self._adapter = adapter
        self._tool = tool
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self._editor = Editor(trial, gateway, tracking)
        self._handover = Handover(tool, trial, gateway, tracking)
        self._baseline = Baseline()
        self._converged = False
        """Whether the last step ended with an empty plan."""
        self._applied: Plan | None = None
        """This step's first plan, once its apply has succeeded."""
        self._leeway = Leeway()
        self._handover_alone: str | None = None
        """`import` or `rename`, in a step that does nothing else and so must change nothing."""

    def run(self, case: ReconcileCase, inputs: Inputs) -> None:
        if "upgrade" in self._adapter.capabilities:
            self._declare("Step 1 ran the earlier release of the tool.")
        try:
            for index, step in enumerate(case.steps):
                self._trial.step = index + 1
                self._step(step, inputs[index], ("steps", index))
                self._observe()
                self._stop_on_failure()
                if index == 0 and "upgrade" in self._adapter.capabilities:
                    self._upgrade(step)
            if self._trial.options.reimport and self._converged and step.desired:
                self._import_everything(step, inputs[index], ("steps", index))
        except _Stop:
            return

    def destroy(self, files: Rendered) -> bool:
        """Have the tool remove everything. Return whether it answers for what is left."""
        self._trial.step = None
        # A tool that hangs cannot be asked, and a signal leaves only seconds.
        if self._trial.abandoned.is_set():
            return False
        self._gateway.begin(None)
        self._tool.write(files)
        try:
            self._tool.call("teardown", self._tool.session.destroy)
        except ToolError as error:
            if not self._trial.errors and not self._handover.has_lost_objects:
                self._trial.fail("teardown", "the tool's destroy failed", actual=str(error))
            return False
        return not self._handover.has_lost_objects

    def _step(self, step: Step, files: Rendered, at: Pointer) -> None:
        checks = Checks(self._trial, self._gateway, self._tracking, at)
        faults = self._prepare(step, files, at)
        error = self._converge(step, checks, faults, at)
        if step.expect.error is not None:
            checks.error(step.expect.error, error)
        elif error:
            self._fail_with(error, at)
        else:
            self._check_outcome(step, checks, at)
        checks.requests(step.expect.requests, self._leeway.replaced)
        unfired = faults.unfired()
        selectors = (step.faults[index].request for index in unfired)
        if self._leeway.replaced and any(s and s.action == "update" for s in selectors):
            raise Unsupported("a fault needs an update, where the tool declares a replacement")
        checks.faults(unfired)
        if not error:
            self._baseline = Baseline(step.desired)
            self._editor.owed = set(step.desired)
        if self._applied is not None and step.expect.error is None:
            checks.claims(step, self._applied)
            self._tracking.settle()

    def _prepare(self, step: Step, files: Rendered, at: Pointer) -> Faults:
        """Make the step's edits elsewhere, and put its files and its faults in place."""
        self._handover_alone = None
        if self._converged and not step.changed and not step.edits:
            self._handover_alone = "import" if step.imports else "rename" if step.rename else None
        self._applied, self._converged, self._leeway = None, False, Leeway()
        self._tracking.rename(step.rename)
        self._editor.owed = {step.rename.get(name, name) for name in self._editor.owed}
        self._baseline = Baseline(
            renamed(self._baseline.desired, step.rename), (*self._baseline.edits, *step.edits)
        )
        self._trial.phase = "remote"
        for edit in step.edits_before_plan:
            if not self._editor.edit(edit, (*at, "remote", edit.resource)):
                raise _Stop
        self._tracking.declare(step.desired)
        self._tool.write(files)
        faults = Faults(
            step.faults, self._tracking.name_of, self._editor.edit, self._gateway.closed
        )
        self._gateway.begin(faults)
        return faults

    def _converge(
        self, step: Step, checks: Checks, faults: Faults, at: Pointer
    ) -> ToolError | None:
        """Plan and apply. Return the tool's error, if it ends with one."""
        try:
            self._handover.begin(step, at)
        except ToolError as error:
            return error
        self._stop_on_failure()
        failure, plans = None, []
        for _ in range(2 if step.retry else 1):
            try:
                plans.append(self._tool.plan("plan", step.flags))
                self._tracking.announce(plans[-1])
                if len(plans) == 1 and step.expect.error is None:
                    self._check_plan(step, plans[0], checks, at)
                    self._stop_on_failure()
                faults.before_apply()
                self._tool.apply(step.flags)
            except ToolError as error:
                failure = error
            else:
                self._applied = plans[0]
                return None
        return failure

    def _check_plan(self, step: Step, plan: Plan, checks: Checks, at: Pointer) -> None:
        expected, declared = step.expect.plan, self._adapter.replaced_when
        if check := self._handover_alone:
            self._leeway = find_leeway(step, {}, plan, self._baseline, declared)
            # What left the files in an earlier step may be pruned in this one.
            pruned = {name for name in plan if plan[name].action == Action.DESTROY}
            self._leeway.excused |= pruned - step.desired.keys() - step.rename.keys()
            self._handover.check_empty(check, plan, self._leeway.excused, at)
        else:
            self._handover.check_plan(step, plan, at)
        self._stop_on_failure()
        # The case's own word on an import stands, even where a secret would excuse an update.
        leeway = find_leeway(
            dataclasses.replace(step, imports=()), expected, plan, self._baseline, declared
        )
        self._leeway.replaced |= leeway.replaced
        for name, field in self._leeway.replaced.items():
            self._declare(f"A change of {field} replaces the {step.desired[name].kind}.")
        if expected is not None:
            checks.plan(expected, plan, leeway.excused)

    def _declare(self, sentence: str) -> None:
        if sentence not in self._trial.declarations:
            self._trial.declarations.append(sentence)

    def _check_outcome(self, step: Step, checks: Checks, at: Pointer) -> None:
        try:
            replan = self._tool.plan("replan", step.flags)
        except ToolError as error:
            self._fail_with(error, at)
        self._converged = checks.replan(replan, self._handover_alone or "replan")
        if self._handover_alone:
            self._handover.check_unwritten(self._handover_alone, at, self._leeway.excused)
        self._trial.phase = "check"
        checks.remote(step.expect.remote)
        checks.gone(step.expect.gone)
        checks.files(step.expect.files)

    def _import_everything(self, last: Step, files: Rendered, at: Pointer) -> None:
        try:
            self._step(
                Step(desired=last.desired, flags=last.flags, imports=[*last.desired]), files, at
            )
        except Unsupported as error:
            # The case itself has been measured, and keeps its verdict.
            self._declare(f"Import was not checked: {error}")

    def _upgrade(self, step: Step) -> None:
        self._gateway.begin(None)
        try:
            self._handover.upgrade(step.flags, converged=self._converged)
        except ToolError as error:
            self._fail_with(error, None)
        self._stop_on_failure()

    def _observe(self) -> None:
        if self._trial.options.observe:
            from conformance._families.reconcile.run.observation import observe

            self._trial.phase = "check"
            seen = observe(self._applied, self._gateway, self._tracking, self._trial.run_id)
            self._trial.observations.append(seen)

    def _fail_with(self, error: ToolError, at: Pointer | None) -> NoReturn:
        check, message = self._trial.phase, f"the tool's {self._trial.phase} failed"
        if self._handover_alone and check in ("plan", "apply", "replan"):
            check, message = self._handover_alone, f"{message} after the {self._handover_alone}"
        self._trial.fail(check, message, at, "success", str(error))
        raise _Stop

    def _stop_on_failure(self) -> None:
        if self._trial.failures and not self._trial.options.keep_going:
            raise _Stop
