"""Orders a case's steps, an upgrade after the first and an import after the last."""

import dataclasses
from collections import Counter

from conformance._base.errors import Unsupported
from conformance._engine.family.families import Files, Inputs
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.omissions import describe_empties, explicit_empties
from conformance._families.reconcile.adapters.sets import describe_sets
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.model import Flags
from conformance._families.reconcile.cases.states import renamed
from conformance._families.reconcile.cases.steps import Expect, Step
from conformance._families.reconcile.checks import failures_in
from conformance._families.reconcile.checks.leeway import Baseline
from conformance._families.reconcile.checks.orders import in_declared_order
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.run.stage import Stage
from conformance._format.pointers import Pointer


def drive(
    case: ReconcileCase, adapter: Adapter, inputs: Inputs, stage: Stage, trial: Trial
) -> None:
    upgrades = "upgrade" in adapter.capabilities
    if upgrades:
        trial.declarations.append("Step 1 ran the earlier release of the tool.")
    seen = dataclasses.replace(
        nothing_seen(case, trial), replaced_when=adapter.replaced_when, unordered=adapter.unordered
    )
    emptied = explicit_empties(case, adapter)
    for number, step in enumerate(case.steps, 1):
        blank = _next(seen, step, number, ("steps", number - 1))
        blank = dataclasses.replace(blank, emptied=emptied[number - 1])
        seen = stage.step(blank, inputs[number - 1])
        _judge(seen, trial)
        if not seen.blocked_edits:
            trial.steps_run = number
            stage.observe(seen)
        if seen.is_stuck or not trial.may_go_on:
            return
        if number == 1 and upgrades:
            unchanged = _next(seen, Step(desired=step.desired, flags=step.flags), 1, ())
            blank = dataclasses.replace(unchanged, quiet="upgrade")
            upgraded = stage.upgrade(blank, converged=seen.has_converged)
            _judge(upgraded, trial)
            if upgraded.is_stuck or not trial.may_go_on:
                return
    if trial.options.reimport and seen.step.desired:
        _import_everything(seen, inputs[-2], stage, trial)


def nothing_seen(case: ReconcileCase, trial: Trial) -> Seen:
    """Return the value from which the first step starts, and teardown too."""
    step = Step(desired={}, flags=Flags())
    return Seen(case=case, run_id=trial.run_id, number=None, at=(), step=step)


def _next(last: Seen, step: Step, number: int, at: Pointer) -> Seen:
    """Return what is known of a step before it is played."""
    before = Baseline(last.step.desired) if last.is_settled else last.baseline
    is_quiet = last.has_converged and not step.changed and not step.edits
    handover = "import" if step.imports else "rename" if step.rename else ""
    spared = Counter(last.spared_before) + Counter(last.spared if last.is_settled else ())
    return Seen(
        case=last.case,
        run_id=last.run_id,
        number=number,
        at=at,
        step=step,
        quiet=handover if is_quiet else "",
        baseline=Baseline(renamed(before.desired, step.rename), (*before.edits, *step.edits)),
        replaced_when=last.replaced_when,
        unordered=last.unordered,
        spared_before={step.rename.get(name, name): count for name, count in spared.items()},
    )


def _judge(seen: Seen, trial: Trial) -> None:
    seen = in_declared_order(seen)
    for name, cause in seen.replaced.items():
        trial.declarations.append(
            f"A change of {cause} replaces the {seen.step.desired[name].kind}."
        )
    trial.declarations += describe_empties(seen.step.desired, seen.emptied)
    trial.declarations += describe_sets(seen.step.desired, seen.unordered)
    waiting = (seen.step.faults[index].request for index in seen.unfired)
    if (seen.replaced or seen.spared) and any(
        request and request.action == "update" for request in waiting
    ):
        # The step's own expectations count on the fault. The standing checks do not.
        bare = dataclasses.replace(seen.step, expect=Expect())
        trial.failures += failures_in(dataclasses.replace(seen, step=bare, unfired=()))
        declared = "a replacement" if seen.replaced else "a set"
        raise Unsupported(f"a fault needs an update, where the tool declares {declared}")
    trial.failures += failures_in(seen)


def _import_everything(last: Seen, files: Files, stage: Stage, trial: Trial) -> None:
    if not last.has_converged:
        trial.declarations.append("Import was not checked, since the last step did not converge.")
        return
    step = Step(desired=last.step.desired, flags=last.step.flags, imports=[*last.step.desired])
    try:
        _judge(stage.step(_next(last, step, len(last.case.steps) + 1, last.at), files), trial)
    except Unsupported as error:
        # The case itself has been measured, and keeps its verdict.
        trial.declarations.append(f"Import was not checked: {error}")
