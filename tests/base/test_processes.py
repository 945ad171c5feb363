"""No process outlives the harness, however either of them ends."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.cases import write_case

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

CONFORMANCE = [sys.executable, "-m", "conformance"]
# A child, one with no environment in a session of its own, and a daemon. Each notes its id.
FAMILY = """#!/bin/sh
echo $$ >> {pids}
sleep 60 & echo $! >> {pids}
env -i setsid sleep 60 & echo $! >> {pids}
(setsid sleep 60 & echo $! >> {pids})
wait
"""


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("role", ["adapter", "served"])
def test_a_kill_leaves_no_process_and_no_folder(tmp_path, role):
    tool, pids, tmp = tmp_path / "tool", tmp_path / "pids", tmp_path / "tmp"
    tool.write_text(FAMILY.format(pids=pids))
    tool.chmod(0o755)
    tmp.mkdir()
    pids.touch()
    arguments = {
        "adapter": ["run", write_case(tmp_path), "--adapter", tool],
        "served": ["serve", "--", tool],
    }
    env = {**os.environ, "TMPDIR": str(tmp)}
    with (
        subprocess.Popen(["sleep", "60"], env=env) as bystander,
        subprocess.Popen([*CONFORMANCE, *arguments[role]], env=env) as harness,
    ):
        try:
            eventually(lambda: len(pids.read_text().split()) == 4)
            harness.kill()
            eventually(lambda: not any(map(is_alive, pids.read_text().split())))
            eventually(lambda: not any(tmp.iterdir()))
            assert bystander.poll() is None
        finally:
            harness.kill()
            bystander.kill()


def test_a_served_command_leaves_no_daemon():
    script = "setsid sleep 60 >/dev/null 2>&1 & echo $!"
    pid = subprocess.check_output([*CONFORMANCE, "serve", "--", "sh", "-c", script])
    assert not is_alive(int(pid))


LEAVES_FOLDERS = """
import os, signal, subprocess, sys
from conformance._base.custody import leave_folders_to_the_caller, scratch_folder
from conformance._base.process import spawn

leave_folders_to_the_caller()
with scratch_folder(sys.argv[1]) as folder:
    with spawn(["/bin/sleep", "600"], cwd=folder, env={}, stdin=subprocess.DEVNULL):
        os.kill(os.getpid(), signal.SIGKILL)
"""


def test_the_first_process_brings_the_reaper_for_the_folders_before_it_too(tmp_path):
    killed = subprocess.run([sys.executable, "-c", LEAVES_FOLDERS, tmp_path], check=False)
    assert killed.returncode == -signal.SIGKILL
    deadline = time.monotonic() + 30
    while any(tmp_path.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not any(tmp_path.iterdir())
