"""The earlier name of `LiveService`, until its last users have moved."""

from conformance._live.service import LiveService as Upstream

__all__ = ["Upstream"]
