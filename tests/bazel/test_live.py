"""Live targets, aimed at a loopback simulator that demands a key."""

import pytest

import conformance
from tests.support.hosted import KEY, UNPACED, hosted

pytestmark = [pytest.mark.bazel, pytest.mark.xdist_group("bazel")]

LIVE = ("--config=live", f"--rate_limit={UNPACED}")
TARGETS = {"//suite/probed:vault.probe.live", "//suite/probed:vault.reference.live"}


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
    with hosted(tmp_path) as service:
        service.env = {
            "ANTHROPIC_BASE_URL": service.url,
            "CONFORMANCE_RUNTIME_DIR": str(tmp_path / "runtime"),
        }
        service.keyed = {**service.env, "ANTHROPIC_API_KEY": KEY}
        yield service


def test_live_targets_run_every_time_and_leave_nothing(workspace, service):
    for _ in range(2):
        service.requests.clear()
        outcome = workspace.test(*LIVE, "//suite/probed:all", env=service.keyed).ok()
        assert outcome.executed == set(outcome.statuses) == TARGETS
        assert [r.path for r in service.requests if r.method == "POST"].count("/v1/vaults") == 2
        assert service.occupied() == []


@pytest.mark.slow
def test_one_flag_narrows_a_run_to_an_adapter(workspace, service):
    outcome = workspace.test(*LIVE, "--adapter=probe", "//suite/probed:all", env=service.keyed)
    assert outcome.ok().executed == {"//suite/probed:vault.probe.live"}


def test_a_test_filter_bills_for_no_other_case(workspace, service):
    outcome = workspace.test(*LIVE, "--test_filter=vault.pro", "//suite/...", env=service.keyed)
    assert outcome.ok().executed == {"//suite/probed:vault.probe.live"}
    assert outcome.statuses["//suite/main:first.reference.live"] == "SKIPPED"
    assert [r.path for r in service.requests if r.method == "POST"].count("/v1/vaults") == 1


@pytest.mark.slow
def test_live_tests_run_beside_the_tools_config_and_see_the_proxy_settings(workspace, service):
    hosts = dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1")
    proxies = dict.fromkeys(("ALL_PROXY", "https_proxy", "HTTP_PROXY"), service.url)
    settings = hosts | proxies | {"SSL_CERT_DIR": "/etc/ssl/certs"}
    env = service.keyed | settings
    assert workspace.test(*LIVE, "--config=tools", *TARGETS, env=env).ok().executed == TARGETS
    log = (workspace.logs("//suite/probed:vault.probe.live") / "test.log").read_text()
    assert set(settings) <= set(log.split())


def test_a_key_in_the_environment_starts_nothing(workspace, service):
    workspace.test("//suite/...", env=service.keyed).ok()
    with workspace.changed({".bazelrc": None}):
        statuses = workspace.test("//suite/probed:all", env=service.keyed).ok().statuses
        named = workspace.test(min(TARGETS), env=service.keyed)
    assert {statuses[target] for target in TARGETS} == {"SKIPPED"}
    assert named.code != 0
    assert "needs_credentials_flag" in named.output
    assert service.requests == []


@pytest.mark.parametrize(("key", "message"), [("", "ANTHROPIC_API_KEY"), ("sk-ant-wrong", "401")])
def test_a_missing_or_rejected_key_is_an_error(workspace, service, key, message):
    env = {**service.env, "ANTHROPIC_API_KEY": key}
    outcome = workspace.test(*LIVE, "//suite/probed:all", env=env)
    assert outcome.statuses == dict.fromkeys(TARGETS, "FAILED")
    assert message in outcome.output
    assert "Traceback" not in outcome.output


def test_a_key_file_keeps_the_key_out_of_build_events(workspace, service, tmp_path):
    events = tmp_path / "events.json"
    flags = (f"--credentials={service.key_file}", f"--build_event_json_file={events}")
    outcome = workspace.test(*LIVE, *flags, "//suite/probed:all", env=service.env).ok()
    assert outcome.executed == TARGETS
    assert "vault.probe.live" in events.read_text()
    logs = [path for target in TARGETS for path in workspace.logs(target).rglob("*")]
    texts = [path.read_bytes() for path in (events, *logs) if path.is_file()]
    assert not any(KEY.encode() in text for text in texts)


@pytest.mark.slow
def test_bazels_timeout_leaves_nothing(workspace, service):
    label = "//suite/probed:vault.probe.live"
    with workspace.changed({"suite/probed/tool.txt": "hang\n"}):
        outcome = workspace.test(*LIVE, "--test_timeout=8", label, env=service.keyed)
    assert outcome.statuses == {label: "TIMEOUT"}
    assert service.service.snapshot()["vault"]
    assert service.occupied() == []


@pytest.mark.slow
def test_the_documented_command_twice(workspace, service):
    cases = sum(case.live for case in conformance.load(workspace.root / "cases/skills"))
    for _ in range(2):
        outcome = workspace.test("--config=live", "//cases/skills:all", env=service.keyed).ok()
        assert "(cached)" not in outcome.output
        assert sum(label.endswith(".reference.live") for label in outcome.executed) == cases
        assert any(label.endswith(".terraform.live") for label in outcome.executed)
        assert service.occupied() == []
