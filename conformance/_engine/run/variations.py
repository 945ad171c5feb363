"""Makes one result of a case's plain run and its variations."""

import dataclasses
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from conformance._engine.family.families import Files, Variant
from conformance._engine.known.records import Record
from conformance._engine.results.result import Failure, Reach, Result, Variation, Verdict
from conformance._engine.run.evidence import Evidence


class Played(NamedTuple):
    variant: Variant
    evidence: Evidence


def combine(
    plain: Evidence, played: Sequence[Played], judge: Callable[[Result], Result]
) -> Evidence:
    """Return the judged result. Its trace is that of the run which most needs looking into."""
    evidence = {"": plain} | {each.variant.name: each.evidence for each in played}
    runs = {name: each.result for name, each in evidence.items()}
    errored = [name for name, run in runs.items() if run.verdict is Verdict.ERRORED]
    failures = (*plain.result.failures, *_own_failures(plain.result, played))
    verdict, reason = plain.result.verdict, plain.result.reason
    if errored:
        verdict = Verdict.ERRORED
        reason = "\n".join(": ".join(filter(None, (name, runs[name].reason))) for name in errored)
    elif failures:
        verdict = Verdict.FAILED
    passed_over = (
        f"The variation `{name}` did not run: {run.reason}"
        for name, run in runs.items()
        if name and run.verdict is Verdict.UNSUPPORTED
    )
    result = judge(
        dataclasses.replace(
            plain.result,
            verdict=verdict,
            reason=reason,
            failures=failures,
            reach=_reach([run.reach for run in runs.values()]),
            declarations=(*plain.result.declarations, *passed_over),
            variations=tuple(_variation(each) for each in played if each.evidence.result.measured),
        )
    )
    traced = next(iter([*errored, *(each.variation for each in result.failures)]), "")
    requests, commands = evidence[traced].trace()
    result = dataclasses.replace(result, traced=traced, requests=requests, commands=commands)
    return Evidence(result, _artifacts(plain, played))


def _own_failures(plain: Result, played: Sequence[Played]) -> Iterator[Failure]:
    """Yield the failures that each variation has beyond those of the runs that it is like."""
    told = set(map(Record.of, plain.failures))
    for variant, evidence in played:
        own = [each for each in evidence.result.failures if Record.of(each) not in told]
        yield from (dataclasses.replace(each, variation=variant.name, line=None) for each in own)
        if variant.is_baseline:
            told.update(map(Record.of, own))


def _reach(reaches: Sequence[Reach]) -> Reach:
    measured = {cell for each in reaches for cell in each.measured}
    hidden = {cell for each in reaches for cell in each.hidden} - measured
    return dataclasses.replace(reaches[0], measured=(*sorted(measured),), hidden=(*sorted(hidden),))


def variation_folder(name: str) -> str:
    return "variations/" + re.sub(r"[^\w-]+", "-", name).strip("-")[:200]


def _variation(played: Played) -> Variation:
    variant, result = played.variant, played.evidence.result
    return Variation(
        name=variant.name,
        steps=variant.case.descriptions,
        steps_not_run=result.steps_not_run,
        only_with=variant.only_with,
        case=_as_file(variant) if result.failures else "",
        inputs=result.inputs,
        triggers=result.triggers,
    )


def _artifacts(plain: Evidence, played: Sequence[Played]) -> Files:
    files = dict(plain.artifacts)
    for variant, evidence in played:
        if evidence.artifacts:
            own = {**evidence.artifacts, "case.yaml": _as_file(variant)}
            files |= {f"{variation_folder(variant.name)}/{path}": own[path] for path in own}
    return files


def _as_file(variant: Variant) -> str:
    # Only a failure needs YAML, whose import is a thirtieth of a Bazel test.
    from conformance._format.writing import to_yaml

    return to_yaml(variant.case.data)
