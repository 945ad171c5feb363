"""Decides which variations a case has, and plays them in order."""

import itertools
from collections.abc import Iterator
from typing import Any

from conformance._base.errors import Unsupported
from conformance._engine.family.families import Play, Variant
from conformance._engine.family.trial import Trial
from conformance._engine.results.result import Failure
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.rendering import render
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.model import Action
from conformance._families.reconcile.checks import ONLOOKERS
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.variations.failing import each_request_failed
from conformance._families.reconcile.variations.leaving_out import without
from conformance._families.reconcile.variations.spelling import spelled_steps


def vary(case: ReconcileCase, adapter: Adapter, plain: Trial, play: Play) -> None:
    rest, trial = _play_the_rest(case, plain, play) if case.incidental else (case, plain)
    variants = [*_settings(case, adapter), *_faults(case, plain)]
    if "spellings" in case.vary or plain.options.spellings:
        variants += _spellings(rest, adapter, trial.seen[-1])
    for variant in variants:
        play(variant)


def _ordinary(case: ReconcileCase, **keys: Any) -> ReconcileCase:
    """Return a case that stands for no others."""
    dropped = ("incidental", "vary", "tier", "divergence")
    return case.with_data({**{k: v for k, v in case.data.items() if k not in dropped}, **keys})


def _play_the_rest(case: ReconcileCase, trial: Trial, play: Play) -> tuple[ReconcileCase, Trial]:
    """Where an error ends the case, run it again without the resources that the error names.

    One bug then hides only its own field. Return the part that got furthest, with its trial.
    """
    for number in itertools.count(1):
        last = trial.seen[-1]
        stuck = {each.resource for each in _real_failures(trial) if each.step == last.number}
        stuck &= case.resource_kinds.keys()
        if not (last.is_stuck and stuck and (rest := without(case, stuck))):
            break
        name = "the rest" if number == 1 else f"the rest {number}"
        variant = Variant(name, _ordinary(rest), (), _sound_steps(trial), is_baseline=True)
        if not (played := play(variant)) or not played.seen:
            break
        case, trial = rest, played
    return case, trial


def _real_failures(trial: Trial) -> list[Failure]:
    return [failure for failure in trial.failures if failure.check not in ONLOOKERS]


def _sound_steps(trial: Trial) -> int:
    """Count the steps before the first that failed."""
    failing = (failure.step - 1 for failure in _real_failures(trial) if failure.step)
    return min([*failing, len(trial.seen)])


def _settings(case: ReconcileCase, adapter: Adapter) -> Iterator[Variant]:
    for name, kinds in adapter.settings.items() if "settings" in case.vary else ():
        if kinds & case.kinds:
            first, *later = ({**step, "settings": name} for step in case.data["steps"])
            off_and_on = [
                {"description": "only the settings change, to the usual ones"},
                {"description": "only the settings change, back again", "settings": name},
            ]
            steps = [first, *(off_and_on if case.steps[0].expect.error is None else ()), *later]
            yield Variant(f"settings {name}", _ordinary(case, steps=steps))


def _faults(case: ReconcileCase, plain: Trial) -> Iterator[Variant]:
    if "faults" not in case.vary or plain.live_service:
        return
    for seen in plain.seen:
        step = seen.step
        if seen.is_settled and not (step.faults or step.imports or step.rename):
            trusted = min(seen.number - 1, _sound_steps(plain))
            follows = plain if trusted in plain.checkpoints else None
            for name, steps in each_request_failed(case, seen):
                yield Variant(name, _ordinary(case, steps=steps), (), trusted, follows=follows)


def _spellings(case: ReconcileCase, adapter: Adapter, last: Seen) -> Iterator[Variant]:
    # What never converges would plan something for a change of spelling too.
    replan = last.attempt.replan or {}
    restless = {name for name in replan if replan[name].action != Action.NOOP}
    calm = without(case, restless) if case.incidental and restless else None
    case, has_converged = calm or case, bool(calm) or last.has_converged
    only_with = () if "spellings" in case.vary else ("spellings",)
    for spelling in adapter.spellings:
        steps = spelled_steps(case, spelling, has_converged=has_converged)
        spelled = _ordinary(case, steps=steps)
        if _reads_otherwise(spelled, case, adapter):
            yield Variant(f"spelling {spelling}", spelled, only_with)


def _reads_otherwise(spelled: ReconcileCase, plain: ReconcileCase, adapter: Adapter) -> bool:
    count = len(plain.steps)
    try:
        return render(spelled, adapter)[:count] != render(plain, adapter)[:count]
    except Unsupported:
        # The result then says that it did not run, and why.
        return True
