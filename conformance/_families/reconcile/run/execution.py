"""Runs one case with one adapter, and tears down whatever happens."""

from conformance._base.errors import Unsupported
from conformance._engine.family.families import Inputs
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.stand_ins import describe_stand_ins
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.write_only import secrets_to_mask
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.proxy.tracking import Tracking
from conformance._families.reconcile.run.driver import Driver
from conformance._families.reconcile.run.services import note_guesses, service_for
from conformance._families.reconcile.run.teardown import clean_up
from conformance._families.reconcile.run.tool import SessionContext, Tool


def execute(case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: Trial) -> None:
    if trial.options.reimport and "import" not in adapter.capabilities:
        raise Unsupported(f"{adapter.name} does not declare import")
    if trial.live_service:
        trial.secrets.extend(secrets_to_mask(case.steps))
    trial.declarations.extend(describe_stand_ins(case, adapter))
    gateway = Gateway(service_for(case, trial), trial)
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
    note_guesses(case, trial)
