"""`conformance serve -- COMMAND`, and the pytest fixture that does the same."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from tests.support.cli import cli

SERVE = [sys.executable, "-m", "conformance", "serve"]
CLIENT = """
import json, os, urllib.request

def post(target, body):
    headers = {
        "x-api-key": os.environ["ANTHROPIC_API_KEY"],
        "anthropic-version": "2023-06-01",
        "anthropic-beta": "managed-agents-2026-04-01",
    }
    url = os.environ["ANTHROPIC_BASE_URL"] + "/v1/" + target
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    return json.load(urllib.request.urlopen(request))
"""
LEAKS = f"""{CLIENT}
post("vaults/" + post("vaults", {{"display_name": "archived"}})["id"] + "/archive", {{}})
print(post("vaults", {{"display_name": "two\\nlines"}})["id"])
"""


def serve(*flags, script, arguments=(), **options):
    command = [*SERVE, *flags, "--", sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def test_the_command_gets_the_simulator_and_no_real_credential():
    real = {
        "ANTHROPIC_API_KEY": "canary",
        "ANTHROPIC_AUTH_TOKEN": "canary",
        "ANTHROPIC_BASE_URL": "http://127.0.0.1:9/canary",
        "TF_VAR_key": "sk-ant-canary",
    }
    others = {"KEPT": "yes", "NO_PROXY": "example.test", "no_proxy": ""}
    script = "import json, os, sys; print(json.dumps([dict(os.environ), sys.argv[1:], input()]))"
    done = serve(
        "--url-variable=OWN_URL",
        script=script,
        arguments=["--", "--port", "a b"],
        env={**os.environ, **real, **others},
        input="typed\n",
    )
    seen, arguments, typed = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert (arguments, typed) == (["--", "--port", "a b"], "typed")
    assert "canary" not in done.stdout
    assert seen["OWN_URL"] == seen["ANTHROPIC_BASE_URL"]
    assert (seen["KEPT"], seen["no_proxy"]) == ("yes", "example.test,127.0.0.1")


@pytest.mark.parametrize(
    ("flags", "ending", "code"),
    [([], "", 0), (["--fail-on-leftovers"], "", 1), (["--fail-on-leftovers"], "exit(7)", 7)],
)
def test_what_is_left_behind_is_listed(flags, ending, code):
    done = serve(*flags, script=LEAKS + ending)
    listed = f'  vault {done.stdout.strip()} "two\\nlines"\n'
    assert done.stderr == f"conformance: left behind in the simulator:\n{listed}"
    assert done.returncode == code


def test_a_command_that_a_signal_ends():
    assert cli("serve", "--fail-on-leftovers", "--", "sh", "-c", "kill -KILL $$") == (137, "", "")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_is_passed_on_and_the_simulator_outlives_it(name):
    script = f"""{CLIENT}
import signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.{name}])
vault = post("vaults", {{"display_name": "v"}})
print("ready", flush=True)
signal.sigwait([signal.{name}])
post("vaults/" + vault["id"] + "/archive", {{}})
exit(5)
"""
    with subprocess.Popen(
        [*SERVE, "--", sys.executable, "-c", script],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.Signals[name], signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == "ready\n"
        process.send_signal(signal.Signals[name])
        assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == 5


def test_one_ctrl_c_arrives_once():
    script = """
import signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("ready", flush=True)
signal.sigwait([signal.SIGINT])
exit(2 if signal.sigtimedwait([signal.SIGINT], 0.5) else 1)
"""
    keyboard, terminal = pty.openpty()

    def at_the_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.login_tty(terminal)

    command = [*SERVE, "--", sys.executable, "-c", script]
    with subprocess.Popen(command, preexec_fn=at_the_terminal) as process:
        assert os.read(keyboard, 5) == b"ready"
        os.write(keyboard, b"\x03")
        assert process.wait(60) == 1
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.parametrize(
    ("arguments", "code", "says"),
    [
        (["--"], 2, "give the command after `--`"),
        (["8080"], 2, "give the command after `--`"),
        (["--fail-on-leftovers"], 2, "give the command after `--`"),
        (["--url-variable", "A=B", "--", "true"], 2, "name of an environment variable"),
        (["--", "./no-such-program"], 3, "cannot start ./no-such-program: No such file"),
    ],
)
def test_bad_usage(arguments, code, says):
    done = cli("serve", *arguments)
    assert done.code == code
    assert says in done.err


def test_the_fixture(tmp_path):
    (tmp_path / "test_own.py").write_text(f"""{CLIENT}
import pytest

def test_leaves_one(conformance_simulator):
    assert "ANTHROPIC_AUTH_TOKEN" not in os.environ
    vault = post("vaults", {{"display_name": "kept"}})
    assert [each.id for each in conformance_simulator.leftovers()] == [vault["id"]]

@pytest.mark.fail_on_leftovers
def test_may_not_leave_one(conformance_simulator):
    assert conformance_simulator.leftovers() == []
    post("vaults", {{"display_name": "leaked"}})

def test_the_environment_is_restored():
    assert os.environ["ANTHROPIC_AUTH_TOKEN"] == "canary"
""")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--strict-markers"],
        cwd=tmp_path,
        env={**os.environ, "ANTHROPIC_AUTH_TOKEN": "canary"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "3 passed, 1 error" in done.stdout
    assert '"leaked"' in done.stdout
