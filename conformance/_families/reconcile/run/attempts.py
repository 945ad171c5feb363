"""Makes the calls of a step, an upgrade or teardown, and writes down how the tool answered."""

from collections.abc import Callable, Iterator
from typing import Any

from conformance._base.errors import ToolError
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.model import Flags, Plan
from conformance._families.reconcile.cases.states import dependency_order
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.seen import Attempt
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._families.reconcile.run.tool import Tool


class Attempts:
    def __init__(self, tool: Tool, trial: Trial, tracking: Tracking) -> None:
        self._tool = tool
        self._trial = trial
        self._tracking = tracking

    def converge(self, step: Step, before_apply: Callable[[], None]) -> Attempt:
        return self._as_far_as_it_goes(self._converge(step, before_apply))

    def upgrade(self, flags: Flags, *, converged: bool) -> Attempt:
        return self._as_far_as_it_goes(self._upgrade(flags, converged))

    def destroy(self) -> Attempt:
        try:
            self._tool.call("teardown", self._tool.session.destroy)
        except ToolError as error:
            return Attempt(error=error, phase="teardown")
        return Attempt()

    def _as_far_as_it_goes(self, answers: Iterator[dict[str, Any]]) -> Attempt:
        fields: dict[str, Any] = {}
        try:
            for answer in answers:
                fields |= answer
        except ToolError as error:
            return Attempt(**fields, error=error, phase=self._trial.phase)
        return Attempt(**fields)

    def _converge(self, step: Step, before_apply: Callable[[], None]) -> Iterator[dict[str, Any]]:
        tool = self._tool
        if step.rename:
            tool.call("rename", lambda: tool.session.rename(dict(step.rename)))
        if step.imports:
            yield from self._import(step)
        first: Plan | None = None
        for is_last in (False, True) if step.retry else (True,):
            try:
                plan = tool.plan("plan", step.flags)
                self._tracking.announce(plan)
                first = plan if first is None else first
                yield {"plan": first}
                before_apply()
                tool.apply(step.flags)
                break
            except ToolError:
                if is_last:
                    raise
        yield {"applied": True}
        yield {"replan": tool.plan("replan", step.flags)}

    def _import(self, step: Step) -> Iterator[dict[str, Any]]:
        tool, tracking = self._tool, self._tracking
        tracked, names = self._ids(), set(step.imports)
        order = dependency_order(step.desired)
        ids = {name: tracked[name] for name in order if name in names and name in tracked}
        tracking.forgotten.update(ids.values())
        tool.call("import", lambda: tool.session.forget(list(ids)))
        tool.note_ids()
        yield {"unforgotten": ids.keys() & tracking.now.keys()}
        tool.call("import", lambda: tool.session.adopt(dict(ids)))
        tool.note_ids()
        yield {"handed": ids, "kept": self._ids()}

    def _upgrade(self, flags: Flags, converged: bool) -> Iterator[dict[str, Any]]:
        before = self._ids()
        self._tool.call("upgrade", self._tool.session.upgrade)
        if converged:
            yield {"plan": self._tool.plan("upgrade", flags)}
            self._tool.note_ids()
            yield {"handed": before, "kept": self._ids()}

    def _ids(self) -> dict[str, str]:
        return {name: tracked.id for name, tracked in self._tracking.now.items()}
