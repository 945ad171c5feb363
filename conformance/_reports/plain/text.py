"""Words results as plain text. A failure reads like a diff."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from conformance._engine.results.result import Failure, Result, Verdict
from conformance._engine.results.tiers import NOT_RUN, Standing
from conformance._format.values import grouped
from conformance._reports.plain.bugs import shares_by_bug
from conformance._reports.plain.differences import COLOUR_CODES, changed_lines, whole_sides
from conformance._reports.plain.guesses import unconfirmed
from conformance._reports.plain.runs import failed_runs, run_named, some_of, variation_lines

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SIGNS = {"expected": "-", "actual": "+", "same": " ", "hunk": ""}
_LABELS = {"expected": "- expected:", "actual": "+ actual:  "}
_MAX_RUNS = 3


def printable(text: str) -> str:
    """Drop colour codes, and write out whatever a terminal would obey or XML would refuse."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], COLOUR_CODES.sub("", text))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def adapter_label(result: Result | Standing) -> str:
    return f"{result.adapter}.live" if result.live else result.adapter


def case_label(result: Result) -> str:
    """Name the case, so that it differs from another suite's and from a user's with its id."""
    case = result.case
    if result.origin:
        case = f"@{result.origin}/{case.removeprefix('cases/')}"
    return f"{result.suite.strip('/')}/{case}" if result.suite else case


def verdict_label(result: Result) -> str:
    excused = result.verdict is Verdict.FAILED and result.gate == "advisory"
    return f"{result.verdict} (advisory)" if excused else result.verdict


def headline(result: Result) -> str:
    verdict = verdict_label(result).replace(result.verdict, result.verdict.upper())
    return printable(f"{verdict} {result.case} [{adapter_label(result)}]")


def describe(result: Result, *, brief: bool = False) -> str:
    """Return the verdict, then its reason and every failure. `brief` leaves out known ones."""
    lines = details(result, brief=brief).splitlines()
    return "\n".join([headline(result), *(f"  {line}" for line in lines)])


def gist(result: Result) -> str:
    """Say in one line why the result is not a pass."""
    if result.verdict is Verdict.FAILED and result.failures:
        text = failure_title(result, result.failures[0])
    else:
        text = result.reason.strip()
    return printable(text.partition("\n")[0])


def details(result: Result, *, brief: bool = False) -> str:
    is_broken = result.verdict in (Verdict.FAILED, Verdict.ERRORED)
    lines = result.name.splitlines() if is_broken else []
    if result.verdict is not Verdict.KNOWN_FAILING:
        lines += [*result.reason.splitlines(), *_runs_lines(result, news(result))]
        if known := sum(failure.known for failure in result.failures):
            lines.append(f"and {plural(known, 'failure')} that the known-failure list records")
    elif brief or not result.failures:
        lines += result.reason.splitlines()
    else:
        for fault, own in grouped(result.failures, lambda f: f.fault or result.reason).items():
            lines += [*fault.splitlines(), *_runs_lines(result, own)]
    if result.lacks_only_hardening:
        lines.append("hardening: this is a missing defence, and no broken promise")
    if steps := result.steps_not_run:
        last = f" to {steps[-1]}" if steps[1:] else ""
        lines.append(f"not run: step{'s' if last else ''} {steps[0]}{last} of {len(result.steps)}")
    lines += (f"left out: {sentence}" for sentence in result.left_out)
    lines += map(str, unconfirmed([result]))
    return printable("\n".join(lines))


def _runs_lines(result: Result, failures: Sequence[Failure]) -> Iterator[str]:
    runs = failed_runs(result, failures)
    for failed in runs[:_MAX_RUNS]:
        yield from (line for failure in failed.failures for line in failure_lines(result, failure))
        if failed.alike:
            yield also_in(failed.alike)
        if failed.run.name:
            yield from variation_lines(failed)
    if others := [name for each in runs[_MAX_RUNS:] for name in (each.run.name, *each.alike)]:
        yield f"it fails in other ways in {name_variations(others)}"


def name_variations(names: Sequence[str]) -> str:
    quoted = [f'"{name}"' if name else "the case as written" for name in names]
    return f"{plural(len(names), 'variation')}: {some_of(quoted)}"


def also_in(variations: Sequence[str]) -> str:
    return f"the same happens in {name_variations(variations)}"


def news(result: Result) -> list[Failure]:
    """Return the failures that no list records."""
    return [failure for failure in result.failures if not failure.known]


def failure_title(result: Result, failure: Failure) -> str:
    place = f"{result.path}:{failure.line}" if failure.line else result.path
    check = ", ".join(filter(None, (place_of(result, failure), failure.check)))
    # A case that was deleted has no place.
    return f"{place + ': ' if place else ''}{check}: {failure.message}"


