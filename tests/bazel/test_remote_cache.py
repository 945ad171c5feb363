"""Two clones that share nothing but an HTTP cache: nginx with WebDAV, on loopback."""

import socket
import subprocess
import time

import pytest

from tests.support.bazel import CHECKOUT, Workspace, copy_module

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("monorepo")]

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
  access_log off;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
  uwsgi_temp_path tmp; scgi_temp_path tmp;
  server {
    listen 127.0.0.1:PORT;
    root store;
    dav_methods PUT;
    create_full_put_path on;
    client_max_body_size 0;
  }
}
"""


@pytest.fixture
def cache(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(CONFIG.replace("PORT", str(port)))
    nginx = subprocess.check_output([CHECKOUT / "tools/setup/nginx"], text=True).strip()
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as server:
        # It writes this file once it listens.
        while not (tmp_path / "nginx.pid").exists():
            assert server.poll() is None
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}"
        server.terminate()


def test_a_second_clone_executes_no_test(cache, tmp_path):
    outcomes = []
    for name in ("first", "elsewhere/second"):
        root = copy_module(tmp_path / name / "clone")
        with Workspace(root, tmp_path / name / "output") as clone:
            # Each installs its own Python and tools, as two machines would.
            flags = (f"--remote_cache={cache}", "--repo_contents_cache=", "--config=tools")
            outcomes.append(clone.test(*flags, "//cases/vaults:all").ok())
    first, second = outcomes
    assert {"//cases/vaults:drift.reference", "//cases/vaults:drift.terraform"} <= first.executed
    assert second.statuses == first.statuses
    assert second.executed == set()
    assert "Executed 0 out of" in second.output
