"""Import, rename and upgrade: the tool takes over objects that exist, and must keep them."""

from collections.abc import Collection, Mapping

from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.model import Action, Flags, Plan
from conformance._families.reconcile.cases.states import dependency_order
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.leeway import NOOP
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._families.reconcile.run.tool import Tool
from conformance._format.pointers import Pointer


class Handover:
    def __init__(self, tool: Tool, trial: Trial, gateway: Gateway, tracking: Tracking) -> None:
        self._tool = tool
        self._trial = trial
        self._gateway = gateway
        self._tracking = tracking
        self.has_lost_objects = False
        """Whether the tool forgot objects at our word and never adopted them. That is no leak."""

    def begin(self, step: Step, at: Pointer | None) -> None:
        """Have the tool rename and import what the step says. Raises `ToolError`."""
        session = self._tool.session
        if step.rename:
            self._tool.call("rename", lambda: session.rename(dict(step.rename)))
            self.check_unwritten("rename", at)
        if step.imports:
            self._import(step, at)

    def _import(self, step: Step, at: Pointer | None) -> None:
        session, tracked = self._tool.session, self._tracking.now
        names = set(step.imports)
        for name in sorted(names - tracked.keys()):
            self._trial.fail("import", f"cannot import {name}: the tool has no object for it", at)
        names &= tracked.keys()
        ids = {name: tracked[name].id for name in dependency_order(step.desired) if name in names}
        lost_earlier, self.has_lost_objects = self.has_lost_objects, True
        self._tool.call("import", lambda: session.forget(list(ids)))
        self._tool.note_ids()
        for name in sorted(names & self._tracking.now.keys()):
            self._trial.fail("import", f"the tool still tracks {name} after forgetting it", at)
        self._tool.call("import", lambda: session.adopt(dict(ids)))
        self._tool.note_ids()
        adopted = {name: tracked.id for name, tracked in self._tracking.now.items()}
        self.has_lost_objects = lost_earlier or not self._check_ids("import", ids, adopted, at)
        self.check_unwritten("import", at)

    def upgrade(self, flags: Flags, *, converged: bool) -> None:
        """Change to the current release, which must find nothing to do. Raises `ToolError`."""
        before = {name: tracked.id for name, tracked in self._tracking.now.items()}
        self._tool.call("upgrade", self._tool.session.upgrade)
        if not converged:
            return
        plan = self._tool.plan("upgrade", flags)
        self.check_empty("upgrade", plan, (), None)
        self.check_unwritten("upgrade", None)
        self._tool.note_ids()
        after = {name: tracked.id for name, tracked in self._tracking.now.items()}
        self._check_ids("upgrade", before, after, None)

    def check_plan(self, step: Step, plan: Plan, at: Pointer | None) -> None:
        """Check that no object is made anew for a name that has just been given one."""
        edited = {edit.resource for edit in step.edits}
        for check, names in (("rename", step.rename.values()), ("import", step.imports)):
            for name in names:
                if plan.get(name, NOOP).action == Action.CREATE and name not in edited:
                    message = f"the plan for {name} after the {check}"
                    self._trial.fail(check, message, at, "the object is kept", "create")

    def check_empty(
        self, check: str, plan: Plan, excused: Collection[str], at: Pointer | None
    ) -> None:
        for name, line in sorted(plan.items()):
            if line.action != Action.NOOP and name not in excused:
                message = f"the plan for {name} after the {check}"
                self._trial.fail(check, message, at, "noop", str(line))

    def check_unwritten(
        self, check: str, at: Pointer | None, excused: Collection[str] = ()
    ) -> None:
        """Check that the tool has sent no write in this step, except for the excused names."""
        writes = [
            sent.summary
            for sent in self._gateway.sent
            if sent.call.writes
            and self._tracking.name_of(sent.call.id or sent.created_id) not in excused
        ]
        if writes:
            message = f"the tool wrote to the service because of the {check}"
            self._trial.fail(check, message, at, "no write", "\n".join(writes[:20]))

    def _check_ids(
        self, check: str, wanted: Mapping[str, str], actual: Mapping[str, str], at: Pointer | None
    ) -> bool:
        wrong = [name for name in wanted if actual.get(name) != wanted[name]]
        for name in wrong:
            message = f"the id that the tool tracks for {name} after the {check}"
            self._trial.fail(check, message, at, wanted[name], actual.get(name, "none"))
        return not wrong