def failure_lines(result: Result, failure: Failure) -> Iterator[str]:
    yield failure_title(result, failure)
    if lines := changed_lines(failure):
        yield from ("  --- expected", "  +++ actual")
        yield from (f"  {_SIGNS[side]}{text}" for side, text in lines)
        return
    for side, text in whole_sides(failure):
        yield f"  {_LABELS[side]} " + text.rstrip().replace("\n", "\n" + " " * 14)


def place_of(result: Result, failure: Failure) -> str:
    """Name the variation, if the failure is in one, and the step among that run's own steps."""
    steps, step = run_named(result, failure.variation).steps, failure.step
    parts = [f'variation "{failure.variation}"'] if failure.variation else []
    if step and step > len(steps) > 0:
        parts.append("after the last step")
    elif step and steps:
        description = f" ({steps[step - 1]})" if steps[step - 1] else ""
        parts.append(f"step {step} of {len(steps)}{description}")
    return ", ".join(parts)


def service_host(result: Result) -> str:
    """Return the host that a live run met, or "loopback" for any address of this machine."""
    if result.on_loopback:
        return "loopback"
    return re.sub(r"^\w+://|/.*", "", result.service)


def describe_service(results: Sequence[Result]) -> str:
    """Say what these results of one adapter were measured against."""
    met = next((result for result in results if result.service), results[0])
    if not met.live:
        return "simulated"
    if met.on_loopback:
        return f"live against loopback ({met.service}), not the real service"
    return f"live against {met.service or 'an address that was not recorded'}"


def tested(results: Iterable[Result]) -> dict[str, str]:
    """Return what these results of one adapter say was tested."""
    return {name: text for result in results for name, text in result.tested.items()}


def declarations(results: Iterable[Result]) -> list[str]:
    """Return what the adapter declared, and so was not held against it."""
    return list(dict.fromkeys(text for result in results for text in result.declarations))


def summary(results: Iterable[Result]) -> str:
    """Return what each adapter tested and declared, then a line of counts for each."""
    groups = grouped(results, adapter_label)
    lines = [f"{label} {fact}" for label, group in groups.items() for fact in _facts(group)]
    for label, group in groups.items():
        counts = Counter(result.verdict for result in group)
        hardening = Counter(result.verdict for result in group if result.lacks_only_hardening)
        tally = ", ".join(
            f"{counts[v]} {v}" + (f" ({hardening[v]} hardening)" if hardening[v] else "")
            for v in Verdict
            if counts[v]
        )
        tally += "".join(f"; {sentence}" for sentence in steps_not_run(group))
        if bugs := {fault for result in group for fault in shares_by_bug(result)}:
            tally += f"; {plural(len(bugs), 'listed bug')}"
        lines.append(f"{label} (advisory): {tally}" if is_advisory(group) else f"{label}: {tally}")
    if not any(result.measured for group in groups.values() for result in group):
        lines.append("nothing was measured")
    return printable("\n".join(lines))


def steps_not_run(results: Iterable[Result]) -> Iterator[str]:
    """Yield how many steps measured nothing in the cases that began, if any did."""
    begun = [result for result in results if result.run_id]
    if count := sum(len(result.steps_not_run) for result in begun):
        yield f"{count} of {sum(len(result.steps) for result in begun)} steps not run"


def is_advisory(results: Sequence[Result]) -> bool:
    """Say whether none of one adapter's results can block."""
    # A test that died or never ran does not know its gate, so the measured results decide.
    deciding = [result for result in results if result.measured] or results
    return all(result.gate == "advisory" for result in deciding)


def _facts(results: list[Result]) -> Iterator[str]:
    if facts := tested(results):
        version = next((f"{r.tool_version}; " for r in results if r.tool_version), "")
        yield f"tested: {version}" + ", ".join(f"{name} {text}" for name, text in facts.items())
    if declared := declarations(results):
        yield f"declares: {' '.join(declared)}"
    if any(result.service for result in results):
        yield f"ran {describe_service(results)}"


def describe_standings(standings: Iterable[Standing], claimed: str | None = None) -> Iterator[str]:
    """Yield a line for the claimed tier, or else for each tier whose cases all have a result."""
    for standing in (each for each in standings if claimed or NOT_RUN not in each.counts):
        tally = ", ".join(f"{count} {what}" for what, count in sorted(standing.counts.items()))
        yield printable(
            f"{adapter_label(standing)} {'meets' if standing.met else 'does not meet'} the tier "
            f"{standing.tier} ({standing.cases} cases, digest {standing.digest[:12]}): {tally}"
            + (f"; {standing.forfeit}" if standing.forfeit else "")
        )
