"""Takes one target through one case's steps."""

import contextlib
import json
import signal
import subprocess
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import AdapterError
from conformance._base.process import MAX_OUTPUT_BYTES, Completed, run_process
from conformance._engine.families import Inputs
from conformance._engine.placeholders import RUN
from conformance._engine.trial import INTERRUPTED, Trial
from conformance._families.command.case import FILES_INPUT, LIVE, STEP_INPUT, CommandCase, Step
from conformance._families.command.checks import Mismatch, mismatches
from conformance._families.command.outcome import Outcome
from conformance._families.command.places import Places
from conformance._families.command.server import ScriptedServer
from conformance._families.command.target import CommandTarget
from conformance._families.command.tree import bytes_of, make_tree, read_tree
from conformance._format.values import map_text


def execute(case: CommandCase, target: CommandTarget, inputs: Inputs, trial: Trial) -> None:
    with contextlib.closing(ScriptedServer(trial)) as server:
        places = Places(trial.workdir, trial.home, trial.tmp, server.url, server.api_key)
        make_tree(places.fill(json.loads(inputs[0][FILES_INPUT])), places.work)
        traits = target.traits | {LIVE} if trial.upstream else target.traits
        for index, step in enumerate(case.steps(traits)):
            scene = places.fill(json.loads(inputs[index][STEP_INPUT]))
            trial.step, trial.phase = index + 1, "control" if "control" in scene else "run"
            _StepRun(step, scene, target, trial, server, places).judge()
            if trial.failures and not trial.options.keep_going:
                return


class _StepRun:
    def __init__(
        self,
        step: Step,
        scene: Mapping[str, Any],
        target: CommandTarget,
        trial: Trial,
        server: ScriptedServer,
        places: Places,
    ) -> None:
        self._step = step
        self._scene = scene
        self._target = target
        self._trial = trial
        self._server = server
        self._places = places
        self._unsent: Mapping[str, Any] | None = scene.get("signal")

    def judge(self) -> None:
        trial, work = self._trial, self._places.work
        self._server.begin(self._scene.get("server", ()))
        before = read_tree(work)
        completed = self._run()
        outcome = Outcome(
            completed, before, read_tree(work), [*self._server.received], self._places
        )
        found = list(self._mismatches(outcome))
        if "control" in self._scene:
            if found:
                raise AdapterError(self._word_control(*found[0]))
            seen: dict[str, Any] = {}
        else:
            for check, (message, at, expected, actual) in found:
                trial.fail(check, message, at, expected, actual)
            seen = outcome.observation(structural=self._scene.get("compare") == "json")
        if name := self._scene.get("stdout_to"):
            seen.pop("stdout", None)
            # The command may have left a link there.
            (work / name).unlink(missing_ok=True)
            (work / name).write_bytes(completed.stdout_bytes)
        if trial.options.observe:
            trial.observations.append(map_text(seen, lambda text: text.replace(trial.run_id, RUN)))

    def _run(self) -> Completed:
        scene, trial = self._scene, self._trial
        if "control" in scene:
            argv, env = scene["control"], self._places.environment(scene["env"])
        else:
            argv = [*self._places.fill(self._target.argv), *scene.get("args", ())]
            env = self._places.environment(self._target.env, scene["env"])
        completed = run_process(
            argv,
            cwd=self._places.work,
            env=env,
            timeout=min(self._within, trial.options.timeout),
            stdin=bytes_of(scene.get("stdin", "")),
            cancelled=trial.cancelled,
            watch=self._signal_when_due,
        )
        trial.log(argv, completed)
        return completed

    @property
    def _within(self) -> float:
        return float(self._step.expect.get("within", "inf"))

    def _signal_when_due(self, process: "subprocess.Popen[bytes]", stdout: bytearray) -> None:
        if (
            self._unsent
            and process.poll() is None
            and self._unsent.get("after_stdout", "").encode() in stdout
            and len(self._server.received) >= self._unsent.get("after_requests", 0)
        ):
            process.send_signal(signal.Signals[self._unsent["send"]])
            self._unsent = None

    def _mismatches(self, outcome: Outcome) -> Iterator[tuple[str, Mismatch]]:
        """Raises `AdapterError` for an outcome that is no evidence about the target."""
        step, stopped, timeout = self._step, outcome.completed.stopped, self._trial.options.timeout
        if stopped == "cancelled":
            raise AdapterError(INTERRUPTED)
        if self._server.outage:
            raise AdapterError(self._server.outage)
        if stopped == "timeout" and self._within <= timeout:
            at, wanted = step.where("expect", "within"), f"an end within {self._within:g} s"
            yield "within", Mismatch("the command was killed", at, wanted, "still running")
            return
        if stopped == "timeout":
            raise AdapterError(f"no end within {timeout:g} s; raise --timeout if slow")
        if stopped:
            raise AdapterError(f"the command printed more than {MAX_OUTPUT_BYTES >> 20} MiB")
        foreseen = (step.expect.get("exit_code"), self._scene.get("signal", {}).get("send"))
        if outcome.completed.exit_code < 0 and outcome.exit_code not in foreseen:
            raise AdapterError(f"the command died of the signal {outcome.exit_code}")
        if self._unsent:
            message = f"the command ended before {self._unsent['send']} was due"
            yield "signal", Mismatch(message, step.where("signal"))
        yield from mismatches(step, outcome)

    def _word_control(self, check: str, mismatch: Mismatch) -> str:
        case = self._trial.case
        line = case.document.position(mismatch.at, key=True)[0]
        detail = f"\nexpected: {mismatch.expected}\nactual: {mismatch.actual}"
        return (
            f"the control does not hold here, so the case can show nothing\n"
            f"{case.path}:{line}: {check}: {mismatch.message}{detail if mismatch.expected else ''}"
        )
