"""The rate limits that `conformance serve --rate-limit` turns on."""

import math
from collections.abc import Callable
from datetime import UTC, datetime

_BURST_SECONDS = 5


class Bucket:
    """A token bucket that starts full."""

    def __init__(self, per_minute: int, clock: Callable[[], float]) -> None:
        self._per_minute = per_minute
        self._per_second = per_minute / 60
        self._capacity = math.ceil(self._per_second * _BURST_SECONDS)
        self._tokens = float(self._capacity)
        self._clock = clock
        self._filled_at = clock()

    def take(self) -> tuple[bool, dict[str, str]]:
        """Return whether the request may pass, and the headers of its reply."""
        now = self._clock()
        earned = max(0.0, now - self._filled_at) * self._per_second
        self._tokens = min(self._capacity, self._tokens + earned)
        self._filled_at = now
        allowed = self._tokens >= 1 - 1e-6  # Waiting exactly `retry-after` must be enough.
        if allowed:
            self._tokens -= 1
        full_at = now + (self._capacity - self._tokens) / self._per_second
        reset = datetime.fromtimestamp(math.ceil(full_at), UTC)
        headers = {
            "anthropic-ratelimit-requests-limit": str(self._per_minute),
            "anthropic-ratelimit-requests-remaining": str(int(self._tokens)),
            "anthropic-ratelimit-requests-reset": reset.strftime("%Y-%m-%dT%H:%M:%SZ"),
        }
        if not allowed:
            headers["retry-after"] = str(math.ceil((1 - self._tokens) / self._per_second))
        return allowed, headers
