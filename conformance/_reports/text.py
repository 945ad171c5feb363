"""Results in plain text. A failure reads like a diff."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from conformance._engine.result import Failure, Result, Verdict

if TYPE_CHECKING:
    from conformance._engine.tiers import Standing

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DIFFED_LINES = 400


def printable(text: str) -> str:
    """Without colours, and with whatever a terminal would obey or XML refuse spelt out."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], _ESCAPES.sub("", text))


def adapter_label(result: "Result | Standing") -> str:
    return f"{result.adapter}.live" if result.live else result.adapter


def headline(result: Result) -> str:
    excused = result.verdict is Verdict.FAILED and result.gate == "advisory"
    verdict = f"{result.verdict.upper()}{' (advisory)' * excused}"
    return printable(f"{verdict} {result.case} [{adapter_label(result)}]")


def describe(result: Result) -> str:
    """The verdict, then its reason and every mismatch."""
    return "\n".join([headline(result), *(f"  {line}" for line in details(result).splitlines())])


def gist(result: Result) -> str:
    """In one line, why the result is not a pass."""
    if result.verdict is Verdict.FAILED and result.failures:
        text = next(failure_lines(result, result.failures[0]))
    else:
        text = result.reason.strip()
    return printable(text.partition("\n")[0])


def details(result: Result) -> str:
    lines = [result.name] if result.verdict in (Verdict.FAILED, Verdict.ERRORED) else []
    lines += result.reason.splitlines()
    if result.verdict is not Verdict.KNOWN_FAILING:
        lines += (line for failure in result.failures for line in failure_lines(result, failure))
    return printable("\n".join(lines))


def failure_lines(result: Result, failure: Failure) -> Iterator[str]:
    place = f"{result.path}:{failure.line}" if failure.line else result.path
    step = step_label(result, failure.step)
    yield f"{place}: {step + ', ' if step else ''}{failure.check}: {failure.message}"
    if lines := unified_diff(failure):
        yield from (f"  {line}" for line in lines)
        return
    for label, text in (("- expected:", failure.expected), ("+ actual:  ", failure.actual)):
        if text is not None:
            yield f"  {label} " + text.rstrip().replace("\n", "\n" + " " * 14)


def unified_diff(failure: Failure) -> list[str]:
    """Empty where the two sides read better whole."""
    expected, actual = (failure.expected or "").splitlines(), (failure.actual or "").splitlines()
    if not all(1 < len(side) <= _DIFFED_LINES for side in (expected, actual)):
        return []
    return list(difflib.unified_diff(expected, actual, "expected", "actual", lineterm=""))


def step_label(result: Result, step: int | None) -> str:
    if not step or step > len(result.steps):
        return ""
    description = result.steps[step - 1]
    return f"step {step} of {len(result.steps)}" + (f" ({description})" if description else "")


def summary(results: Iterable[Result]) -> str:
    """A line of counts for each adapter."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(adapter_label(result), []).append(result)
    lines = []
    for adapter, group in groups.items():
        counts = Counter(result.verdict for result in group)
        tally = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])
        lines.append(f"{adapter}{' (advisory)' * (group[0].gate == 'advisory')}: {tally}")
    if not any(result.measured for group in groups.values() for result in group):
        lines.append("nothing was measured")
    return "\n".join(lines)


def describe_standing(standing: "Standing") -> str:
    tally = ", ".join(f"{count} {what}" for what, count in sorted(standing.counts.items()))
    return printable(
        f"{adapter_label(standing)} {'meets' if standing.met else 'does not meet'} the tier "
        f"{standing.tier} ({standing.cases} cases, digest {standing.digest[:12]}): {tally}"
        + (f"; {standing.unpinned}" if standing.unpinned else "")
    )
