"""Writes the `conformance run` command that runs a case again in the same way."""

import dataclasses
import re
from collections.abc import Iterator, Mapping

from conformance._engine.model.options import Options
from conformance._engine.results.result import Result, Verdict
from conformance._live.settings import REDACTED, Live

AdapterSpec = tuple[str, Mapping[str, str]]
"""What the user called an adapter, and the options that they gave it."""

_SECRET_OPTION = re.compile(r"(?i)(key|token|secret|password)$")
_KEY = re.compile(r"\bsk-[\w-]{8,}|(?<=://)[^/\s]+(?=@)")


def with_reproduction(result: Result, specs: Mapping[str, AdapterSpec], options: Options) -> Result:
    """Add the command to a result that did not pass. `specs` are by adapter name."""
    if result.reproduce or not (result.failures or result.verdict is Verdict.ERRORED):
        return result
    return dataclasses.replace(result, reproduce=tuple(_words(result, specs, options)))


def _words(result: Result, specs: Mapping[str, AdapterSpec], options: Options) -> Iterator[str]:
    path = f"./{result.path}" if result.path.startswith("-") else result.path
    yield from ("conformance", "run", path)
    is_parity = result.adapter not in specs
    for spec, settings in specs.values() if is_parity else [specs[result.adapter]]:
        yield from ("--adapter", spec)
        for key, value in settings.items():
            shown = REDACTED if _SECRET_OPTION.search(key) else _KEY.sub(REDACTED, value)
            yield f"--adapter-option={key}={shown}"
    switches = {
        "--parity": is_parity,
        "--no-keep-going": not options.keep_going,
        "--import": options.reimport,
        "--spellings": options.spellings,
    }
    yield from (switch for switch, is_on in switches.items() if is_on)
    yield from (f"--model={old}={new}" for old, new in options.models.items())
    if options.timeout != Options.timeout:
        yield f"--timeout={options.timeout:g}"
    if options.live:
        yield from _live_words(options.live, result.service)
    yield f"--artifacts={options.artifacts or 'conformance-artifacts'}"


def _live_words(live: Live, service: str) -> Iterator[str]:
    yield from ("--live", f"--credentials={_KEY.sub(REDACTED, str(live.credentials))}")
    # The address may have come from the environment, which another shell would not have.
    if base_url := service or live.base_url:
        yield f"--base-url={_KEY.sub(REDACTED, base_url)}"
    limits = (live.writes_per_minute, live.reads_per_minute)
    if limits != (Live.writes_per_minute, Live.reads_per_minute):
        yield f"--rate-limit={limits[0]},{limits[1]}"
