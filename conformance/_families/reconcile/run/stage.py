"""Plays one step, an upgrade or teardown with a session, and returns what was seen."""

import dataclasses
from typing import Any

from conformance._engine.family.families import Files
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.checks.seen import Attempt, Seen
from conformance._families.reconcile.proxy.faults import Faults
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._families.reconcile.run.attempts import Attempts
from conformance._families.reconcile.run.editor import Editor
from conformance._families.reconcile.run.tool import Tool
from conformance._families.reconcile.run.witness import Witness


class Stage:
    def __init__(
        self, tool: Tool, witness: Witness, trial: Trial, gateway: Gateway, tracking: Tracking
    ) -> None:
        self._tool = tool
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self._attempts = Attempts(tool, trial, tracking)
        self._witness = witness

    def step(self, blank: Seen, files: Files) -> Seen:
        step, gateway, tracking = blank.step, self._gateway, self._tracking
        self._trial.step, self._trial.phase = blank.number, "remote"
        tracking.rename(step.rename)
        editor = Editor(self._trial, gateway, tracking)
        for edit in step.edits_before_plan:
            editor.edit(edit)
        if editor.blocked:
            return dataclasses.replace(blank, blocked_edits=editor.blocked)
        tracking.declare(step.desired)
        self._tool.write(files)
        faults = Faults(step.faults, tracking.name_of, editor.edit, gateway.closed)
        gateway.begin(faults)
        attempt = self._attempts.converge(step, faults.before_apply)
        return self._look(
            blank, attempt=attempt, unfired=faults.unfired(), blocked_edits=editor.blocked
        )

    def upgrade(self, blank: Seen, *, converged: bool) -> Seen:
        self._gateway.begin(None)
        attempt = self._attempts.upgrade(blank.step.flags, converged=converged)
        return self._look(blank, attempt=attempt)

    def destroy(self, files: Files) -> Attempt:
        """Have the tool remove everything."""
        self._trial.step, self._trial.phase = None, "teardown"
        self._gateway.begin(None)
        self._tool.write(files)
        return self._attempts.destroy()

    def observe(self, seen: Seen) -> None:
        """Keep what parity compares, if the run asks for it."""
        if self._trial.options.observe:
            from conformance._families.reconcile.run.observation import observe

            plan = seen.attempt.plan if seen.is_settled else None
            self._trial.observations.append(
                observe(plan, self._gateway, self._tracking, seen.run_id)
            )

    def _look(self, blank: Seen, **fields: Any) -> Seen:
        self._trial.phase = "check"
        return self._witness.after_step(dataclasses.replace(blank, **fields))
