"""What a user says in order to reach a real service, and the bounds of such a run."""

from dataclasses import dataclass
from pathlib import Path

LIVE_CASE_SECONDS = 30 * 60
"""A sweep relies on this bound to know that an old run on another machine is over."""
REDACTED = "[redacted]"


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
