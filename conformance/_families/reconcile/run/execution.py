"""Runs one case with one adapter, and tears down whatever happens."""

from functools import partial

from conformance._base.errors import Unsupported
from conformance._engine.family.families import Inputs
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.stand_ins import describe_stand_ins
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.write_only import secrets_to_mask
from conformance._families.reconcile.checks import failures_in
from conformance._families.reconcile.checks.seen import Seen
from conformance._families.reconcile.proxy.gateway import Gateway
from conformance._families.reconcile.run.checkpoints import Checkpoints
from conformance._families.reconcile.run.driver import drive
from conformance._families.reconcile.run.issued import note_issued_values
from conformance._families.reconcile.run.judging import record
from conformance._families.reconcile.run.leaks import LeakSearch
from conformance._families.reconcile.run.services import note_guesses, service_for
from conformance._families.reconcile.run.stage import Stage
from conformance._families.reconcile.run.teardown import cleaning_up
from conformance._families.reconcile.run.tool import SessionContext, Tool
from conformance._families.reconcile.run.witness import Witness


def execute(case: ReconcileCase, adapter: Adapter, inputs: Inputs, trial: Trial) -> None:
    if trial.options.reimport and "import" not in adapter.capabilities:
        raise Unsupported(f"{adapter.name} does not declare import")
    if trial.live_service:
        trial.secrets.extend(secrets_to_mask(case.steps))
    trial.declarations.extend(describe_stand_ins(case, adapter))
    checkpoints = Checkpoints(case, trial)
    world = checkpoints.world
    gateway, tracking = Gateway(service_for(world, trial), trial, world.ledger), world.tracking
    witness, destroyed = Witness(gateway, tracking), None
    try:
        with trial.recording_errors():
            context = SessionContext(trial, gateway)
            session = trial.call(lambda: adapter.start(context))
            try:
                tool = Tool(session, trial, gateway, tracking)
                checkpoints.restore(tool)
                search = LeakSearch(case, adapter.write_only, inputs, trial)
                stage = Stage(tool, witness, search, trial, gateway, tracking)
                with trial.recording_errors():
                    drive(case, adapter, inputs, stage, trial, partial(checkpoints.save, tool))
                # A tool that hangs cannot be asked, and a signal leaves only seconds.
                if not trial.abandoned.is_set():
                    destroyed = stage.destroy(inputs[-1])
            finally:
                trial.step, trial.phase = None, "teardown"
                with trial.recording_errors():
                    trial.release(session.close)
    finally:
        trial.step, trial.phase = None, "teardown"
        gateway.close()
        with cleaning_up(trial, gateway):
            # After an error of ours, a leak may not be the tool's doing.
            if destroyed and not trial.errors:
                blank = Seen(
                    case=case,
                    run_id=trial.run_id,
                    removals=trial.seen[-1].next_removals if trial.seen else adapter.removals,
                    attempt=destroyed,
                    leaks=stage.leaks(destroyed),
                )
                record(failures_in(witness.after_destroy(blank)), trial)
    if trial.failures:
        note_issued_values(trial, gateway.ledger, tracking)
    note_guesses(case, trial, tracking)
