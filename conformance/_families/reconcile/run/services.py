"""Chooses the service for a case, and notes which of its unconfirmed behaviours a run met."""

import dataclasses
from collections import defaultdict

from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.proxy.gateway import Service


def service_for(case: ReconcileCase, trial: Trial) -> Service:
    if trial.live_service:
        return trial.live_service.handle
    from conformance._service.simulator import Service as Simulator

    simulator = Simulator(new_fields=case.new_fields)
    return lambda request, _: simulator.handle(request)


def note_guesses(case: ReconcileCase, trial: Trial) -> None:
    """Give each failure what the case assumes, and the unconfirmed refusals of its step."""
    if not trial.failures:
        return
    from conformance._service.simulator import is_unconfirmed

    guesses: dict[int | None, list[str]] = defaultdict(list)
    for exchange in trial.requests:
        if exchange.client == "tool" and exchange.behaviour and is_unconfirmed(exchange.behaviour):
            guesses[exchange.step].append(exchange.behaviour)
    for index, failure in enumerate(trial.failures):
        rests_on = tuple(dict.fromkeys([*guesses[failure.step], *case.assumes]))
        trial.failures[index] = dataclasses.replace(failure, rests_on=rests_on)
