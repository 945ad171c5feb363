"""Says what a mutant is, and puts a buggy part into the reference."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from conformance import Adapter, Context, Session
from conformance_adapters.reference import ReferenceAdapter
from conformance_adapters.reference.session import ReferenceSession

_PARTS = (
    "reader_class",
    "api_class",
    "shapes_class",
    "references_class",
    "planner_class",
    "applier_class",
    "importer_class",
)

JSON_KINDS = ReferenceAdapter.kinds - {"skill"}


class BugClass(StrEnum):
    NOT_CLEARED = "not-cleared"
    INCONSISTENT_AFTER_APPLY = "inconsistent-after-apply"
    PERPETUAL_DIFF = "perpetual-diff"
    DRIFT_MISSED = "drift-missed"
    GONE_OBJECT = "gone-object"
    REFERENCES = "references"
    SKILL_LIFECYCLE = "skill-lifecycle"
    PARTIAL_FAILURE = "partial-failure"
    STALE_READ = "stale-read"
    CONFLICT = "conflict"
    WRONG_REQUEST = "wrong-request"
    POLICY = "policy"
    ALTERED_VALUE = "altered-value"
    SECRETS = "secrets"
    IMPORT = "import"
    RENAME = "rename"
    SPELLING = "spelling"
    WRONG_OUTPUT = "wrong-output"

    @property
    def tag(self) -> str:
        """The tag of the shipped cases that go after this class."""
        return _TAGS.get(self, self.value)


_TAGS = {
    BugClass.NOT_CLEARED: "clear",
    BugClass.INCONSISTENT_AFTER_APPLY: "normalisation",
    BugClass.PERPETUAL_DIFF: "normalisation",
    BugClass.DRIFT_MISSED: "drift",
    BugClass.GONE_OBJECT: "gone",
    BugClass.WRONG_REQUEST: "requests",
    BugClass.ALTERED_VALUE: "transitions",
    BugClass.SPELLING: "spellings",
    BugClass.WRONG_OUTPUT: "normalisation",
}


@dataclass(frozen=True)
class Mutant:
    name: str
    bug_class: BugClass
    description: str
    needs_injection: bool
    """It shows only when a request fails, lags or races, or when requests are counted."""
    kinds: frozenset[str]
    """A case needs one of these to reach the bug."""
    session: type[ReferenceSession] = field(repr=False)

    def adapter(self) -> Adapter:
        return _MutantAdapter(self)


class _MutantAdapter(ReferenceAdapter):
    def __init__(self, mutant: Mutant) -> None:
        self.name = mutant.name
        self._session = mutant.session

    def start(self, context: Context) -> Session:
        return self._session(context)


def mutant(
    bug_class: BugClass, *kinds: str, needs_injection: bool = False
) -> Callable[[type], Mutant]:
    """Make a mutant of a buggy part: `KeepsSchedule` is named `keeps-schedule`."""

    def declare(part: type) -> Mutant:
        name = re.sub("(?<=.)(?=[A-Z])", "-", part.__name__).lower()
        description = (part.__doc__ or "").partition("\n")[0]
        reach = frozenset(kinds) or ReferenceAdapter.kinds
        return Mutant(name, bug_class, description, needs_injection, reach, _session_with(part))

    return declare


def _session_with(part: type) -> type[ReferenceSession]:
    if issubclass(part, ReferenceSession):
        return part
    (slot,) = (name for name in _PARTS if issubclass(part, getattr(ReferenceSession, name)))
    return type(f"{part.__name__}Session", (ReferenceSession,), {slot: part})
