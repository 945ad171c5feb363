"""`conformance_simulator_test`, around a test that knows nothing of this project."""

import pytest

pytestmark = [pytest.mark.bazel, pytest.mark.slow, pytest.mark.xdist_group("bazel")]

CLIENT = """
import os, sys, httpx
headers = {
    "x-api-key": os.environ["ANTHROPIC_API_KEY"],
    "anthropic-version": "2023-06-01",
    "anthropic-beta": "managed-agents-2026-04-01",
}
client = httpx.Client(base_url=os.environ["OWN_URL"], headers=headers)
assert client.get("/v1/vaults").raise_for_status().json()["data"] == []
client.post("/v1/vaults", json={"display_name": os.environ["NAME"]}).raise_for_status()
sys.exit(int(sys.argv[1]))
"""
RULES = """
load("//codegen:defs.bzl", "conformance_simulator_test", "python_binary")

python_binary(name = "client", srcs = ["client.py"], main = "client")

[
    conformance_simulator_test(
        name = name,
        size = "small",
        args = [status],
        env = {"NAME": "left-behind"},
        fail_on_leftovers = name == "leaks",
        test = ":client",
        url_variables = ["OWN_URL"],
    )
    for name, status in {"fails": "1", "leaks": "0", "passes": "0"}.items()
]
"""


def test_any_test_gets_a_fresh_simulator_and_keeps_its_verdict(workspace):
    with workspace.changed({"wrapped/BUILD.bazel": RULES, "wrapped/client.py": CLIENT}):
        outcome = workspace.test("//wrapped:all")
    assert outcome.statuses == {
        "//wrapped:fails": "FAILED",
        "//wrapped:leaks": "FAILED",
        "//wrapped:passes": "PASSED",
    }
    assert "left-behind" in (workspace.logs("//wrapped:leaks") / "test.log").read_text()
