"""Writes into the trial what the checks make of a step, and the declarations that applied to it."""

from dataclasses import replace

from conformance._base.errors import Unsupported
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.adapters.omissions import describe_empties
from conformance._families.reconcile.adapters.sets import describe_sets
from conformance._families.reconcile.cases.steps import Expect
from conformance._families.reconcile.checks import failures_in
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.orders import in_declared_order


def judge(seen: Seen, trial: Trial) -> None:
    seen, desired = in_declared_order(seen), seen.step.desired
    for name, cause in seen.replaced.items():
        trial.declarations.append(f"A change of {cause} replaces the {desired[name].kind}.")
    trial.declarations += describe_empties(desired, seen.emptied)
    trial.declarations += describe_sets(desired, seen.unordered)
    waiting = (seen.step.faults[index].request for index in seen.unfired)
    if (seen.replaced or seen.spared) and any(r and r.action == "update" for r in waiting):
        # The step's own expectations count on the fault. The standing checks do not.
        bare = replace(seen.step, expect=Expect())
        trial.failures += failures_in(replace(seen, step=bare, unfired=()))
        declared = "a replacement" if seen.replaced else "a set"
        raise Unsupported(f"a fault needs an update, where the tool declares {declared}")
    trial.failures += failures_in(seen)
