import os
import socket

import pytest

from tests.support.hosted import hosted

_MACHINE_SETTINGS = (
    "_API_KEY",
    "_AUTH_TOKEN",
    "_WORKSPACE_ID",
    "_PROXY",
    "_CERT_FILE",
    "_CERT_DIR",
)


@pytest.fixture(autouse=True)
def loopback_only(tmp_path, monkeypatch):
    """A test that forgets its base URL meets a closed port of its own, never the real host."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{held.getsockname()[1]}")
        monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
        for name in list(os.environ):
            if name.upper().endswith(_MACHINE_SETTINGS):
                monkeypatch.delenv(name)
        yield


@pytest.fixture
def service(tmp_path, loopback_only):
    with hosted(tmp_path) as running:
        yield running
