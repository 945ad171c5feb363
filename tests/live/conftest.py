import socket

import pytest

from tests.support.hosted import hosted


@pytest.fixture(autouse=True)
def loopback_only(tmp_path, monkeypatch):
    """A test that forgets its base URL meets a closed port of its own, never the real host."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{held.getsockname()[1]}")
        monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
        monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
        yield


@pytest.fixture
def service(tmp_path, loopback_only):
    with hosted(tmp_path) as running:
        yield running
