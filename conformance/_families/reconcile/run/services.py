"""Chooses the service for a case, and notes which of its unconfirmed behaviours a run met."""

import dataclasses
import json
from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from conformance._base.http import Request
from conformance._engine.family.trial import Trial
from conformance._engine.results.result import Exchange, Failure
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.states import reached
from conformance._families.reconcile.client.calls import classify
from conformance._families.reconcile.client.ledger import Ledger
from conformance._families.reconcile.proxy.gateway import Service
from conformance._families.reconcile.proxy.tracking import Tracking

if TYPE_CHECKING:
    from conformance._service.simulator import Service as Simulator

_OF_THE_WHOLE_RUN = ("requests", "teardown", "tracking")


class World(NamedTuple):
    """What a case has made so far, and what the runner knows of it."""

    simulator: "Simulator | None"
    ledger: Ledger
    tracking: Tracking


def new_world(case: ReconcileCase, trial: Trial) -> World:
    ledger, simulator = Ledger(), None
    if not trial.live_service:
        from conformance._service.simulator import Service as Simulator

        # A tool may show times to the second. A stale one must then differ always, not by luck.
        simulator = Simulator(new_fields=case.new_fields, write_gap=2)
    return World(simulator, ledger, Tracking(ledger))


def service_for(world: World, trial: Trial) -> Service:
    if simulator := world.simulator:
        return lambda request, _: simulator.handle(request)
    assert trial.live_service
    return trial.live_service.handle


def note_guesses(case: ReconcileCase, trial: Trial, tracking: Tracking) -> None:
    """Give each failure the guesses in its step's replies that can bear on it, and the case's own.

    Nothing is carried from step to step here. The simulator names a guess again whenever it shows a
    value that the guess shaped, which is just as long as the guess can bear on a failure.
    """
    if not trial.failures:
        return
    from conformance._service.simulator import LENIENT

    by_step: dict[int | None, list[tuple[str, str | None]]] = defaultdict(list)
    for exchange in trial.requests:
        by_step[exchange.step] += ((guess, _about(exchange)) for guess in guesses_in(exchange))
    for index, failure in enumerate(trial.failures):
        apart = _apart_from(failure, case, tracking) if by_step[failure.step] else set()
        near = (guess for guess, id in by_step[failure.step] if id not in apart)
        met = (guess for guess in near if failure.check == "error" or guess not in LENIENT)
        assumed = case.assumed_for(failure.resource)
        rests_on = tuple(dict.fromkeys([*failure.rests_on, *met, *assumed]))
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


def _about(exchange: Exchange) -> str | None:
    """Return the one object that a reply shows. A refusal has none, since it may stop the tool."""
    if exchange.status != 200:
        return None
    call = classify(Request(exchange.method, exchange.target))
    return json.loads(exchange.response)["id"] if call.action == "create" else call.id


def _apart_from(failure: Failure, case: ReconcileCase, tracking: Tracking) -> set[str]:
    """Return the ids of the objects whose guesses cannot bear on the failure."""
    # An error about any object may stop the tool short of the others.
    steps = case.steps[: failure.step]
    may_have_stopped = any(step.expect.error is not None or step.retry for step in steps)
    if not failure.resource or may_have_stopped or failure.check in _OF_THE_WHOLE_RUN:
        return set()
    links = case.links
    # A tool may take an object for its namesake, and a dependant may hold up a removal.
    start = tracking.namesakes(failure.resource)
    related = reached(start, links) | reached(start, {(b, a) for a, b in links})
    tracked = {tracking.last[name].id for name in related if name in tracking.last}
    return {id for id, name in tracking.names.items() if name not in related} - tracked
