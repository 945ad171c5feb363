"""Writes a case in one of an adapter's spellings."""

from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.variations.leaving_out import Json


def spelled_steps(case: ReconcileCase, spelling: str, *, has_converged: bool) -> list[Json]:
    """Return the steps in that spelling, and then one that only goes back to the plain one."""
    steps = [{**_for_any_spelling(step), "spelling": spelling} for step in case.data["steps"]]
    if has_converged and case.steps[-1].desired:
        steps.append({"description": "only the spelling changes", "expect": {"plan": {}}})
    return steps


def _for_any_spelling(step: Json) -> Json:
    """Where a value is unknown while it plans, no tool can tell that its change is none."""
    plan = step.get("expect", {}).get("plan")
    if plan is None or all(plan.get(name, "noop") != "noop" for name in step.get("change", {})):
        return step
    return {**step, "expect": {key: v for key, v in step["expect"].items() if key != "plan"}}
