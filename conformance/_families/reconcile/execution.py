"""Runs one case with one adapter, and tears down whatever happens."""

import dataclasses
from collections import defaultdict

from conformance._base.errors import Unsupported
from conformance._engine.families import Inputs
from conformance._engine.trial import Trial
from conformance._families.reconcile.adapter import Adapter
from conformance._families.reconcile.case import ReconcileCase
from conformance._families.reconcile.driver import Driver
from conformance._families.reconcile.gateway import Gateway, Service
from conformance._families.reconcile.stand_ins import describe_stand_ins
from conformance._families.reconcile.teardown import clean_up
from conformance._families.reconcile.tool import SessionContext, Tool
from conformance._families.reconcile.tracking import Tracking
from conformance._families.reconcile.write_only import secrets_to_mask


def execute(case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: Trial) -> None:
    if trial.options.reimport and "import" not in adapter.capabilities:
        raise Unsupported(f"{adapter.name} does not declare import")
    if trial.live_service:
        trial.secrets.extend(secrets_to_mask(case.steps))
    trial.declarations.extend(describe_stand_ins(case, adapter))
    gateway = Gateway(_service(case, trial), trial)
    tracking = Tracking(gateway.ledger)
    destroyed = False
    try:
        with trial.recording_errors():
            context = SessionContext(trial, gateway)
            session = trial.call(lambda: adapter.start(context))
            try:
                tool = Tool(session, trial, gateway, tracking)
                driver = Driver(adapter, tool, trial, gateway, tracking)
                with trial.recording_errors():
                    driver.run(case, inputs)
                destroyed = driver.destroy(inputs[-1])
            finally:
                with trial.recording_errors():
                    trial.release(session.close)
    finally:
        trial.step, trial.phase = None, "teardown"
        gateway.close()
        clean_up(trial, gateway, tracking, destroyed=destroyed)
    _note_guesses(case, trial)


def _service(case: ReconcileCase, trial: Trial) -> Service:
    if trial.live_service:
        return trial.live_service.handle
    from conformance._service.simulator import Service as Simulator

    simulator = Simulator(new_fields=case.new_fields)
    return lambda request, _: simulator.handle(request)


def _note_guesses(case: ReconcileCase, trial: Trial) -> None:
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
