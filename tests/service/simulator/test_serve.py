import contextlib
import resource
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from conformance._base.http import LoopbackServer, Response
from tests.support.cli import cli
from tests.support.simulator import HEADERS


@contextlib.contextmanager
def serving(*flags):
    command = [sys.executable, "-m", "conformance", "serve", *map(str, flags)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell ignores SIGINT in background jobs, and the server would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = process.stdout.readline().strip()
            with httpx.Client(base_url=f"{url}/v1", headers=HEADERS, timeout=60) as client:
                yield process, client
        finally:
            process.kill()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_url_and_stops_cleanly(number):
    with serving() as (process, client):
        assert client.base_url.host == "127.0.0.1"
        assert client.get("vaults").json() == {"data": []}
        process.send_signal(number)
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 0


def test_its_flags_reach_the_service(tmp_path):
    key_file = tmp_path / "key"
    key_file.write_bytes(b"\xef\xbb\xbftest\r\n")
    flags = ("--api-key-file", key_file, "--read-lag", 3600, "--rate-limit", "600,1200")
    with serving(*flags) as (_, client):
        assert client.get("vaults", headers={"x-api-key": "other"}).status_code == 401
        vault = "vaults/" + client.post("vaults", json={"display_name": "old"}).json()["id"]
        update = client.post(vault, json={"display_name": "new"})
        assert update.headers["anthropic-ratelimit-requests-limit"] == "600"
        assert client.get(vault).json()["display_name"] == "old"


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, out, err = cli("serve", "--port", port)
    assert (code, out) == (3, "")
    assert f"cannot listen on port {port}: Address already in use" in err


@pytest.mark.parametrize(
    ("flag", "value", "says"),
    [
        ("--port", "70000", "0 to 65535"),
        ("--read-lag", "nan", "number of seconds"),
        ("--rate-limit", "0,1", "above 0"),
        ("--api-key-file", "no-such-file", "cannot read the key file"),
        ("--api-key-file", "/dev/null", "must hold the key alone"),
    ],
)
def test_bad_flags(flag, value, says):
    code, _, err = cli("serve", flag, value)
    assert code == 2
    assert says in err


def test_it_answers_again_after_running_out_of_descriptors():
    with serving() as (process, client):
        resource.prlimit(process.pid, resource.RLIMIT_NOFILE, (16, 16))
        address = (client.base_url.host, client.base_url.port)
        with contextlib.ExitStack() as idle:
            for _ in range(30):
                idle.enter_context(socket.create_connection(address))
            while len(list(Path(f"/proc/{process.pid}/fd").iterdir())) < 16:
                time.sleep(0.01)
            time.sleep(0.1)
        assert client.get("vaults", timeout=20).status_code == 200


def test_a_reply_can_repeat_a_header():
    cookies = [("set-cookie", "a=1"), ("set-cookie", "b=2")]
    with LoopbackServer(lambda _: Response(200, repeated_headers=cookies)) as server:
        assert httpx.get(server.url).headers.get_list("set-cookie") == ["a=1", "b=2"]
