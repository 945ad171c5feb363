"""Lets a command outlive its standard output, which may be a closed pipe or a full disk."""

import contextlib
import os
import sys
from collections.abc import Iterator


class Printer:
    """Remembers whether anything could not be printed."""

    def __init__(self) -> None:
        self.failed = False

    @contextlib.contextmanager
    def printing(self) -> Iterator[None]:
        try:
            yield
            sys.stdout.flush()
        except OSError as error:
            self.failed = True
            discard_stdout()
            if not isinstance(error, BrokenPipeError):
                with contextlib.suppress(OSError):
                    print(f"conformance: cannot print: {error.strerror}", file=sys.stderr)


def flush_stdout() -> bool:
    """Tell whether all that was printed has gone out."""
    printer = Printer()
    with printer.printing():
        sys.stdout.flush()
    return not printer.failed


def discard_stdout() -> None:
    """Send the rest nowhere, or Python's own flush at exit would print a second error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
