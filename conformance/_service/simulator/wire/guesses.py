"""Collects the unconfirmed behaviours that shape one reply."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from conformance._service.simulator.evidence import is_unconfirmed

_NOTED: ContextVar[list[str]] = ContextVar("noted")


def note(*behaviours: str) -> None:
    """Say that the reply would differ if the service did not behave so. Confirmed ones drop out."""
    _NOTED.get([]).extend(filter(is_unconfirmed, behaviours))


@contextmanager
def noting() -> Iterator[list[str]]:
    """Give what the block notes. Any block around it gets that too."""
    noted: list[str] = []
    token = _NOTED.set(noted)
    try:
        yield noted
    finally:
        _NOTED.reset(token)
    note(*noted)
