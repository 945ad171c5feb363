"""Writes into the trial what the checks make of a step, and the declarations that applied to it."""

from collections.abc import Iterable
from dataclasses import replace

from conformance._base.errors import Unsupported
from conformance._engine.family.trial import Trial
from conformance._engine.results.result import Failure
from conformance._families.reconcile.adapters.omissions import describe_empties
from conformance._families.reconcile.adapters.sets import describe_sets
from conformance._families.reconcile.cases.steps import Expect
from conformance._families.reconcile.checks import ONLOOKERS, failures_in
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.checks.seen.orders import in_declared_order


def judge(seen: Seen, trial: Trial) -> None:
    seen, desired = in_declared_order(seen), seen.step.desired
    for name, cause in seen.replaced.items():
        trial.declarations.append(f"A change of {cause} replaces the {desired[name].kind}.")
    trial.declarations += describe_empties(desired, seen.emptied)
    trial.declarations += describe_sets(desired, seen.unordered)
    unfired = (seen.step.faults[index] for index in seen.unfired)
    waiting = (fault.request for fault in unfired if not fault.is_optional)
    if (seen.replaced or seen.spared) and any(r and r.action == "update" for r in waiting):
        # The step's own expectations count on the fault. The standing checks do not.
        bare = seen.step._replace(expect=Expect())
        record(failures_in(replace(seen, step=bare, unfired=())), trial)
        declared = "a replacement" if seen.replaced else "a set"
        raise Unsupported(f"a fault needs an update, where the tool declares {declared}")
    record(failures_in(seen), trial)


def record(failures: Iterable[Failure], trial: Trial) -> None:
    """Keep the failures. A wrong output or a leak would show in every step, and counts once."""

    def timeless(failure: Failure) -> Failure:
        return replace(failure, step=None, line=None, message="", detail="", hardening=False)

    earlier = {timeless(each) for each in trial.failures if each.check in ONLOOKERS}
    trial.failures += (each for each in failures if timeless(each) not in earlier)
