"""An adapter's recorded failures. One that passes, or fails at another point, is a failure."""

import dataclasses
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.result import Failure, Result, Verdict
from conformance._format.document import Document
from conformance._format.patterns import pattern_flaw, search
from conformance._format.schema import Schema

SCHEMA = Schema(Path(__file__).with_name("known-failures.schema.json"))
_TEARDOWN = "teardown"


class KnownFailures:
    def __init__(self, path: Path | None) -> None:
        self.entries: dict[str, Mapping[str, Any]] = {}
        """By case id."""
        if path is None:
            return
        self._document = SCHEMA.read(Path(path))
        if problems := list(_check(self._document)):
            raise InvalidInput(problems)
        self.entries = {entry["case"]: entry for entry in self._document.data["failures"]}

    def judge(self, result: Result) -> Result:
        entry = self.entries.get(result.case)
        if entry is None or not result.measured:
            return result
        if result.failures and _is_as_recorded(entry, result.failures):
            return dataclasses.replace(result, verdict=Verdict.KNOWN_FAILING, reason=entry["fault"])
        line = self._document.position(("failures", list(self.entries).index(result.case)))[0]
        hint = "it fails in another way" if result.failures else "it passes; remove the entry"
        stale = Failure(
            check="known-failure",
            message=f"{self._document.path}:{line} records a failure, but {hint}",
            expected=f"{_point(entry.get('step'), entry['check'])}: {entry['fault']}",
            actual=", ".join(dict.fromkeys(_point(f.step, f.check) for f in result.failures))
            or "passed",
        )
        failures = (*result.failures, stale)
        return dataclasses.replace(result, verdict=Verdict.FAILED, failures=failures)


def _point(step: int | None, check: str) -> str:
    return f"step {step}, {check}" if step else check


def _is_as_recorded(entry: Mapping[str, Any], failures: tuple[Failure, ...]) -> bool:
    """The first failure decides. Later ones may follow from it, but a leak has to be declared."""
    point = (entry.get("step"), entry["check"])
    if (failures[0].step, failures[0].check) != point:
        return False
    may_leak = entry.get("leaks") or entry["check"] == _TEARDOWN
    if not may_leak and any(failure.check == _TEARDOWN for failure in failures):
        return False
    texts = (
        "\n".join(filter(None, (f.message, f.expected, f.actual)))
        for f in failures
        if (f.step, f.check) == point
    )
    return "match" not in entry or any(search(entry["match"], text) for text in texts)


def _check(document: Document) -> Iterator[Problem]:
    listed: set[str] = set()
    for index, entry in enumerate(document.data["failures"]):
        at = ("failures", index)
        if entry["case"] in listed:
            yield document.problem((*at, "case"), f"{entry['case']} is listed twice; keep one")
        listed.add(entry["case"])
        if entry["case"].endswith((".yaml", ".yml")):
            yield document.problem((*at, "case"), "a case id has no extension; remove it")
        if entry["check"] == _TEARDOWN and "step" in entry:
            yield document.problem((*at, "step"), "teardown is in no step; remove it", key=True)
        if "match" in entry and (flaw := pattern_flaw(entry["match"])):
            yield document.problem((*at, "match"), flaw)
