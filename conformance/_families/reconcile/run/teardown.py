"""Follows the tool's own destroy: finds what is left, and removes it."""

import contextlib
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from conformance._base.errors import RemoteError
from conformance._base.run_ids import run_ids_in
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.client.leftovers import children, label, occupying, remove_all
from conformance._families.reconcile.proxy.gateway import Gateway

# Far more than the longest live case, since our clock may be wrong.
_LOOK_BACK = timedelta(days=1)


@contextlib.contextmanager
def cleaning_up(trial: Trial, gateway: Gateway) -> Iterator[None]:
    """Find what is left before the block, and remove it after, whatever each part raises."""
    earlier_errors = len(trial.errors)
    with trial.recording_errors():
        _find_unheard_of(trial, gateway)
    with trial.recording_errors():
        yield
    with trial.recording_errors():
        _remove_rest(gateway)
    if trial.live_service and len(trial.errors) > earlier_errors:
        command = trial.live_service.sweep_command([trial.run_id])
        trial.errors.append(f"objects may be left; run `{command}`")


def _find_unheard_of(trial: Trial, gateway: Gateway) -> None:
    """Add to the ledger the creates that took effect though no reply reached the gateway."""
    ledger, since = gateway.ledger, datetime.now(UTC) - _LOOK_BACK
    for kind in sorted(kind for kind in ledger.attempted_kinds if not KINDS[kind].parent):
        for found in occupying(gateway.objects, kind, since):
            if trial.run_id in run_ids_in(label(kind, found)):
                ledger.created[found["id"]] = kind
    parent_kinds = {KINDS[kind].parent for kind in ledger.attempted_kinds}
    for id, kind in list(ledger.created.items()):
        if kind in parent_kinds and id not in ledger.deleted and id not in ledger.archived:
            for child_kind, found in children(gateway.objects, kind, id):
                ledger.created[found["id"]] = child_kind


def _remove_rest(gateway: Gateway) -> None:
    ledger = gateway.ledger
    left = {
        id: kind
        for id, kind in ledger.created.items()
        if not ledger.is_deleted(id)
        and ledger.parents.get(id) not in ledger.archived
        and (id not in ledger.archived or KINDS[kind].archived_use_quota)
    }
    if errors := remove_all(gateway.objects, left):
        raise RemoteError(
            f"{len(errors)} of this run's objects are left ({next(iter(errors.values()))})"
        )
