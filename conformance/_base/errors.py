"""Every exception that leaves the package.

ConformanceError
├── UsageError        bad flags or configuration (exit 2)
│   └── InvalidInput  problems in files, each with its position
├── SetupError        nothing could be measured (exit 3)
├── ToolError         the tool under test refused or failed: evidence about the tool
├── AdapterError      a timeout, a crash, unreadable output: never evidence about the tool
├── Unsupported       the adapter cannot express this desired state
└── RemoteError       the runner's own request to the API failed
    └── NotFound
"""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Problem:
    """One thing wrong with a file. The message says what, and the mend."""

    path: str
    line: int
    column: int
    message: str
    warning: bool = False

    def __str__(self) -> str:
        label = "warning: " if self.warning else ""
        return f"{self.path}:{self.line}:{self.column}: {label}{self.message}"


class ConformanceError(Exception):
    """Base of all errors below."""


class UsageError(ConformanceError):
    """The caller asked for something that cannot be done."""


class InvalidInput(UsageError):
    """Files that do not validate, with every problem found in them."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))


class SetupError(ConformanceError):
    """The harness could not get as far as measuring anything."""


@dataclass(frozen=True)
class Diagnostic:
    """One thing that a tool complains of, as its adapter has read it."""

    text: str
    resource: str = ""
    """The logical name that it is about, if the tool says."""
    path: str = ""
    """The field that it is about, if the tool says."""
    detail: str = ""
    """What else it says, which may differ between runs. It is shown, and no list records it."""


class ToolError(ConformanceError):
    """The tool refused or failed in an orderly way. `expect.error` matches its text.

    Without `diagnostics`, each line that begins `NAME: ` begins what it says of that resource.
    """

    diagnostics: tuple[Diagnostic, ...] = ()

    def __init__(self, *text: object, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(*text)
        self.diagnostics = tuple(diagnostics)


class AdapterError(ConformanceError):
    """The tool timed out, crashed or printed something unreadable. The case is `errored`."""


class Unsupported(ConformanceError):
    """The tool has no way to say this desired state. The case is `unsupported`."""


class RemoteError(ConformanceError):
    """A request of the runner's own client failed."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class NotFound(RemoteError):
    """The object does not exist, or no longer does."""
