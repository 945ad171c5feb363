"""Providers that tests make out of the test-only one."""

import shlex
import sys
from pathlib import Path

_TOOLS = Path(__file__).parents[2] / "tools"


def provider_program(path, *arguments):
    """Write a program that runs Python with these arguments, where it finds `testing_provider`."""
    command = shlex.join(["env", f"PYTHONPATH={_TOOLS}", sys.executable, *map(str, arguments)])
    path.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    path.chmod(0o755)
    return path
