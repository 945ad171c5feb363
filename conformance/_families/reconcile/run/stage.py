"""Plays one step, an upgrade or teardown with a session, and returns what was seen."""

import contextlib
import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from conformance._base.errors import ToolError
from conformance._engine.family.families import Files
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.model import Action, Planned
from conformance._families.reconcile.cases.states import dependency_order
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.seen import Attempt, Leak, Seen
from conformance._families.reconcile.proxy.faults import Faults
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._families.reconcile.run.editor import Editor
from conformance._families.reconcile.run.leaks import LeakSearch
from conformance._families.reconcile.run.tool import Tool
from conformance._families.reconcile.run.witness import Witness


class Stage:
    def __init__(
        self,
        tool: Tool,
        witness: Witness,
        search: LeakSearch,
        trial: Trial,
        gateway: Gateway,
        tracking: Tracking,
    ) -> None:
        self._search = search
        self._tool = tool
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self._witness = witness

    def step(self, blank: Seen, files: Files, *, is_trusted: bool = False) -> Seen:
        """Play a step. A trusted one has held in another run, and only has to be got through."""
        step, tool, gateway, tracking = blank.step, self._tool, self._gateway, self._tracking
        self._trial.step, self._trial.phase = blank.number, "remote"
        tracking.rename(step.rename)
        editor = Editor(self._trial, gateway, tracking)
        for edit in step.edits_before_plan:
            editor.edit(edit)
        for name in dependency_order(step.desired) if step.made_elsewhere else ():
            if name in step.made_elsewhere:
                editor.create(name, step.desired[name])
        tracking.forgotten.update(editor.made.values())
        if editor.blocked:
            return dataclasses.replace(blank, blocked_edits=editor.blocked)
        tracking.declare(step.desired)
        tool.write(files)
        faults = Faults(step.faults, tracking.name_of, editor.edit, gateway.closed)
        gateway.begin(faults)
        with self._attempt() as attempt:
            if step.rename:
                tool.call("rename", lambda: tool.session.rename(dict(step.rename)))
            if step.imports:
                self._import(step, editor.made, attempt)
            if is_trusted:
                tool.call("apply", lambda: tool.session.catch_up(step.flags))
                tool.note_ids()
                attempt.applied, attempt.replan = True, {}
            else:
                with self._hearing_warnings(step, attempt):
                    self._plan_and_apply(step, faults, attempt)
                self._plan_again(step, attempt)
        return self._look(
            blank, attempt=attempt, unfired=faults.unfired(), blocked_edits=editor.blocked
        )

    def upgrade(self, blank: Seen, *, converged: bool) -> Seen:
        self._gateway.begin(None)
        before = self._tracking.ids()
        with self._attempt() as attempt:
            self._tool.call("upgrade", self._tool.session.upgrade)
            if converged:
                attempt.plan = self._tool.plan("upgrade", blank.step.flags)
                self._tool.note_ids()
                attempt.handed, attempt.kept = before, self._tracking.ids()
        return self._look(blank, attempt=attempt)

    def destroy(self, files: Files) -> Attempt:
        """Have the tool remove everything."""
        self._trial.step, self._trial.phase = None, "teardown"
        self._gateway.begin(None)
        self._tool.write(files)
        with self._attempt() as attempt:
            self._tool.call("teardown", self._tool.session.destroy)
        return attempt

    def observe(self, seen: Seen) -> None:
        """Keep what parity compares, if the run asks for it."""
        if self._trial.options.observe:
            from conformance._families.reconcile.run.observation import observe

            self._trial.observations.append(observe(seen, self._gateway, self._tracking))

    @contextlib.contextmanager
    def _attempt(self) -> Iterator[Attempt]:
        """Give the record of the tool's answers. Its first error ends the block, and goes there."""
        attempt = Attempt()
        try:
            yield attempt
        except ToolError as error:
            attempt.error, attempt.phase = error, self._trial.phase

    def _import(self, step: Step, made: Mapping[str, str], attempt: Attempt) -> None:
        tool, tracking = self._tool, self._tracking
        tracked, names = {**tracking.ids(), **made}, set(step.imports)
        order = dependency_order(step.desired)
        ids = {name: tracked[name] for name in order if name in names and name in tracked}
        tracking.forgotten.update(ids.values())
        tracking.announce(dict.fromkeys(made, Planned(Action.CREATE)))
        tool.call("import", lambda: tool.session.forget([n for n in ids if n not in made]))
        tool.note_ids()
        attempt.unforgotten = ids.keys() & tracking.now.keys()
        tool.call("import", lambda: tool.session.adopt(dict(ids)))
        tool.note_ids()
        attempt.handed, attempt.kept = ids, tracking.ids()

    def _plan_and_apply(self, step: Step, faults: Faults, attempt: Attempt) -> None:
        for is_last in (False, True) if step.retry else (True,):
            if is_last and step.retry == "always":
                # The second round is the clean one, whether or not each fault has fired.
                self._gateway.begin(None)
            try:
                plan = self._tool.plan("plan", step.flags)
                self._tracking.announce(plan)
                if attempt.plan is None:
                    attempt.plan = plan
                faults.before_apply()
                self._tool.apply(step.flags)
            except ToolError as error:
                if is_last:
                    raise
                attempt.first_error = error
            else:
                if is_last or step.retry != "always":
                    attempt.applied = True
                    return

    @contextlib.contextmanager
    def _hearing_warnings(self, step: Step, attempt: Attempt) -> Iterator[None]:
        def take() -> Sequence[str]:
            is_needed = step.expect.warning is not None
            return (
                self._tool.call(self._trial.phase, self._tool.session.warnings) if is_needed else ()
            )

        # What earlier steps gave does not count.
        take()
        try:
            yield
        except ToolError:
            attempt.warnings = take()
            raise
        attempt.warnings = take()

    def _plan_again(self, step: Step, attempt: Attempt) -> None:
        tool = self._tool
        tool.gather("apply", tool.session.outputs, attempt.outputs)
        # The reads of a look-up would meet the step's faults, and enter its counts.
        is_free = not step.faults and not step.expect.requests
        names = self._touched(step, attempt) if is_free else []
        if names:
            tool.call("replan", lambda: tool.session.prepare_look_up(names))
        attempt.replan = tool.plan("replan", step.flags)
        try:
            if names:
                tool.gather("lookup", lambda: tool.session.look_up(names), attempt.looked_up)
        except ToolError as error:
            attempt.lookup_error = error

    def _touched(self, step: Step, attempt: Attempt) -> list[str]:
        """Return the names whose object may have changed since it was last looked up."""
        planned = {
            name for name, line in (attempt.plan or {}).items() if line.action != Action.NOOP
        }
        return sorted(
            {*planned, *step.changed, *step.remote} & {*step.desired} & {*self._tracking.now}
        )

    def leaks(self, attempt: Attempt) -> list[Leak]:
        if not self._search.has_secrets:
            return []
        errors = (attempt.first_error, attempt.error, attempt.lookup_error)
        said = [str(error) for error in errors if error]
        return self._search.leaks([*said, *attempt.warnings, *self._tool.take_printed()])

    def _look(self, blank: Seen, **fields: Any) -> Seen:
        self._trial.phase = "check"
        seen = dataclasses.replace(blank, **fields)
        return self._witness.after_step(dataclasses.replace(seen, leaks=self.leaks(seen.attempt)))
