"""Turns a finished trial into its result. Nothing leaves here unredacted."""

import dataclasses
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from conformance._engine.family.families import Files, Inputs
from conformance._engine.family.surroundings import lack_of_room
from conformance._engine.family.trial import Trial
from conformance._engine.results.long_values import exactly
from conformance._engine.results.result import Command, Exchange, Failure, Result, Verdict
from conformance._engine.run.artifacts import gather_artifacts
from conformance._engine.run.redaction import redactor
from conformance._format.values import map_text

Record = TypeVar("Record", Command, Exchange)

# A result goes into reports. The artifacts hold the rest.
_MAX_TEXT = 4000
_MAX_RECORDS = 500
_MAX_FILES = 20
_MAX_FILE_TEXT = 16_000
# No list can hold a lone surrogate, or a noncharacter that our YAML reader keeps for itself.
_UNSTORABLE = re.compile(r"[\ud800-\udfff\ufdd0-\ufdd4]")


def _conclude(trial: Trial, blank: Result) -> Result:
    redact = redactor(trial)
    verdict, reason = _verdict(trial)
    if verdict is Verdict.FAILED and trial.unsupported:
        trial.failures.append(_early_end(trial))
    not_run = range(trial.steps_run + 1, len(blank.steps) + 1)
    return dataclasses.replace(
        blank,
        verdict=verdict,
        reason=_clip(redact(reason)),
        failures=_stable_failures(trial, redact),
        steps_not_run=() if verdict is Verdict.UNSUPPORTED else tuple(not_run),
        run_id=trial.run_id,
        reach=dataclasses.replace(
            blank.reach,
            measured=tuple(cell for cell, is_measured in trial.cells.items() if is_measured),
            hidden=tuple(cell for cell, is_measured in trial.cells.items() if not is_measured),
        ),
        declarations=tuple(dict.fromkeys(map(redact, trial.declarations))),
        observations=tuple(map_text(trial.observations, redact)),
    )


def _verdict(trial: Trial) -> tuple[Verdict, str]:
    # A tool that calls only other hosts may seem to pass, if the case expects it to fail.
    reached_us = any(exchange.client == "tool" for exchange in trial.requests)
    is_misdirected = (
        trial.errors or trial.failures or (trial.case.resource_kinds and not reached_us)
    )
    if trial.refused_hosts and is_misdirected:
        reason = (
            f"the tool tried to call {', '.join(trial.refused_hosts)}, which was refused; "
            "check how the adapter, or its table, gives the tool the base URL"
        )
        return Verdict.ERRORED, "\n".join([reason, *trial.errors])
    if trial.errors:
        return Verdict.ERRORED, "\n".join(trial.errors)
    if trial.failures and (shortage := lack_of_room(trial.tmp)):
        return Verdict.ERRORED, shortage
    if trial.failures:
        return Verdict.FAILED, ""
    if trial.unsupported:
        return Verdict.UNSUPPORTED, trial.unsupported
    return Verdict.PASSED, ""


def _early_end(trial: Trial) -> Failure:
    """Make it data that a failed case turned unsupported, or a list would not see its steps go."""
    return Failure(
        check="steps",
        message="the case ended early",
        step=trial.steps_run + 1,
        expected="run",
        actual=Verdict.UNSUPPORTED,
        detail=trial.unsupported,
    )


def _stable_failures(trial: Trial, redact: Callable[[str], str]) -> tuple[Failure, ...]:
    """Return the failures with fields that are the same in each run, and clip only their prose."""
    if not trial.failures:
        return ()
    replace_volatile = trial.volatile.replacer()

    def stable(text: str | None) -> str:
        text = replace_volatile(redact(text or ""))
        return _UNSTORABLE.sub(lambda found: ascii(found[0])[1:-1], text)

    def finish(failure: Failure) -> Failure:
        expected, actual = stable(failure.expected), stable(failure.actual)
        return dataclasses.replace(
            failure,
            path=stable(failure.path),
            expected=exactly(expected, actual),
            actual=exactly(actual, expected),
            message=_clip(redact(failure.message)),
            detail=_clip(redact(failure.detail)),
        )

    return tuple(map(finish, trial.failures))


class Trace(NamedTuple):
    requests: tuple[Exchange, ...] = ()
    commands: tuple[Command, ...] = ()


class Evidence(NamedTuple):
    """The result of one trial, with all that helps to debug it if it did not pass."""

    result: Result
    artifacts: Files
    trace: Callable[[], Trace] = Trace
    """Masking takes time, and a case keeps the trace of only one of its runs."""


def gather(trial: Trial, inputs: Inputs, blank: Result) -> Evidence:
    result = _conclude(trial, blank)
    if result.verdict is Verdict.PASSED:
        return Evidence(result, {})
    redact, redact_quoted = redactor(trial, bare_words=True), redactor(trial)

    def whole() -> Trace:
        return Trace(_edited(trial.requests, redact_quoted), _edited(trial.commands, redact))

    def clipped() -> Trace:
        requests, commands = whole()
        return Trace(
            _edited(requests[-_MAX_RECORDS:], _clip), _edited(commands[-_MAX_RECORDS:], _clip)
        )

    artifacts: Files = {}
    if trial.options.artifacts:
        artifacts = gather_artifacts(inputs, trial.workdir, *whole(), redact)
    result = dataclasses.replace(
        result,
        inputs=_failing_inputs(inputs, result, redact),
        triggers=tuple(map(_clip, map(redact_quoted, trial.case.triggers))),
    )
    return Evidence(result, artifacts, clipped)


def _failing_inputs(inputs: Inputs, result: Result, redact: Callable[[str], str]) -> dict[str, str]:
    """Return the first text files of each failing step and of the one before it."""
    # Teardown and an added import follow the last step.
    failing = {min(each.step or len(inputs), len(inputs) - 1) for each in result.failures}
    kept = {}
    for step in sorted({n for each in failing for n in (each - 1, each) if n > 0}):
        texts = [(path, text) for path, text in inputs[step - 1].items() if isinstance(text, str)]
        for path, text in texts[:_MAX_FILES]:
            kept[f"step-{step}/{redact(path)}"] = _clip(redact(text), _MAX_FILE_TEXT)
    return kept


def _edited(records: Iterable[Record], edit: Callable[[str], str]) -> tuple[Record, ...]:
    def edited(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(edit, value))
        return edit(value) if isinstance(value, str) else value

    return tuple(
        type(record)(**{name: edited(value) for name, value in vars(record).items()})  # type: ignore[arg-type]
        for record in list(records)
    )


def _clip(text: str, limit: int = _MAX_TEXT) -> str:
    # A lone surrogate, which JSON allows, cannot be printed or written as UTF-8.
    text = text.encode(errors="replace").decode()
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n[{len(text) - limit} characters left out]\n{text[-half:]}"
