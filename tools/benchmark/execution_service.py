"""A real remote execution service on loopback, for the tests and the benchmark."""

import contextlib
import socket
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

_SCRIPT = Path(__file__).parents[1] / "setup" / "execution-service"


@contextlib.contextmanager
def execution_service(store: Path) -> Iterator[list[str]]:
    """Yield the Bazel flags that send every action to it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([_SCRIPT, str(port), store]) as server:
        try:
            while not _listens(port):
                if server.poll() is not None:
                    raise subprocess.CalledProcessError(server.returncode, _SCRIPT)
                time.sleep(0.05)
            yield [
                f"--remote_executor=grpc://127.0.0.1:{port}",
                "--spawn_strategy=remote",
                "--noremote_local_fallback",
            ]
        finally:
            server.terminate()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
