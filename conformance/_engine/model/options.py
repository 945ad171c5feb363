"""Holds the settings of a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance._live.settings import Live

# The system's timers overflow at about 24 days.
LONGEST_WAIT_SECONDS = 2_000_000.0


@dataclass(frozen=True, kw_only=True)
class Options:
    jobs: int = 1
    """Cases run at once. Each has its own run id."""
    keep_going: bool = True
    """Go on after a step that failed. An unexpected error from the tool ends a case either way."""
    timeout: float = 120.0
    """Seconds for each call to the tool."""
    live: Live | None = None
    models: Mapping[str, str] = field(default_factory=dict)
    """Model names to swap for others, wherever a case names a model."""
    artifacts: Path | None = None
    """Where a run that did not pass keeps its files, commands and HTTP trace."""
    observe: bool = False
    """Fill in `Result.observations`."""
    reimport: bool = False
    """After a case's last step, have the tool forget every object and adopt it by its id."""
    variations: bool = True
    """Make the further runs that a case stands for. A list with their records needs them."""
    spellings: bool = False
    """Run every case again in each spelling that the adapter offers."""
