"""How a run is tuned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Live:
    """Asks for a run against a real service. Without one, nothing leaves loopback."""

    credentials: str | Path
    """`"env"` for `ANTHROPIC_API_KEY`, or a file that holds the key."""
    base_url: str | None = None
    """Default: `ANTHROPIC_BASE_URL`, else the public API."""
    writes_per_minute: int = 300
    reads_per_minute: int = 1200
    """The service's documented limits, shared among all of this user's runs on the machine."""


@dataclass(frozen=True, kw_only=True)
class Options:
    jobs: int = 1
    """Cases run at once. Each has its own run id."""
    keep_going: bool = False
    """Carry on after a failed expectation. An error from the tool still ends the case."""
    timeout: float = 120.0
    """Seconds for each call to the tool."""
    live: Live | None = None
    models: Mapping[str, str] = field(default_factory=dict)
    """Model names to swap for others, in inputs and expectations alike."""
    artifacts: Path | None = None
    """Where a run that did not pass keeps its files, commands and HTTP trace."""
    observe: bool = False
    """Fill in `Result.observations`."""
