"""From a finished trial to its result and its kept files. Nothing leaves here unredacted."""

import dataclasses
import json
import shlex
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from conformance._base.process import MAX_OUTPUT_BYTES
from conformance._engine.families import Inputs
from conformance._engine.inputs import write_inputs
from conformance._engine.result import Command, Exchange, Failure, Result, Verdict
from conformance._engine.trial import Trial
from conformance._format.values import map_text
from conformance._live.settings import REDACTED

Record = TypeVar("Record", Command, Exchange, Failure)

# A result goes into reports. The artifacts hold the rest.
_MAX_TEXT = 4000
_MAX_RECORDS = 500
_MAX_FILES = 20
_MAX_FILE_TEXT = 16_000


def conclude(trial: Trial, blank: Result) -> Result:
    redact = _redactor(trial)
    verdict, reason = _verdict(trial)
    return dataclasses.replace(
        blank,
        verdict=verdict,
        reason=_clip(redact(reason)),
        failures=_edited(trial.failures, lambda text: _clip(redact(text))),
        run_id=trial.run_id,
        declarations=tuple(dict.fromkeys(trial.declarations)),
        observations=tuple(map_text(trial.observations, redact)),
    )


def _verdict(trial: Trial) -> tuple[Verdict, str]:
    if trial.errors:
        return Verdict.ERRORED, "\n".join(trial.errors)
    if trial.failures:
        return Verdict.FAILED, ""
    if trial.unsupported:
        return Verdict.UNSUPPORTED, trial.unsupported
    return Verdict.PASSED, ""


def keep(trial: Trial, inputs: Inputs, result: Result) -> Result:
    """Adds what helps to debug a case that did not pass, and writes its artifacts."""
    root = trial.options.artifacts
    folder = root and Path(root, result.case, result.adapter)
    if folder and (folder / "http.jsonl").exists():
        shutil.rmtree(folder)
    if result.verdict is Verdict.PASSED:
        return result
    redact = _redactor(trial)
    requests, commands = _edited(trial.requests, redact), _edited(trial.commands, redact)
    if folder:
        write_inputs(tuple(map_text(list(map(dict, inputs)), redact)), folder / "inputs")
        _copy_redacted(trial.workdir, folder / "workdir", redact)
        trace = "".join(f"{json.dumps(dataclasses.asdict(r))}\n" for r in requests)
        (folder / "http.jsonl").write_text(trace)
        transcript = "".join(map(_transcript, commands))
        (folder / "commands.txt").write_bytes(transcript.encode(errors="replace"))
    return dataclasses.replace(
        result,
        requests=_edited(requests[-_MAX_RECORDS:], _clip),
        commands=_edited(commands[-_MAX_RECORDS:], _clip),
        inputs=_failing_inputs(inputs, result, redact),
    )


def _failing_inputs(inputs: Inputs, result: Result, redact: Callable[[str], str]) -> dict[str, str]:
    """Return the first text files of the failing step and of the one before it."""
    if not result.failures:
        return {}
    # What fails in no step follows the last one.
    failing = result.failures[0].step or len(inputs) - 1
    kept = {}
    for step in range(max(1, failing - 1), failing + 1):
        texts = [(path, text) for path, text in inputs[step - 1].items() if isinstance(text, str)]
        for path, text in texts[:_MAX_FILES]:
            kept[f"step-{step}/{path}"] = _clip(redact(text), _MAX_FILE_TEXT)
    return kept


def _redactor(trial: Trial) -> Callable[[str], str]:
    def redact(text: str) -> str:
        for secret in trial.secrets:
            text = text.replace(secret, REDACTED)
        return trial.upstream.redact(text) if trial.upstream else text

    return redact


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


def _transcript(command: Command) -> str:
    where = f"step {command.step}, {command.phase}" if command.step else command.phase
    streams = {"stdout": command.stdout, "stderr": command.stderr}
    output = "".join(f"--- {name}\n{text.rstrip()}\n" for name, text in streams.items() if text)
    return f"# {where}\n$ {shlex.join(command.argv)}\n{output}--- exit {command.exit_code}\n\n"


def _copy_redacted(source: Path, target: Path, redact: Callable[[str], str]) -> None:
    for path in source.rglob("*"):
        if path.is_file() and not path.is_symlink() and path.stat().st_size <= MAX_OUTPUT_BYTES:
            copy = target / redact(str(path.relative_to(source)))
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Latin-1 maps bytes to text and back unchanged, and keys are ASCII.
            copy.write_bytes(redact(path.read_bytes().decode("latin-1")).encode("latin-1"))
