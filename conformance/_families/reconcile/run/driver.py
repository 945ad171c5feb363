"""Orders a case's steps, an upgrade after the first and an import after the last."""

import dataclasses
from collections.abc import Callable

from conformance._base.errors import Unsupported
from conformance._engine.family.families import Files, Inputs
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.omissions import explicit_empties
from conformance._families.reconcile.adapters.rendering import configured
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.run.judging import judge
from conformance._families.reconcile.run.stage import Stage


def drive(
    case: ReconcileCase,
    adapter: Adapter,
    inputs: Inputs,
    stage: Stage,
    trial: Trial,
    save: Callable[[int], None],
) -> None:
    """Play the steps that the trial has not seen. `save` is called between steps."""
    upgrades = "upgrade" in adapter.capabilities
    if upgrades:
        trial.declarations.append("Step 1 ran the earlier release of the tool.")
    seen = Seen(
        case=case,
        run_id=trial.run_id,
        replaced_when=adapter.replaced_when,
        unordered=adapter.unordered,
        removals=configured(case.steps[0], adapter).removals,
        own_removals=configured(case.steps[0], adapter).removals,
    )
    if trial.seen:
        seen = dataclasses.replace(trial.seen[-1], case=case)
    emptied = explicit_empties(case, adapter)
    for number, step in [*enumerate(case.steps, 1)][len(trial.seen) :]:
        blank = seen.followed_by(step, number, ("steps", number - 1))
        blank = dataclasses.replace(
            blank, emptied=emptied[number - 1], own_removals=configured(step, adapter).removals
        )
        is_trusted = number <= trial.trusted_steps and _is_plain(step)
        seen = stage.step(blank, inputs[number - 1], is_trusted=is_trusted)
        if seen.is_stuck or not is_trusted:
            judge(seen, trial)
        trial.seen.append(seen)
        if not seen.blocked_edits:
            trial.steps_run = number
            stage.observe(seen)
        if seen.is_stuck or not trial.may_go_on:
            return
        if number == 1 and upgrades:
            unchanged = seen.followed_by(Step(desired=step.desired, flags=step.flags), 1, ())
            blank = dataclasses.replace(unchanged, quiet="upgrade")
            upgraded = stage.upgrade(blank, converged=seen.has_converged)
            judge(upgraded, trial)
            if upgraded.is_stuck or not trial.may_go_on:
                return
        if number < len(case.steps):
            save(number)
    if trial.options.reimport and seen.step.desired:
        _import_everything(seen, inputs[-2], stage, trial)


def _is_plain(step: Step) -> bool:
    """Tell whether one apply gets through the step."""
    return not (step.faults or step.imports or step.expect.error)


def _import_everything(last: Seen, files: Files, stage: Stage, trial: Trial) -> None:
    if not last.has_converged:
        trial.declarations.append("Import was not checked, since the last step did not converge.")
        return
    step = Step(desired=last.step.desired, flags=last.step.flags, imports=[*last.step.desired])
    try:
        judge(stage.step(last.followed_by(step, len(last.case.steps) + 1, last.at), files), trial)
    except Unsupported as error:
        # The case itself has been measured, and keeps its verdict.
        trial.declarations.append(f"Import was not checked: {error}")
