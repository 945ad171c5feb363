"""`conformance serve --replay` plays a case up to a step, and hands the tool's place to a user."""

import argparse
import os
import re
import shlex
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from conformance._base.errors import AdapterError, SetupError, UsageError
from conformance._base.threads import in_background
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import load_file
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import LONGEST_WAIT_SECONDS
from conformance._engine.model.turn import ReplayOptions, Turn
from conformance._engine.run.runner import Runner
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._frontends.cli._child import run_child
from conformance._frontends.cli._shared import adapters_from
from conformance._reports.plain.text import describe, printable

Moment = tuple[int | None, str]
"""A step and a phase."""

_WITHOUT_A_NUMBER: dict[str, Moment] = {"teardown": (None, "teardown"), "upgrade": (1, "upgrade")}


def replay(args: argparse.Namespace, command: Sequence[str]) -> int:
    case, (adapter, *others) = load_file(args.replay), adapters_from(args)
    if others or not isinstance(case, ReconcileCase):
        raise UsageError("--replay takes one reconcile case and one --adapter")
    moment = _moment(args.at or "1", case)
    with _stopped(case, adapter, moment) as turn:
        where = f"step {moment[0]}, {moment[1]}" if moment[0] else moment[1]
        lines = [f"Stopped before {where}, in {turn.workdir}."]
        lines.append(f"The simulator is at {turn.env['ANTHROPIC_BASE_URL']}.")
        env = dict(turn.env)
        if turn.argv:
            words = [Path(turn.argv[0]).name, *turn.argv[1:]]
            lines.append(f"Next would have come: {shlex.join(words)}")
        if not command:
            env["TERM"] = os.environ.get("TERM", "dumb")
            lines.append("This shell has the tool's environment. Leave it to end the replay.")
        print(printable("\n".join(lines)), file=sys.stderr, flush=True)
        return run_child(command or [os.environ.get("SHELL", "sh")], env, turn.workdir)


def _moment(text: str, case: ReconcileCase) -> Moment:
    if text in _WITHOUT_A_NUMBER:
        return _WITHOUT_A_NUMBER[text]
    # The step after the last is the one that `run --import` adds.
    last = len(case.steps)
    found = re.fullmatch(r"([0-9]{1,9})(?::(plan|apply|replan))?", text)
    if not found or not 1 <= int(found[1]) <= last + 1:
        raise UsageError(
            f"--at takes a step from 1 to {last}, with `:plan`, `:apply` or `:replan` if you like, "
            "or `upgrade` or `teardown`"
        )
    number = int(found[1])
    # What a case does once the plan is made would never happen to a plan that is made by hand.
    faults = case.steps[number - 1].faults if number <= last else ()
    is_late = any(not each.request or each.request.phase == "apply" for each in faults)
    return number, found[2] or ("apply" if is_late else "plan")


class _Stop:
    """Holds a case at a moment: at the tool's first command there, or at the adapter's call."""

    def __init__(self, moment: Moment, *, at_a_command: bool) -> None:
        self._moment = moment
        self._at_a_command = at_a_command
        self._workdir: Path | None = None
        self._tools_env: Mapping[str, str] = {}
        self.was_met = False
        self.reached: Future[Turn] = Future()
        self.over = threading.Event()

    def before_turn(self, turn: Turn) -> None:
        # Another folder is that of a variation, so the case itself has ended.
        self._workdir = self._workdir or turn.workdir
        if turn.workdir == self._workdir and not self.over.is_set():
            if turn.argv:
                path = os.pathsep.join((str(Path(turn.argv[0]).parent), turn.env["PATH"]))
                self._tools_env = {**turn.env, "PATH": path}
            if (turn.step, turn.phase) == self._moment:
                self.was_met = True
                if self._at_a_command and not turn.argv:
                    return
                # A tool with nothing to do here is not started, so its last command has to tell.
                self.reached.set_result(turn._replace(env=self._tools_env or turn.env))
                self.over.wait()
            elif not self.was_met:
                return
        self.over.set()
        raise AdapterError("the replay is over")


@contextmanager
def _stopped(case: ReconcileCase, adapter: Implementation, moment: Moment) -> Iterator[Turn]:
    # Only running it tells whether an adapter has commands, whose environment is the one to give.
    for at_a_command in (True, False):
        stop = _Stop(moment, at_a_command=at_a_command)
        options = ReplayOptions(
            timeout=LONGEST_WAIT_SECONDS,
            reimport=moment[0] == len(case.steps) + 1,
            before_turn=stop.before_turn,
        )
        runner = Runner([adapter], options, {adapter.name: KnownFailures(None)})
        ended = in_background(partial(runner.run, [case], cancelled=stop.over))
        try:
            either: list[Future[Any]] = [stop.reached, ended]
            wait(either, return_when=FIRST_COMPLETED)
            if stop.reached.done():
                yield stop.reached.result()
                return
        finally:
            stop.over.set()
            wait([ended])
        (result,) = ended.result()
        if not stop.was_met:
            break
    raise SetupError(f"the case did not get that far; give an earlier --at\n{describe(result)}")
