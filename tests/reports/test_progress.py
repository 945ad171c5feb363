"""A long run has one progress line on a terminal, and plain lines in a log."""

import contextlib
import os
import pty
import re
import subprocess
import sys

import pytest

from tests.support.cli import cli
from tests.support.verdicts import CASE


@pytest.fixture
def long_run(project):
    for number in range(20):
        case = CASE.format(name="skips", extra="only: [ant]", expected="keys")
        (project / f"cases/deep/more{number}.yaml").write_text(case)


def on_a_terminal(*arguments):
    screen, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    command = [sys.executable, "-m", "conformance", *arguments]
    with subprocess.Popen(command, stdout=terminal, env=environment):
        os.close(terminal)
        written = b""
        # Linux ends a terminal's output with an error.
        with contextlib.suppress(OSError):
            while more := os.read(screen, 65536):
                written += more
    os.close(screen)
    return re.sub(r"\x1b\[[\d;]*m", "", written.decode())


def test_a_terminal_gets_one_line_with_the_time_left_and_failures_as_they_come(long_run):
    during, _, ending = on_a_terminal("run", "cases").partition("1 cause (1 new)")
    assert re.search(
        r"(?s)FAILED cases/bad.*actual: .*24/24 1 failed or errored +\d+:\d\d left", during
    )
    assert not re.search("PASSED|SKIPPED", during)
    # The line is drawn over itself, and only its last state is followed by a new line.
    assert during.count("left\r\n") == 1
    assert "1 passed, 1 failed, 21 skipped" in ending


def test_a_short_run_says_why_a_case_did_not_run(project):
    assert "UNSUPPORTED cases/deep/odd" in on_a_terminal("run", "cases/deep")


def test_a_log_gets_a_plain_line_for_each_result(long_run):
    out = cli("run", "cases").out
    assert re.findall(r"(?m)^\[(\d+)/24\] ", out) == [str(n) for n in range(1, 25)]
    assert not re.search("[\x1b\r]", out)
