"""What a case family supplies for recording expectations."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Result
from conformance._format.pointers import Pointer

FamilyCase = TypeVar("FamilyCase", bound=Case, contravariant=True)


class Recorder(Protocol[FamilyCase]):
    def oracle(self, case: FamilyCase, offered: Implementation | None) -> Implementation:
        """Return the adapter to record from. Raise `UsageError` if `offered` will not do."""

    def expectations(self, case: FamilyCase, result: Result) -> Mapping[Pointer, Any]:
        """Return values by their place in the file, from the oracle's run, failed or not."""
