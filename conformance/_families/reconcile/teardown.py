"""After the tool's own destroy: find what is left, blame the tool for it, and remove it."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from conformance._base.errors import RemoteError
from conformance._base.run_ids import run_ids_in
from conformance._engine.trial import Trial
from conformance._families.reconcile.gateway import Gateway
from conformance._families.reconcile.kinds import KINDS
from conformance._families.reconcile.leftovers import label, occupying, remove_all
from conformance._families.reconcile.tracking import Tracking

# Far more than the longest live case, since our clock may be wrong.
_LOOK_BACK = timedelta(days=1)


def clean_up(trial: Trial, gateway: Gateway, tracking: Tracking, *, destroyed: bool) -> None:
    """`destroyed` says that the tool claimed success. Each part runs whatever the last one did."""
    ledger = gateway.ledger
    with trial.recording_errors():
        _adopt_untracked(trial, gateway, ledger.attempted_kinds)
    with trial.recording_errors():
        # After an error of ours, a leak may be no fault of the tool's.
        if destroyed and not trial.errors:
            for id, kind in gateway.remote._still_active(ledger.created).items():
                name = tracking.name_of(id) or "an object that the tool never reported"
                message = f"{name} ({kind} {id}) after the tool's destroy"
                trial.fail("teardown", message, None, "archived or deleted", "active")
    with trial.recording_errors():
        left = {
            id: kind
            for id, kind in ledger.created.items()
            if id not in ledger.deleted
            and (id not in ledger.archived or KINDS[kind].archived_use_quota)
        }
        if errors := remove_all(gateway.remote, left):
            raise RemoteError(
                f"{len(errors)} of this run's objects are left ({next(iter(errors.values()))}); "
                f"run `conformance sweep --run {trial.run_id}`"
            )


def _adopt_untracked(trial: Trial, gateway: Gateway, kinds: Iterable[str]) -> None:
    """A create can take effect though its reply never reaches the gateway."""
    since = datetime.now(UTC) - _LOOK_BACK
    for kind in sorted(kinds):
        for found in occupying(gateway.remote, kind, since):
            if trial.run_id in run_ids_in(label(kind, found)):
                gateway.ledger.created[found["id"]] = kind
