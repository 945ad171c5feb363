"""Checks that an adapter is wired correctly. Whether its tool conforms is for the cases to say.

Each kind has one case in `cases/`, named after it.
"""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from conformance._base.errors import AdapterError, SetupError, Unsupported
from conformance._engine.family.families import Inputs
from conformance._engine.known.judging import KnownFailures
from conformance._engine.loaders.cases import load
from conformance._engine.loaders.inputs import exclusion, render_inputs
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.model.placeholders import RUN
from conformance._engine.results.result import Result, Verdict
from conformance._engine.run.runner import Runner

_CASES = Path(__file__).with_name("cases")
# Long enough for a time stamp in whole seconds to move.
_SECONDS_BETWEEN_RENDERINGS = 1.0


@dataclass(frozen=True)
class SmokeCheck:
    name: str
    outcome: Literal["ok", "failed", "skipped"]
    detail: str = ""


def smoke(
    build: Callable[[], Implementation], options: Options, details: Callable[[Result], str]
) -> Iterator[SmokeCheck]:
    """Greet the adapter, have it render every kind, and run each kind that it could render."""
    try:
        adapter = build()
        yield SmokeCheck("hello", "ok", f"{adapter.name} {adapter.version()}".strip())
    except (AdapterError, SetupError) as error:
        yield SmokeCheck("hello", "failed", str(error))
        return
    cases = {Path(case.path).stem: case for case in load(_CASES)}
    unsupported, flaws = _try_rendering(cases, adapter, build)
    if len(unsupported) == len(cases):
        reasons = "\n".join(unsupported.values())
        yield SmokeCheck("render", "failed", f"it can render no kind:\n{reasons}")
        return
    yield SmokeCheck(
        "render", "failed" if flaws else "ok", "\n".join(dict.fromkeys(flaws.values()))
    )
    # A known failure is no less a reason for a kind not to work.
    runner = Runner([adapter], options, {adapter.name: KnownFailures(None)})
    for kind, case in cases.items():
        if kind in unsupported or kind in flaws:
            yield SmokeCheck(kind, "skipped", unsupported.get(kind, "its rendering failed"))
        else:
            yield _run(kind, case, runner, details)


def _run(kind: str, case: Case, runner: Runner, details: Callable[[Result], str]) -> SmokeCheck:
    try:
        (result,) = runner.run([case])
    except SetupError as error:
        return SmokeCheck(kind, "failed", str(error))
    if result.verdict is Verdict.PASSED:
        return SmokeCheck(kind, "ok")
    return SmokeCheck(kind, "failed", details(result))


def _try_rendering(
    cases: Mapping[str, Case], adapter: Implementation, build: Callable[[], Implementation]
) -> tuple[dict[str, str], dict[str, str]]:
    """Return the reason for each kind that is unsupported, and for each that renders badly."""
    began = time.monotonic()
    rendered: dict[str, Inputs] = {}
    unsupported: dict[str, str] = {}
    flaws: dict[str, str] = {}
    for kind, case in cases.items():
        try:
            if excluded := exclusion(case, adapter):
                raise Unsupported(excluded[1])
            rendered[kind] = render_inputs(case, adapter)
        except Unsupported as error:
            unsupported[kind] = str(error)
        except AdapterError as error:
            flaws[kind] = str(error)
    if rendered:
        time.sleep(max(0, began + _SECONDS_BETWEEN_RENDERINGS - time.monotonic()))
    # Another instance, in the other order, so that neither a cache nor a counter hides.
    twin = cache(build)
    for kind in reversed(rendered):
        try:
            _check_rendering(kind, rendered[kind], render_inputs(cases[kind], twin()))
        except (AdapterError, SetupError, Unsupported) as error:
            flaws[kind] = str(error)
    return unsupported, flaws


def _check_rendering(kind: str, first: Inputs, second: Inputs) -> None:
    for one, other in zip(first, second, strict=True):
        for path in sorted({*one, *other}):
            if one.get(path) != other.get(path):
                raise AdapterError(
                    f"rendering is not pure: {path} differs between two renderings of one {kind}. "
                    "Bazel caches the files, so leave out times, random values, absolute paths "
                    f"and the base URL\nfirst:  {one.get(path)!r:.300}\n"
                    f"second: {other.get(path)!r:.300}"
                )
    if not any(isinstance(text, str) and RUN in text for text in first[0].values()):
        raise AdapterError(
            f"no file of the {kind} holds {RUN}. It has to reach the files as it is, "
            "since the runner fills it in there"
        )
