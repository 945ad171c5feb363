"""A signal stops a live command, even when the service hangs."""

import contextlib
import signal
import subprocess
import sys
import threading

import pytest

from conformance._base.run_ids import new_run_id
from conformance._base.signals import cancel_on_signals
from conformance._live.stopping import STOP_SECONDS
from tests.live.sweeping import sweep_flags
from tests.support.cases import write_case
from tests.support.hosted import hosted


def test_a_signal_that_another_thread_receives_wakes_the_main_one():
    def signal_this_thread():
        signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

    with cancel_on_signals() as cancelled:
        threading.Timer(0.05, signal_this_thread).start()
        assert cancelled.wait(30)


@contextlib.contextmanager
def hanging(folder, command):
    """Yield the command's process once the service has hung on its first write."""
    hung, released = threading.Event(), threading.Event()

    def hang(_, request, forward):
        if request.method != "GET":
            hung.set()
        if hung.is_set():
            released.wait()
        return forward(request)

    folder.mkdir(exist_ok=True)
    run_id = new_run_id()
    arguments = {
        "run": [write_case(folder)],
        "sweep": ["--yes", f"--run={run_id}"],
        "contract": ["--filter=stores/archived-vault"],
    }
    with hosted(folder) as service:
        if command == "sweep":
            service.create("vaults", display_name=f"cf-{run_id}-keys")
        service.intercept = hang
        flags = sweep_flags(service) if command == "sweep" else service.flags
        argv = [sys.executable, "-m", "conformance", command, *arguments[command], *flags]
        with subprocess.Popen(argv, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert hung.wait(120)
                yield process, service, released
            finally:
                released.set()
                process.kill()


def read_until(process, text):
    assert any(text in line for line in process.stderr), f"no line has {text!r}"


@pytest.mark.parametrize(
    "command",
    ["run", *(pytest.param(name, marks=pytest.mark.slow) for name in ("sweep", "contract"))],
)
def test_a_second_signal_quits_and_prints_the_sweep_command(tmp_path, command):
    with hanging(tmp_path, command) as (process, _, _):
        process.terminate()
        read_until(process, f"tearing down, for at most {STOP_SECONDS} s")
        process.terminate()
        last_words = process.stderr.read().partition("quitting on a second signal")[2]
        assert process.wait() == 3
    assert "conformance sweep --run" in last_words


@pytest.mark.slow
def test_signals_that_arrive_together_let_teardown_finish(tmp_path):
    with hanging(tmp_path, "run") as (process, service, released):
        process.terminate()
        process.send_signal(signal.SIGHUP)
        read_until(process, "tearing down")
        released.set()
        assert "quitting" not in process.stderr.read()
        assert process.wait() == 3
        assert service.occupied() == []


@pytest.mark.slow
def test_each_command_gives_up_on_a_service_that_stays_hung(tmp_path):
    with contextlib.ExitStack() as stack:
        processes = [
            stack.enter_context(hanging(tmp_path / command, command))[0]
            for command in ("run", "sweep", "contract")
        ]
        for process in processes:
            process.terminate()
        for process in processes:
            # The margin is for a busy machine. Without the limit, this takes over ten minutes.
            err = process.communicate(timeout=2 * STOP_SECONDS)[1]
            assert process.returncode == 3
            assert "tearing down" in err
            assert "conformance sweep --run" in err
            # It stopped by itself, and so could write its results.
            assert "teardown did not end" not in err
            assert "Traceback" not in err
