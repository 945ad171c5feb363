"""Keeps a simulated run as it was after each step, so that a variation can go on from there."""

import copy
from typing import NamedTuple

from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.run.services import World, new_world
from conformance._families.reconcile.run.tool import Tool


class Checkpoint(NamedTuple):
    world: World
    saved: bytes
    """What the tool knows, in the session's own form."""


class Checkpoints:
    def __init__(self, case: ReconcileCase, trial: Trial) -> None:
        self._trial = trial
        self._are_wanted = "faults" in case.vary and not trial.live_service
        self._start = trial.follows.checkpoints[trial.trusted_steps] if trial.follows else None
        self.world: World = (
            copy.deepcopy(self._start.world) if self._start else new_world(case, trial)
        )

    def restore(self, tool: Tool) -> None:
        """Tell a new session what the tool knew at the point from which this run goes on."""
        if start := self._start:
            tool.call("start", lambda: tool.session.restore(start.saved))

    def save(self, tool: Tool, step: int) -> None:
        if self._are_wanted and (saved := tool.call("check", tool.session.save)) is not None:
            self._trial.checkpoints[step] = Checkpoint(copy.deepcopy(self.world), saved)
