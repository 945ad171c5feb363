"""What a case family supplies for fuzzing."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from conformance._engine.parity.differences import Difference
from conformance._engine.results.result import Failure, Result
from conformance._format.pointers import Pointer, format_path

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

CaseData = dict[str, Any]
"""A case file's content, as JSON data."""


@dataclass(frozen=True)
class Counterexample:
    """A generated case that a tool gets wrong."""

    failure: Failure
    """What went wrong, for the user to read."""
    data: CaseData
    """The case to write, which fails under `conformance run`."""


class Fuzzer(ABC):
    @abstractmethod
    def strategy(self) -> "SearchStrategy[CaseData]":
        """Return valid cases that every adapter should pass. `name` is replaced in a finding."""

    def outline(self, data: CaseData) -> object:
        """Return what near copies of a case share, so that few of them are run."""
        return data

    def examine(
        self, data: CaseData, result: Result, run: Callable[[CaseData], Result]
    ) -> Counterexample | None:
        """Judge one adapter's measured result. `run` runs another case with the same adapter."""
        return Counterexample(result.failures[0], data) if result.failures else None

    def difference_cause(self, data: CaseData, difference: Difference) -> str | None:
        """Say where the adapters differ, or return None if they are free to differ there."""
        return general(difference.field[:1])


def general(field: Pointer) -> str:
    """Return the path without its indexes."""
    return format_path(tuple(key for key in field if isinstance(key, str)))
