"""The `conformance` command, run in this process."""

import contextlib
import io
from typing import NamedTuple

from conformance._frontends.cli import main


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


def cli(*args) -> Outcome:
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            code = main([str(arg) for arg in args])
        except SystemExit as stop:
            code = stop.code
    return Outcome(code, out.getvalue(), err.getvalue())
