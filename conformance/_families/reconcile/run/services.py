"""Chooses the service for a case, and notes which of its unconfirmed behaviours a run met."""

import dataclasses
from collections import defaultdict

from conformance._base.http import Request
from conformance._engine.family.trial import Trial
from conformance._engine.results.result import Exchange
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.client.calls import classify
from conformance._families.reconcile.proxy.gateway import Service


def service_for(case: ReconcileCase, trial: Trial) -> Service:
    if trial.live_service:
        return trial.live_service.handle
    from conformance._service.simulator import Service as Simulator

    simulator = Simulator(new_fields=case.new_fields)
    return lambda request, _: simulator.handle(request)


def note_guesses(case: ReconcileCase, trial: Trial) -> None:
    """Give each failure the guesses that shaped the replies of its step, and the case's own.

    Nothing is carried from step to step here. The simulator names a guess again whenever it shows a
    value that the guess shaped, which is just as long as the guess can bear on a failure.
    """
    if not trial.failures:
        return
    from conformance._service.simulator import LENIENT

    by_step: dict[int | None, list[str]] = defaultdict(list)
    for exchange in trial.requests:
        by_step[exchange.step] += guesses_in(exchange)
    for index, failure in enumerate(trial.failures):
        met = (g for g in by_step[failure.step] if failure.check == "error" or g not in LENIENT)
        rests_on = tuple(dict.fromkeys([*failure.rests_on, *met, *case.assumes]))
        trial.failures[index] = dataclasses.replace(failure, rests_on=rests_on)


def guesses_in(exchange: Exchange) -> list[str]:
    """Return the assumed or disputed behaviours in an exchange that can bear on a verdict."""
    if not exchange.behaviour:
        return []
    from conformance._service.simulator import is_unconfirmed

    call = classify(Request(exchange.method, exchange.target))
    if exchange.step is None:
        # Teardown judges no value, only whether the tool's removals worked.
        counts = exchange.client == "tool" and (call.writes or exchange.status != 200)
    else:
        # The runner depends neither on the order of a list nor on the layout of a download.
        counts = exchange.client == "tool" or call.writes or bool(call.id and not call.below)
    return [name for name in exchange.behaviour.split() if counts and is_unconfirmed(name)]
