"""Takes one tool through one case's steps."""

import contextlib
import json
import subprocess
from collections.abc import Iterator
from typing import Any

from conformance._base.errors import AdapterError
from conformance._base.process import MAX_OUTPUT_BYTES, Completed, run_process
from conformance._engine.family.families import Inputs
from conformance._engine.family.trial import INTERRUPTED, Trial
from conformance._engine.model.placeholders import RUN
from conformance._engine.results.result import Failure
from conformance._families.command.adapter import CommandAdapter
from conformance._families.command.case import FILES_INPUT, LIVE, STEP_INPUT, CommandCase, Step
from conformance._families.command.checks import Mismatch, StepChecks
from conformance._families.command.outcome import Outcome
from conformance._families.command.places import Places
from conformance._families.command.scene import Scene
from conformance._families.command.server import ScriptedServer
from conformance._families.command.tree import make_tree, read_tree
from conformance._format.pointers import format_path
from conformance._format.values import map_text


def execute(case: CommandCase, adapter: CommandAdapter, inputs: Inputs, trial: Trial) -> None:
    with contextlib.closing(ScriptedServer(trial)) as server:
        folders = trial.workdir, trial.home, trial.tmp
        places = Places(*folders, server.url, server.api_key, trial.proxy_url)
        trial.volatile.add_address(server.url)
        make_tree(places.fill(json.loads(inputs[0][FILES_INPUT])), places.work)
        traits = adapter.traits | {LIVE} if trial.live_service else adapter.traits
        for index, step in enumerate(case.steps(traits)):
            scene = Scene.from_data(places.fill(json.loads(inputs[index][STEP_INPUT])))
            trial.step, trial.phase = index + 1, "control" if scene.control else "run"
            _StepRun(step, scene, adapter, trial, server, places).judge()
            trial.steps_run = index + 1
            if not trial.may_go_on:
                return


class _StepRun:
    def __init__(
        self,
        step: Step,
        scene: Scene,
        adapter: CommandAdapter,
        trial: Trial,
        server: ScriptedServer,
        places: Places,
    ) -> None:
        self._step = step
        self._scene = scene
        self._adapter = adapter
        self._trial = trial
        self._server = server
        self._places = places
        self._unsent = scene.signal
        self._within = float(step.expect.get("within", "inf"))

    def judge(self) -> None:
        scene, trial, work = self._scene, self._trial, self._places.work
        self._server.begin(scene.replies)
        before = read_tree(work)
        completed = self._run()
        outcome = Outcome(completed, before, read_tree(work), [*self._server.received])
        self._refuse_non_evidence(outcome)
        for check, mismatch in self._mismatches(outcome):
            if scene.control:
                raise AdapterError(self._describe_control(check, mismatch))
            trial.failures.append(self._failure(check, mismatch))
        if scene.stdout_to:
            # The command may have left a link there.
            (work / scene.stdout_to).unlink(missing_ok=True)
            (work / scene.stdout_to).write_bytes(completed.stdout_bytes)
        if trial.options.observe:
            trial.observations.append({} if scene.control else self._observation(outcome))

    def _failure(self, check: str, mismatch: Mismatch) -> Failure:
        at = mismatch.at
        return Failure(
            check=check,
            message=mismatch.message,
            step=self._trial.step,
            path=format_path(at[at.index("expect") + 1 :]) if "expect" in at else "",
            expected=mismatch.expected,
            actual=mismatch.actual,
            detail=mismatch.detail,
            line=self._trial.case.line(at),
        )

    def _observation(self, outcome: Outcome) -> dict[str, Any]:
        seen = outcome.observation(self._places, compares_json=self._scene.compares_json)
        if self._scene.stdout_to:
            del seen["stdout"]
        return dict(map_text(seen, lambda text: text.replace(self._trial.run_id, RUN)))

    def _run(self) -> Completed:
        scene, trial = self._scene, self._trial
        if scene.control:
            argv, env = [*scene.control], self._places.environment(scene.env)
        else:
            argv = [*self._places.fill(self._adapter.argv), *scene.args]
            env = self._places.environment(self._adapter.env, scene.env)
        completed = run_process(
            argv,
            cwd=self._places.work,
            env=env,
            timeout=min(self._within, trial.options.timeout),
            stdin=scene.stdin,
            cancelled=trial.cancelled,
            watch=self._signal_when_due,
        )
        trial.log(argv, completed)
        return completed

    def _signal_when_due(self, process: "subprocess.Popen[bytes]", stdout: bytearray) -> None:
        if (
            self._unsent
            and process.poll() is None
            and self._unsent.after_stdout in stdout
            and len(self._server.received) >= self._unsent.after_requests
        ):
            process.send_signal(self._unsent.signal)
            self._unsent = None

    def _refuse_non_evidence(self, outcome: Outcome) -> None:
        """Raise `AdapterError` for an outcome that says nothing about the tool."""
        stopped, timeout = outcome.completed.stopped, self._trial.options.timeout
        if stopped == "cancelled":
            raise AdapterError(INTERRUPTED)
        if self._server.outage:
            raise AdapterError(self._server.outage)
        if stopped == "timeout" and self._server.awaits_service:
            raise AdapterError("the command's time was over before the service had answered it")
        if stopped == "timeout" and timeout < self._within:
            raise AdapterError(f"no end within {timeout:g} s; raise --timeout if slow")
        if stopped == "output":
            raise AdapterError(f"the command printed more than {MAX_OUTPUT_BYTES >> 20} MiB")
        foreseen = [self._step.expect.get("exit_code")]
        if self._scene.signal and not self._unsent:
            foreseen.append(self._scene.signal.signal.name)
        if not stopped and outcome.completed.exit_code < 0 and outcome.exit_code not in foreseen:
            raise AdapterError(f"the command died of the signal {outcome.exit_code}")

    def _mismatches(self, outcome: Outcome) -> Iterator[tuple[str, Mismatch]]:
        step = self._step
        if outcome.completed.stopped:
            at, message = step.where("expect", "within"), "the command was killed at its time limit"
            yield "within", Mismatch(message, at, f"{self._within:g}", "running")
            return
        if self._unsent:
            message = f"the command ended before {self._unsent.signal.name} was due"
            yield "signal", Mismatch(message, step.where("signal"), "running", "ended")
        yield from StepChecks(step, self._scene, outcome, self._places).mismatches()

    def _describe_control(self, check: str, mismatch: Mismatch) -> str:
        case = self._trial.case
        line = case.line(mismatch.at)
        detail = f"\nexpected: {mismatch.expected}\nactual: {mismatch.actual}\n{mismatch.detail}"
        return (
            f"the control does not hold here, so the case can show nothing\n"
            f"{case.path}:{line}: {check}: {mismatch.message}{detail.rstrip()}"
        )
