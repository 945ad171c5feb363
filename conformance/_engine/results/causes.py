"""Finds the cause of a failure: its text, less all that differs between cases and between runs.

Reports, known-failure lists and the fuzzer all group by it, so they agree on what is one cause.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from conformance._engine.results.masking import mask_names, mask_volatile, names_in
from conformance._engine.results.result import LIST_CHECKS, Failure, Result, Verdict

_BROKEN = (Verdict.FAILED, Verdict.ERRORED, Verdict.KNOWN_FAILING)
_PLANNED = re.compile(r"(noop|create|update|replace|destroy)(?: \[(.*)\]| \(.*\))?")
# These checks follow their number with stderr or with requests, whose order may vary.
_COUNTING_CHECKS = ("exit_code", "requests", "server")
# Terraform says this of every result that it rejects, and ends with the case's own values.
_BOILERPLATE = re.compile(
    r"When (applying changes to|expanding the plan for) .*? produced an? \w+ new value(:| for)"
    r"|: was (cty\.|null|known).*|This is a bug in the provider.*"
)
_REJECTED_FIELD = re.compile(r"(inconsistent result after apply: \.\w+).*")
_ON_THE_SERVER = re.compile(r"(?P<field>\w+)([.\[].*)? of (?P<name>\S+) on the server")
_MAX_ERROR = 300
_MAX_VALUE = 80


@dataclass(frozen=True, kw_only=True)
class Cause:
    """The results of one adapter that failed, or errored, for one reason."""

    text: str
    adapter: str
    results: tuple[Result, ...]

    @property
    def shortest(self) -> Result:
        """Return the result that shows the cause with the fewest steps and resources."""
        return min(self.results, key=_length)


def group_by_cause(results: Iterable[Result]) -> list[Cause]:
    """Group the failed, known-failing and errored results. The largest group comes first."""
    groups: dict[tuple[str, bool, str], list[Result]] = {}
    for result in results:
        if result.verdict in _BROKEN:
            groups.setdefault((result.adapter, result.live, cause_of(result)), []).append(result)
    causes = [
        Cause(text=text, adapter=adapter, results=tuple(group))
        for (adapter, _, text), group in groups.items()
    ]
    return sorted(causes, key=lambda cause: (-len(cause.results), cause.adapter, cause.text))


def cause_of(result: Result) -> str:
    """Say in one line why the result is no pass. The text is empty for a pass."""
    if result.verdict is Verdict.ERRORED or not result.failures:
        if result.verdict is Verdict.PASSED:
            return ""
        reason = re.sub(r"^step \d+, ", "", result.reason)
        return f"{result.verdict}: {_gist(reason, result.resources)}"
    return cause_of_failure(leading_failure(result.failures), result.resources)


def leading_failure(failures: Sequence[Failure]) -> Failure:
    """Return the failure that the others most likely follow from."""
    first = failures[0]
    peers = (f for f in failures if (f.step, f.check) == (first.step, first.check))
    # When an object is not made again, its dependants miss their updates as well.
    return next((f for f in peers if f.expected in ("create", "replace")), first)


def cause_of_failure(failure: Failure, resources: Mapping[str, str]) -> str:
    """Describe one failure. `resources` has the kind of each logical name in its case."""
    if failure.check in LIST_CHECKS:
        return f"{failure.check}: {LIST_CHECKS[failure.check]}"
    if found := _ON_THE_SERVER.fullmatch(failure.message):
        # One wrong handling of a field shows at many paths within it, and with many values.
        kind = resources.get(found["name"], "object")
        return f"{failure.check}: the {kind} on the server has the wrong {found['field']}"
    names = {**dict.fromkeys(names_in(failure), ""), **resources}
    subject = _gist(failure.message, names)
    subject = re.sub(r"^the file .* of NAME", "a file of NAME", subject)
    subject = re.sub(r'\{.*"action": "(\w+)".*\}', r"the action \1", subject)
    detail = _detail(failure, names)
    return f"{failure.check}: {subject}: {detail}" if detail else f"{failure.check}: {subject}"


def fingerprint(failures: Iterable[Failure], resources: Mapping[str, str]) -> str:
    """Digest what the tool did. Unlike a cause, this tells one resource or value from another."""
    lines = sorted(_exactly(failure, resources) for failure in failures)
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:8]


def _exactly(failure: Failure, resources: Mapping[str, str]) -> str:
    if _is_tool_error(failure):
        # Which of several resources fails first may be up to a race within the tool.
        return cause_of_failure(failure, resources)
    actual = failure.actual or ""
    if failure.check in _COUNTING_CHECKS:
        actual = actual.partition("\n")[0]
    return mask_volatile(f"{failure.check}: {failure.message}: {actual}")


def _detail(failure: Failure, names: Mapping[str, str]) -> str:
    expected, actual = failure.expected or "", failure.actual or ""
    if _is_tool_error(failure):
        return _gist(actual, names)
    wanted, planned = _PLANNED.fullmatch(expected), _PLANNED.fullmatch(actual)
    if wanted and planned:
        return _plan_detail(wanted, planned)
    if failure.check in ("remote", "files") and names:
        return actual if actual in ("absent", "null") else ""
    if failure.check == "error" or not actual:
        return ""
    expected, actual = _first_difference(expected, actual)
    return f"expected {_gist(expected, names, _MAX_VALUE)}, got {_gist(actual, names, _MAX_VALUE)}"


def _plan_detail(wanted: re.Match[str], planned: re.Match[str]) -> str:
    """Name the first field that is wrong, since a longer case often adds others."""
    wanted_fields, planned_fields = (
        {*filter(None, (m[2] or "").split(", "))} for m in (wanted, planned)
    )
    if {wanted[1], planned[1]} <= {"noop", "update"}:
        if missing := wanted_fields - planned_fields:
            return f"no update of {min(missing)}"
        if extra := planned_fields - wanted_fields:
            return f"a needless update of {min(extra)}"
    return f"expected {wanted[1]}, got {planned[1]}"


def _first_difference(expected: str, actual: str) -> tuple[str, str]:
    pairs = zip(expected.split("\n"), actual.split("\n"), strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), (expected, actual))


def _is_tool_error(failure: Failure) -> bool:
    """Tell whether `actual` is the tool's own message."""
    if failure.check == "error":
        return failure.actual != "no error"
    return failure.expected in (None, "success") and bool(failure.actual)


def _gist(text: str, names: Mapping[str, str], limit: int = _MAX_ERROR) -> str:
    """Put the text on one masked line. Of errors about several resources, keep the first."""
    masked = mask_names(mask_volatile(text.strip()), names)
    first = masked.partition("\nNAME: ")[0].removeprefix("NAME: ")
    # A tool that does not name the resource says the same line once for each.
    once = " ".join(dict.fromkeys(first.splitlines()))
    line = " ".join(_BOILERPLATE.sub("", " ".join(once.split())).split())
    line = re.sub(r"\[\d+\]", "[]", _REJECTED_FIELD.sub(r"\1", line))
    return line if len(line) <= limit else f"{line[: limit - 3]}..."


def _length(result: Result) -> tuple[int, int, int, str]:
    steps = len(result.steps)
    reached = (result.failures[0].step if result.failures else None) or steps
    return reached, len(result.resources), steps, result.case
