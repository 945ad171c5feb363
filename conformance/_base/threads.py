"""Calls what may hang."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from conformance._base.errors import AdapterError

T = TypeVar("T")


def in_background(function: Callable[[], T]) -> "Future[T]":
    """Call it on a daemon thread, so that a call that hangs cannot keep the process alive."""
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(function())
        except Exception as error:
            outcome.set_exception(error)
        except BaseException as error:
            outcome.set_exception(AdapterError(f"the adapter raised {error!r}"))

    threading.Thread(target=work, daemon=True).start()
    return outcome
