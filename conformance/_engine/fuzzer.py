"""What a case family supplies for fuzzing."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from conformance._engine.parity.differences import Difference
from conformance._engine.result import Failure, Result
from conformance._format.document import Pointer, format_path

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

CaseData = dict[str, Any]
"""A case file's content, as JSON data."""


@dataclass(frozen=True)
class Fault:
    """One thing that went wrong with one generated case."""

    cause: str
    """Faults with equal causes are one finding. It must hold nothing that shrinking changes."""
    failure: Failure
    data: CaseData
    """The case to write, which fails in this way under `conformance run`."""


class Fuzzer(ABC):
    @abstractmethod
    def strategy(self) -> "SearchStrategy[CaseData]":
        """Valid cases that every adapter should pass. `name` is replaced in a finding."""

    def outline(self, data: CaseData) -> object:
        """Hypothesis follows each new case with near copies. Those of equal outline are not run."""
        return data

    def examine(
        self, data: CaseData, result: Result, run: Callable[[CaseData], Result]
    ) -> Fault | None:
        """Judges one adapter's measured result. `run` runs another case with the same adapter."""
        if not result.failures:
            return None
        return Fault(result.failures[0].check, result.failures[0], data)

    def difference_cause(self, data: CaseData, difference: Difference) -> str | None:
        """The cause of a difference between adapters, or None if they are free to differ there."""
        return general(difference.field[:1])


def general(field: Pointer) -> str:
    """The path without its indexes."""
    return format_path(tuple(key for key in field if isinstance(key, str)))
