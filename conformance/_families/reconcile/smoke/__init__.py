"""Is an adapter wired correctly? Whether its tool conforms is for the cases to say."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import AdapterError, SetupError, Unsupported
from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._engine.inputs import Inputs, exclusion, render_inputs
from conformance._engine.loading import load
from conformance._engine.options import Options
from conformance._engine.placeholders import RUN
from conformance._engine.result import Result, Verdict
from conformance._engine.runner import run

_CASES = Path(__file__).with_name("cases")
# Long enough for a time stamp in whole seconds to move.
_SECONDS_BETWEEN_RENDERINGS = 1.0


@dataclass(frozen=True)
class Check:
    name: str
    outcome: str
    """`ok`, `failed` or `skipped`."""
    detail: str = ""


def smoke(
    build: Callable[[], Implementation], options: Options, details: Callable[[Result], str]
) -> Iterator[Check]:
    """Stops at the first check that fails: the later ones would only repeat it, slowly."""
    stage = "hello"
    try:
        adapter = build()
        yield Check(stage, "ok", f"{adapter.name} {adapter.version()}".strip())
        stage = "render"
        began = time.monotonic()
        cases = {Path(case.path).stem: case for case in load(_CASES)}
        rendered = {kind: _render(case, adapter) for kind, case in cases.items()}
        usable = {kind: inputs for kind, inputs in rendered.items() if not isinstance(inputs, str)}
        if not usable:
            raise AdapterError("it can render no kind:\n" + "\n".join(map(str, rendered.values())))
        time.sleep(max(0, began + _SECONDS_BETWEEN_RENDERINGS - time.monotonic()))
        # Another instance, in the other order, so that neither a cache nor a counter hides.
        twin = build()
        for kind in reversed(usable):
            _check_rendering(kind, usable[kind], render_inputs(cases[kind], twin))
        yield Check(stage, "ok")
        for stage, inputs in rendered.items():
            if isinstance(inputs, str):
                yield Check(stage, "skipped", inputs)
                continue
            (result,) = run([cases[stage]], adapter, options)
            if result.verdict is not Verdict.PASSED:
                raise AdapterError(details(result))
            yield Check(stage, "ok")
    except (AdapterError, SetupError, Unsupported) as error:
        yield Check(stage, "failed", str(error))


def _render(case: Case, adapter: Implementation) -> Inputs | str:
    """The inputs, or why there are none."""
    if excluded := exclusion(case, adapter):
        return excluded[1]
    try:
        return render_inputs(case, adapter)
    except Unsupported as error:
        return str(error)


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
    if not any(RUN in text for text in first[0].values()):
        raise AdapterError(
            f"no file of the {kind} holds {RUN}. It has to reach the files as it is, "
            "since the runner fills it in there"
        )
