"""What a case family supplies for recording expectations."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._engine.result import Result
from conformance._format.document import Pointer

FamilyCase = TypeVar("FamilyCase", bound=Case, contravariant=True)


class Recorder(Protocol[FamilyCase]):
    def oracle(self, case: FamilyCase, offered: Implementation | None) -> Implementation:
        """Return the adapter to record from. Raise `UsageError` if `offered` will not do."""

    def expectations(self, case: FamilyCase, result: Result) -> Mapping[Pointer, Any]:
        """Return values by their place in the file, from the oracle's run, failed or not."""
